package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func isRemoval(r *http.Request) bool {
	return r.Method == http.MethodDelete || strings.HasSuffix(r.URL.Path, "/eviction")
}

func isPodList(r *http.Request) bool {
	return r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, "/pods")
}

func isLaterPage(r *http.Request) bool { return isPodList(r) && r.URL.Query().Has("continue") }

func anyRequest(*http.Request) bool { return true }

// when applies a fault to the requests that pass the test.
func when(test func(*http.Request) bool, fault testcluster.Fault) testcluster.Fault {
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if test(r) {
			fault(w, r, server)
		} else {
			server.ServeHTTP(w, r)
		}
	}
}

// firstTimes passes the first n requests for each path that pass the test.
func firstTimes(n int32, test func(*http.Request) bool) func(*http.Request) bool {
	var seen sync.Map
	return func(r *http.Request) bool {
		if !test(r) {
			return false
		}
		count, _ := seen.LoadOrStore(r.URL.Path, new(atomic.Int32))
		return count.(*atomic.Int32).Add(1) <= n
	}
}

func status(code int) testcluster.Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		if code == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
		}
		http.Error(w, "injected fault", code)
	}
}

func reset(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func hang(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

func loseAnswer(_ http.ResponseWriter, r *http.Request, server http.Handler) {
	server.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

// halfAnswer sends half of the body and then goes on with rest, or ends as if all were well.
func halfAnswer(rest testcluster.Fault) testcluster.Fault {
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		whole := httptest.NewRecorder()
		r.Header.Del("Accept-Encoding")
		server.ServeHTTP(whole, r)
		_, _ = w.Write(whole.Body.Bytes()[:whole.Body.Len()/2])
		if _ = http.NewResponseController(w).Flush(); rest != nil {
			rest(w, r, server)
		}
	}
}

func expired(freshToken bool) testcluster.Fault {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		token := ""
		if freshToken {
			token = r.URL.Query().Get("continue")
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusGone)
		_, _ = fmt.Fprintf(w, `{"kind":"Status","apiVersion":"v1","metadata":{"continue":%q},"status":"Failure","reason":"Expired","code":410,"message":"too old"}`, token)
	}
}

func cleanUp(extra ...string) []string {
	return append([]string{"evict", "--reason", "all", "--yes", "-o", "json"}, extra...)
}

func TestPassingFaultsLoseNothing(t *testing.T) {
	t.Parallel()
	survives := func(fault testcluster.Fault, flags ...string) func(*lab) {
		return func(l *lab) {
			l.addEvicted(20)
			l.add(l.pod("fine"))
			l.through(fault)
			l.podgc(0, cleanUp(flags...)...).wantResults(results{"removed": 20})
			l.wantStored(1)
		}
	}
	const impatient = "--request-timeout=4s"
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"429 outlasting the fault retries": survives(when(firstTimes(12, isRemoval), status(http.StatusTooManyRequests))),
		"429 on everything":                survives(when(firstTimes(1, anyRequest), status(http.StatusTooManyRequests))),
		"500 on everything":                survives(when(firstTimes(2, anyRequest), status(http.StatusInternalServerError))),
		"503 on everything":                survives(when(firstTimes(2, anyRequest), status(http.StatusServiceUnavailable))),
		"resets":                           survives(when(firstTimes(1, anyRequest), reset)),
		"hanging removals":                 survives(when(firstTimes(1, isRemoval), hang), impatient),
		"a list that falls silent":         survives(when(firstTimes(1, isPodList), halfAnswer(hang)), impatient),
		"lost answers":                     survives(when(firstTimes(1, isRemoval), loseAnswer)),
		"a list cut off once":              survives(when(firstTimes(1, isPodList), halfAnswer(reset))),
		"a page cut off once":              survives(when(firstTimes(1, isLaterPage), halfAnswer(nil)), "--chunk-size=8"),
		"an expired token":                 survives(when(firstTimes(1, isLaterPage), expired(false)), "--chunk-size=8"),
		"an expired token with a new one":  survives(when(firstTimes(1, isLaterPage), expired(true)), "--chunk-size=8"),
		"a gateway that only speaks JSON": survives(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
			r.Header.Set("Accept", "application/json")
			server.ServeHTTP(w, r)
		}),
		"a lost answer for a live pod": func(l *lab) {
			l.add(l.pod("loop").CrashLooping(20))
			proxy := l.through(when(firstTimes(1, isRemoval), loseAnswer))
			l.podgc(0, cleanUp("--record-events")...).wantResults(results{"terminating": 1})
			l.kubectl("", "get", "events").want("EvictedByPodgc")
			if sent := len(proxy.Requests(isRemoval)); sent != 1 {
				l.t.Fatalf("%d evictions were sent", sent)
			}
		},
		"credentials that are renewed": func(l *lab) {
			l.addEvicted(20)
			var removals atomic.Int32
			proxy := l.NewProxy(l.t, when(func(r *http.Request) bool {
				return isRemoval(r) && r.Header.Get("Authorization") == "Bearer first" && removals.Add(1) > 5
			}, status(http.StatusUnauthorized)))
			plugin := `token=first; [ -e "$0" ] && token=second; touch "$0"
				echo '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":"'$token'"}}'`
			proxy.Config.BearerToken, proxy.Config.ExecProvider = "", &clientcmdapi.ExecConfig{
				APIVersion: "client.authentication.k8s.io/v1", InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
				Command: "sh", Args: []string{"-c", plugin, filepath.Join(l.t.TempDir(), "issued")},
			}
			l.connect(proxy.Config)
			l.podgc(0, cleanUp()...).wantResults(results{"removed": 20})
			if removals.Load() <= 5 {
				l.t.Fatal("the token never expired")
			}
		},
	})
}

func TestLastingFaultsAreReportedTruly(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	listFails := func(fault testcluster.Fault, message string) func(*lab) {
		return func(l *lab) {
			l.addEvicted(20)
			l.through(fault)
			if run := l.podgc(1, cleanUp("--chunk-size=8")...).want(message); run.stdout.String() != "" {
				l.t.Fatalf("a shorter list was printed: %s", run.all())
			}
			l.wantStored(20)
		}
	}
	// endsEarly lets five removals through, and then gives every request to the fault.
	endsEarly := func(fault testcluster.Fault, message string) func(*lab) {
		return func(l *lab) {
			l.addEvicted(40)
			var removals atomic.Int32
			l.through(when(func(r *http.Request) bool {
				return isRemoval(r) && removals.Add(1) > 5 || removals.Load() > 5 && !isRemoval(r)
			}, fault))
			counts := l.podgc(1, cleanUp("--concurrency=2", "--request-timeout=4s")...).want("^error: stopped early: .*" + message).results()
			if counts["removed"] != 5 || counts["failed"] < 1 || counts["failed"] > 2 || counts["planned"] != 35-counts["failed"] {
				l.t.Fatalf("results: %v", counts)
			}
			l.wantStored(35)
		}
	}
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"a list always cut off":       listFails(when(isPodList, halfAnswer(nil)), "^error: the answer from .* was cut off midway$"),
		"a token that always expires": listFails(when(isLaterPage, expired(false)), "^error: too old$"),
		"a server that resets":        endsEarly(reset, "cannot reach the API server"),
		"a server that hangs":         endsEarly(hang, "no answer from"),
		"a server that is unready":    endsEarly(status(http.StatusServiceUnavailable), "unable to handle the request"),
		"credentials that expire":     endsEarly(status(http.StatusUnauthorized), "does not accept your credentials"),
		"one pod that always fails": func(l *lab) {
			l.addEvicted(5)
			l.through(when(func(r *http.Request) bool { return strings.Contains(r.URL.Path, "dead-000") }, status(http.StatusInternalServerError)))
			l.podgc(1, cleanUp("--concurrency=1")...).wantResults(results{"failed": 1, "removed": 4})
		},
		"a gateway 404 is not gone": func(l *lab) {
			l.addEvicted(1)
			l.through(when(isRemoval, status(http.StatusNotFound)))
			l.podgc(1, cleanUp()...).wantResults(results{"failed": 1})
		},
		"a webhook refusal":         func(l *lab) { webhookRefusal(l, http.StatusForbidden) },
		"a webhook that says 429":   func(l *lab) { webhookRefusal(l, http.StatusTooManyRequests) },
		"a namespace being deleted": namespaceBeingDeleted,
		"an old server": func(l *lab) {
			l.addEvicted(1)
			l.through(when(func(r *http.Request) bool { return r.URL.Path == "/version" }, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
				_, _ = io.WriteString(w, `{"gitVersion": "v1.24.17-eks-1"}`)
			}))
			l.start("evict").awaitText("[y/N]").want(`^Warning: this server is 1.24.17`).answer("n\n").wantExit(0)
		},
		"output that cannot be written": func(l *lab) {
			l.addEvicted(3)
			closedPipe := func(args ...string) *process {
				reader, writer, err := os.Pipe()
				l.must(err)
				l.must(reader.Close())
				defer writer.Close()
				run := l.command("kubectl-podgc", args...)
				run.Stdout = writer
				return run.start()
			}
			if run := closedPipe("list").wantExit(0); run.all() != "" {
				l.t.Errorf("list | head is not quiet: %s", run.all())
			}
			closedPipe("delete", "--reason", "all", "--yes").wantExit(1).want("cannot print the plan, so nothing was changed")
			l.wantStored(3)
			closedPipe(cleanUp()...).wantExit(0).want("^Done: 3 removed")
			l.wantStored(0)
		},
	})
}

func TestServerRestart(t *testing.T) {
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{}))
	l.addEvicted(30)
	var removals, refused atomic.Int32
	back := make(chan struct{})
	l.through(when(anyRequest, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if isRemoval(r) && removals.Add(1) == 10 {
			if err := l.StopAPIServer(); err != nil {
				t.Error(err)
			}
		}
		// A loaded machine can take longer to start a server than podgc retries, so after a few
		// real failures the requests wait for it.
		if removals.Load() >= 10 && refused.Add(1) > 3 {
			<-back
		}
		server.ServeHTTP(w, r)
	}))
	run := l.start(cleanUp("--concurrency=1", "--request-timeout=5m")...)
	l.await("podgc has met the stopped server", func() bool { return refused.Load() > 3 || run.done() })
	err := l.StartAPIServer()
	close(back)
	l.must(err)
	run.wantExit(0).wantResults(results{"removed": 30})
	l.wantStored(0)
}
