package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestAPlatformTeamsJobs(t *testing.T) {
	t.Parallel()
	const tenants = policyHead + "- {name: tenants, reasons: [finished], olderThan: 1h, ttl: {min: 1m}, action: remove}"
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"who deleted my pod": func(l *lab) {
			l.add(l.pod("mine").Evicted(5 * time.Hour))
			grounds := `It had been so for 5h.*rule tenants removes such pods after 1h.*podgc/keep=true.*podgc/ttl`
			l.podgc(0, "delete", "--yes", "--record-events", "--policy", l.writePolicy(tenants)).want("^removed .*/mine: Evicted.*" + grounds)
			l.podgc(1, "explain", "mine").want("/mine was removed .* ago", "deleted this pod with kubectl podgc.*"+grounds, "not found")
			l.podgc(1, "explain", "-A", "mine", "never", "-o=json").want(`"removed": \[`, grounds)
		},
		"an idle pass is one line": func(l *lab) {
			l.add(l.pod("young").Evicted(time.Minute), l.pod("kept").Evicted(5*time.Hour).Annotate("podgc/keep", "true"), l.pod("fine"),
				l.pod("typo").Evicted(5*time.Hour).Annotate("podgc/ttl", "soon"))
			const nowhere = "- {name: nowhere, namespaceSelector: {team: none}, action: keep}\n"
			policy := l.writePolicy(strings.Replace(tenants, policyHead, policyHead+nowhere, 1))
			if once := l.podgc(0, "delete", "--yes", "--policy", policy); strings.Count(once.all(), "\n") != 1 {
				l.t.Errorf("a CronJob's run logs:\n%s", once.all())
			}
			run := l.startTimer("delete", "--yes", "--policy", policy, "-o=jsonl")
			run.awaitPasses(3)
			if got := run.metric(`podgc_bad_ttl_pods{namespace="` + l.namespace); got != 1 {
				l.t.Errorf("%v pods have a bad ttl", got)
			}
			run.stop()
			idle := regexp.MustCompile(`^Pass \d+, at .*: nothing to remove\. .*Held as keep: kept\. .*not due.*/typo stays\.$`)
			for _, line := range strings.Split(strings.TrimSpace(run.stderr.String()), "\n")[1:] {
				if !idle.MatchString(line) {
					l.t.Errorf("an idle pass logs %q", line)
				}
			}
			for line := range strings.Lines(run.stdout.String()) {
				var report api.PodReport
				if err := json.Unmarshal([]byte(line), &report); err != nil || len(report.Items) != 1 {
					l.t.Errorf("%v in the line %s", err, line)
				}
			}
		},
		"a plan expires": func(l *lab) {
			l.addEvicted(2)
			path := filepath.Join(l.t.TempDir(), "plan.json")
			author := "admin"
			if l.Version.Minor() < 28 {
				author = "lab" // Such a server does not say who asks, so it is the kubeconfig's name for the user.
			}
			l.podgc(0, "delete", "--reason=Evicted", "--save-plan", path, "--expires=1h", "--archive=evidence", "-o=markdown").
				want(`Author:\*\* `+author, `Expires:\*\* in 59m`, `Rule:\*\* reasons: .*Evicted`, `Safeguards:\*\* archive: evidence`)
			l.podgc(0, "delete", "--reason=Evicted", "--save-plan", path, "--expires=30s").want("existed, and this plan has replaced it")
			expired := time.After(30 * time.Second)
			asked := l.start("delete", "--plan", path).awaitText("[y/N]")
			<-expired
			asked.answer("y\n").wantExit(1).want("the plan expired")
			l.podgc(1, "delete", "--plan", path, "--yes").want("the plan expired")
			l.podgc(0, "delete", "--plan", path, "--dry-run=client", "-o=markdown").want("which has passed")
			l.wantStored(2)

			l.through(nil).Kill()
			l.podgc(0, "delete", "--plan", path, "--dry-run=client", "-o=markdown").want("not checked against a cluster", "dead-")
		},
		"a re-check shares its evidence": func(l *lab) {
			const pods = 40
			kubelet := testcluster.NewKubelet(func(*http.Request) string { return "" })
			defer kubelet.Close()
			for i := range pods {
				l.add(l.pod(fmt.Sprint("loop-", i)).On(fmt.Sprint(l.namespace, "-", i)).CrashLooping(20))
				l.must(l.AddNode(l.t.Context(), testpod.Node(fmt.Sprint(l.namespace, "-", i)), kubelet))
			}
			proxy := l.through(nil)
			l.podgc(0, "delete", "--yes", "--max-matching=100%", "--reason=all", "--diagnosis=app-error", "-o=json").
				wantResults(results{"terminating": pods})
			forOnePod := func(r *http.Request) bool {
				oneNode := strings.Contains(r.URL.Path, "/nodes") && strings.Contains(r.URL.String(), l.namespace)
				return oneNode || strings.Contains(r.URL.String(), "loop-")
			}
			// Each pod is read, removed, and read again to see what became of it. The plan reads one log for them all.
			var own []string
			for _, r := range proxy.Requests(forOnePod) {
				own = append(own, r.Method+" "+r.URL.String())
			}
			if len(own) != 3*pods+1 {
				l.t.Errorf("%d requests were for one pod or node:\n%s", len(own), strings.Join(own, "\n"))
			}
		},
		"slow events do not time out": func(l *lab) {
			pod := l.pod("killed").CrashLooping(20)
			l.add(pod)
			for i := range 13 {
				event := testpod.Warning(pod.Pod, "Noise", "noise", metav1.Now())
				event.Name += strconv.Itoa(i)
				_, err := l.CoreV1().Events(l.namespace).Create(l.t.Context(), event, metav1.CreateOptions{})
				l.must(err)
			}
			l.through(when(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") },
				func(w http.ResponseWriter, r *http.Request, server http.Handler) {
					time.Sleep(time.Second)
					query := r.URL.Query()
					query.Set("limit", "1")
					r.URL.RawQuery = query.Encode()
					server.ServeHTTP(w, r)
				}))
			if gaps := l.report("list").Gaps; len(gaps) > 0 {
				l.t.Errorf("%+v", gaps)
			}
		},
	})
}
