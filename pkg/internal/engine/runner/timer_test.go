package runner_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpolicy"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/timer"
)

// rounds records what a timer tells.
type rounds struct{ ended []timer.Round }

func (r *rounds) PolicyRead([]*podfilter.Rule, error) {}

func (r *rounds) Ended(round timer.Round) error {
	r.ended = append(r.ended, round)
	return nil
}

// runTimer runs a pass a second for that many. before is called ahead of each.
func runTimer(t *testing.T, server *scripted.Server, path string, passes int, before func(number int)) []timer.Round {
	rules, err := userfile.ReadPolicy(path)
	must(t, err)
	ctx, stop := context.WithTimeout(t.Context(), time.Duration(passes)*time.Second-time.Millisecond)
	defer stop()
	log := &rounds{}
	run := func(ctx context.Context, number int, request runner.Request) (*runner.Report, error) {
		before(number)
		return runner.Remove(ctx, request, deleting(), observe.Silent{}, operator{})
	}
	must(t, timer.Timer{Every: time.Second, Policy: path, ReadPolicy: userfile.ReadPolicyToRemove, Observer: log}.Run(ctx, requestOf(rules, member(t, server, "", "")), run))
	return log.ended
}

func TestTheTimer(t *testing.T) {
	const half = testpolicy.Head + "- name: dead\n  action: remove\n  reasons: [finished]\n"
	const whole = half + "  olderThan: 1d\n"
	pods := func() *scripted.Server { return scripted.New(pod("young").Evicted(time.Hour).Pod) }
	inBubble(t, map[string]func(*testing.T){
		"does not act on half a policy": func(t *testing.T) {
			server, path := pods(), writeFile(t, whole)
			runTimer(t, server, path, 20, func(number int) {
				switch number {
				case 1:
					must(t, os.WriteFile(path, []byte(half), 0o600))
				case 3:
					server.Put(pod("old").Evicted(48 * time.Hour).Pod)
				case 4:
					wantLeft(t, server, "young")
					must(t, os.WriteFile(path, []byte(whole), 0o600))
				}
			})
			wantLeft(t, server, "young")
		},
		"takes a change that has stood for 5 s": func(t *testing.T) {
			server, path := pods(), writeFile(t, whole)
			runTimer(t, server, path, 7, func(number int) {
				if wantLeft(t, server, "young"); number == 1 {
					must(t, os.WriteFile(path, []byte(half), 0o600))
				}
			})
			wantLeft(t, server)
		},
		"survives a pass that panics": func(t *testing.T) {
			server := pods()
			ended := runTimer(t, server, writeFile(t, half), 2, func(number int) {
				if number == 1 {
					panic("on purpose")
				}
			})
			if wantLeft(t, server); len(ended) != 2 || ended[0].Good() || !ended[1].Good() {
				t.Errorf("%+v", ended)
			}
		},
	})
}
