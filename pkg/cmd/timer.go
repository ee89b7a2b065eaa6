package cmd

import (
	"context"
	"errors"
	"fmt"
	"net"
	"reflect"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// timer repeats a run. It is off if every is 0.
type timer struct {
	every  time.Duration
	listen string
	// policy is read again for each pass.
	policy string
}

// repeat runs the pass once, or on the timer until a signal ends it. Passes never overlap.
func (p *planner) repeat(ctx context.Context, pass func(context.Context) error) error {
	if p.timer.every == 0 {
		return pass(ctx)
	}
	if p.timer.listen != "" {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", p.timer.listen)
		if err != nil {
			return fmt.Errorf("--listen: %w", err)
		}
		defer p.metrics.Serve(listener)()
		p.ui.Err.Linef("Serving /metrics and /healthz on %s.", listener.Addr())
	}
	for n := 1; ; n++ {
		start := time.Now()
		p.ui.Err.Line(console.Faint, fmt.Sprintf("Pass %d, at %s.", n, text.Timestamp(start)))
		err := pass(ctx)
		if ctx.Err() != nil {
			return errStopped
		}
		// Nobody would see what a later pass did.
		if err := p.printer.People().Failure(); err != nil {
			return err
		}
		var ending exitError
		good := err == nil || errors.As(err, &ending) && ending.code == exitLeftAlone
		if !good && err.Error() != "" {
			p.printer.Error(withHint(err))
		}
		p.metrics.Pass(start, good)
		if !kube.Sleep(ctx, time.Until(start.Add(p.timer.every))) {
			return errStopped
		}
		p.rereadPolicy()
	}
}

func (p *planner) rereadPolicy() {
	if p.timer.policy == "" {
		return
	}
	rules, err := userfile.ReadPolicy(p.timer.policy)
	p.metrics.PolicyRead(err)
	switch {
	case err != nil:
		p.ui.Warn(err.Error() + " (the last good policy goes on)")
	case !reflect.DeepEqual(rules, p.request.Selection.Rules):
		p.request.Selection.Rules = rules
		p.ui.Err.Linef("The policy has changed.")
		p.printer.PolicyWarnings(rules)
	}
}
