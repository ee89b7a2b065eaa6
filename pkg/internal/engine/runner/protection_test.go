package runner_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpolicy"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	keepLost    = "{name: lost, action: keep, diagnoses: [node-lost]}"
	removeLoops = "{name: loops, action: remove, reasons: [CrashLoopBackOff]"
)

func TestPodsInDoubt(t *testing.T) {
	inBubble(t, map[string]func(*testing.T){
		"stay unless their status vouches for the node": func(t *testing.T) {
			server := scripted.New(silentLoop("db-0").OwnedBy(podstate.StatefulSet, "db").Pod, pod("live").CrashLooping(20).Pod)
			report := remove(t, requestOf(policyOf(t, keepLost, removeLoops+"}"), member(t, server, "", "")), deleting(), nil)
			wantLeft(t, server, "db-0")
			unreadNodes := func(gap runner.Gap) bool { return gap.What == "nodes" && gap.Why == runner.Forbidden }
			if len(report.Plans[0].InDoubt()) != 1 || !slices.ContainsFunc(report.Gaps(), unreadNodes) {
				t.Errorf("the gaps are %+v", report.Gaps())
			}
		},
		"use up limits": func(t *testing.T) {
			server := scripted.New(silentLoop("doubtful").Pod, pod("a").CrashLooping(30).Pod, pod("b").CrashLooping(20).Pod)
			remove(t, requestOf(policyOf(t, keepLost, removeLoops+", limit: 2}"), member(t, server, "", "")), deleting(), nil)
			wantLeft(t, server, "b", "doubtful")
		},
		"trip brakes": func(t *testing.T) {
			for _, brake := range []string{", maxLive: 1}", ", maxMatching: 1}"} {
				server := scripted.New(silentLoop("doubtful").Pod, pod("a").CrashLooping(30).Pod)
				report := remove(t, requestOf(policyOf(t, keepLost, removeLoops+brake), member(t, server, "", "")), deleting(), nil)
				if wantLeft(t, server, "a", "doubtful"); report.Status() != approve.LeftAlone {
					t.Errorf("with%s the status is %d", brake, report.Status())
				}
			}
		},
	})
}

func TestMaxMatchingCountsBeforeAgesHoldsAndLimits(t *testing.T) {
	for keys, removed := range map[string]int{
		", limit: 1, olderThan: 1h}": 1, ", limit: 1, olderThan: 1h, maxMatching: 3}": 1,
		", limit: 1, olderThan: 1h, maxMatching: 2}": 0, ", olderThan: 1h, maxMatching: 74%}": 0,
		", olderThan: 1h, maxMatching: 75%}": 1,
	} {
		server := scripted.New(pod("old").CrashLooping(200).Pod, pod("young").CrashLooping(4).Pod,
			pod("held").Bare().CrashLooping(200).Pod, pod("fine").Pod, pod("dead").Evicted(time.Hour).Pod)
		remove(t, requestOf(policyOf(t, removeLoops+keys), member(t, server, "", "")), deleting(), nil)
		if len(server.Removals) != removed {
			t.Errorf("%s removed %d pods", keys, len(server.Removals))
		}
	}
}

func TestTheRecheck(t *testing.T) {
	const removeDead = "{name: dead, action: remove, reasons: [all], olderThan: 1h, ttl: {max: 9d}}"
	namespaceGains := func(labels, annotations map[string]string) func(*testing.T) {
		return func(t *testing.T) {
			server := scripted.New(pod("dead").Evicted(2*time.Hour).Pod, pod("loop").CrashLooping(200).Pod)
			server.Set("namespaces", testpod.Namespace("default", nil, nil))
			rules := policyOf(t, "{name: prod, action: keep, namespaceSelector: env=prod}", removeDead)
			report := remove(t, requestOf(rules, member(t, server, "", "")), deleting(), func() {
				server.Set("namespaces", testpod.Namespace("default", labels, annotations))
			})
			if wantLeft(t, server, "dead", "loop"); len(plan.Eligible(report.Items())) != 2 {
				t.Error("the pods were not planned")
			}
		}
	}
	inBubble(t, map[string]func(*testing.T){
		"sees a namespace's new label": namespaceGains(map[string]string{"env": "prod"}, nil),
		"sees a namespace's new ttl":   namespaceGains(nil, map[string]string{"podgc/ttl": "7d"}),
		"sees a namespace's new keep":  namespaceGains(nil, map[string]string{"podgc/keep": "true"}),
		"reads the pod after its evidence": func(t *testing.T) {
			server := scripted.New(pod("p").CrashLooping(20).Pod)
			server.Set("nodes", testpod.Node("node-a"))
			// Under an AlwaysAllow budget the server ignores the resourceVersion, so nothing may be sent.
			remove(t, requestOf(policyOf(t, keepLost, removeLoops+"}"), member(t, server, "", "")), deleting(), func() {
				server.Before = func(_ http.ResponseWriter, r *http.Request) bool {
					if strings.HasSuffix(r.URL.Path, "/nodes") {
						server.Put(pod("p").CrashLooping(20).Annotate("podgc/keep", "true").Pod)
					}
					return false
				}
			})
			if len(server.Removals) > 0 {
				t.Error("a removal was sent")
			}
		},
		"goes by the pod's new reason": func(t *testing.T) {
			server := scripted.New(pod("p").Waiting("ErrImagePull", "", time.Hour).Pod)
			server.Set("events")
			rules := policyOf(t, "{name: all, action: remove, reasons: [all, stuck]}")
			report := remove(t, requestOf(rules, member(t, server, "", "")), deleting(), func() {
				pulling := pod("p").Waiting("ContainerCreating", "", time.Hour).Pod
				server.Put(pulling)
				server.Set("events", testpod.Warning(pulling, "Pulling", `Pulling image "big"`, metav1.Now()))
			})
			if got := report.Results.Of(report.Items()[0]); !got.Latest.HeldAs(selector.HoldWorking) {
				t.Errorf("got %+v", got)
			}
		},
	})
}

func anyState(random *rand.Rand, name string) *corev1.Pod {
	b := pod(name).OwnedBy(podstate.Deployment, name).On([]string{"node-a", "node-b"}[random.IntN(2)])
	states := []func() testpod.Builder{
		b.Healthy, b.Unready,
		func() testpod.Builder { return b.CrashLooping(200) },
		func() testpod.Builder { return b.CrashLooping(200).Annotate("podgc/keep", "true") },
		func() testpod.Builder { return b.Evicted(3*time.Hour).Annotate("podgc/ttl", "1d") },
		func() testpod.Builder { return b.Exited(137, 2*time.Hour) },
		func() testpod.Builder { return b.Waiting("ErrImagePull", "not found", 2*time.Hour) },
		func() testpod.Builder { return b.Waiting("ContainerCreating", "", 2*time.Hour) },
	}
	return states[random.IntN(len(states))]().Pod
}

// shuffle puts the cluster into a drawn state.
func shuffle(random *rand.Rand, server *scripted.Server) {
	var events []evidence.Object
	for i := range 8 {
		p := anyState(random, fmt.Sprint("p", i))
		if server.Put(p); random.IntN(3) == 0 {
			events = append(events, testpod.Warning(p, "Pulling", `Pulling image "big"`, metav1.Now()))
		}
	}
	second := testpod.Node("node-b")
	if random.IntN(2) == 0 {
		testpod.Silent(second)
	}
	server.Set("events", events...)
	server.Set("nodes", testpod.Node("node-a"), second)
	server.Set("namespaces", testpod.Namespace("default", map[string]string{"env": []string{"prod", "dev", "dev"}[random.IntN(3)]}, nil))
}

// Limits and brakes belong to the plan, so they are set aside on both sides.
func TestTheRecheckAgreesWithAFreshScan(t *testing.T) {
	random, went, stayed := rand.New(rand.NewPCG(19, 0)), 0, 0
	for range 300 {
		policy := testpolicy.Draw(random)
		rules, server := rulesOf(t, policy), scripted.New()
		shuffle(random, server)
		request := requestOf(rules, member(t, server, "", ""))
		fresh := map[string]*podfilter.Rule{}
		report := remove(t, request, deleting(), func() {
			shuffle(random, server)
			scan, err := runner.List(t.Context(), request, observe.Silent{})
			must(t, err)
			for _, item := range scan.Items() {
				if sets.New(catalog.HoldLimit, catalog.HoldBrake, catalog.HoldNewest).HasAll(item.Held...) {
					fresh[item.Name] = item.Rule
				}
			}
		})
		for _, item := range plan.Eligible(report.Items()) {
			gone := !slices.Contains(server.Left(), item.Name)
			if gone != (fresh[item.Name] == item.Rule) {
				t.Fatalf("%s: %+v, though a fresh scan gives it to %v under\n%s", item.Name, report.Results[item], fresh[item.Name], policy)
			}
			if gone {
				went++
			} else {
				stayed++
			}
		}
	}
	if went < 30 || stayed < 30 {
		t.Errorf("only %d pods went and %d stayed", went, stayed)
	}
}
