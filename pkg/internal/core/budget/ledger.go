package budget

import (
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// Ledger holds budgets and counts them down, which a server's dry run does not.
type Ledger struct {
	server     *utilversion.Version
	entries    map[string][]entry
	unreadable map[string]error
	spent      map[*policyv1.PodDisruptionBudget]int
}

// NewLedger takes the budgets that were read, and an error for each namespace where they were not.
func NewLedger(server *utilversion.Version, budgets []*policyv1.PodDisruptionBudget, unreadable map[string]error) *Ledger {
	l := &Ledger{server: server, entries: map[string][]entry{}, unreadable: unreadable}
	for _, b := range budgets {
		// The server, too, passes over a selector that it cannot parse.
		selector, err := metav1.LabelSelectorAsSelector(b.Spec.Selector)
		if err == nil && (!selector.Empty() || emptySelectsAll(server)) {
			l.entries[b.Namespace] = append(l.entries[b.Namespace], entry{b, selector})
		}
	}
	return l.Unspent()
}

// Unspent is a ledger of the same budgets from which nothing has been spent.
func (l *Ledger) Unspent() *Ledger {
	fresh := *l
	fresh.spent = map[*policyv1.PodDisruptionBudget]int{}
	return &fresh
}

type entry struct {
	budget   *policyv1.PodDisruptionBudget
	selector labels.Selector
}

// emptySelectsAll is false for servers whose Eviction API still ignores a budget with the
// selector {}. The fix came with 1.29 and went back to 1.28.3 and 1.27.7.
func emptySelectsAll(server *utilversion.Version) bool {
	if !version.ServerBefore(server, 29) {
		return true
	}
	firstFixed, backported := map[uint]uint{27: 7, 28: 3}[server.Minor()]
	return backported && server.Patch() >= firstFixed
}

// Peek foretells the answer to evicting the pod next. It unpacks the pod only where there are budgets.
func (l *Ledger) Peek(pod *podfilter.Candidate) Forecast {
	if !Consulted(&pod.Summary) {
		return Forecast{Basis: Exempt}
	}
	if err := l.unreadable[pod.Namespace]; err != nil {
		return Forecast{Basis: Unreadable, Err: err}
	}
	f := Forecast{server: l.server}
	for _, e := range l.entries[pod.Namespace] {
		if e.selector.Matches(labels.Set(pod.Pod().Labels)) {
			f.Budgets = append(f.Budgets, e.budget)
		}
	}
	switch len(f.Budgets) {
	case 0:
		f.Basis = Uncovered
	case 1:
		f.Basis = decide(pod.Ready, f.Budgets[0], l.spent[f.Budgets[0]])
	default:
		f.Basis = Overlap
	}
	return f
}

// Spend is Peek for a pod that is going to be evicted.
func (l *Ledger) Spend(pod *podfilter.Candidate) Forecast {
	f := l.Peek(pod)
	if f.Basis == Spends {
		l.spent[f.Budgets[0]]++
	}
	return f
}
