package console

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	barAfter  = time.Second
	barEvery  = 100 * time.Millisecond
	lineEvery = 10 * time.Second
)

// Progress counts pods during slow work: a bar on a terminal, an occasional line elsewhere, and
// nothing at all for work that ends quickly.
type Progress struct {
	count   atomic.Int64
	stop    chan struct{}
	stopped sync.WaitGroup
}

// StartProgress begins to count. A total of 0 is unknown.
func (c *Console) StartProgress(label string, total int) *Progress {
	p := &Progress{stop: make(chan struct{})}
	p.stopped.Go(func() {
		if c.Err.width > 0 {
			p.drawBar(c.Err, label, total)
		} else {
			p.printLines(c.Err, label, total)
		}
	})
	return p
}

// Add counts n more pods, or takes them back.
func (p *Progress) Add(n int) { p.count.Add(int64(n)) }

// Stop erases the bar.
func (p *Progress) Stop() {
	close(p.stop)
	p.stopped.Wait()
}

func (p *Progress) sleep(d time.Duration) (stillRunning bool) {
	select {
	case <-p.stop:
		return false
	case <-time.After(d):
		return true
	}
}

func (p *Progress) printLines(s *Stream, label string, total int) {
	for p.sleep(lineEvery) {
		line := fmt.Sprintf("%s: %s", label, text.Number(int(p.count.Load())))
		if total > 0 {
			line += " of " + text.Number(total)
		}
		s.Line(Faint, line+" pods so far")
	}
}

func (p *Progress) drawBar(s *Stream, label string, total int) {
	if total == 0 {
		total = -1 // the library's spinner
	}
	bar := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(s.w), progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(12), progressbar.OptionShowCount(),
		progressbar.OptionShowIts(), progressbar.OptionSetItsString("pods"),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish(),
	)
	bar.StartWithoutRender()
	// A bar that cannot be drawn is no reason to stop the work.
	for wait := barAfter; p.sleep(wait); wait = barEvery {
		s.screen.Lock()
		_ = bar.Set64(p.count.Load())
		s.screen.eraseBar = func() { _ = bar.Clear() }
		s.screen.Unlock()
	}
	s.screen.Lock()
	defer s.screen.Unlock()
	s.screen.clear()
}
