package story

import (
	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Outlook says whether removal will help, and what decided that. It is empty for a pod without a reason.
func Outlook(a advice.Advice) string {
	if a.Removal == "" {
		return ""
	}
	return DescribeRemoval(a.Removal) + ": " + a.Why + "."
}

// DescribeRemoval words a word of advice.
func DescribeRemoval(removal catalog.Removal) (words string) {
	switch removal {
	case catalog.Helps:
		words = "Removal should help"
	case catalog.MayHelp:
		words = "Removal may help"
	case catalog.NoHelp:
		words = "Removal will not help"
	case catalog.Tidies:
		words = "Removal only tidies up"
	}
	return words
}

// ifRemoved says what the owner does then, and what is lost.
func ifRemoved(s *explain.Story) []string {
	if s.Pod().DeletionTimestamp != nil {
		return []string{"It is already deleted, so removing it again changes nothing."}
	}
	lost := "Its status and logs are lost, unless --archive saves them."
	if volumes := podstate.LostWithPod(s.Pod()); len(volumes) > 0 {
		lost = "The data in " + text.Some(volumes, len(volumes)) + " is lost. So are its status and logs, unless --archive saves them."
	}
	return []string{ownersMove(s), lost}
}

func ownersMove(s *explain.Story) string {
	switch controller := podstate.Controller(s.Pod()); {
	case podstate.Mirror(s.Pod()):
		return "The kubelet creates the mirror again; the containers are not touched."
	case !s.Managed:
		return "No controller owns it, so nothing replaces it."
	case s.Advice.Unreplaced():
		return "No pod takes its place."
	// A Deployment or CronJob is inferred from a name, and may have been deleted.
	case s.OwnerGone && controller != s.Owner:
		return s.Owner.String() + " does not exist. If it is still there, " + controllersMove(controller, s.Finished)
	}
	return controllersMove(s.Owner, s.Finished)
}

func controllersMove(owner podstate.Owner, finished bool) string {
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
