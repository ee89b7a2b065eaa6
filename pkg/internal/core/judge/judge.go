// Package judge is the one place where a pod is judged, whether by a scan, a re-check or explain.
package judge

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Verdict is all that podgc concludes about a pod. It is zero for a pod with nothing wrong.
type Verdict struct {
	selector.Finding
	Diagnosis diagnose.Diagnosis
	Advice    advice.Advice
	// Doubt is nil if the verdict rests on nothing unknown.
	Doubt *Doubt
}

// Judge judges the pods of one cluster. It is not safe for concurrent use.
type Judge struct {
	store *evidence.Store
	// codes saves diagnosing a pod again for each of its siblings.
	codes map[*corev1.Pod]catalog.Code
}

// New judges by what the store has, and asks it for what it lacks.
func New(store *evidence.Store) *Judge {
	return &Judge{store: store, codes: map[*corev1.Pod]catalog.Code{}}
}

// Pod judges the pod as of now.
func (j *Judge) Pod(pod *corev1.Pod, now time.Time) Verdict {
	forReason, forCode := j.store.View(), j.store.View()
	var v Verdict
	v.Diagnosis, v.Finding = diagnose.Pod(pod, diagnose.Classify(pod, now, forReason), now, forCode)
	unknown := unknowns{reason: forReason.Unknown(), code: slices.Clone(forCode.Unknown())}
	if v.Reason != "" {
		// The advice rests on the diagnosis, so it goes on with the same view.
		v.Advice = advice.For(advice.Case{
			Pod: pod, Finding: v.Finding, Diagnosis: v.Diagnosis, View: forCode,
			CodeOf: func(sibling *corev1.Pod) catalog.Code { return j.codeOf(sibling, now, forCode) },
		})
		if v.Advice.Basis != advice.Finished && v.Advice.Basis != advice.Deleted && v.Advice.Basis != advice.OperatorWaits {
			unknown.removal = forCode.Unknown()
		}
	}
	v.Doubt = doubtOf(pod, now, unknown)
	return v
}

func (j *Judge) codeOf(pod *corev1.Pod, now time.Time, view *evidence.View) catalog.Code {
	if code, known := j.codes[pod]; known {
		return code
	}
	var d diagnose.Diagnosis
	own := view.Aside()
	if own.Final(func() { d, _ = diagnose.Pod(pod, diagnose.Classify(pod, now, own), now, own) }) {
		j.codes[pod] = d.Code
	}
	return d.Code
}
