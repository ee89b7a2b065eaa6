package catalog

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// The holds that come from a rule, not from the pod.
const (
	HoldNewest  selector.Hold = "newest"
	HoldLimit   selector.Hold = "limit"
	HoldPreview selector.Hold = "preview"
	HoldBrake   selector.Hold = "brake"
	HoldBackoff selector.Hold = "backoff"
	// HoldKeepUnread is only for a run in which nobody is asked.
	HoldKeepUnread selector.Hold = "keep-unread"
	// HoldDoubt is for dumps. On a cluster a pod in doubt is not even selected.
	HoldDoubt     selector.Hold = "doubt"
	HoldNewPolicy selector.Hold = "new-policy"
	// HoldUnverified is set during a removal, and never in a plan.
	HoldUnverified selector.Hold = "unverified"
)

// Lift is what sets a hold aside.
type Lift int

// The ways to lift a hold.
const (
	Never Lift = iota
	ByAllow
	ByAllowOrName
)

// Hold is all that podgc knows of a hold, apart from its rule.
type Hold struct {
	Hold selector.Hold
	Lift Lift
	// Risk says what the hold protects against, in words that fit one pod or many.
	Risk string
	// Definition completes "A pod that ..." in the docs.
	Definition string
}

// Holds lists the rows in the order in which a plan shows them.
func Holds() []Hold {
	return []Hold{
		{selector.HoldKeep, Never, "podgc/keep is on the pod, its workload or its namespace",
			"has the label or annotation `podgc/keep`, with any value but `\"false\"`: on itself, on a built-in owner such as its Deployment or CronJob, or on its namespace"},
		{HoldKeepUnread, ByAllow, "its workload or its namespace could not be read, and may have podgc/keep",
			"has an owner or a namespace that podgc could not read from its cluster, under `--yes` or `--every`"},
		{selector.HoldMirror, Never, "a static pod's mirror, which the kubelet would only create again", "mirrors a static pod"},
		{selector.HoldTerminating, Never, "already deleted, and waiting for a finalizer or its node", "is Terminating-stuck; `explain` names the way out"},
		{selector.HoldRunning, Never, "up at this moment and perhaps recovering; --timeout waits for the next crash",
			"is Restarting, or loops but is Ready or has all its looping containers up at this moment; `--timeout` waits for its next crash"},
		{selector.HoldRecent, ByAllowOrName, "under a minute in this state: a poller may not have seen the result, a pull may be retried",
			"has been in its state for under a minute, unless the kubelet stopped or refused it; any `--older-than` lifts it too"},
		{selector.HoldUnmanaged, ByAllowOrName, "no controller would make a replacement", "is live, with no controller to replace it"},
		{selector.HoldEmptyDir, ByAllowOrName, "the data in emptyDir and ephemeral volumes is lost with the pod",
			"is Running with an emptyDir volume, or is live with a generic ephemeral volume"},
		{selector.HoldOneShot, ByAllow, "restartPolicy is not Always, so removal counts as a failure or kills work", "is live, and whose `restartPolicy` is not Always"},
		{selector.HoldCritical, ByAllow, "system-critical priority: the cluster may depend on it", "is live, with a priority of 2,000,000,000 or more"},
		{selector.HoldDoNotDisrupt, ByAllow, "annotated against voluntary disruption",
			"is live, and carries Karpenter's, cluster-autoscaler's or descheduler's annotation against eviction"},
		{selector.HoldWorking, ByAllow, "it may still be initializing, pulling its image or starting, and removal loses that work",
			"is stuck, while its init container runs, its image is being pulled or its startup probe still has time. Where events cannot be read, any container being created counts"},
		{HoldNewest, Never, "spared by --keep",
			"is among its owner's newest `--keep N` selected pods, on top of those that `--older-than` spares. A namespace's ownerless pods count as one owner's"},
		{HoldLimit, Never, "over a --limit", "is past `--limit`, `--limit-per-node` or `--limit-per-namespace`. The oldest go first, and held pods use up no limit"},
		{HoldPreview, Never, "its rule only previews", "belongs to a policy's rule with `action: preview`"},
		{HoldBrake, Never, "more live pods are broken than a brake allows, so something larger is wrong",
			"is live, when its rule would remove more live pods than `maxLive`, or owns more than `maxMatching`"},
		{HoldDoubt, Never, "the files lack evidence that could give it to another rule, or to none",
			"is in a dump that lacks the nodes, events or owners on which its selection rests"},
		{HoldNewPolicy, Never, "the policy file has only just changed, and the old one would not remove it",
			"only the new policy would remove, under `--every`, until the file has stood unchanged for 5 s"},
		{HoldUnverified, Never, "the replacement of its owner's first pod did not work",
			"is live, under `--verify`, when the replacement of the first pod removed from its owner failed or never came"},
		{HoldBackoff, Never, "its owner's replacements broke in the same way", "is live, under `--every`, when earlier removals gave its owner pods that broke alike"},
	}
}

// HoldRow is the zero row for a word that is no hold.
func HoldRow(hold selector.Hold) Hold {
	for _, row := range Holds() {
		if row.Hold == hold {
			return row
		}
	}
	return Hold{}
}

// Liftable lists the holds that a rule may allow.
func Liftable() (holds []selector.Hold) {
	for _, row := range Holds() {
		if row.Lift != Never {
			holds = append(holds, row.Hold)
		}
	}
	return holds
}

// ParseLiftable reads the name of a hold to allow.
func ParseLiftable(word string) (selector.Hold, error) {
	var row Hold
	for _, known := range Holds() {
		if text.Fold(known.Hold) == text.Fold(word) {
			row = known
		}
	}
	switch nearest, near := text.Nearest(word, Liftable()); {
	case row.Lift != Never:
		return row.Hold, nil
	case row.Hold != "":
		return "", fmt.Errorf("the hold %s cannot be lifted (%s)", row.Hold, row.Risk)
	case near:
		return "", fmt.Errorf("no such hold; did you mean %s?", nearest)
	}
	return "", fmt.Errorf("no such hold; it takes %s", text.Or(Liftable()))
}
