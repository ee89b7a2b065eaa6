package e2e

import (
	"net/http"
	"os"
	"syscall"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func TestInterrupts(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	inTheRemoval := func(signal os.Signal) func(*lab) {
		return func(l *lab) {
			l.addEvicted(20)
			release := make(chan struct{})
			proxy := l.through(when(isRemoval, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
				<-release
				server.ServeHTTP(w, r)
			}))
			run := l.start(cleanUp("--concurrency=3")...)
			l.await("three removals are on their way", func() bool { return len(proxy.Requests(isRemoval)) == 3 })
			sent := len(proxy.Requests(anyRequest))
			l.must(run.Process.Signal(signal))
			run.awaitText("Stopping")
			close(release)
			run.wantExit(130).wantResults(results{"removed": 3, "planned": 17}).want("^Interrupted: 3 removed, 17 planned.$")
			l.wantStored(17)
			if later := len(proxy.Requests(anyRequest)) - sent; later > 0 {
				l.t.Errorf("%d requests started after the signal", later)
			}
		}
	}
	hangingRemoval := func(l *lab) *process {
		l.addEvicted(2)
		proxy := l.through(when(isRemoval, hang))
		run := l.start(cleanUp("--concurrency=1")...)
		l.await("a removal is on its way", func() bool { return len(proxy.Requests(isRemoval)) == 1 })
		l.must(run.Process.Signal(os.Interrupt))
		return run.awaitText("Stopping")
	}
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"at the prompt": func(l *lab) {
			l.addEvicted(2)
			run := l.start("evict", "-o", "json").awaitText("[y/N]")
			l.must(run.Process.Signal(os.Interrupt))
			run.wantExit(130).wantResults(results{"planned": 2})
			l.wantStored(2)
		},
		"in the scan": func(l *lab) {
			l.addEvicted(2)
			proxy := l.through(when(isPodList, halfAnswer(hang)))
			run := l.start(cleanUp()...)
			l.await("the scan has begun", func() bool { return len(proxy.Requests(isPodList)) == 1 })
			l.must(run.Process.Signal(os.Interrupt))
			run.wantExit(130).want("^error: interrupted; nothing was changed$")
			l.wantStored(2)
		},
		"in the removal":         inTheRemoval(os.Interrupt),
		"sigterm in the removal": inTheRemoval(syscall.SIGTERM),
		"with an answer that never comes": func(l *lab) {
			hangingRemoval(l).wantExit(130).wantResults(results{"failed": 1, "planned": 1}).want("may still have taken effect")
		},
		"twice": func(l *lab) {
			run := hangingRemoval(l)
			l.must(run.Process.Signal(os.Interrupt))
			if run.wantExit(130); run.stdout.String() != "" {
				l.t.Errorf("it went on to report: %s", run.stdout.String())
			}
		},
		"two runs at once": func(l *lab) {
			l.addEvicted(100)
			l.add(l.pod("fine"))
			first, second := l.start("evict", "-o", "json").awaitText("[y/N]"), l.start("delete", "-o", "json").awaitText("[y/N]")
			first.answer("y\n")
			a, b := second.answer("y\n").wantExit(0).results(), first.wantExit(0).results()
			// The server can say yes to both of two deletes that cross.
			if a["removed"]+a["gone"]+a["terminating"] != 100 || b["removed"]+b["gone"]+b["terminating"] != 100 || a["removed"]+b["removed"] < 100 {
				l.t.Errorf("results: %v and %v", a, b)
			}
			l.wantStored(1)
		},
	})
}
