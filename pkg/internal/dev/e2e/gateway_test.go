package e2e

import (
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func answerWith(contentType, body string) testcluster.Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, body)
	}
}

// dated has the server's clock differ from ours.
type dated struct {
	http.ResponseWriter
	offset time.Duration
}

func (w dated) WriteHeader(code int) {
	w.Header().Set("Date", time.Now().Add(w.offset).UTC().Format(http.TimeFormat))
	w.ResponseWriter.WriteHeader(code)
}

// silentRelay passes connections on to address. The function that it returns makes those that are
// open fall silent, as a VPN does when it reconnects.
func silentRelay(l *lab, address string) (url string, silence func()) {
	listener, err := new(net.ListenConfig).Listen(l.t.Context(), "tcp", "127.0.0.1:0")
	l.must(err)
	l.t.Cleanup(func() { _ = listener.Close() })
	var epoch atomic.Int32
	pass := func(from, to net.Conn, born int32) {
		defer to.Close()
		for buffer := make([]byte, 32<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			if epoch.Load() == born {
				_, _ = to.Write(buffer[:n])
			}
		}
	}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := new(net.Dialer).DialContext(l.t.Context(), "tcp", address); err == nil {
				go pass(near, far, epoch.Load())
				go pass(far, near, epoch.Load())
			}
		}
	}()
	return "https://" + listener.Addr().String(), func() { epoch.Add(1) }
}

func TestGatewaysClocksAndLinks(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	loginPage := answerWith("text/html", "<html>Sign in</html>")
	isNoYes := func(fault testcluster.Fault) func(*lab) {
		return func(l *lab) {
			l.addEvicted(1)
			l.through(when(isRemoval, fault))
			for _, args := range [][]string{{"evict"}, {"delete"}, {"evict", "--dry-run=server"}} {
				l.podgc(1, append(args, "--reason=all", "--yes", "-o=json")...).wantResults(results{"failed": 1}).want("not the API server's own")
			}
			l.wantStored(1)
		}
	}
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"a login page is no yes": isNoYes(loginPage),
		"other JSON is no yes":   isNoYes(answerWith("application/json", `{"ok": true}`)),
		"a redirect is no yes": isNoYes(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			http.Redirect(w, r, strings.TrimSuffix(r.URL.Path, "/eviction"), http.StatusMovedPermanently)
		}),
		"an empty answer is no yes": isNoYes(answerWith("application/json", "")),
		"another object is no yes":  isNoYes(answerWith("application/json", `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "other"}}`)),
		"a login page is no event or log": func(l *lab) {
			l.add(l.pod("dead").Exited(1, time.Hour))
			l.through(when(func(r *http.Request) bool {
				return strings.HasSuffix(r.URL.Path, "/events") || strings.HasSuffix(r.URL.Path, "/log")
			}, loginPage))
			dir := l.t.TempDir()
			l.podgc(1, cleanUp("--archive", dir)...).wantResults(results{"failed": 1}).want("cannot be read for now")
			l.podgc(0, cleanUp("--record-events")...).want("no Event was recorded")
			if logs := l.files(dir, "*/*.log"); len(logs) > 0 {
				l.t.Errorf("stored: %v", logs)
			}
		},
		"a dry run is in the query": func(l *lab) {
			l.addEvicted(1)
			proxy := l.through(nil)
			l.podgc(0, cleanUp("--dry-run=server")...)
			if query := proxy.Requests(isRemoval)[0].URL.RawQuery; query != "dryRun=All" {
				l.t.Errorf("sent with %q", query)
			}
			l.wantStored(1)
		},
		"a fast local clock": func(l *lab) {
			l.add(l.pod("just-now").Evicted(2*time.Hour+time.Minute), l.pod("old").Evicted(4*time.Hour))
			l.through(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
				server.ServeHTTP(dated{w, -2 * time.Hour}, r)
			})
			l.podgc(0, cleanUp("--older-than=1h")...).wantResults(results{"removed": 1}).want("^Warning: this machine's clock is 2h ahead of")
		},
		"a slow local clock": func(l *lab) {
			l.add(l.pod("just-now").Evicted(time.Minute))
			l.through(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
				server.ServeHTTP(dated{w, 2 * time.Hour}, r)
			})
			l.podgc(0, cleanUp("--older-than=1h")...).wantResults(results{}).want("2h behind")
		},
		"no removal starts after the timeout": func(l *lab) {
			l.add(l.pod("blocked").CrashLooping(20), l.pod("slow").OwnedBy(podstate.Deployment, "api").CrashLooping(20))
			l.must(l.AddBudget(l.t.Context(), testpod.Budget(l.namespace, "web", 2, 0, 2)))
			run := l.start(cleanUp("--timeout=8s", "--wait")...).awaitText("Waiting for 1 pod")
			l.kubectl("", "delete", "pdb", "web")
			run.wantExit(1).wantResults(results{"blocked": 1, "terminating": 1})
		},
		"a dead connection is left": func(l *lab) {
			l.addEvicted(20)
			proxy := l.NewProxy(l.t, nil)
			var silence func()
			proxy.Config.Host, silence = silentRelay(l, proxy.Listener.Addr().String())
			l.connect(proxy.Config)
			run := l.start("evict", "-o", "json").awaitText("[y/N]")
			silence()
			run.answer("y\n").wantExit(0).wantResults(results{"removed": 20})
		},
		"a list that is too long for the link": func(l *lab) {
			l.addEvicted(40)
			l.through(when(func(r *http.Request) bool {
				limit, err := strconv.Atoi(r.URL.Query().Get("limit"))
				return isPodList(r) && (err != nil || limit > 35 || r.URL.Query().Has("resourceVersion"))
			}, halfAnswer(reset)))
			l.podgc(0, cleanUp()...).wantResults(results{"removed": 40})
		},
	})
}
