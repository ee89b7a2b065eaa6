package problem

import (
	"cmp"
	"slices"
	"time"

	"github.com/robfig/cron/v3"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// noPodsFor is how long a workload may have no pod at all, as between the two halves of a Recreate.
const noPodsFor = time.Minute

// Requests are the lists that Find needs whatever state the pods are in.
func Requests(scope podfilter.Scope) []evidence.Request {
	requests := []evidence.Request{{Kind: evidence.Nodes}}
	for _, kind := range kindsIn(scope) {
		requests = append(requests, evidence.Request{Kind: kind, Namespace: scope.Namespace})
	}
	return requests
}

// kindsIn lists the kinds of workload that can have a problem in the scope though they have no pod.
func kindsIn(scope podfilter.Scope) (kinds []evidence.Kind) {
	// A pod that was never made is on no node, and has no fields.
	if len(scope.Nodes) > 0 || scope.Fields != nil {
		return nil
	}
	all := []podstate.Kind{podstate.Deployment, podstate.StatefulSet, podstate.DaemonSet, podstate.Job, podstate.ReplicationController}
	for _, kind := range all {
		named := func(target podstate.Owner) bool {
			return target.Kind == kind || target.Kind == podstate.CronJob && kind == podstate.Job
		}
		if len(scope.Targets) == 0 || slices.ContainsFunc(scope.Targets, named) {
			kinds = append(kinds, evidence.Kind(kind))
		}
	}
	if len(scope.Targets) == 0 {
		return append(kinds, evidence.BareReplicaSets)
	}
	if slices.ContainsFunc(scope.Targets, func(target podstate.Owner) bool { return target.Kind == podstate.ReplicaSet }) {
		kinds = append(kinds, evidence.Kind(podstate.ReplicaSet))
	}
	return kinds
}

// ManagedAs is the workload that people manage: a Job's CronJob, a ReplicaSet's Argo Rollout, or else itself.
func ManagedAs(w *workloadstate.Workload) cause.WorkloadRef {
	if owner := workloadstate.OperatorOf(w); owner.Kind == podstate.CronJob || owner.Kind == podstate.Rollout && w.Kind == podstate.ReplicaSet {
		return cause.WorkloadRef{Namespace: w.Namespace, Owner: owner}
	}
	return cause.WorkloadRef{Namespace: w.Namespace, Owner: w.AsOwner()}
}

// HasWorkload reports whether the scope takes in any workload, even one that has no pod at the moment.
func HasWorkload(scope podfilter.Scope, view *evidence.View) bool {
	kinds := kindsIn(scope)
	if len(kinds) > 0 {
		kinds = append(kinds, evidence.Kind(podstate.CronJob))
	}
	f := &finder{Scan: Scan{Scope: scope}}
	return slices.ContainsFunc(kinds, func(kind evidence.Kind) bool {
		workloads, _ := view.Workloads(podstate.Kind(kind), scope.Namespace)
		return slices.ContainsFunc(workloads, f.inScope)
	})
}

func (f *finder) inScope(w *workloadstate.Workload) bool {
	named := len(f.Scope.Targets) == 0 || slices.Contains(f.Scope.Targets, w.AsOwner()) || slices.Contains(f.Scope.Targets, ManagedAs(w).Owner)
	return named && !f.Scope.ExcludesNamespace(w.Namespace) && f.Scope.CoversLabels(&corev1.Pod{ObjectMeta: w.PodMeta()})
}

// addWorkloads finds those that lack pods, and Jobs that have failed. It returns the finished pods that are of no such Job.
func (f *finder) addWorkloads(finished []*podfilter.Match) []*podfilter.Match {
	var jobs []*workloadstate.Workload
	for _, kind := range kindsIn(f.Scope) {
		workloads, _ := f.view.Workloads(podstate.Kind(kind), f.Scope.Namespace)
		for _, w := range workloads {
			if w.Kind == podstate.Job {
				jobs = append(jobs, w)
			}
			if !f.inScope(w) {
				continue
			}
			if c := f.tracer.Refusal(w, f.Now, f.view); c != nil {
				_, since := cause.Refused(w, f.view)
				f.member(ManagedAs(w), c, since).podless = true
			} else {
				f.addIfNoPods(w)
				// Only events show that the pods of a StatefulSet, a DaemonSet or a Job are refused.
				view := f.view.Aside()
				cause.Refused(w, view)
				f.noteUnread(view, w.Namespace)
			}
		}
	}
	return f.addFailedJobs(jobs, finished)
}

// addIfNoPods goes by the controller's own word that it has long had no pod.
func (f *finder) addIfNoPods(w *workloadstate.Workload) {
	unavailable := w.Condition(string(appsv1.DeploymentAvailable), corev1.ConditionFalse)
	if unavailable == nil || w.Created > 0 || ptr.Deref(w.Replicas, 1) == 0 || w.DeletionTimestamp != nil {
		return
	}
	workload := ManagedAs(w)
	if families, _ := f.view.FamiliesOf(w.Namespace, w.AsOwner()); len(families) > 0 {
		return
	}
	if f.Now.Sub(unavailable.Since) < noPodsFor {
		f.undecided.Names = append(f.undecided.Names, w.Namespace+"/"+w.Name)
		return
	}
	var stopping []*corev1.Pod
	for _, pod := range f.Pods {
		if pod.Ref != nil && pod.Deleted && f.workloadOf(pod) == workload {
			if pod.IsProblem {
				return
			}
			stopping = append(stopping, pod.Pod())
		}
	}
	f.member(workload, cause.NoPods(w, stopping, f.Now, f.view), unavailable.Since).Symptom = "no pod"
}

// addFailedJobs takes a CronJob's latest run that has ended.
func (f *finder) addFailedJobs(jobs []*workloadstate.Workload, finished []*podfilter.Match) []*podfilter.Match {
	slices.SortStableFunc(jobs, func(a, b *workloadstate.Workload) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
	settled, failed := sets.New[cause.WorkloadRef](), map[cause.WorkloadRef]*workloadstate.Workload{}
	// The runs come newest first, so these are the failures since a CronJob's last success.
	succeeded, failedRuns := sets.New[cause.WorkloadRef](), map[cause.WorkloadRef][]*workloadstate.Workload{}
	for _, job := range jobs {
		workload := ManagedAs(job)
		if job.JobEnd() != nil && cause.JobFailure(job) == nil {
			succeeded.Insert(workload)
		} else if job.JobEnd() != nil && !succeeded.Has(workload) {
			failedRuns[workload] = append(failedRuns[workload], job)
		}
		if !settled.Has(workload) && cause.JobFailure(job) != nil && f.inScope(job) {
			failed[workload] = job
		}
		if job.JobEnd() != nil {
			settled.Insert(workload)
		}
	}
	podsOf := map[cause.WorkloadRef][]*podfilter.Match{}
	finished = slices.DeleteFunc(finished, func(pod *podfilter.Match) bool {
		workload := f.workloadOf(pod)
		if failed[workload] != nil {
			podsOf[workload] = append(podsOf[workload], pod)
		}
		return failed[workload] != nil
	})
	for _, job := range jobs {
		if workload := ManagedAs(job); failed[workload] == job {
			failure := cause.JobFailure(job)
			w := f.member(workload, cause.FailedJob(job, workload, causeOfFinished(podsOf[workload], workload)), failure.Since)
			w.Pods = append(w.Pods, podsOf[workload]...)
			w.Symptom = cmp.Or(failure.Reason, "Failed")
			w.failed = true
			w.noteSince(f.firstFailure(workload, failedRuns[workload]))
		}
	}
	return finished
}

// firstFailure takes the failed runs since the last success, newest first. A CronJob keeps only a few of them, by
// default one, so beyond those its schedule tells.
func (f *finder) firstFailure(workload cause.WorkloadRef, runs []*workloadstate.Workload) time.Time {
	oldest := runs[len(runs)-1]
	owner, _ := f.view.Optional().Workload(workload.Namespace, workload.Owner)
	cronJob, isCronJob := cmp.Or(owner, &workloadstate.Workload{}).Object.(*batchv1.CronJob)
	if !isCronJob || cronJob.Status.LastSuccessfulTime == nil || len(runs) < int(ptr.Deref(cronJob.Spec.FailedJobsHistoryLimit, 1)) {
		return oldest.JobEnd().Since
	}
	schedule, err := cron.ParseStandard("CRON_TZ=" + ptr.Deref(cronJob.Spec.TimeZone, "UTC") + " " + cronJob.Spec.Schedule)
	if err != nil {
		return oldest.JobEnd().Since
	}
	// The oldest run that is kept was made a moment after it was due.
	if due := schedule.Next(cronJob.Status.LastSuccessfulTime.Time); !due.IsZero() && !schedule.Next(due).After(oldest.CreationTimestamp.Time) {
		return due
	}
	return oldest.JobEnd().Since
}

// causeOfFinished is that of the newest pod whose cause was traced, or else of the newest. It is nil for no pods.
func causeOfFinished(pods []*podfilter.Match, workload cause.WorkloadRef) *cause.Cause {
	if len(pods) == 0 {
		return nil
	}
	traced := slices.DeleteFunc(slices.Clone(pods), func(pod *podfilter.Match) bool { return pod.Root == nil })
	byAge := func(a, b *podfilter.Match) int { return a.Since.Compare(b.Since) }
	if len(traced) > 0 {
		return slices.MaxFunc(traced, byAge).Root
	}
	newest := slices.MaxFunc(pods, byAge)
	return cause.Finished(workload, newest.Diagnosis.Code, newest.Cause)
}
