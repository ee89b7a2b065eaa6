// Package watching shows the problems of a cluster as they change.
package watching

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/problemwatch"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/explanation"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/problems"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

const (
	// marksLast is how long a turn stays marked on a terminal.
	marksLast = time.Minute
	// redrawEvery is how soon a terminal that has been resized is drawn again.
	redrawEvery    = 250 * time.Millisecond
	recoveredShown = 3
)

// Screen shows looks: in place on a terminal, and elsewhere as a line or a document for each change.
type Screen struct {
	view  view.View
	mutex sync.Mutex
	// last is the latest look, and report the latest that succeeded.
	last   problemwatch.Look
	report *explain.Report
	at     time.Time
	turns  []turn
	// verdict and blind are as they were last printed to a pipe.
	allClear bool
	blind    string
}

type turn struct {
	problemwatch.Change
	at time.Time
}

// New returns a function that stops following the terminal's size.
func New(ctx context.Context, v view.View) (s *Screen, stop func()) {
	s = &Screen{view: v}
	ctx, cancel := context.WithCancel(ctx)
	var resizing parallel.Group
	if s.inPlace() {
		resizing.Go(func() { s.followSize(ctx) })
	}
	return s, func() {
		cancel()
		resizing.Wait()
	}
}

func (s *Screen) inPlace() bool { return s.view.Out.Width() > 0 && !s.view.ForPrograms() }

func (s *Screen) followSize(ctx context.Context) {
	for width, height := s.view.Size(); kube.Sleep(ctx, redrawEvery); {
		if w, h := s.view.Size(); w != width || h != height {
			width, height = w, h
			s.mutex.Lock()
			_ = s.redraw() // The next look reports a failure.
			s.mutex.Unlock()
		}
	}
}

// Show takes a look.
func (s *Screen) Show(look problemwatch.Look) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	wasLost := s.last.Err != nil
	s.last = look
	if look.Err == nil {
		s.report = look.Report
		s.at = time.Now()
	}
	s.turns = slices.DeleteFunc(s.turns, func(t turn) bool { return time.Since(t.at) > marksLast })
	if s.inPlace() {
		for _, change := range look.Changes {
			if !look.First {
				s.turns = append(s.turns, turn{change, s.at})
			}
		}
		return s.redraw()
	}
	if look.Err != nil {
		if !wasLost {
			s.view.Warn("lost contact, and trying again: " + kube.Brief(look.Err))
		}
		return nil
	}
	return s.log(look, wasLost)
}

func (s *Screen) log(look problemwatch.Look, wasLost bool) error {
	v, allClear, blind := s.view, look.Report.AllClear(), problems.Blind(look.Report.Report)
	verdictChanged := look.First || wasLost || allClear != s.allClear || blind != s.blind
	s.allClear = allClear
	s.blind = blind
	switch {
	case !verdictChanged && len(look.Changes) == 0:
		return nil
	case v.ForPrograms():
		v.OneLine = true
		v.Continued = !look.First
		return explanation.Print(v, look.Report)
	}
	stamp := s.at.UTC().Format(time.RFC3339) + " "
	for _, change := range look.Changes {
		v.Out.Line(console.Plain, stamp+describe(change))
	}
	if verdictChanged {
		v.Out.Line(console.Plain, strings.TrimSpace(stamp+problems.Verdict(look.Report.Report)+" "+blind))
	}
	return v.Out.Failure()
}

func describe(change problemwatch.Change) string {
	if change.Turn == problemwatch.Recovered {
		return "RECOVERED " + view.In(change.Context) + string(change.Code) + ": " + change.Summary
	}
	return fmt.Sprintf("%s %s%s, %s: %s", strings.ToUpper(string(change.Turn)), view.In(change.Context), change.Severity, change.Code, change.Summary)
}

func (s *Screen) redraw() error {
	if s.report == nil {
		return nil
	}
	return s.view.Redraw(func(page *console.Console) {
		v := s.view
		v.Console = page
		v.Commands.Denied = s.report.Denied
		v.FitOnScreen(problems.MostSqueeze, s.draw)
	})
}

func (s *Screen) draw(v view.View) {
	all := s.report.Problems()
	v.Out.Line(console.Strong, problems.Verdict(s.report.Report)+" As of "+s.at.Format(time.TimeOnly)+"; Ctrl-C ends.")
	if s.last.Err != nil {
		v.Out.Line(console.Bad, "Lost contact, so this may be stale: "+kube.Brief(s.last.Err))
	}
	if blind := problems.Blind(s.report.Report); blind != "" {
		v.Out.Line(console.Caution, blind)
	}
	marks, recovered, told := map[*problem.Problem]string{}, 0, sets.New[problemwatch.Key]()
	for _, t := range slices.Backward(s.turns) {
		key := problemwatch.KeyOf(t.Problem)
		switch i := slices.IndexFunc(all, func(p *problem.Problem) bool { return problemwatch.KeyOf(p) == key }); {
		case told.Has(key):
		case i >= 0:
			marks[all[i]] = strings.ToUpper(string(t.Turn)) + " "
		case t.Turn == problemwatch.Recovered && recovered < recoveredShown:
			recovered++
			v.Out.Verbatim(console.Good, describe(t.Change))
		}
		told.Insert(key)
	}
	problems.PrintByAge(v, all, s.report, marks)
	problems.SetAside(v.Out, s.report.Report)
}
