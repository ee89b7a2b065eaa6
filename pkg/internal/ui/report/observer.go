package report

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/preflight"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// Start implements observe.Observer.
func (p *Printer) Start(stage observe.Stage, total int) observe.Progress {
	return p.ui.StartProgress(string(stage), total)
}

// Notice implements observe.Observer.
func (p *Printer) Notice(n observe.Notice) {
	pods := text.Count(n.Count, "pod")
	switch n.Kind {
	case observe.NoSuchNode:
		p.ui.Warn(in(n.Context) + fmt.Sprintf("there is no node %q", n.Name))
	case observe.NoSuchOwnerKind:
		p.ui.Warn(in(n.Context) + fmt.Sprintf("no pod scanned has an owner of kind %q", n.Name))
	case observe.OldServer:
		p.ui.Warn(in(n.Context) + fmt.Sprintf("this server is %s and podgc supports 1.%d and later; on older ones evictions may fail, and removing a Job's pod can make its work run again",
			n.Name, preflight.OldestSupported))
	case observe.Retrying:
		p.ui.Err.Line(console.Faint, fmt.Sprintf("Retrying %s, blocked or running, for up to %s.", pods, text.Duration(n.Duration)))
	case observe.Waiting:
		p.ui.Err.Line(console.Faint, fmt.Sprintf("Waiting for %s to go, for up to %s.", pods, text.Duration(n.Duration)))
	case observe.Archived:
		p.ui.Err.Linef("Archived %s in %s.", pods, n.Name)
	case observe.EvidenceMissing:
		p.ui.Warn(in(n.Context) + "a log or the events could not be read for " + pods + "; each pod's record.json says why")
	case observe.EventsUnrecorded:
		p.ui.Warn(in(n.Context) + fmt.Sprintf("no Event was recorded for %s: %v", text.Count(n.Count, "removal"), n.Err))
	}
}

// Settled implements observe.Observer. A pod that the run never reached is only counted.
func (p *Printer) Settled(item *plan.Item, outcome plan.Outcome) {
	if outcome.Result == plan.Planned && outcome.Why == 0 || p.onlyCounted(outcome.Result) {
		return
	}
	note := cmp.Or(p.note(outcome), fmt.Sprintf("%s, %s", outcome.Latest.Reason, outcome.Latest.Cause))
	p.People().Labeled(resultStyle(outcome.Result), string(outcome.Result), podName(item.Match)+": "+note)
}

// onlyCounted reports whether the bar and the summary say enough of a result.
func (p *Printer) onlyCounted(result plan.Result) bool {
	return p.onlyTrouble && !slices.Contains([]plan.Result{plan.Failed, plan.Blocked, plan.Changed}, result)
}

// ClockSkew warns of a local clock that is that far ahead of the server's.
func (p *Printer) ClockSkew(ahead time.Duration) {
	direction := "ahead of"
	if ahead < 0 {
		direction = "behind"
	}
	p.ui.Warn(fmt.Sprintf("this machine's clock is %s %s the API server's; ages are judged by the earlier of the two", text.Duration(ahead.Abs().Round(time.Minute)), direction))
}
