// Package catalog has one row for each reason, hold and word of advice. Help, completion, explain and
// the tables of the docs are made from these rows.
package catalog

import (
	"sync"

	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Class is the state of the pods that have a reason.
type Class int

// The classes.
const (
	// Broken pods are live, and have a container that fails.
	Broken Class = iota
	// Dead pods have finished.
	Dead
	// Stuck pods make no progress. They are selected only when asked for.
	Stuck
)

// Reason is all that podgc knows of a reason, apart from its rule in pkg/selector.
type Reason struct {
	Reason selector.Reason
	Class  Class
	// Default is closed: a released selection never grows.
	Default bool
	// Definition completes "The pod ..." in the docs.
	Definition string
	// Meaning, WhyLeft and Prevention are what explain says of the reason.
	Meaning, WhyLeft, Prevention string
}

// Reasons lists the rows in the order in which the reasons are tried.
func Reasons() []Reason {
	return []Reason{{
		Reason: selector.TerminatingStuck, Class: Stuck,
		Definition: "is over 5 minutes past its `deletionTimestamp`. Until then, a pod being deleted has no reason.",
		Meaning:    "The pod was deleted, and is still there over five minutes after it was due to go. podgc shows it when asked to, and never forces it.",
		WhyLeft:    "A finalizer's controller has not finished with it, or its node cannot confirm that the containers have stopped.",
		Prevention: "Keep the controllers behind finalizers running, and remove them last. Delete the Node objects of machines that are gone.",
	}, {
		Reason: selector.Evicted, Class: Dead, Default: true,
		Definition: "finished with `status.reason` Evicted, or with no reason and a `TerminationByKubelet` condition (unless it is Completed-owned).",
		Meaning:    "The kubelet stopped or refused the pod because its node ran low on memory, disk or process ids, or the pod went over its own storage limit. kubectl may show it as Error, Completed or ContainerStatusUnknown.",
		WhyLeft:    "The kubelet only marks the pod as finished, and a ReplicaSet replaces it without deleting it. The cluster collects finished pods only once there are over 12,500.",
		Prevention: "Set memory and ephemeral-storage requests that match real use, since pods above their requests go first. Give emptyDir volumes a sizeLimit, rotate logs, and give nodes more disk.",
	}, {
		Reason: selector.Failed, Class: Dead, Default: true,
		Definition: "is in phase Failed for any other cause.",
		Meaning:    "The pod ended in phase Failed: a container exited non-zero and is not restarted, the node shut down, or the kubelet refused it (OutOfcpu, NodeAffinity and the like).",
		WhyLeft:    "Its status and logs are the record of the failure. A Job keeps its pods until the Job goes, and a ReplicaSet never deletes them.",
		Prevention: "Fix what the cause names. Give Jobs a ttlSecondsAfterFinished and CronJobs a failedJobsHistoryLimit. For refusals, do not set nodeName by hand, which bypasses the scheduler.",
	}, {
		Reason: selector.CompletedBare, Class: Dead, Default: true,
		Definition: "succeeded and has no owner, or has `restartPolicy: Always` and no Job, as after a node shutdown.",
		Meaning:    "The pod succeeded and nobody keeps it as a record: it has no owner, or it is what a node shutdown left of a pod that was meant to run for ever.",
		WhyLeft:    "No owner will ever delete it, and the cluster collects finished pods only once there are over 12,500.",
		Prevention: "Run one-off work as a Job with ttlSecondsAfterFinished, or with kubectl run --rm. Drain nodes before they shut down.",
	}, {
		Reason: selector.CompletedOwned, Class: Dead,
		Definition: "succeeded, and its Job or workflow keeps it as a record.",
		Meaning:    "The pod succeeded, and its Job or workflow keeps it as a record. podgc selects it only when asked to.",
		WhyLeft:    "It stays as long as its owner does, so that its logs can be read.",
		Prevention: "Set ttlSecondsAfterFinished on Jobs, successfulJobsHistoryLimit on CronJobs, or the workflow engine's own pod clean-up.",
	}, {
		Reason: selector.CrashLoopBackOff, Class: Broken, Default: true,
		Definition: "is live, and a container waits in back-off or is between two back-offs.",
		Meaning:    "A container keeps exiting, and the kubelet restarts it with a wait that grows to five minutes. Between waits kubectl may show Running, Error or Completed.",
		WhyLeft:    "Kubernetes never gives up on such a pod or moves it. While it is not Ready it uses up its disruption budget, which can block drains.",
		Prevention: "Read the log of the run that crashed; check the memory limit for OOMKilled, and add a startup probe if a liveness probe kills a slow start. Set unhealthyPodEvictionPolicy: AlwaysAllow on budgets.",
	}, {
		Reason: selector.ContainerError, Class: Broken, Default: true,
		Definition: "is live and not Ready, and a container has exited non-zero, waits with an error, or has lain terminated for over 10 minutes under `restartPolicy: Always`.",
		Meaning:    "The pod is not Ready, and a container has died without being restarted or cannot start: a bad image, a missing Secret or ConfigMap, a failed hook. The phase may still say Running.",
		WhyLeft:    "The pod has not finished, so its owner counts it as a replica and makes no other.",
		Prevention: "Fix the image name, pull secret or config that the cause names. If containers stay dead after a node restart, look at that node's kubelet and runtime.",
	}, {
		Reason: selector.PendingStuck, Class: Stuck,
		Definition: "has been Pending for 10 minutes, counted anew from when it was scheduled. One with scheduling gates is queued, not stuck.",
		Meaning:    "The pod has not started for ten minutes: no node fits it, or its node cannot give it a volume, a network or an image. podgc selects it only when asked to.",
		WhyLeft:    "Kubernetes keeps trying for ever, and the pod's owner counts it as a replica.",
		Prevention: "Keep requests within what nodes have, create Secrets and claims before the pods that use them, and alert on pods that stay Pending.",
	}, {
		Reason: selector.UnreadyStuck, Class: Stuck,
		Definition: "is Running, has not been Ready for 10 minutes, and has not restarted in that time.",
		Meaning:    "The pod runs but gets no traffic: its readiness probe fails, a readiness gate is closed, or its node has stopped reporting. podgc selects it only when asked to.",
		WhyLeft:    "A failed readiness probe restarts nothing, and the pod's owner counts it as a replica.",
		Prevention: "Check the probe's port and path, and add a liveness probe if a restart would cure the program. Shorten the tolerations of pods that must leave a failed node soon.",
	}, {
		Reason: selector.Restarting, Class: Stuck,
		Definition: "is up, but one container has restarted 5 times or more, last within the hour. It is held as `running`.",
		Meaning:    "A container keeps exiting, but runs long enough each time that kubectl shows Running. podgc selects it only when asked to, and never removes it while it is up.",
		WhyLeft:    "The kubelet restarts it at once, so nothing looks wrong but the restart count.",
		Prevention: "Look at how its last run ended: a memory leak and a strict liveness probe are the usual causes.",
	}}
}

// ReasonRow is the zero row for no reason.
func ReasonRow(reason selector.Reason) Reason {
	for _, row := range reasonRows() {
		if row.Reason == reason {
			return row
		}
	}
	return Reason{}
}

// Rows are looked up for each pod, so the table is built once.
var reasonRows = sync.OnceValue(Reasons)

// ReasonsWhere lists the reasons whose rows pass the test.
func ReasonsWhere(test func(Reason) bool) (reasons []selector.Reason) {
	for _, row := range Reasons() {
		if test(row) {
			reasons = append(reasons, row.Reason)
		}
	}
	return reasons
}

// AllReasons lists every reason.
func AllReasons() []selector.Reason { return ReasonsWhere(func(Reason) bool { return true }) }

// DefaultReasons are the five that need no opting in.
func DefaultReasons() []selector.Reason {
	return ReasonsWhere(func(row Reason) bool { return row.Default })
}
