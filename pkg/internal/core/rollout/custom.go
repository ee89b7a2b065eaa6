package rollout

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// OfCustom looks at a custom resource, and at all that it owns through any chain.
func (l *Look) OfCustom(kind evidence.Kind, object *evidence.Custom, workloads []*workloadstate.Workload) State {
	owns := func(owned metav1.Object) bool {
		return slices.ContainsFunc(l.View.OwnersOf(owned), func(link evidence.Link) bool { return link.CustomKind == kind && link.Name == object.Name })
	}
	var parts []State
	covered := sets.New[podstate.Owner]()
	for _, w := range workloads {
		if !owns(w) {
			continue
		}
		covered.Insert(w.AsOwner())
		if l.Counts(w, workloads) {
			parts = append(parts, l.Of(w))
		}
	}
	for _, pod := range l.Pods {
		if !pod.Finished && !pod.Deleted && !slices.ContainsFunc(pod.Owners, covered.Has) && pod.Owner.Kind != podstate.CronJob && owns(pod.Pod()) {
			parts = append(parts, l.OfPod(pod))
		}
	}
	ref := cause.WorkloadRef{Namespace: object.Namespace, Owner: podstate.Owner{Kind: podstate.Kind(kind).Base(), Name: object.Name}}
	return Combine(ref, append(parts, byStatus(object)))
}

// Counts is false for a workload that a wait for its namespace or its owner passes over: a CronJob's Job, a Job that ended
// long ago, and a ReplicaSet of a Deployment or of an old revision.
func (l *Look) Counts(w *workloadstate.Workload, all []*workloadstate.Workload) bool {
	owner := workloadstate.OperatorOf(w)
	switch {
	case owner.Kind == podstate.CronJob, owner.Kind == podstate.Deployment:
		return false
	case w.Kind == podstate.Job:
		return w.JobEnd() == nil || !w.JobEnd().Since.Before(l.NewSince)
	case w.Kind != podstate.ReplicaSet || owner.Kind == "":
		return true
	}
	newer := func(other *workloadstate.Workload) bool {
		return other.Kind == w.Kind && other.Namespace == w.Namespace && workloadstate.OperatorOf(other) == owner &&
			ptr.Deref(other.Replicas, 1) > 0 && other.CreationTimestamp.After(w.CreationTimestamp.Time)
	}
	return ptr.Deref(w.Replicas, 1) > 0 && (owner.Kind != podstate.Rollout || !slices.ContainsFunc(all, newer))
}

// byStatus is the verdict of kstatus, which is given only the fields that it reads of a custom resource.
func byStatus(object *evidence.Custom) (s State) {
	encoded, _ := object.Marshal() // It was decoded from JSON.
	generic := &unstructured.Unstructured{}
	err := generic.UnmarshalJSON(encoded)
	result, computeErr := kstatus.Compute(generic)
	switch {
	case cmp.Or(err, computeErr) != nil:
		s.Why = "its status cannot be read"
	case result.Status == kstatus.FailedStatus:
		s.judge(Stalled, "its status says that it has failed: "+cmp.Or(object.Complaint(), result.Message))
	case result.Status != kstatus.CurrentStatus:
		s.Why = "its status is not current: " + cmp.Or(object.Complaint(), result.Message)
	case !object.Status.Written:
		s.judge(Ready, "it has no status, so only its pods were checked")
	default:
		s.judge(Ready, "its status is current")
	}
	return s
}

// Combine is as far as the worst of the parts. If all are done, it has the last one's words.
func Combine(ref cause.WorkloadRef, parts []State) State {
	worstFirst := []Stage{Hopeless, Stalled, Moving, Ready, Complete}
	whole := State{WorkloadRef: ref, Stage: Complete}
	for _, part := range parts {
		if slices.Index(worstFirst, part.Stage) <= slices.Index(worstFirst, whole.Stage) {
			whole.judge(part.Stage, part.Why)
			if part.Kind != "" && part.Stage != Ready && !strings.HasPrefix(part.Why, part.String()) && len(part.Problems) == 0 {
				whole.Why = part.String() + ": " + part.Why
			}
		}
		whole.ReadyPods = append(whole.ReadyPods, part.ReadyPods...)
		whole.Streak += part.Streak
		whole.Proof.Join(part.Proof)
		whole.Problems = append(whole.Problems, part.Problems...)
	}
	return whole
}
