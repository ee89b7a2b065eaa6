// Package diagnose says what happens to a pod. It looks evidence up only where that could change
// the answer, since every lookup that fails puts the answer in doubt.
package diagnose

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const causeLength = 160

// Source is the evidence that decided a code.
type Source uint8

// The sources.
const (
	FromStatus Source = iota
	FromEvents
	FromNode
	FromOwner
	FromLog
)

// Diagnosis is why one pod is in its state.
type Diagnosis struct {
	Code codes.Code
	// Quote is the message that decided, in the cluster's own words.
	Quote  string
	Source Source
	// Plain is the code that the pod would have but for OldRevision, and else empty.
	Plain codes.Code
}

// Fault is what happens to the pod, whatever its owner has done since.
func (d Diagnosis) Fault() codes.Code { return cmp.Or(d.Plain, d.Code) }

// answer is a Diagnosis with a cause, if it has a better one than the finding.
type answer struct {
	Diagnosis
	cause string
}

func fromStatus(code codes.Code, quote string) answer {
	return answer{Diagnosis: Diagnosis{Code: code, Quote: quote}}
}

func fromEvent(code codes.Code, event *podstate.Event, cause string) answer {
	return answer{Diagnosis{Code: code, Quote: event.Message, Source: FromEvents}, cause}
}

// because gives the answer a cause.
func (a answer) because(cause string) answer {
	a.cause = cause
	return a
}

// diagnose takes a pod that has a finding, and returns the finding with a better cause if there is one.
func (e *Examiner) diagnose(pod *corev1.Pod, finding selector.Finding, now time.Time, view *evidence.View) (Diagnosis, selector.Finding) {
	s := subject{pod, now, view}
	var a answer
	switch {
	case finding.Reason == "":
	case finding.Reason == selector.TerminatingStuck:
		a = terminating(pod, s)
	case podstate.Finished(pod):
		a = finished(pod, finding, s)
	default:
		a = e.live(pod, finding, s)
	}
	if a.cause != "" {
		finding.Cause = text.KeepEnd(a.cause, causeLength)
		finding.Fault = ""
	}
	return a.Diagnosis, finding
}

func (e *Examiner) live(pod *corev1.Pod, finding selector.Finding, s subject) answer {
	if s.node().Lost() && !s.failsOnLiveNode(finding) {
		if catalog.ReasonRow(finding.Reason).Default {
			// Its cause is what broke before the node did, which is still worth knowing.
			return nodeLost(pod, s).because("")
		}
		return nodeLost(pod, s)
	}
	a := ownFault(pod, finding, s)
	if injection, missed := MissedInjection(pod); missed && injection.explains(a.Code) {
		return fromStatus(codes.InjectionMissed, a.Quote).because("made without the webhook that injects " + injection.What)
	}
	if field, corrected := s.correction(a.Diagnosis, e.FieldsOf(a.Code), finding.Container); corrected {
		a.Diagnosis = Diagnosis{Code: codes.OldRevision, Plain: a.Code, Source: FromOwner, Quote: field.String()}
	}
	return a
}

func ownFault(pod *corev1.Pod, finding selector.Finding, s subject) answer {
	c, hasContainer := podstate.FindContainer(pod, finding.Container)
	waits := hasContainer && c.State.Waiting != nil
	switch {
	case pod.Status.Reason == "ProviderFailed":
		return fromStatus(codes.ProviderFailed, pod.Status.Message).because("ProviderFailed: " + pod.Status.Message)
	case pod.Spec.NodeName == "" && finding.Reason == selector.PendingStuck:
		return unscheduled(pod, s)
	case !hasContainer && finding.Reason == selector.PendingStuck, waits && finding.Reason == selector.UnreadyStuck:
		return notStarted(pod, s)
	case !hasContainer || finding.Reason == selector.UnreadyStuck:
		return unready(pod, s.now)
	case slices.Contains(podstate.ImageErrors(), c.WaitingReason()):
		return image(c, s)
	case finding.Reason == selector.ContainerError && waits:
		return startError(c)
	}
	return exit(c, finding, s)
}

func nodeLost(pod *corev1.Pod, s subject) answer {
	state := " is not Ready"
	if s.node() == NodeGone {
		state = " is gone"
	}
	return answer{Diagnosis{Code: codes.NodeLost, Source: FromNode}, "node " + pod.Spec.NodeName + state}
}
