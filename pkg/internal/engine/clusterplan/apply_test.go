package clusterplan_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

func dead() testpod.Builder    { return testpod.New("p", time.Now()).Evicted(time.Hour) }
func looping() testpod.Builder { return testpod.New("p", time.Now()).CrashLooping(20) }

func refuses(refusal *apierrors.StatusError) scripted.Fault {
	return func(w http.ResponseWriter, _ http.HandlerFunc) error {
		scripted.Refuse(w, refusal)
		return nil
	}
}

func resets(http.ResponseWriter, http.HandlerFunc) error { return syscall.ECONNRESET }

func losesAnswer(w http.ResponseWriter, serve http.HandlerFunc) error {
	serve(w, nil)
	return syscall.ECONNRESET
}

func loginPage(w http.ResponseWriter, _ http.HandlerFunc) error {
	_, err := io.WriteString(w, "<html>Sign in</html>")
	return err
}

func budgetRefusal() scripted.Fault {
	refusal := apierrors.NewTooManyRequests("cannot evict", 0)
	refusal.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: policyv1.DisruptionBudgetCause}}
	return refuses(refusal)
}

func always(fault scripted.Fault) []scripted.Fault {
	return slices.Repeat([]scripted.Fault{fault}, 1000)
}

func planFor(t *testing.T, server *scripted.Server, options clusterplan.Options) *clusterplan.Planned {
	t.Helper()
	cluster, err := server.Cluster()
	if err != nil {
		t.Fatal(err)
	}
	selection := podfilter.Selection{Rules: []*podfilter.Rule{{}}, AwaitCrash: options.Timeout > 0}
	p, err := clusterplan.Plan(t.Context(), cluster, clusterplan.Request{Selection: selection, Forecast: true}, observe.Silent{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The clock is synctest's, so minutes of retries take no time.
func TestEachResultAndFault(t *testing.T) {
	put := func(pod func() testpod.Builder) func(*scripted.Server) {
		return func(s *scripted.Server) { s.Put(pod().Pod) }
	}
	unavailable, throttled := refuses(apierrors.NewServiceUnavailable("down")), refuses(apierrors.NewTooManyRequests("slow down", 1))
	for name, c := range map[string]struct {
		pod       func() testpod.Builder
		meanwhile func(*scripted.Server)
		faults    []scripted.Fault
		options   clusterplan.Options

		result  plan.Result
		why     plan.Why
		sent    int
		stopped string
	}{
		"a dead pod":  {pod: dead, result: plan.Removed, sent: 1},
		"a live pod":  {pod: looping, result: plan.Terminating, why: plan.AwaitingNode, sent: 1},
		"a dry run":   {pod: dead, options: clusterplan.Options{DryRun: true}, result: plan.Planned, why: plan.WouldBeAccepted, sent: 1},
		"a held pod":  {pod: func() testpod.Builder { return looping().Bare() }, result: plan.Held},
		"a finalizer": {pod: func() testpod.Builder { return dead().With(func(p *corev1.Pod) { p.Finalizers = []string{"x"} }) }, result: plan.Terminating, why: plan.AwaitingFinalizers, sent: 1},

		"gone":      {pod: dead, meanwhile: func(s *scripted.Server) { s.Remove("p") }, result: plan.Gone, why: plan.RemovedByOthers, sent: 1},
		"recovered": {pod: looping, meanwhile: put(func() testpod.Builder { return looping().Healthy() }), result: plan.Changed, why: plan.Recovered},
		"running":   {pod: looping, meanwhile: put(func() testpod.Builder { return looping().Restarting(21) }), result: plan.Changed, why: plan.RunningAgain},
		"replaced":  {pod: dead, meanwhile: put(func() testpod.Builder { return dead().With(func(p *corev1.Pod) { p.UID = "new" }) }), result: plan.Changed, why: plan.NameTaken, sent: 1},
		"edited":    {pod: dead, meanwhile: put(dead), result: plan.Removed, sent: 2},
		"now kept":  {pod: dead, meanwhile: put(func() testpod.Builder { return dead().Annotate("podgc/keep", "") }), result: plan.Held, why: plan.NowHeld, sent: 1},
		"a record":  {pod: looping, meanwhile: put(func() testpod.Builder { return looping().OwnedBy(podstate.Job, "j").Exited(0, time.Hour) }), result: plan.Changed, why: plan.Deselected},
		"deleted": {pod: looping, meanwhile: put(func() testpod.Builder {
			return looping().With(func(p *corev1.Pod) { p.DeletionTimestamp = new(metav1.Now()) })
		}), result: plan.Terminating, why: plan.DeletedByOthers},

		"blocked":            {pod: looping, faults: always(budgetRefusal()), result: plan.Blocked, why: plan.RefusedByBudget, sent: 1},
		"freed in time":      {pod: looping, faults: always(budgetRefusal())[:2], options: clusterplan.Options{Timeout: time.Minute}, result: plan.Terminating, why: plan.AwaitingNode, sent: 3},
		"freed too late":     {pod: looping, faults: always(budgetRefusal())[:3], options: clusterplan.Options{Timeout: 5 * time.Second, Wait: true}, result: plan.Blocked, why: plan.RefusedByBudget, sent: 3},
		"waited for in vain": {pod: looping, options: clusterplan.Options{Wait: true}, result: plan.Terminating, why: plan.AwaitingNode, sent: 1, stopped: "still terminating after 5m"},

		"throttled":             {pod: dead, faults: always(throttled)[:20], result: plan.Removed, sent: 21},
		"throttled past time":   {pod: dead, faults: always(throttled), options: clusterplan.Options{Timeout: time.Second / 2}, result: plan.Planned, sent: 1, stopped: "not tried within the timeout"},
		"a passing fault":       {pod: dead, faults: []scripted.Fault{unavailable, resets}, result: plan.Removed, sent: 3},
		"a lost answer":         {pod: dead, faults: []scripted.Fault{losesAnswer}, result: plan.Removed, sent: 2},
		"no answer ever":        {pod: dead, faults: always(resets), result: plan.Failed, why: plan.Unconfirmed, sent: 9},
		"a login page":          {pod: dead, faults: always(loginPage), result: plan.Failed, why: plan.RequestFailed, sent: 1},
		"a webhook's refusal":   {pod: dead, faults: always(refuses(apierrors.NewBadRequest("denied the request"))), result: plan.Failed, why: plan.RequestFailed, sent: 1},
		"an unwritable archive": {pod: dead, options: clusterplan.Options{Archive: os.DevNull}, result: plan.Failed, why: plan.RequestFailed},
	} {
		for _, method := range []plan.Method{plan.Evict, plan.Delete} {
			t.Run(name+"/"+string(method), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					server := scripted.New(c.pod().Pod)
					p := planFor(t, server, c.options)
					item := p.Items()[0]
					before := fmt.Sprintf("%+v %+v", *item, *item.Match)
					if c.meanwhile != nil {
						c.meanwhile(server)
					}
					server.Faults, c.options.Method = c.faults, method
					results, err := clusterplan.Apply(t.Context(), p, c.options, observe.Silent{})
					if got := results.Of(item); got.Result != c.result || got.Why != c.why || len(server.Removals) != c.sent {
						t.Errorf("got %+v after %d requests, want %s (%d) after %d", got, len(server.Removals), c.result, c.why, c.sent)
					}
					if (err == nil) != (c.stopped == "") || !strings.Contains(fmt.Sprint(err), c.stopped) {
						t.Errorf("it ended with %v", err)
					}
					if after := fmt.Sprintf("%+v %+v", *item, *item.Match); after != before {
						t.Errorf("the plan changed from\n%s to\n%s", before, after)
					}
				})
			})
		}
	}
}

func TestNoGracePeriodForcesADelete(t *testing.T) {
	for given, want := range map[int64]*int64{-1: nil, 0: new(int64(1)), 7: new(int64(7))} {
		server, options := scripted.New(looping().Pod), clusterplan.Options{Method: plan.Delete, GracePeriod: &given}
		if _, err := clusterplan.Apply(t.Context(), planFor(t, server, options), options, observe.Silent{}); err != nil {
			t.Fatal(err)
		}
		if sent := server.Removals[0].GracePeriodSeconds; !reflect.DeepEqual(sent, want) {
			t.Errorf("%d was sent as %v", given, sent)
		}
	}
}

func deadPods(n int) *scripted.Server {
	server := scripted.New()
	for i := range n {
		server.Put(testpod.New(fmt.Sprint("p-", i), time.Now()).Evicted(time.Hour).Pod)
	}
	return server
}

func TestAServerThatFailsEverythingStopsTheRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, options := deadPods(150), clusterplan.Options{Method: plan.Delete, Concurrency: 1}
		p := planFor(t, server, options)
		server.Faults = always(resets)
		results, err := clusterplan.Apply(t.Context(), p, options, observe.Silent{})
		if untried := len(results.Where(p.Items(), plan.Planned)); !strings.Contains(fmt.Sprint(err), "stopped early") || untried != 50 {
			t.Errorf("%d pods were not tried, and it ended with %v", untried, err)
		}
	})
}

func TestAShrunkPlanRemovesOnlyWhatIsLeft(t *testing.T) {
	server, options := deadPods(3), clusterplan.Options{Method: plan.Evict}
	p := planFor(t, server, options)
	whole := p.Plan
	p.Plan = p.Only(func(item *plan.Item) bool { return item.Name == "p-1" })
	if _, err := clusterplan.Apply(t.Context(), p, options, observe.Silent{}); err != nil || len(server.Removals) != 1 || len(whole.Items()) != 3 {
		t.Errorf("%d removals, %d pods left in the first plan, %v", len(server.Removals), len(whole.Items()), err)
	}
}
