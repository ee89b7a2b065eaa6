package budget

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
)

// readTimeout keeps a slow server from holding up a plan for what is only a forecast.
const readTimeout = 10 * time.Second

// Ledger holds budgets and counts them down, which a server's dry run does not.
type Ledger struct {
	server     *utilversion.Version
	entries    map[string][]entry
	unreadable map[string]error
	spent      map[*policyv1.PodDisruptionBudget]int
}

type entry struct {
	budget   *policyv1.PodDisruptionBudget
	selector labels.Selector
}

// Load reads the budgets that bear on pods, in one request where it may. It cannot fail: what is
// unreadable gives the verdict Unknown.
func Load(ctx context.Context, from source.Source, pods []*corev1.Pod) *Ledger {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	l := &Ledger{entries: map[string][]entry{}, unreadable: map[string]error{}, spent: map[*policyv1.PodDisruptionBudget]int{}}
	namespaces := sets.New[string]()
	for _, pod := range pods {
		if Consulted(pod) {
			namespaces.Insert(pod.Namespace)
		}
	}
	if len(namespaces) == 0 {
		return l
	}
	l.server = from.Version(ctx)
	var wideErr error
	if len(namespaces) > 1 {
		wideErr = l.read(ctx, from, "")
	}
	for namespace := range namespaces {
		l.unreadable[namespace] = wideErr
		if len(namespaces) == 1 || apierrors.IsForbidden(wideErr) {
			l.unreadable[namespace] = l.read(ctx, from, namespace)
		}
	}
	return l
}

func (l *Ledger) read(ctx context.Context, from source.Source, namespace string) error {
	budgets, err := from.Budgets(ctx, namespace)
	if err != nil {
		return err
	}
	for i := range budgets {
		b := &budgets[i]
		// The server, too, passes over a selector that it cannot parse.
		selector, err := metav1.LabelSelectorAsSelector(b.Spec.Selector)
		if err == nil && (!selector.Empty() || emptySelectsAll(l.server)) {
			l.entries[b.Namespace] = append(l.entries[b.Namespace], entry{b, selector})
		}
	}
	return nil
}

// emptySelectsAll is false for servers whose Eviction API still ignores a budget with the
// selector {}. The fix came with 1.29 and went back to 1.28.3 and 1.27.7.
func emptySelectsAll(server *utilversion.Version) bool {
	if !kube.Before(server, 29) {
		return true
	}
	firstFixed, backported := map[uint]uint{27: 7, 28: 3}[server.Minor()]
	return backported && server.Patch() >= firstFixed
}

// Peek foretells the answer to evicting the pod next.
func (l *Ledger) Peek(pod *corev1.Pod) Forecast {
	if !Consulted(pod) {
		return Forecast{Ground: Exempt}
	}
	if err := l.unreadable[pod.Namespace]; err != nil {
		return Forecast{Ground: Unreadable, Trouble: kube.Brief(err)}
	}
	var f Forecast
	for _, e := range l.entries[pod.Namespace] {
		if e.selector.Matches(labels.Set(pod.Labels)) {
			f.Budgets = append(f.Budgets, e.budget)
		}
	}
	switch len(f.Budgets) {
	case 0:
		f.Ground = Uncovered
	case 1:
		f.Ground = decide(pod, f.Budgets[0], l.spent[f.Budgets[0]])
	default:
		f.Ground = Overlap
	}
	return f
}

// Spend is Peek for a pod that is going to be evicted.
func (l *Ledger) Spend(pod *corev1.Pod) Forecast {
	f := l.Peek(pod)
	if f.Ground == Spends {
		l.spent[f.Budgets[0]]++
	}
	return f
}

// Contested reports whether the order of evictions decides this one's answer.
func (f Forecast) Contested() bool { return slices.Contains([]Ground{Spends, SpentEarlier}, f.Ground) }
