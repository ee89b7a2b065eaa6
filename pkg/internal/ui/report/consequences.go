package report

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// outlook says whether removal will help. The node may be nil.
func outlook(c *plan.Item, node *corev1.Node) string {
	switch {
	case c.Reason == "":
		return ""
	case c.Reason == selector.TerminatingStuck && len(c.Pod.Finalizers) > 0:
		return "Deleting it again will not help: it goes when the controller behind each finalizer lets go. Find and fix that controller."
	case c.Reason == selector.TerminatingStuck:
		return "Deleting it again will not help: it goes when its node's kubelet confirms the stop, or the node is fenced."
	case podstate.Mirror(c.Pod):
		return "Removal will not help: this only mirrors a static pod. Fix its manifest on node " + c.Node + "."
	case podstate.Finished(c.Pod):
		return finishedOutlook(c, node)
	case slices.Contains(podstate.ImageErrors(), c.Detail):
		return "Removal will not help: a new pod would pull the same image. Check its name, its tag and the pull secret."
	case c.Detail == "CreateContainerConfigError":
		return "Removal will not help: a new pod would have the same config. Supply the missing Secret, ConfigMap or setting, and this pod starts by itself."
	case c.Detail == "OOMKilled":
		return "Removal will not help for long: a new pod has the same memory limit. Raise it, or find what grows."
	case c.Reason == selector.CrashLoopBackOff:
		return "Removal helps only if the fault lies in this node or this pod's own state; a new pod runs the same image and config."
	// A plain "Error" is the program's own exit.
	case c.Detail != "Error" && podstate.IsWaitingError(c.Detail):
		return "Removal helps only if the fault lies in this node's runtime; a new pod has the same command, mounts and hooks."
	case !podstate.Managed(c.Pod):
		return "Removal ends it for good: its container is down, and no controller makes a new pod."
	}
	return "Removal should help: its container is down, and a new pod starts afresh."
}

func finishedOutlook(c *plan.Item, node *corev1.Node) string {
	if node != nil && c.Reason == selector.Evicted {
		if pressure := podstate.NodePressure(node); len(pressure) > 0 {
			return "Removal will not help: node " + node.Name + " is still under " + text.Join(pressure, " and ") + " and will evict more. Relieve it first."
		}
	}
	if c.Pod.Status.Phase == corev1.PodSucceeded && c.Reason != selector.Evicted {
		return "Removal only tidies up: the pod has finished and uses no CPU or memory."
	}
	return "Removal tidies up but fixes nothing: the pod will not run again, and its cause may strike the next one."
}

// ifRemoved says what the owner does then, and what is lost.
func ifRemoved(pod *corev1.Pod) []string {
	if pod.DeletionTimestamp != nil {
		return []string{"It is already deleted, so removing it again changes nothing."}
	}
	lost := "Its status and logs are lost, unless --archive saves them."
	if volumes := podstate.EmptyDirs(pod); len(volumes) > 0 && pod.Status.Phase == corev1.PodRunning {
		lost = "The data in emptyDir " + strings.Join(volumes, ", ") + " is lost. So are its status and logs, unless --archive saves them."
	}
	return []string{ownersMove(pod), lost}
}

func ownersMove(pod *corev1.Pod) string {
	owner, finished := podstate.OwnerOf(pod), podstate.Finished(pod)
	switch {
	case podstate.Mirror(pod):
		return "The kubelet creates the mirror again; the containers are not touched."
	case !podstate.Managed(pod):
		return "No controller owns it, so nothing replaces it."
	}
	switch name := owner.String(); owner.Kind {
	case podstate.Deployment, podstate.ReplicaSet, podstate.ReplicationController:
		if finished {
			return name + " has already replaced it, and does nothing more."
		}
		return name + " creates a replacement at once."
	case podstate.StatefulSet:
		return name + " creates a pod of the same name, with the same volumes, once this one is gone."
	case podstate.DaemonSet:
		return name + " creates a new pod on the same node."
	case podstate.Job, podstate.CronJob:
		if finished {
			return name + " keeps its counts, and nothing runs again."
		}
		return name + " counts a failure. It starts a new pod, or fails for good if that uses up its backoffLimit."
	default:
		return name + " decides what follows; podgc does not know its controller."
	}
}
