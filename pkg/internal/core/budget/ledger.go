package budget

import (
	"cmp"
	"slices"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// Ledger holds budgets and counts them down, which a server's dry run does not.
type Ledger struct {
	server     *utilversion.Version
	entries    map[entryKey][]entry
	namespaces sets.Set[string]
	managed    map[cause.WorkloadRef]*workloadstate.Workload
	unreadable map[string]error
	spent      map[*policyv1.PodDisruptionBudget]int
}

// NewLedger takes the budgets that were read, and an error for each namespace where they were not.
func NewLedger(server *utilversion.Version, budgets []*policyv1.PodDisruptionBudget, unreadable map[string]error) *Ledger {
	l := &Ledger{
		server: server, entries: map[entryKey][]entry{}, namespaces: sets.New[string](),
		managed: map[cause.WorkloadRef]*workloadstate.Workload{}, unreadable: unreadable,
	}
	// A budget is filed under the label that the fewest budgets ask for, so that a pod meets only those that may select it.
	askedFor := map[entryKey]int{}
	for _, b := range budgets {
		for _, key := range keysOf(b.Namespace, cmp.Or(b.Spec.Selector, &metav1.LabelSelector{}).MatchLabels) {
			askedFor[key]++
		}
	}
	for _, b := range budgets {
		// The server, too, passes over a selector that it cannot parse.
		selector, err := metav1.LabelSelectorAsSelector(b.Spec.Selector)
		if err == nil && (!selector.Empty() || emptySelectsAll(server)) {
			keys := keysOf(b.Namespace, cmp.Or(b.Spec.Selector, &metav1.LabelSelector{}).MatchLabels)
			rarest := slices.MinFunc(keys, func(a, b entryKey) int { return askedFor[a] - askedFor[b] })
			l.entries[rarest] = append(l.entries[rarest], entry{b, selector})
			l.namespaces.Insert(b.Namespace)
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

// HasBudgetsIn reports whether the namespace has any budget.
func (l *Ledger) HasBudgetsIn(namespace string) bool { return l.namespaces.Has(namespace) }

// NoteManaged takes a workload that a tool or an operator would put back.
func (l *Ledger) NoteManaged(w *workloadstate.Workload) {
	l.managed[cause.WorkloadRef{Namespace: w.Namespace, Owner: w.AsOwner()}] = w
}

type entryKey struct{ namespace, label, value string }

// keysOf has one key for each label, and at the end one with no label.
func keysOf(namespace string, podLabels map[string]string) (keys []entryKey) {
	for label, value := range podLabels {
		keys = append(keys, entryKey{namespace, label, value})
	}
	return append(keys, entryKey{namespace: namespace})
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
	if !l.HasBudgetsIn(pod.Namespace) {
		return Forecast{Basis: Uncovered, server: l.server}
	}
	f := Forecast{server: l.server, Managed: l.managed[cause.WorkloadRef{Namespace: pod.Namespace, Owner: pod.Owner}]}
	podLabels := pod.Pod().Labels
	for _, key := range keysOf(pod.Namespace, podLabels) {
		for _, e := range l.entries[key] {
			if e.selector.Matches(labels.Set(podLabels)) {
				f.Budgets = append(f.Budgets, e.budget)
			}
		}
	}
	slices.SortFunc(f.Budgets, func(a, b *policyv1.PodDisruptionBudget) int { return cmp.Compare(a.Name, b.Name) })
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
