package cause

import (
	"cmp"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

const (
	jobFailed Code = "job-failed"
	noPods    Code = "no-pods"
)

// JobFailure is the condition of a Job that has failed for good, or nil.
func JobFailure(w *workloadstate.Workload) *workloadstate.Condition {
	return cmp.Or(w.Condition(string(batchv1.JobFailed), corev1.ConditionTrue), w.Condition(string(batchv1.JobFailureTarget), corev1.ConditionTrue))
}

// FailedJob is the cause of the Job's last pod, or the Job's own words if that is nil.
func FailedJob(job *workloadstate.Workload, managedAs WorkloadRef, ofPod *Cause) *Cause {
	failure := JobFailure(job)
	said := strings.TrimSuffix(cmp.Or(failure.Message, failure.Reason), ".")
	c := at(managedAs.Object(), job.AsOwner().String()+" has failed: "+said)
	switch {
	case failure.Reason == batchv1.JobReasonDeadlineExceeded:
		c.by(RuleOf(codes.Deadline))
	case ofPod == nil:
		c.by(RuleOf(jobFailed))
	default:
		c = ofPod.clone()
		c.Notes = append(c.Notes, job.AsOwner().String()+" has failed for good: "+said+".")
	}
	return c.citing(FromStatus, WorkloadRef{job.Namespace, job.AsOwner()}.Object(), said)
}

// NoPods is the cause of a workload that has long had no pod but those that are stopping.
func NoPods(w *workloadstate.Workload, stopping []*corev1.Pod, now time.Time, view *evidence.View) *Cause {
	c := at(WorkloadRef{w.Namespace, w.AsOwner()}.Object(), w.AsOwner().String()+" has no pod").by(RuleOf(noPods))
	if len(stopping) > 0 {
		c.Summary += ", and waits for " + stopping[0].Name + " to stop"
	}
	for _, standstill := range Standstills(w, stopping, now, view) {
		c.Notes = append(c.Notes, standstill.Why)
	}
	return c
}
