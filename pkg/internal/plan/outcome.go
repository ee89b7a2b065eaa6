package plan

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Result is what became of a pod, or of the object that tolerations --set was to change.
type Result string

// The results. docs/output.md says what each promises.
const (
	Removed     Result = "removed"
	Terminating Result = "terminating"
	Updated     Result = "updated"
	Unchanged   Result = "unchanged"
	Gone        Result = "gone"
	Changed     Result = "changed"
	Blocked     Result = "blocked"
	Failed      Result = "failed"
	Held        Result = "held"
	Skipped     Result = "skipped"
	Planned     Result = "planned"
)

// Results lists the results in the order of a summary.
func Results() []Result {
	return []Result{Removed, Terminating, Updated, Unchanged, Gone, Changed, Blocked, Failed, Held, Skipped, Planned}
}

// Outcome is a result with the words that go with it.
type Outcome struct {
	Result Result
	Note   string
}

// Recheck takes a fresh copy of the item's pod. If the pod may no longer go it returns false,
// and the outcome to report.
func (p *Plan) Recheck(item *Item, pod *corev1.Pod, now time.Time) (Outcome, bool) {
	fresh := p.Item(filter.Judge(pod, now))
	if fresh.Reason == "" {
		return Outcome{Changed, "it has recovered"}, false
	}
	if rule := p.rules.Rejecting(fresh.Candidate); rule != nil {
		return Outcome{Changed, "it is no longer selected: " + rule.Why(fresh.Candidate)}, false
	}
	if targets := p.Scan.Filter.Targets; len(targets) > 0 && !filter.CoversAny(targets, pod) {
		return Outcome{Changed, "it no longer belongs to the workload named"}, false
	}
	if slices.Contains(fresh.Held, selector.HoldRunning) && !p.policy.AwaitCrash {
		return Outcome{Changed, "it is running again and may be recovering"}, false
	}
	item.Candidate, item.Held = fresh.Candidate, fresh.Held
	if len(item.Held) > 0 {
		return Outcome{Held, "it is held as " + text.Join(item.Held, ", ")}, false
	}
	return Outcome{}, true
}

// Count is how many items have the result.
func (p *Plan) Count(result Result) int {
	return len(Where(p.Items, func(item *Item) bool { return item.Result == result }))
}

// LeftAlone reports whether a pod was blocked, or a named one stays.
func (p *Plan) LeftAlone() bool {
	return len(p.Scan.Passed) > 0 || slices.ContainsFunc(p.Items, func(item *Item) bool {
		return item.Result == Blocked || item.Named && (item.Result == Held || item.Result == Changed)
	})
}
