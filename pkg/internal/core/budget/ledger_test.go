package budget_test

import (
	"testing"
	"time"

	policyv1 "k8s.io/api/policy/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestEvictionsUseUpABudget(t *testing.T) {
	budgets := []*policyv1.PodDisruptionBudget{testpod.Budget("default", "web", 2, 3, 3)}
	ledger := budget.NewLedger(nil, budgets, nil)
	pod := testscene.Scene{Pods: []testpod.Builder{testscene.Pod("p")}}.Read(t).First()
	if first := ledger.Spend(&pod.Candidate); first.Basis != budget.Spends {
		t.Errorf("the first eviction: %+v", first)
	}
	if second := ledger.Peek(&pod.Candidate); second.Basis != budget.SpentEarlier || second.Verdict() != budget.Blocked {
		t.Errorf("the second eviction: %+v", second)
	}
	if again := ledger.Unspent().Peek(&pod.Candidate); again.Basis != budget.Spends {
		t.Errorf("in a fresh ledger: %+v", again)
	}
}

func TestABudgetCoversOnlyItsOwnLivePods(t *testing.T) {
	ledger := budget.NewLedger(nil, []*policyv1.PodDisruptionBudget{testpod.Budget("default", "web", 3, 3, 3)}, nil)
	for want, b := range map[budget.Basis]testpod.Builder{
		budget.Exempt:    testscene.Pod("p").Evicted(time.Hour),
		budget.Uncovered: testscene.Pod("p").OwnedBy(podstate.Deployment, "api"),
	} {
		pod := testscene.Scene{Pods: []testpod.Builder{b}}.Read(t).First()
		if got := ledger.Peek(&pod.Candidate); got.Basis != want {
			t.Errorf("got %+v, want basis %v", got, want)
		}
	}
}
