package e2e

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// useContexts gives the lab a kubeconfig with those contexts, all in its namespace. The first by name is current.
func (l *lab) useContexts(configs map[string]*rest.Config) {
	l.t.Helper()
	merged := clientcmdapi.NewConfig()
	for name, config := range configs {
		l.connect(config)
		one, err := clientcmd.LoadFromFile(l.kubeconfig)
		l.must(err)
		merged.Clusters[name], merged.AuthInfos[name] = one.Clusters["lab"], one.AuthInfos["lab"]
		merged.Contexts[name] = &clientcmdapi.Context{Cluster: name, AuthInfo: name, Namespace: l.namespace}
	}
	merged.CurrentContext = slices.Min(slices.Collect(maps.Keys(configs)))
	l.must(clientcmd.WriteToFile(*merged, l.kubeconfig))
}

func (l *lab) editPlan(path string, edit func(*api.Plan)) {
	l.t.Helper()
	data, err := os.ReadFile(path)
	l.must(err)
	var saved api.Plan
	l.must(json.Unmarshal(data, &saved))
	edit(&saved)
	data, err = json.Marshal(saved)
	l.must(errors.Join(err, os.WriteFile(path, data, 0o600)))
}

func (l *lab) wantLeft(names ...string) {
	l.t.Helper()
	if left := slices.Sorted(maps.Keys(l.stored())); !slices.Equal(left, names) {
		l.t.Fatalf("the pods left are %v", left)
	}
}

func TestSavedPlansAndManyClusters(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	first, second := testcluster.New(t, testcluster.Options{}), testcluster.New(t, testcluster.Options{})
	// inBoth runs a case whose kubeconfig has the contexts a and b, and c for a's cluster at another address.
	inBoth := func(run func(a, b *lab)) func(*lab) {
		return func(a *lab) {
			b := newLab(a.t, second)
			a.useContexts(map[string]*rest.Config{"a": first.Config, "eks/b": second.Config, "c": a.NewProxy(a.t, nil).Config})
			a.addEvicted(2)
			b.addEvicted(3)
			b.must(b.AwaitCache(b.t.Context(), b.namespace))
			run(a, b)
		}
	}
	runLabs(t, first, map[string]func(*lab){
		"a plan can only shrink": func(l *lab) {
			l.add(l.pod("goes").Evicted(2*time.Hour), l.pod("struck").Evicted(2*time.Hour), l.pod("reborn").Evicted(2*time.Hour), l.pod("recovers").CrashLooping(200),
				l.pod("fine"), l.pod("young").Evicted(time.Minute), l.pod("bare").Bare().CrashLooping(200))
			path, dir := filepath.Join(l.t.TempDir(), "plan.json"), l.t.TempDir()
			saving := l.podgc(0, "delete", "--older-than=1h", "--archive", dir, "--save-plan", path).want("^Plan: delete 4 pods", "plan saved")
			l.wantStored(7)

			l.must(l.Reap(l.t.Context(), l.namespace, "reborn"))
			l.add(l.pod("reborn").Evicted(2*time.Hour), l.pod("since").Evicted(2*time.Hour))
			l.become("recovers", testpod.Builder.Healthy)
			l.editPlan(path, func(saved *api.Plan) {
				saved.Items = slices.DeleteFunc(saved.Items, func(item api.PlanItem) bool { return item.Name == "struck" })
				for _, name := range []string{"fine", "young", "bare"} {
					saved.Items = append(saved.Items, api.PlanItem{Namespace: l.namespace, Name: name, UID: l.stored()[name].UID, Reason: "Evicted"})
				}
			})
			l.podgc(1, "evict", "--plan", path, "--yes").want("method is delete")
			l.podgc(1, "delete", "--plan", path, "--yes", "--reason=all").want("--reason does not go with --plan")
			applied := suggestionsIn(saving.all())
			l.paste(applied[len(applied)-1]).want(`made it \w+ ago`, "^Done: 1 removed, 4 changed, 1 held.$")
			l.podgc(0, "delete", "--plan", path, "--yes", "-o=json").wantResults(results{"gone": 1, "changed": 4, "held": 1})
			l.wantLeft("bare", "fine", "reborn", "recovers", "since", "struck", "young")
			if len(l.files(dir, "goes_*/pod.json")) != 1 {
				l.t.Error("the plan's archive was not kept")
			}
			l.editPlan(path, func(saved *api.Plan) { saved.FormatVersion = 2 })
			l.podgc(1, "delete", "--plan", path, "--yes").want("format version 2")
		},
		"picks ask on the terminal": func(l *lab) {
			l.addEvicted(3)
			const pipeline = "kubectl get pods | grep -v 001 | kubectl podgc evict --pods-from -"
			detached := l.command("sh", "-c", pipeline)
			detached.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
			detached.start().wantExit(1).want("no terminal to ask on; pass --yes")
			l.podgc(0, "evict", "--pods-from", "-")
			l.onTerminal(l.command("sh", "-c", pipeline), 80, "").awaitText("Evict 2 pods").answer("y\n").wantExit(0)
			l.wantLeft("dead-001")
		},
		"each pod counts once": inBoth(func(a, b *lab) {
			a.podgc(0, "list", "--contexts=*", "-o=jsonpath={.items[*].context}").want(`\Aa a eks/b eks/b eks/b`)
			a.podgc(0, "list", "--contexts=*", "--group-by=context").want(`^eks/b +3 `, `^a +2 `)
			a.podgc(1, "list", "--contexts=a,prod-*").want(`no context matches "prod-\*"`)
			b.add(b.pod("fine"))
			b.must(b.AwaitCache(b.t.Context(), b.namespace))
			a.podgc(0, "tolerations", "--contexts=*").want(`^CONTEXT `, `^eks/b .*Deployment/web`)
			a.command("kubectl-podgc", "delete", "--contexts=*", "--pods-from=-", "--yes").start().answer("dead-000\n").wantExit(1).want("ambiguous")

			dir := a.t.TempDir()
			a.start("delete", "--contexts=*", "--limit=1", "--archive", dir).awaitText("Delete 2 pods in 2 contexts?").want("^context a: ", "^context eks/b: ").answer("y\n").wantExit(0)
			a.wantStored(1)
			b.wantStored(3)
			if folders, err := filepath.Glob(filepath.Join(dir, "*", a.namespace, "dead-000_*")); err != nil || len(folders) != 2 {
				a.t.Errorf("archived in %v", folders)
			}
		}),
		"a plan for two clusters": inBoth(func(a, b *lab) {
			path, single := filepath.Join(a.t.TempDir(), "plan.json"), filepath.Join(a.t.TempDir(), "single.json")
			a.podgc(0, "evict", "--save-plan", single)
			a.podgc(1, "evict", "--plan", single, "--yes", "--context=eks/b").want("for another cluster")
			a.podgc(0, "evict", "--plan", single, "--dry-run=server", "--context=c", "-o=json").wantResults(results{"planned": 2})
			a.podgc(0, "evict", "--contexts=*", "--save-plan", path)
			b.must(b.Reap(b.t.Context(), b.namespace, "dead-000"))
			b.add(b.pod("dead-000").Evicted(time.Hour), b.pod("added").Evicted(time.Hour))
			a.podgc(0, "evict", "--plan", path, "--dry-run=server", "--contexts=a").want("of context eks/b .*which this run leaves for another")
			a.podgc(0, "evict", "--plan", path, "--dry-run=server", "--context=eks/b").want("of context a .*which this run leaves for another")
			a.podgc(0, "evict", "--plan", path, "--yes", "-o=json").wantResults(results{"removed": 4, "changed": 1})
			a.wantLeft()
			b.wantLeft("added", "dead-000")
		}),
		"a cluster that is down or refuses": inBoth(func(a, b *lab) {
			viewer, err := b.AddUser(b.t.Context(), b.namespace, "viewer", "list:pods")
			b.must(err)
			a.useContexts(map[string]*rest.Config{"a": first.Config, "refuses": viewer, "silent": b.NewProxy(b.t, hang).Config})
			a.podgc(1, cleanUp("--contexts=*", "--allow=keep-unread")...).wantResults(results{"removed": 2}).
				want("^error: context silent: no answer", "^error: context refuses: you may not", `"context": "silent"`)
			a.podgc(1, "list", "--contexts=a,silent").want("This is incomplete: context silent failed")
			b.wantStored(3)
		}),
		"suggestions name their cluster": inBoth(func(a, b *lab) {
			b.add(b.pod("loop").CrashLooping(20))
			b.must(b.AddBudget(b.t.Context(), testpod.Budget(b.namespace, "web", 2, 0, 2)))
			b.must(b.AwaitCache(b.t.Context(), b.namespace))
			steps := suggestionsIn(a.podgc(2, "evict", "--contexts=*", "--reason=all", "--yes").all())
			a.paste(steps[len(steps)-1]).want("in context eks/b", "^terminating")
		}),
	})
}
