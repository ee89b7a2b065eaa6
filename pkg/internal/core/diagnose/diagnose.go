// Package diagnose says why a pod is in its state, and whether removing it will help. A wrong
// confident answer is worse than may-help.
package diagnose

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const causeLength = 160

// NodeState is what is known of a pod's node.
type NodeState int

// The states.
const (
	NodeUnknown NodeState = iota
	NodeReady
	NodeNotReady
	NodeGone
)

// Lost reports whether the node is known to have failed or gone.
func (s NodeState) Lost() bool { return s == NodeNotReady || s == NodeGone }

// Evidence is what lies outside a pod. All of it is optional.
type Evidence struct {
	Node NodeState
	// Events come oldest first.
	Events []*corev1.Event
	// NextRevision is what the pod's StatefulSet would make a new one from.
	NextRevision string
	// These say that the evidence exists but could not be read.
	NodeUnread, EventsUnread, OwnerUnread bool
}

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
	Code    catalog.Code
	Removal catalog.Removal
	// Quote is the message that decided, in the cluster's own words.
	Quote    string
	Source   Source
	Siblings Comparison
	// These say that evidence which could not be read may have changed the answer.
	CodeInDoubt, RemovalInDoubt bool
}

// answer is a Diagnosis with a cause, if it has a better one than the finding.
type answer struct {
	Diagnosis
	cause string
}

func fromStatus(code catalog.Code, quote string) answer {
	return answer{Diagnosis: Diagnosis{Code: code, Quote: quote}}
}

func fromEvent(code catalog.Code, event *corev1.Event, cause string) answer {
	return answer{Diagnosis{Code: code, Quote: event.Message, Source: FromEvents}, cause}
}

// because gives the answer a cause.
func (a answer) because(cause string) answer {
	a.cause = cause
	return a
}

// unless marks a fallback that the unread evidence might have overruled.
func (a answer) unless(unread bool) answer {
	a.CodeInDoubt, a.RemovalInDoubt = a.CodeInDoubt || unread, a.RemovalInDoubt || unread
	return a
}

func (a answer) apply(finding selector.Finding) (Diagnosis, selector.Finding) {
	if a.cause != "" {
		finding.Cause, finding.Fault = text.OneLine(a.cause, causeLength), ""
	}
	return a.Diagnosis, finding
}

// Pod classifies and diagnoses the pod. Both results are zero if nothing is wrong with it.
func Pod(pod *corev1.Pod, now time.Time, evidence Evidence) (Diagnosis, selector.Finding) {
	finding := selector.ClassifyWith(pod, now, selector.Surroundings{NodeLost: evidence.Node.Lost(), Pulling: mayBePulling(pod, evidence)})
	var a answer
	switch {
	case finding.Reason == "":
	case finding.Reason == selector.TerminatingStuck:
		a = terminating(pod, evidence)
		a.Removal, a.RemovalInDoubt = catalog.NoHelp, false
	case podstate.Finished(pod):
		a = finished(pod, finding, evidence)
		a.Removal, a.RemovalInDoubt = finishedRemoval(pod), false
	default:
		a = live(pod, finding, evidence)
		a = settleRemoval(a, pod, evidence)
	}
	return a.apply(finding)
}

// NeedsEvents reports whether events could change the diagnosis of a pod with that finding.
func NeedsEvents(pod *corev1.Pod, finding selector.Finding) bool {
	switch {
	case finding.Reason == "" || pod.Spec.NodeName == "":
		return false
	case podstate.Finished(pod) && pod.DeletionTimestamp == nil:
		return finished(pod, finding, Evidence{EventsUnread: true}).CodeInDoubt
	}
	return true
}

// NeedsOwner reports whether the pod's StatefulSet could change its diagnosis.
func NeedsOwner(pod *corev1.Pod) bool {
	return podstate.Revision(pod) != "" && podstate.Controller(pod).Kind == podstate.StatefulSet &&
		!podstate.Ready(pod) && !podstate.Finished(pod) && pod.DeletionTimestamp == nil
}

func live(pod *corev1.Pod, finding selector.Finding, evidence Evidence) answer {
	c, hasContainer := podstate.FindContainer(pod, finding.Container)
	switch {
	case evidence.Node.Lost() && catalog.ReasonRow(finding.Reason).Default:
		// Its cause is what broke before the node did, which is still worth knowing.
		return nodeLost(pod, evidence).because("")
	case evidence.Node.Lost():
		return nodeLost(pod, evidence)
	case NeedsOwner(pod) && evidence.NextRevision != "" && evidence.NextRevision != podstate.Revision(pod):
		return answer{Diagnosis: Diagnosis{Code: catalog.OldRevision, Source: FromOwner, Quote: "updateRevision is " + evidence.NextRevision + ", and the pod has " + podstate.Revision(pod)}}
	case pod.Status.Reason == "ProviderFailed":
		return fromStatus(catalog.ProviderFailed, pod.Status.Message).because("ProviderFailed: " + pod.Status.Message)
	case pod.Spec.NodeName == "" && finding.Reason == selector.PendingStuck:
		return unscheduled(pod)
	case !hasContainer && finding.Reason == selector.PendingStuck, hasContainer && c.State.Waiting != nil && finding.Reason == selector.UnreadyStuck:
		return notStarted(pod, evidence)
	case !hasContainer || finding.Reason == selector.UnreadyStuck:
		return unready(pod).unless(evidence.NodeUnread)
	case slices.Contains(podstate.ImageErrors(), c.WaitingReason()):
		return image(c, evidence)
	case finding.Reason == selector.ContainerError && c.State.Waiting != nil:
		return startError(c)
	}
	return exit(c, finding, evidence)
}

func nodeLost(pod *corev1.Pod, evidence Evidence) answer {
	state := " is not Ready"
	if evidence.Node == NodeGone {
		state = " is gone"
	}
	return answer{Diagnosis{Code: catalog.NodeLost, Source: FromNode}, "node " + pod.Spec.NodeName + state}
}

// settleRemoval starts from the catalog's answer, which some owners overrule.
func settleRemoval(a answer, pod *corev1.Pod, evidence Evidence) answer {
	a.Removal = cmp.Or(a.Removal, catalog.DiagnosisRow(a.Code).Removal)
	switch controller := podstate.Controller(pod).Kind; {
	case podstate.Mirror(pod):
		a.Removal = catalog.NoHelp
	case a.Code == catalog.NodeLost:
		if controller == podstate.ReplicaSet || controller == podstate.Deployment {
			a.Removal = catalog.Helps
		}
	case a.Code == catalog.ClaimMissing && controller == podstate.StatefulSet:
		a.Removal = catalog.MayHelp
	case evidence.OwnerUnread && NeedsOwner(pod):
		// A newer revision would make removal the cure.
		a.Removal, a.RemovalInDoubt = catalog.MayHelp, true
	case a.RemovalInDoubt && a.Removal == catalog.Helps:
		a.Removal = catalog.MayHelp
	}
	return a
}
