package e2e

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func anyPod(random *rand.Rand, name string) testpod.Builder {
	b := testpod.New(name, time.Now())
	looping := func() testpod.Builder { return b.CrashLooping(9) }
	return pick(random, b.Healthy, b.Healthy, b.Unready, looping, looping,
		func() testpod.Builder { return looping().With(func(p *corev1.Pod) { p.Status.Conditions = nil }) },
		func() testpod.Builder { return b.With(func(p *corev1.Pod) { p.Status.Phase = corev1.PodUnknown }) },
		func() testpod.Builder { return b.Waiting("ImagePullBackOff", "", time.Hour) },
		func() testpod.Builder { return b.Exited(pick[int32](random, 0, 1), time.Hour) },
	)()
}

func anyBudget(random *rand.Rand, namespace, name string) *policyv1.PodDisruptionBudget {
	b := testpod.Budget(namespace, "web", random.Int32N(3), random.Int32N(3), 3)
	b.Name = name
	if random.IntN(2) == 0 {
		b.Spec.MinAvailable, b.Spec.MaxUnavailable = nil, new(pick(random, intstr.FromInt32(1), intstr.FromString("50%")))
	}
	b.Spec.Selector = pick(random, b.Spec.Selector, b.Spec.Selector, b.Spec.Selector, nil, &metav1.LabelSelector{},
		&metav1.LabelSelector{MatchLabels: map[string]string{"app": "other"}},
		&metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "tier", Operator: metav1.LabelSelectorOpDoesNotExist}}})
	b.Spec.UnhealthyPodEvictionPolicy = pick(random, nil, nil, new(policyv1.IfHealthyBudget), new(policyv1.AlwaysAllow))
	b.Status.ObservedGeneration = pick[int64](random, 1, 1, 1, 0)
	b.Status.DisruptionsAllowed = pick[int32](random, 0, 0, 1, 1, 2)
	if random.IntN(12) == 0 {
		b.Status.DisruptedPods = map[string]metav1.Time{}
		for i := range pick(random, 2000, 2001) {
			b.Status.DisruptedPods[fmt.Sprint("p", i)] = metav1.Now()
		}
	}
	return b
}

// The evictions are real and come in a row, so the count-down is compared too.
func TestForecastEqualsTheServersAnswer(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	const combinations, podsEach = 320, 3
	ctx, cluster := t.Context(), testcluster.New(t, testcluster.Options{})
	flags := genericclioptions.NewConfigFlags(false)
	flags.KubeConfig = new(filepath.Join(t.TempDir(), "kubeconfig"))
	testcluster.Must(t, testcluster.WriteKubeconfig(*flags.KubeConfig, cluster.Config, ""))
	client, err := kube.Connect(flags, kube.Options{})
	testcluster.Must(t, err)

	random := rand.New(rand.NewPCG(3, 0))
	var pods []*corev1.Pod
	for i := range combinations {
		namespace := fmt.Sprint("case-", i)
		testcluster.Must(t, cluster.AddNamespace(ctx, namespace))
		for j := range pick(random, 0, 1, 1, 1, 1, 1, 2) {
			testcluster.Must(t, cluster.AddBudget(ctx, anyBudget(random, namespace, fmt.Sprint("budget-", j))))
		}
		for j := range podsEach {
			pods = append(pods, anyPod(random, fmt.Sprint("pod-", j)).In(namespace).Pod)
		}
	}
	testcluster.Must(t, cluster.AddPods(ctx, pods...))

	budgets, err := source.List[policyv1.PodDisruptionBudget](ctx, &source.Cluster{Client: client}, "", "")
	testcluster.Must(t, err)
	ledger := budget.NewLedger(cluster.Version, budgets, nil)
	bases := map[budget.Basis]int{}
	for _, pod := range pods {
		forecast := ledger.Spend(new(podfilter.NewCandidate(pod, judge.Verdict{}, time.Now())))
		bases[forecast.Basis]++
		answer, err := budget.Allowed, client.Once(ctx, remove.Call(plan.Evict, new(podstate.Summarize(pod)), metav1.DeleteOptions{}), nil)
		if kube.RefusedByBudget(err) {
			answer = budget.Blocked
		} else {
			testcluster.Must(t, err)
		}
		if forecast.Verdict() != answer {
			t.Errorf("%s/%s: forecast %s (basis %d), but the server said %s (%v)", pod.Namespace, pod.Name, forecast.Verdict(), forecast.Basis, answer, err)
		}
	}

	unreachable := []budget.Basis{budget.Unreadable}
	if version.ServerBefore(cluster.Version, 27) {
		unreachable = append(unreachable, budget.UnreadyAlways)
	}
	for basis := budget.Exempt; basis <= budget.Spends; basis++ {
		if bases[basis] == 0 && !slices.Contains(unreachable, basis) {
			t.Errorf("no combination reached basis %d", basis)
		}
	}
}
