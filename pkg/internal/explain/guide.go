package explain

import "github.com/podgc/kubectl-podgc/pkg/selector"

// Guide is what there is to know about a reason, whatever the pod.
type Guide struct {
	Reason     selector.Reason `json:"reason"`
	Meaning    string          `json:"meaning"`
	WhyLeft    string          `json:"whyLeft"`
	Prevention string          `json:"prevention"`
}

// GuideTo has a guide for each of selector.Reasons.
func GuideTo(reason selector.Reason) Guide {
	guide := map[selector.Reason]Guide{
		selector.Evicted: {
			Meaning:    "The kubelet stopped or refused the pod because its node ran low on memory, disk or process ids, or the pod went over its own storage limit. kubectl may show it as Error, Completed or ContainerStatusUnknown.",
			WhyLeft:    "The kubelet only marks the pod as finished, and a ReplicaSet replaces it without deleting it. The cluster collects finished pods only once there are over 12,500.",
			Prevention: "Set memory and ephemeral-storage requests that match real use, since pods above their requests go first. Give emptyDir volumes a sizeLimit, rotate logs, and give nodes more disk.",
		},
		selector.Failed: {
			Meaning:    "The pod ended in phase Failed: a container exited non-zero and is not restarted, the node shut down, or the kubelet refused it (OutOfcpu, NodeAffinity and the like).",
			WhyLeft:    "Its status and logs are the record of the failure. A Job keeps its pods until the Job goes, and a ReplicaSet never deletes them.",
			Prevention: "Mend what the cause names. Give Jobs a ttlSecondsAfterFinished and CronJobs a failedJobsHistoryLimit. For refusals, do not set nodeName by hand, which bypasses the scheduler.",
		},
		selector.CompletedBare: {
			Meaning:    "The pod succeeded and nobody keeps it as a record: it has no owner, or it is what a node shutdown left of a pod that was meant to run for ever.",
			WhyLeft:    "No owner will ever delete it, and the cluster collects finished pods only once there are over 12,500.",
			Prevention: "Run one-off work as a Job with ttlSecondsAfterFinished, or with kubectl run --rm. Drain nodes before they shut down.",
		},
		selector.CompletedOwned: {
			Meaning:    "The pod succeeded, and its Job or workflow keeps it as a record. podgc selects it only when asked to.",
			WhyLeft:    "It stays as long as its owner does, so that its logs can be read.",
			Prevention: "Set ttlSecondsAfterFinished on Jobs, successfulJobsHistoryLimit on CronJobs, or the workflow engine's own pod clean-up.",
		},
		selector.CrashLoopBackOff: {
			Meaning:    "A container keeps exiting, and the kubelet restarts it with a wait that grows to five minutes. Between waits kubectl may show Running, Error or Completed.",
			WhyLeft:    "Kubernetes never gives up on such a pod or moves it. While it is not Ready it uses up its disruption budget, which can block drains.",
			Prevention: "Read the log of the run that crashed; check the memory limit for OOMKilled, and add a startup probe if a liveness probe kills a slow start. Set unhealthyPodEvictionPolicy: AlwaysAllow on budgets.",
		},
		selector.ContainerError: {
			Meaning:    "The pod is not Ready, and a container has died without being restarted or cannot start: a bad image, a missing Secret or ConfigMap, a failed hook. The phase may still say Running.",
			WhyLeft:    "The pod has not finished, so its owner counts it as a replica and makes no other.",
			Prevention: "Mend the image name, pull secret or config that the cause names. If containers stay dead after a node restart, look at that node's kubelet and runtime.",
		},
		selector.TerminatingStuck: {
			Meaning:    "The pod was deleted, and is still there over five minutes after it was due to go. podgc shows it when asked to, and never forces it.",
			WhyLeft:    "A finalizer's controller has not finished with it, or its node cannot confirm that the containers have stopped.",
			Prevention: "Keep the controllers behind finalizers running, and remove them last. Delete the Node objects of machines that are gone.",
		},
	}[reason]
	guide.Reason = reason
	return guide
}
