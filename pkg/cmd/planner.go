package cmd

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/metrics"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

// sweepFlags are what list, evict and delete share beyond the selection: where else to look, which
// pods to pick, and how often.
type sweepFlags struct {
	selectionFlags
	podsFrom string
	every    time.Duration
	listen   string
}

func (f *sweepFlags) register(cmd *cobra.Command) {
	f.selectionFlags.register(cmd)
	f.registerContexts(cmd)
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.Var(one(&f.podsFrom, "FILE", asIs), "pods-from", "only the pods listed in this file, or in - for standard input")
	})
	addFlags(cmd, repeating, func(flags *pflag.FlagSet) {
		flags.Var(one(&f.every, "TIME", parseInterval), "every", "run again at this interval, until stopped")
		flags.Var(one(&f.listen, "ADDR", asIs), "listen", "with --every, serve /metrics and /healthz on an address such as :9090")
	})
}

func parseInterval(word string) (time.Duration, error) {
	interval, err := text.ParseDuration(word)
	if err == nil && interval == 0 {
		err = errors.New("it must be more than 0")
	}
	return interval, err
}

// planner makes the plans of a pass, for every cluster.
type planner struct {
	*session
	request sweep.Request
	// picks count only if request.Scan.Watch is set, since an empty list picks nothing.
	picks   []userfile.Pick
	timer   timer
	metrics *metrics.Metrics
}

func (f *sweepFlags) toPlanner(a *app, cmd *cobra.Command, args []string) (*planner, error) {
	switch {
	case f.listen != "" && f.every == 0:
		return nil, errors.New("--listen needs --every")
	case f.podsFrom == "-" && slices.Contains(f.files, "-"):
		return nil, errors.New("-f and --pods-from cannot both read standard input")
	case f.every > 0:
		if err := refuse(cmd, "does not go with --every", "filename", "pods-from", "plan", "save-plan"); err != nil {
			return nil, err
		}
	}
	rules, err := f.rules(cmd)
	if err != nil {
		return nil, err
	}
	p := &planner{timer: timer{f.every, f.listen, f.policy}, metrics: metrics.New(len(f.contexts) > 0)}
	if f.podsFrom != "" {
		if p.picks, err = userfile.ReadPicks(f.podsFrom, a.streams.In); err != nil {
			return nil, err
		}
		p.request.Scan.Watch = sets.New[string]()
		for _, pick := range p.picks {
			p.request.Scan.Watch.Insert(pick.Name)
		}
	}
	if p.session, err = a.open(cmd, args, &f.scopeFlags); err != nil {
		return nil, err
	}
	p.request.Selection = rule.Selection{Scope: p.scope, Rules: rules}
	if p.request.Selection.IsPolicy() {
		p.printer.PolicyWarnings(rules)
	}
	return p, nil
}

// plan plans for the members that were reached.
func (p *planner) plan(ctx context.Context, members []fleet.Member) (report.Run, error) {
	plans, failures := fleet.Plan(ctx, members, p.request, p.printer)
	if err := cmp.Or(ctx.Err(), p.tolerate(failures)); err != nil {
		return nil, err
	}
	if p.request.Scan.Watch != nil {
		narrowed, unseen, err := fleet.Pick(plans, p.picks)
		if err != nil {
			return nil, err
		}
		p.printer.UnseenPicks(unseen)
		plans = narrowed
	}
	if p.timer.listen != "" {
		p.metrics.Found(plans)
	}
	return plans, nil
}
