package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func (l *lab) writePolicy(content string) string {
	path := filepath.Join(l.t.TempDir(), "policy.yaml")
	l.must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

const policyHead = "apiVersion: podgc/v1\nkind: Policy\nrules:\n"

// timer is a podgc that repeats its pass and serves metrics.
type timer struct {
	*process
	l       *lab
	address string
}

func (l *lab) startTimer(args ...string) timer {
	run := l.start(append(args, "--every=20ms", "--listen=127.0.0.1:0")...).awaitText("Pass 1,")
	return timer{run, l, regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(run.stderr.String())}
}

func (t timer) get(path string) string {
	request, err := http.NewRequestWithContext(t.t.Context(), http.MethodGet, "http://"+t.address+path, nil)
	t.l.must(err)
	response, err := http.DefaultClient.Do(request)
	t.l.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	t.l.must(err)
	return string(body)
}

// metric sums the series that match the pattern.
func (t timer) metric(pattern string) (sum float64) {
	for _, match := range regexp.MustCompile(`(?m)^`+pattern+`\S* (\S+)$`).FindAllStringSubmatch(t.get("/metrics"), -1) {
		value, err := strconv.ParseFloat(match[1], 64)
		t.l.must(err)
		sum += value
	}
	return sum
}

func (t timer) awaitPasses(more float64) {
	goal := t.metric("podgc_passes_total") + more
	t.l.await("the passes have run", func() bool { return t.metric("podgc_passes_total") >= goal })
}

func (t timer) stop() {
	t.l.must(t.Process.Signal(syscall.SIGTERM))
	t.wantExit(0)
}

func TestTwoHundredPassesUnderChurn(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{}))
	l.add(l.pod("fine"), l.pod("kept").Evicted(time.Hour).Annotate("podgc/keep", "true"))
	run := l.startTimer("delete", "--yes", "--policy", l.writePolicy(policyHead+"- {name: dead, reasons: [finished], action: remove}"))
	died := 0
	churn := func(rounds int) (heap, goroutines float64) {
		for range rounds {
			for range 10 {
				died++
				l.add(l.pod(fmt.Sprint("dead-", died)).Evicted(time.Hour))
			}
			run.awaitPasses(10)
		}
		l.await("the dead pods are gone", func() bool { return len(l.stored()) == 2 })
		run.awaitPasses(3)
		return run.metric("go_memstats_next_gc_bytes"), run.metric("go_goroutines")
	}
	heap, goroutines := churn(5)
	l.must(l.StopAPIServer())
	l.await("a pass has failed", func() bool { return run.metric(`podgc_passes_total{result="failure"`) > 0 })
	if run.get("/healthz") != "ok\n" {
		t.Error("an outage of the API server fails the health check")
	}
	l.must(l.StartAPIServer())
	if laterHeap, laterGoroutines := churn(15); laterHeap > 1.5*heap || laterGoroutines > goroutines+15 {
		t.Errorf("the heap goal went from %.0f to %.0f bytes, and goroutines from %.0f to %.0f", heap, laterHeap, goroutines, laterGoroutines)
	}
	for pattern, want := range map[string]float64{
		`podgc_removals_total{reason="Evicted",result="removed",rule="dead"`: float64(died), `podgc_pods{`: 1, "podgc_policy_valid": 1, "podgc_brakes_total": 0,
	} {
		if got := run.metric(pattern); got != want {
			t.Errorf("%s is %v, want %v", pattern, got, want)
		}
	}
	if passes := run.metric("podgc_pass_duration_seconds_count"); passes < 200 || run.metric("podgc_last_success_timestamp_seconds") == 0 || strings.Contains(run.get("/metrics"), "dead-") {
		t.Error(run.get("/metrics"))
	}
	run.want("^error: cannot reach the API server")
	run.stop()
}

func TestPolicies(t *testing.T) {
	t.Parallel()
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"the last good policy goes on": func(l *lab) {
			path := l.writePolicy(policyHead + "- {name: evicted, reasons: [Evicted], action: remove}")
			run := l.startTimer("delete", "--yes", "--policy", path)
			l.must(os.WriteFile(path, []byte(policyHead+"- {name: all, reasons: [all], olderthan: 9d, action: remove}"), 0o600))
			l.await("the policy is found invalid", func() bool { return run.metric("podgc_policy_valid") == 0 })
			l.add(l.pod("failed").Exited(1, time.Hour), l.pod("evicted").Evicted(time.Hour))
			run.awaitText("/evicted: Evicted")
			l.wantStored(1)
			l.must(os.WriteFile(path, []byte(policyHead+"- {name: all, reasons: [all], action: remove}"), 0o600))
			run.awaitText("/failed: Failed")
			run.stop()
		},
		"an owner is backed off from": func(l *lab) {
			l.add(l.pod("first").CrashLooping(20))
			run := l.startTimer("evict", "--yes", "--reason=all")
			run.awaitText("Done: 1 terminating")
			l.add(l.pod("replacement").CrashLooping(20))
			run.awaitText("backoff")
			run.awaitPasses(5)
			run.stop()
			if l.stored()["replacement"].DeletionTimestamp != nil {
				l.t.Error("the replacement was recycled")
			}
		},
		"a brake holds only its own rule": func(l *lab) {
			l.addEvicted(2)
			l.add(l.pod("a").CrashLooping(20), l.pod("b").CrashLooping(20))
			path := l.writePolicy(policyHead + "- {name: loops, reasons: [CrashLoopBackOff], maxLive: 1, action: remove}\n- {name: dead, reasons: [finished], action: remove}")
			l.podgc(2, "evict", "--yes", "--policy", path, "-o=json").wantResults(results{"removed": 2, "held": 2})
			l.podgc(2, cleanUp("--max-live=1")...).wantResults(results{"held": 2})
			l.podgc(0, cleanUp("--max-live=2")...).wantResults(results{"terminating": 2})
		},
		"unreadable namespaces stop the run": func(l *lab) {
			l.addEvicted(1)
			cleaner, err := l.AddUser(l.t.Context(), l.namespace, "cleaner", "list:pods", "delete:pods")
			l.must(err)
			l.connect(cleaner)
			l.podgc(1, "delete", "--yes", "--policy", repository+"/testdata/policy-v1.yaml").want(`^error: rule "prod" needs .* namespaces`)
			l.wantStored(1)
		},
	})
}
