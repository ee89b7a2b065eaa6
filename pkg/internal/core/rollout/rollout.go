// Package rollout says how far the current generation of a workload has come.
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
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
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
	// Generation tells this rollout from one that overtakes it.
	Generation int64
	// Streak changes whenever a Ready pod has restarted or been replaced.
	Streak string
	// Problems are those of the current generation.
	Problems []*problem.Problem
}

// current picks the pods of the current generation.
type current func(controller podstate.Owner, podLabels map[string]string) bool

func anyPod(podstate.Owner, map[string]string) bool { return true }

// Of looks at a Deployment, StatefulSet, DaemonSet, ReplicaSet or Job.
func Of(w *workloadstate.Workload, problems []*problem.Problem, view *evidence.View) State {
	s := State{WorkloadRef: cause.WorkloadRef{Namespace: w.Namespace, Owner: w.AsOwner()}, Generation: w.Generation}
	if w.ObservedGeneration < w.Generation {
		s.Why = "its controller has not seen the change yet"
		return s
	}
	isCurrent, maker := currentOf(w, view)
	s.takeProblems(problems, w, isCurrent, maker)
	if w.Kind == podstate.Job {
		return s.ofJob(w)
	}
	desired, ready := ptr.Deref(w.Replicas, 1), s.countReady(isCurrent, view)
	wanted := max(0, desired-w.Partition)
	s.Why = fmt.Sprintf("%d of %d new pods Ready", min(ready, wanted), wanted)
	if w.Kind == podstate.ReplicaSet || w.Kind == podstate.ReplicationController {
		w = new(*w)
		w.Updated = w.Created
	}
	deadline := w.Condition(string(appsv1.DeploymentProgressing), corev1.ConditionFalse)
	switch {
	case len(s.Problems) == 0 && w.Updated >= wanted && ready >= wanted && w.Ready >= desired && w.Created <= desired:
		s.Stage = Ready
	case deadline != nil && deadline.Reason == "ProgressDeadlineExceeded" && (maker == w || strings.Contains(deadline.Message, maker.Name)):
		s.judge(Hopeless, "it has passed its progress deadline")
	case len(s.Problems) > 0:
		s.byProblems()
	case w.Paused && w.Updated < wanted:
		s.judge(Stalled, "its rollout is paused")
	case w.Strategy == workloadstate.OnDelete && w.Updated < wanted && w.Created >= desired:
		s.judge(Stalled, "under OnDelete its old pods stay until they are removed")
	case w.Created > desired && ready >= wanted:
		s.Why = "old pods are stopping"
	}
	return s
}

func (s *State) judge(stage Stage, why string) {
	s.Stage = stage
	s.Why = why
}

// currentOf also gives the workload that makes the current pods, which for a Deployment is a ReplicaSet.
func currentOf(w *workloadstate.Workload, view *evidence.View) (isCurrent current, maker *workloadstate.Workload) {
	labelled := func(key, value string) current {
		return func(_ podstate.Owner, podLabels map[string]string) bool {
			return value == "" || podLabels[key] == value
		}
	}
	switch object := w.Object.(type) {
	case *appsv1.StatefulSet:
		return labelled(appsv1.ControllerRevisionHashLabelKey, object.Status.UpdateRevision), w
	case *appsv1.DaemonSet:
		return labelled("pod-template-generation", w.Annotations[appsv1.DeprecatedTemplateGeneration]), w
	case *appsv1.Deployment:
		replicaSets, presence := view.Workloads(podstate.ReplicaSet, w.Namespace)
		for _, set := range replicaSets {
			if metav1.IsControlledBy(set, w) && len(change.Between(set.Template(), w.Template(), mask.Masker{})) == 0 {
				return func(controller podstate.Owner, _ map[string]string) bool { return controller == set.AsOwner() }, set
			}
		}
		// Without its ReplicaSets, the pods can be told apart only once the old ones have gone.
		if presence == evidence.Found || w.Updated < w.Created {
			return func(podstate.Owner, map[string]string) bool { return false }, w
		}
	}
	return anyPod, w
}

func (s *State) countReady(isCurrent current, view *evidence.View) (ready int32) {
	families, _ := view.FamiliesOf(s.Namespace, s.Owner)
	var streak []string
	for _, family := range families {
		for _, peer := range family.Peers {
			if !isCurrent(family.Controller, peer.Labels) || !peer.Ready() {
				continue
			}
			ready++
			streak = append(streak, fmt.Sprint(peer.Name, peer.ReadySince().Unix(), podstate.MostRestarts(cmp.Or(peer.Pod(), &corev1.Pod{}))))
		}
	}
	slices.Sort(streak)
	s.Streak = strings.Join(streak, " ")
	return ready
}

// takeProblems keeps those that a current pod has, and a refusal of current pods.
func (s *State) takeProblems(problems []*problem.Problem, w *workloadstate.Workload, isCurrent current, maker *workloadstate.Workload) {
	counts := func(pod *podfilter.Match) bool {
		if pod.Pod() == nil || pod.Finished || pod.Pod().DeletionTimestamp != nil {
			return cause.JobFailure(w) != nil
		}
		// A StatefulSet makes no new pod while an old one is broken, so that one holds the rollout up.
		holdsUp := w.Kind == podstate.StatefulSet && w.Updated == 0
		return podfilter.Covers(s.Owner, pod.Pod()) && (holdsUp || isCurrent(podstate.Controller(pod.Pod()), pod.Pod().Labels))
	}
	refused := maker == w || maker.Condition("ReplicaFailure", corev1.ConditionTrue) != nil
	for _, p := range problem.Live(problems) {
		// An init container may simply have much to do.
		if cause.RuleOf(p.Code).Is(cause.Waiting) && len(p.Pods()) > 0 && !p.Facts.Repeated {
			continue
		}
		if slices.ContainsFunc(p.Workloads, func(hit *problem.Affected) bool {
			ours := hit.WorkloadRef == s.WorkloadRef || w.Kind == podstate.Job && hit.Namespace == s.Namespace && hit.Kind == podstate.CronJob &&
				strings.HasPrefix(w.Name, hit.Name+"-")
			return ours && (slices.ContainsFunc(hit.Pods, counts) || len(hit.Pods) == 0 && refused && !p.Is(cause.Waiting))
		}) {
			s.Problems = append(s.Problems, p)
		}
	}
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
	case w.Condition(string(batchv1.JobComplete), corev1.ConditionTrue) != nil:
		s.judge(Complete, "it has completed")
	case len(s.Problems) > 0:
		s.byProblems()
	case w.Paused:
		s.Why = "it is suspended"
	}
	return s
}

// OfPod looks at one pod.
func OfPod(pod *podfilter.Match, problems []*problem.Problem) State {
	s := State{WorkloadRef: cause.WorkloadRef{Namespace: pod.Namespace, Owner: podstate.Owner{Kind: podstate.Pod, Name: pod.Name}}}
	s.Why = "it is " + podstate.KubectlStatus(pod.Pod())
	s.Streak = fmt.Sprint(pod.UID, pod.Restarts, podstate.NotReadySince(pod.Pod()).Unix())
	for _, p := range problems {
		if slices.Contains(p.Pods(), pod) && pod.Pod().Status.Phase != corev1.PodSucceeded {
			s.Problems = append(s.Problems, p)
		}
	}
	switch {
	case pod.Pod().Status.Phase == corev1.PodSucceeded:
		s.judge(Complete, "it has completed")
	case pod.Finished:
		s.judge(Hopeless, pod.Cause)
	case len(s.Problems) > 0:
		s.byProblems()
	case pod.Ready && pod.Pod().DeletionTimestamp == nil && podstate.RestartPolicy(pod.Pod()) == corev1.RestartPolicyAlways:
		s.judge(Ready, "it is Ready")
	}
	return s
}
