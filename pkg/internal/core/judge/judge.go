// Package judge is the one place where a pod is judged, whether by a scan, a re-check or explain.
package judge

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nextpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Verdict is all that podgc concludes about a pod. It is zero for a pod with nothing wrong.
type Verdict struct {
	// Finding is zero for a pod with no reason, though that may have a Symptom.
	selector.Finding
	Diagnosis diagnose.Diagnosis
	Advice    advice.Advice
	// Root is nil for a finished pod, unless its log was read.
	Root *cause.Cause
	// Symptom is the trouble of a pod that has no reason yet, or nil.
	Symptom *selector.Finding
	// Doubt is nil if the verdict rests on nothing unknown.
	Doubt *Doubt
	// IsProblem is false for a pod that is fine, has recovered, or is still on its way up.
	IsProblem, Recovered bool
}

// RootCause is the diagnosis's own code where nothing deeper is known.
func (v *Verdict) RootCause() cause.Code {
	if v.Root != nil {
		return v.Root.Code
	}
	return v.Diagnosis.Code
}

// Untroubled reports whether the pod has no reason and is no problem.
func (v *Verdict) Untroubled() bool { return v.Reason == "" && !v.IsProblem }

// Seen is the pod's finding, or else its symptom.
func (v *Verdict) Seen() selector.Finding { return *cmp.Or(v.Symptom, &v.Finding) }

// Judge judges the pods of one cluster. It is not safe for concurrent use.
type Judge struct {
	store *evidence.Store
	*cause.Tracer
	foreteller nextpod.Foreteller
}

// New judges by what the store has, and asks it for what it lacks.
func New(store *evidence.Store) *Judge { return &Judge{store: store, Tracer: cause.NewTracer()} }

// Pod judges the pod as of now.
func (j *Judge) Pod(pod *corev1.Pod, now time.Time) Verdict {
	forReason, forCode := j.store.View(), j.store.View()
	var trouble diagnose.Trouble
	// A cause is traced from a final diagnosis only, so that nothing is read on a guess.
	final := j.store.Final(func() { trouble = j.Examine(pod, diagnose.Classify(pod, now, forReason), now, forCode) })
	v := Verdict{Finding: trouble.Finding, Diagnosis: trouble.Diagnosis, IsProblem: trouble.IsProblem(), Recovered: trouble.Recovered}
	unknown := unknowns{reason: forReason.Unknown(), code: slices.Clone(forCode.Unknown())}
	if trouble.Early {
		v.Finding = selector.Finding{}
		v.Symptom = new(trouble.Finding)
		forCode = forCode.Aside()
	}
	if trouble.Reason == "" || !final {
		v.Doubt = doubtOf(pod, now, unknown)
		return v
	}
	if !podstate.Finished(pod) || forCode.Explaining() && v.Is(cause.LastWords) {
		v.Root = j.Trace(pod, trouble, now, forCode)
		v.IsProblem = v.IsProblem && (!trouble.Early || !v.Root.Passing)
	}
	// The advice rests on the diagnosis, so it goes on with the same view.
	v.Advice = advice.For(advice.Case{
		Pod: pod, Trouble: trouble, Root: v.Root, Now: now, View: forCode, Examiner: &j.Examiner, Foreteller: &j.foreteller,
	})
	if v.Root != nil && v.Advice.Removal == catalog.NoHelp {
		v.Root = v.Root.IfNoHelp(v.Advice.Unreplaced() || v.Advice.Basis == advice.NoPodStarts)
	}
	if !trouble.Early {
		unknown.removal = j.adviceRestsOn(pod, v, forCode.Unknown())
	}
	v.Doubt = doubtOf(pod, now, unknown)
	v.takeDiagnosisFromLog()
	return v
}

// takeDiagnosisFromLog allows for a program's last words, which can show that another diagnosis applies.
func (v *Verdict) takeDiagnosisFromLog() {
	root := v.Root
	if root != nil && root.Log != nil && root.IsDiagnosis() && root.Origin == nil && v.Is(cause.LastWords) && !root.Is(cause.LastWords) {
		v.Diagnosis = diagnose.Diagnosis{Code: root.Code, Source: diagnose.FromLog, Quote: root.Facts.LogLine}
	}
}

// DiagnosisRule is the rule of the pod's diagnosis.
func (v *Verdict) DiagnosisRule() *cause.Rule { return cause.RuleOf(v.Diagnosis.Code) }

// Is reports whether the diagnosis has any of the traits.
func (v *Verdict) Is(traits cause.Trait) bool { return v.DiagnosisRule().Is(traits) }

// adviceRestsOn leaves out the unknown kinds that could not change the advice.
func (j *Judge) adviceRestsOn(pod *corev1.Pod, v Verdict, unknown []evidence.Kind) []evidence.Kind {
	if podstate.Finished(pod) || pod.DeletionTimestamp != nil || podstate.Mirror(pod) || !podstate.Managed(pod) {
		return nil
	}
	// An owner can only stop a new pod from coming, unless its template can differ from the pod's.
	sameTemplate := podstate.OwnerOf(pod).Kind == podstate.Deployment || podstate.Controller(pod).Kind == podstate.Job
	ownerIsMoot := sameTemplate && (v.Advice.Removal == catalog.NoHelp || j.filesSuffice(pod, v)) || v.Advice.Basis == advice.ByLostNode
	return slices.DeleteFunc(slices.Clone(unknown), func(kind evidence.Kind) bool { return kind.IsWorkload() && ownerIsMoot })
}

// filesSuffice allows for the many dumps without ReplicaSets. A Deployment repeats what its ReplicaSet
// says, and a fault that dies with its pod is shown by the pod alone.
func (j *Judge) filesSuffice(pod *corev1.Pod, v Verdict) bool {
	if !j.store.OfFiles {
		return false
	}
	owner, _ := j.store.Optional().Workload(pod.Namespace, podstate.OwnerOf(pod))
	return owner != nil || v.Advice.Basis == advice.DiesWithPod
}
