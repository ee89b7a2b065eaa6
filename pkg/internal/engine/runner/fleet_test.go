package runner_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpolicy"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
)

func TestContexts(t *testing.T) {
	loops := func(namespaces ...string) *scripted.Server {
		server := scripted.New()
		for _, namespace := range namespaces {
			server.Put(pod(namespace + "-1").In(namespace).CrashLooping(20).Pod)
			server.Put(pod(namespace + "-2").In(namespace).CrashLooping(20).Pod)
		}
		return server
	}
	inBubble(t, map[string]func(*testing.T){
		"of one cluster share its limits and brakes": func(t *testing.T) {
			for keys, removed := range map[string]int{", limit: 4, maxLive: 4}": 4, ", maxLive: 5}": 0, ", maxMatching: 5}": 0, "}": 6} {
				server := loops("a", "b", "c")
				members := []fleet.Member{member(t, server, "a", "a"), member(t, server, "b", "b"), member(t, server, "c", "c"), member(t, server, "d", "")}
				if remove(t, requestOf(policyOf(t, removeLoops+keys), members...), deleting(), nil); len(server.Removals) != removed {
					t.Errorf("%s removed %d pods", keys, len(server.Removals))
				}
			}
		},
		"behind one address are told apart by their pods": func(t *testing.T) {
			first, second := loops("a"), scripted.New(pod("other").In("a").CrashLooping(20).Pod)
			remove(t, requestOf(policyOf(t, removeLoops+", limit: 1}"), member(t, first, "x", "a"), member(t, second, "y", "a")), deleting(), nil)
			wantLeft(t, first, "a-2")
			wantLeft(t, second)
		},
		"do not wait long for one that hangs": func(t *testing.T) {
			fine, hangs := loops("a"), loops("b")
			hanging := member(t, hangs, "hangs", "")
			hanging.Source.(*source.Cluster).Patience = fleet.DefaultPatience
			hangs.Before = func(w http.ResponseWriter, r *http.Request) bool {
				if strings.HasSuffix(r.URL.Path, "/pods") {
					<-r.Context().Done()
					w.WriteHeader(http.StatusGatewayTimeout)
					return true
				}
				return false
			}
			start := time.Now()
			report := remove(t, requestOf(policyOf(t, removeLoops+"}"), member(t, fine, "fine", ""), hanging), deleting(), nil)
			if wantLeft(t, fine); len(report.Failures) != 1 || report.Status() != approve.Failed || time.Since(start) > 25*time.Second {
				t.Errorf("%+v after %s", report.Failures, time.Since(start))
			}
		},
	})
}

func TestASavedPlan(t *testing.T) {
	server := scripted.New(pod("goes").CrashLooping(20).Pod, pod("recovers").CrashLooping(20).Pod)
	request, saving := requestOf(policyOf(t, removeLoops+"}"), member(t, server, "", "")), deleting()
	saving.SaveTo = filepath.Join(t.TempDir(), "plan.json")
	saving.Options.GracePeriod = new(int64(600))
	if report := remove(t, request, saving, nil); report.Ending != approve.PlanSaved || len(server.Removals) > 0 {
		t.Fatalf("saving ended as %d", report.Ending)
	}
	server.Put(pod("recovers").Pod)
	server.Put(pod("later").CrashLooping(20).Pod)

	applying := deleting()
	saved, err := userfile.ReadPlan(saving.SaveTo)
	must(t, err)
	applying.Saved = saved
	applying.Options, err = applying.Options.WithSafeguards(saved)
	must(t, err)
	remove(t, request, applying, nil)
	if wantLeft(t, server, "later", "recovers"); *server.Removals[0].GracePeriodSeconds != 600 {
		t.Error("the plan's grace period was not kept")
	}

	unguarded := &userfile.SavedPlan{Plan: api.Plan{Method: plan.Delete}}
	for cause, weaker := range map[string]clusterplan.Options{
		"--grace-period cannot overrule": {Method: plan.Delete, GracePeriod: new(int64(0))},
		"the plan has no archive":        {Method: plan.Delete, ArchiveLogs: new(3)},
		"method is delete":               {Method: plan.Evict},
	} {
		for _, reviewed := range []*userfile.SavedPlan{saved, unguarded} {
			if _, err := weaker.WithSafeguards(reviewed); !strings.Contains(fmt.Sprint(err), cause) {
				t.Errorf("got %v, want %s", err, cause)
			}
		}
	}
}

func TestASavedRuleReadsBackAsItself(t *testing.T) {
	random, path := rand.New(rand.NewPCG(19, 1)), filepath.Join(t.TempDir(), "plan.json")
	for range 300 {
		policy := testpolicy.Draw(random)
		rules := rulesOf(t, policy)
		must(t, userfile.WritePlan(path, &api.Plan{Clusters: []api.PlanCluster{{}}}, &podfilter.Selection{Rules: rules}, nil))
		saved, err := userfile.ReadPlan(path)
		if must(t, err); !reflect.DeepEqual(saved.Selection.Rules, rules) {
			t.Fatalf("this reads back as %+v:\n%s", saved.Rules, policy)
		}
	}
}

func TestTheArchive(t *testing.T) {
	// archiving fails one kind of request with that error for that long.
	archiving := func(suffix string, refusal *apierrors.StatusError, lasts time.Duration, node *corev1.Node, stays bool) func(*testing.T) {
		return func(t *testing.T) {
			server := scripted.New(pod("p").Exited(1, time.Hour).Pod)
			server.Set("events")
			server.Set("nodes", node)
			removal := deleting()
			removal.Options.Archive = t.TempDir()
			rules := policyOf(t, "{name: dead, action: remove, reasons: [finished]}")
			report := remove(t, requestOf(rules, member(t, server, "", "")), removal, func() {
				until := time.Now().Add(lasts)
				server.Before = func(w http.ResponseWriter, r *http.Request) bool {
					fails := strings.HasSuffix(r.URL.Path, suffix) && time.Now().Before(until)
					if fails {
						scripted.Refuse(w, refusal)
					}
					return fails
				}
			})
			manifests, err := filepath.Glob(filepath.Join(removal.Options.Archive, "default", "p_*", "pod.json"))
			must(t, err)
			if got := len(server.Left()) == 1; got != stays || stays != (report.Status() == approve.Failed) || stays == (len(manifests) == 1) {
				t.Errorf("%+v, with %d manifests", report.Results, len(manifests))
			}
		}
	}
	down, ready := apierrors.NewServiceUnavailable("down"), testpod.Node("node-a")
	forbidden := apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("no"))
	inBubble(t, map[string]func(*testing.T){
		"outlasts a short fault":        archiving("/log", down, 2*time.Second, ready, false),
		"keeps a pod whose events wait": archiving("/events", down, 40*time.Second, ready, true),
		"keeps a pod whose log waits":   archiving("/log", down, 25*time.Second, ready, true),
		"lets go on a lost node":        archiving("/log", down, time.Hour, testpod.Silent(testpod.Node("node-a")), false),
		"lets go on a deleted node":     archiving("/log", down, time.Hour, testpod.Node("other"), false),
		"keeps a pod without the right": archiving("/log", forbidden, time.Hour, ready, true),
	})
}

func TestAPlanReplacesOnlyAPlanOrAnEmptyFile(t *testing.T) {
	server := scripted.New(pod("dead").Evicted(time.Hour).Pod)
	save := func(path string) (*runner.Report, error) {
		removal := deleting()
		removal.SaveTo = path
		return runner.Remove(t.Context(), requestOf(policyOf(t, removeAll+"}"), member(t, server, "", "")), removal, observe.Silent{}, operator{})
	}
	for _, content := range []string{testpolicy.Head, `{"apiVersion": "v1", "kind": "Config"}`, "\n"} {
		path := writeFile(t, content)
		_, err := save(path)
		if after, _ := os.ReadFile(path); err == nil || string(after) != content {
			t.Errorf("%q became %q: %v", content, after, err)
		}
	}
	path := writeFile(t, "")
	must(t, os.Chmod(path, 0o644))
	for _, replaces := range []bool{false, true} {
		report, err := save(path)
		must(t, err)
		if info, _ := os.Stat(path); report.Replaced != replaces || info.Mode().Perm() != 0o600 {
			t.Errorf("replaced is %t, and the mode is %s", report.Replaced, info.Mode())
		}
	}
}
