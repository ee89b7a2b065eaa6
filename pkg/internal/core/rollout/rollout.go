// Package rollout says how far the current revision of a workload has come.
package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// Stage is where a rollout stands at one moment.
type Stage int

// The stages.
const (
	// Moving may yet succeed by itself.
	Moving Stage = iota
	// Stalled needs someone to put something right.
	Stalled
	// Hopeless is one for which waiting cannot help.
	Hopeless
	// Ready has all its pods Ready, which they must now stay.
	Ready
	Complete
)

// State is one look at one workload.
type State struct {
	cause.WorkloadRef
	Stage Stage
	// Why is a clause with no time in it, so that it changes only when the rollout does.
	Why string
	// Revision names the template that is being rolled out, and Replaces the one before. Both are empty while they are not known.
	Revision, Replaces string
	// Wanted is how many pods it asks for. It is nil for a Job, a pod and a custom resource.
	Wanted *int32
	// ReadyPods are the current pods that read Ready. Streak changes whenever one has restarted or been replaced.
	ReadyPods []string
	Streak    string
	// Proof is what the new pods have yet to outlast.
	Proof Proof
	// Problems are those of the current revision.
	Problems []*problem.Problem
}

// Look is what one scan has found in one namespace, or in all.
type Look struct {
	// Pods must all have their whole spec.
	Pods     []*podfilter.Match
	Problems []*problem.Problem
	View     *evidence.View
	// NewSince is the time after which a pod counts as new.
	NewSince time.Time
	byOwner  map[cause.WorkloadRef][]*podfilter.Match
}

// podsOf lists the pods of a workload, of every revision.
func (l *Look) podsOf(ref cause.WorkloadRef) []*podfilter.Match {
	if l.byOwner == nil {
		l.byOwner = map[cause.WorkloadRef][]*podfilter.Match{}
		for _, pod := range l.Pods {
			for _, owner := range pod.Owners {
				key := cause.WorkloadRef{Namespace: pod.Namespace, Owner: owner}
				l.byOwner[key] = append(l.byOwner[key], pod)
			}
		}
	}
	return l.byOwner[ref]
}

// Of looks at a Deployment, StatefulSet, DaemonSet, ReplicaSet, ReplicationController or Job.
func (l *Look) Of(w *workloadstate.Workload) State {
	s := State{WorkloadRef: cause.WorkloadRef{Namespace: w.Namespace, Owner: w.AsOwner()}, Wanted: w.Replicas}
	if w.ObservedGeneration < w.Generation {
		s.Why = "its controller has not seen the change yet"
		s.Wanted = nil
		return s
	}
	current := currentOf(w, l.View)
	s.Revision = current.name
	s.Replaces = current.replaces
	s.takeProblems(l.Problems, w, current)
	if w.Kind == podstate.Job {
		return s.ofJob(w)
	}
	heldUpBy := s.countReady(w, current, l.View)
	for _, pod := range l.podsOf(s.WorkloadRef) {
		if current.has(podstate.Controller(pod.Pod()), pod.Pod().Labels) {
			s.Proof.add(pod, l)
		}
	}
	s.judgeCounts(w, current, heldUpBy)
	return s
}

// judgeCounts is never done before kubectl rollout status is.
func (s *State) judgeCounts(w *workloadstate.Workload, current revision, heldUpBy string) {
	desired, ready, updated := ptr.Deref(w.Replicas, 1), int32(len(s.ReadyPods)), w.Updated
	if w.Kind == podstate.ReplicaSet || w.Kind == podstate.ReplicationController {
		updated = w.Created
	}
	wanted := max(0, desired-w.Partition)
	s.Why = fmt.Sprintf("%d of %d new pods Ready", min(ready, wanted), wanted)
	allReady := len(s.Problems) == 0 && updated >= wanted && ready >= wanted && w.Ready >= desired && w.Created <= desired
	deadline := w.Condition(string(appsv1.DeploymentProgressing), corev1.ConditionFalse)
	switch {
	case allReady && desired == 0:
		s.judge(Ready, "it wants no pod, so none was checked")
	case allReady && w.Available >= desired && !current.unrecorded:
		s.Stage = Ready
	case deadline != nil && deadline.Reason == "ProgressDeadlineExceeded" && strings.Contains(deadline.Message, current.maker.Name):
		s.judge(Hopeless, "it has passed its progress deadline")
	case allReady:
		s.Why += ", and not yet for minReadySeconds"
	case len(s.Problems) > 0:
		s.byProblems()
	case w.Paused && updated < wanted:
		s.judge(Stalled, "its rollout is paused")
	case w.Strategy == workloadstate.OnDelete && updated < wanted && w.Created >= desired:
		s.judge(Stalled, "under OnDelete its old pods stay until they are removed")
	case heldUpBy != "":
		s.judge(Stalled, "it waits for "+heldUpBy+", a pod of another revision that is not Ready")
	case w.Created > desired && ready >= wanted:
		s.Why = "old pods are stopping"
	}
}

func (s *State) judge(stage Stage, why string) {
	s.Stage = stage
	s.Why = why
}

// countReady also names a pod of another revision for which a StatefulSet waits.
func (s *State) countReady(w *workloadstate.Workload, current revision, view *evidence.View) (heldUpBy string) {
	families, _ := view.FamiliesOf(s.Namespace, s.Owner)
	var streak []string
	for _, family := range families {
		for _, peer := range family.Peers {
			switch isCurrent := current.has(family.Controller, peer.Labels); {
			case isCurrent && peer.Ready():
				s.ReadyPods = append(s.ReadyPods, fmt.Sprint(peer.Name, "@", peer.Created().Unix()))
				streak = append(streak, fmt.Sprint(peer.Name, peer.ReadySince().Unix(), podstate.MostRestarts(cmp.Or(peer.Pod(), &corev1.Pod{}))))
			case !isCurrent && !peer.Ready() && waitsForOldPods(w):
				heldUpBy = peer.Name
			}
		}
	}
	slices.Sort(streak)
	s.Streak = strings.Join(streak, " ")
	return heldUpBy
}

// waitsForOldPods is true of a StatefulSet that replaces no pod while one of another revision is broken.
func waitsForOldPods(w *workloadstate.Workload) bool {
	set, isSet := w.Object.(*appsv1.StatefulSet)
	return isSet && (w.Updated == 0 || set.Spec.PodManagementPolicy != appsv1.ParallelPodManagement)
}

// takeProblems keeps those that a current pod has, and a refusal of current pods.
func (s *State) takeProblems(problems []*problem.Problem, w *workloadstate.Workload, current revision) {
	counts := func(pod *podfilter.Match) bool {
		if pod.Pod() == nil || pod.Finished || pod.Pod().DeletionTimestamp != nil {
			return cause.JobFailure(w) != nil && slices.Contains(pod.Owners, s.Owner)
		}
		return podfilter.Covers(s.Owner, pod.Pod()) && (waitsForOldPods(w) || current.has(podstate.Controller(pod.Pod()), pod.Pod().Labels))
	}
	refused := current.maker == w || current.maker.Condition("ReplicaFailure", corev1.ConditionTrue) != nil
	for _, p := range problem.Live(problems) {
		ours := func(hit *problem.Affected) bool {
			if len(hit.Pods) > 0 {
				return hit.Namespace == s.Namespace && slices.ContainsFunc(hit.Pods, counts)
			}
			named := hit.WorkloadRef == s.WorkloadRef || hit.WorkloadRef == problem.ManagedAs(w)
			return named && refused && hit.LacksPods() && !p.Is(cause.Waiting)
		}
		if !isAtWork(p) && slices.ContainsFunc(p.Workloads, ours) {
			s.Problems = append(s.Problems, p)
		}
	}
}

// isAtWork is an init container that may simply have much to do.
func isAtWork(p *problem.Problem) bool {
	pods := p.Pods()
	return len(pods) > 0 && pods[0].Is(cause.Waiting) && !p.Facts.Repeated && !p.Stands()
}

// byProblems is hopeless only for what nobody can put right without a new rollout.
func (s *State) byProblems() {
	s.judge(Stalled, s.Problems[0].Summary)
	for _, p := range s.Problems {
		absent := func(pod *podfilter.Match) bool {
			c, found := podstate.FindContainer(cmp.Or(pod.Pod(), &corev1.Pod{}), pod.Seen().Container)
			// A script that exits 127 may find its tool on another run.
			return found && pod.Is(cause.NeedsRollout) && (c.LastRun() == nil || podstate.RunLength(c.LastRun()) < 5*time.Second)
		}
		if p.Origin == nil && (p.Is(cause.NeedsRollout) && len(p.Pods()) == 0 || slices.ContainsFunc(p.Pods(), absent)) {
			s.judge(Hopeless, p.Summary)
		}
	}
}

func (s State) ofJob(w *workloadstate.Workload) State {
	job, _ := w.Object.(*batchv1.Job)
	s.Revision = string(w.UID)
	s.Why = fmt.Sprintf("%d running, %d succeeded, %d failed", job.Status.Active, job.Status.Succeeded, job.Status.Failed)
	if failure := cause.JobFailure(w); failure != nil {
		s.judge(Hopeless, strings.TrimSuffix(cmp.Or(failure.Message, failure.Reason), "."))
		return s
	}
	// A container that has run and failed uses up a retry, so the Job itself will say when it is over.
	s.Problems = slices.DeleteFunc(s.Problems, func(p *problem.Problem) bool {
		return slices.ContainsFunc(p.Pods(), func(pod *podfilter.Match) bool {
			return pod.Ran && pod.Restarts > 0 && !pod.Is(cause.NeedsRollout)
		})
	})
	switch {
	case w.JobEnd() != nil:
		s.judge(Complete, "it has completed")
	case len(s.Problems) > 0:
		s.byProblems()
	case w.Paused:
		s.Why = "it is suspended"
	}
	return s
}

// OfPod looks at one pod.
func (l *Look) OfPod(pod *podfilter.Match) State {
	s := State{WorkloadRef: cause.WorkloadRef{Namespace: pod.Namespace, Owner: pod.AsTarget()}, Revision: string(pod.UID)}
	s.Why = "it is " + podstate.KubectlStatus(pod.Pod())
	s.Streak = fmt.Sprint(pod.UID, pod.Restarts, podstate.NotReadySince(pod.Pod()).Unix())
	s.Proof.add(pod, l)
	if pod.Ready {
		s.ReadyPods = []string{string(pod.UID)}
	}
	for _, p := range l.Problems {
		if pod.IsProblem && slices.Contains(p.Pods(), pod) && pod.Pod().Status.Phase != corev1.PodSucceeded && !isAtWork(p) {
			s.Problems = append(s.Problems, p)
		}
	}
	// A bare pod that is not restarted is meant to finish, where an operator may restart its pods itself.
	staysUp := podstate.RestartPolicy(pod.Pod()) == corev1.RestartPolicyAlways || pod.Managed
	switch {
	case pod.Pod().Status.Phase == corev1.PodSucceeded:
		s.judge(Complete, "it has completed")
	case pod.Finished:
		s.judge(Hopeless, pod.Cause)
	case len(s.Problems) > 0:
		s.byProblems()
	case pod.Ready && pod.Pod().DeletionTimestamp == nil && staysUp:
		s.judge(Ready, "it is Ready")
	}
	return s
}
