package cause

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Standstill is one reason why a workload makes no progress.
type Standstill struct {
	// Why is a sentence.
	Why string
	// Step has no What if there is nothing to offer.
	Step command.Step
}

// Standstills says what holds the workload still. Its pods are those that the caller has at hand.
func Standstills(w *workloadstate.Workload, pods []*corev1.Pod, now time.Time, view *evidence.View) (all []Standstill) {
	add := func(next command.Step, why string) {
		if w.Manager() != "" && next.Effect == command.Changes {
			next = command.Step{What: next.What + " " + edit.Source(w), Effect: command.Changes}
		}
		all = append(all, Standstill{why, next})
	}
	mayPatch, target := command.ToWorkload("patch", w.Kind, w.Namespace), w.AsOwner()
	behind := w.Updated < ptr.Deref(w.Replicas, 0)
	switch failure := JobFailure(w); {
	case w.Paused && w.Kind == podstate.Deployment:
		add(command.Change("Resume the rollout", mayPatch, command.Words("rollout", "resume"), command.Object(target)),
			"Its rollout is paused, so no change to its template reaches a pod.")
	case w.Paused:
		add(command.Change("Resume it", mayPatch, command.Patch(target, `{"spec":{"suspend":false}}`)),
			"It is suspended, so it starts no pod.")
	case failure != nil:
		add(command.Step{}, "It has failed for good: "+strings.TrimSuffix(cmp.Or(failure.Message, failure.Reason), ".")+".")
	case w.Partition > 0 && behind:
		add(command.Change("Roll out to every pod", mayPatch, command.Patch(target, `{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}`)),
			fmt.Sprintf("Its partition of %d keeps the pods below that ordinal on the old revision.", w.Partition))
	case w.Strategy == workloadstate.OnDelete && behind:
		add(command.Step{}, "Its updateStrategy is OnDelete, so a new template reaches a pod only when that is removed.")
	}
	if stalled := w.Condition(string(appsv1.DeploymentProgressing), corev1.ConditionFalse); stalled != nil {
		add(command.Step{}, "Its rollout has stalled: "+strings.TrimSuffix(stalled.Message, ".")+".")
	}
	if cron, isCron := w.Object.(*batchv1.CronJob); isCron && blocked(w, cron, view) {
		job := cron.Status.Active[0].Name
		next := command.Step{What: "If that Job hangs, end it", Effect: command.Removes}
		next.Args = command.Words("delete").With(command.Object(podstate.Owner{Kind: podstate.Job, Name: job}))
		next.Needs = command.ToWorkload("delete", podstate.Job, w.Namespace)
		add(next, "Job "+job+" is still running, and concurrencyPolicy Forbid skips every later run until it ends. "+
			"activeDeadlineSeconds would end such a Job.")
	}
	told := sets.New[string]()
	for _, pod := range pods {
		for _, held := range podStandstills(pod, now) {
			if !told.Has(held.kind) {
				told.Insert(held.kind)
				add(command.Step{}, held.why)
			}
		}
	}
	return all
}

// blocked reports whether a run of the CronJob has been skipped for one that is still active.
func blocked(w *workloadstate.Workload, cron *batchv1.CronJob, view *evidence.View) bool {
	if cron.Spec.ConcurrencyPolicy != batchv1.ForbidConcurrent || len(cron.Status.Active) == 0 {
		return false
	}
	events, _ := view.Events(w.Kind, w)
	skip := diagnose.LatestEvent(events, "", "JobAlreadyActive")
	return skip != nil && !skip.LastSeen().Before(podstate.RealTime(cron.Status.LastScheduleTime))
}

type podStandstill struct{ kind, why string }

// PodStandstills says, in sentences, what holds a pod still that is not broken.
func PodStandstills(pod *corev1.Pod, now time.Time) (sentences []string) {
	for _, held := range podStandstills(pod, now) {
		sentences = append(sentences, held.why)
	}
	return sentences
}

func podStandstills(pod *corev1.Pod, now time.Time) (all []podStandstill) {
	if podstate.Gated(pod) {
		var gates []string
		for _, gate := range pod.Spec.SchedulingGates {
			gates = append(gates, gate.Name)
		}
		all = append(all, podStandstill{"gate", "Pod " + pod.Name + " is queued behind the scheduling gate " + text.Some(gates, 5) + "."})
	}
	if container := hangingPreStop(pod); container != "" {
		grace := time.Duration(ptr.Deref(pod.DeletionGracePeriodSeconds, 0)) * time.Second
		all = append(all, podStandstill{"preStop", fmt.Sprintf(
			"Pod %s was deleted %s ago, and %s still runs: its preStop hook may take the whole grace period of %s.",
			pod.Name, text.Age(pod.DeletionTimestamp.Add(-grace), now), container, text.Duration(grace))})
	}
	resize := cmp.Or(podstate.Condition(pod, corev1.PodResizePending), &corev1.PodCondition{})
	if resize.Reason == corev1.PodReasonInfeasible || pod.Status.Resize == corev1.PodResizeStatusInfeasible {
		all = append(all, podStandstill{"resize", "The resize of pod " + pod.Name + " is infeasible, so it keeps its old resources: " +
			cmp.Or(quote(resize.Message), "its node cannot give the new ones") + "."})
	}
	return all
}
