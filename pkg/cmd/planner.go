package cmd

import (
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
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

// planner runs the passes of list, evict and delete.
type planner struct {
	*session
	request runner.Request
	// The timer is off if every is 0. It reads the policy again for each pass.
	every          time.Duration
	listen, policy string
	readPolicy     userfile.PolicyReader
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
	p := &planner{every: f.every, listen: f.listen, policy: f.policy, readPolicy: f.readPolicy}
	var picks []userfile.Pick
	if f.podsFrom != "" {
		if picks, err = userfile.ReadPicks(f.podsFrom, a.streams.In); err != nil {
			return nil, err
		}
	}
	if p.session, err = a.open(cmd, args, &f.scopeFlags); err != nil {
		return nil, err
	}
	p.request = p.session.request(rules)
	if f.podsFrom != "" {
		p.request.Picks = &picks
	}
	policy.Warnings(p.View, rules)
	return p, nil
}
