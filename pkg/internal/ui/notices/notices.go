// Package notices prints what the engines report while they work.
package notices

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/outcome"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Observer is the terminal as an observer.
type Observer struct {
	view.View
	// OnlyTrouble says that a terminal is watching a change too large for a line each.
	OnlyTrouble bool
	// Told is nil, or has the notices about a selection that an earlier pass has given.
	Told *sync.Map
}

// Start implements observe.Observer.
func (o Observer) Start(stage observe.Stage, total int) observe.Progress {
	return o.StartProgress(string(stage), total)
}

// Notice implements observe.Observer.
func (o Observer) Notice(n observe.Notice) {
	standing := n.Kind == observe.NoSuchNode || n.Kind == observe.NoSuchOwnerKind || n.Kind == observe.NoSuchNamespace
	if standing && o.Told != nil {
		if _, told := o.Told.LoadOrStore(n, true); told {
			return
		}
	}
	pods, in := text.Count(n.Count, "pod"), view.In(n.Context)
	switch n.Kind {
	case observe.NoSuchNode:
		o.Warn(in + fmt.Sprintf("there is no node %q", n.Name))
	case observe.NoSuchOwnerKind:
		o.Warn(in + fmt.Sprintf("no pod scanned has an owner of kind %q", n.Name))
	case observe.NoSuchNamespace:
		o.Warn(in + fmt.Sprintf("the namespaceSelector of rule %q matches no namespace", n.Name))
	case observe.ClusterLeftOut:
		o.Error(in + text.OneLine(n.Err.Error(), view.ErrorLength))
	case observe.ArchiveWillLack:
		o.Warn(in + n.Err.Error() + ", so the archive will lack that evidence, and it goes with the pods")
	case observe.LogsForbidden:
		o.Warn(in + n.Err.Error() + ", so the pods that have a log will stay; --archive-logs 0 removes them without it")
	case observe.Stopping:
		o.Err.Line(console.Caution, "Stopping once the requests on their way are answered; interrupt again to quit at once.")
	case observe.OldServer:
		o.Warn(in + fmt.Sprintf("this server is %s and podgc supports 1.%d and later; on older ones evictions may fail, "+
			"and removing a Job's pod can make its work run again", n.Name, approve.OldestSupported))
	case observe.Retrying:
		o.Err.Line(console.Faint, fmt.Sprintf("Retrying %s, blocked or running, for up to %s.", pods, text.Duration(n.Duration)))
	case observe.Waiting:
		o.Err.Line(console.Faint, fmt.Sprintf("Waiting for %s to go, for up to %s.", pods, text.Duration(n.Duration)))
	case observe.Verifying:
		o.Err.Line(console.Faint, "Trying one pod of "+text.Count(n.Count, "owner")+", and watching for the replacement.")
	case observe.Archived:
		o.Err.Linef("Archived %s in %s.", pods, n.Name)
	case observe.EvidenceMissing:
		o.Warn(in + "a log or the events could not be read for " + pods + "; each pod's record.json says why")
	case observe.EventsUnrecorded:
		o.Warn(in + fmt.Sprintf("no Event was recorded for %s: %v", text.Count(n.Count, "removal"), n.Err))
	}
}

// Settled implements observe.Observer. A pod that the run never reached is only counted.
func (o Observer) Settled(item *plan.Item, result plan.Outcome) {
	if result.Result == plan.Planned && result.Why == 0 {
		return
	}
	note := cmp.Or(outcome.Note(o.View, result), fmt.Sprintf("%s, %s", result.Latest.Reason, result.Latest.Cause))
	// A tenant who searches a policy's log for a pod gets this line alone.
	byPodgc := result.Why == 0 || result.Why == plan.AwaitingNode || result.Why == plan.AwaitingFinalizers
	if item.Rule.Name != "" && byPodgc && (result.Result == plan.Removed || result.Result == plan.Terminating) {
		note = text.Sentence(note) + " " + result.Latest.Grounds()
	}
	o.Result(result.Result, view.PodName(item.Match)+": "+note)
}

// Result prints what became of one object, unless the bar and the summary say enough of it.
func (o Observer) Result(result plan.Result, line string) {
	if !o.OnlyTrouble || slices.Contains([]plan.Result{plan.Failed, plan.Blocked, plan.Changed}, result) {
		o.People().Labeled(outcome.Style(result), string(result), line)
	}
}

// ClockSkew warns of a local clock that is that far ahead of the server's.
func (o Observer) ClockSkew(ahead time.Duration) {
	direction := "ahead of"
	if ahead < 0 {
		direction = "behind"
	}
	o.Warn(fmt.Sprintf("this machine's clock is %s %s the API server's; ages are judged by the earlier of the two",
		text.Duration(ahead.Abs().Round(time.Minute)), direction))
}
