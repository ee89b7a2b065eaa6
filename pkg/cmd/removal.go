package cmd

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	cmdutil "k8s.io/kubectl/pkg/cmd/util"

	"github.com/podgc/kubectl-podgc/pkg/internal/archive"
	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstream"
	"github.com/podgc/kubectl-podgc/pkg/internal/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const defaultConcurrency = 32

// removalFlags are all that evict and delete have in common, which is all but the method.
type removalFlags struct {
	selectionFlags
	approval approvalFlags
	method   remove.Method

	gracePeriod  int64
	concurrency  int
	timeout      time.Duration
	wait         bool
	archiveDir   string
	archiveLogs  *int
	recordEvents bool
}

func (a *app) removalCommand(method remove.Method, cmd *cobra.Command) *cobra.Command {
	f := removalFlags{method: method, gracePeriod: -1, concurrency: defaultConcurrency}
	cmd.Use = string(method) + namesInUse
	cmd.RunE = finishing(func(cmd *cobra.Command, args []string) error { return f.run(a, cmd, args) })
	f.register(cmd)
	refuseSwallowedFlags(cmd)
	f.approval.register(cmd)
	cmd.Flag("yes").Usage += "; needs --reason or names"
	addFlags(cmd, changing, func(flags *pflag.FlagSet) {
		flags.Var(one(&f.gracePeriod, "SECONDS", atLeast[int64](-1)), "grace-period", "time for a live pod to stop; -1 is its own, and 0 counts as 1")
		flags.Var(one(&f.timeout, "TIME", text.ParseDuration), "timeout", "retry blocked and running pods for this long, and start no removal after it")
		flags.BoolVar(&f.wait, "wait", false, "then wait until the pods are gone, for --timeout or else 5m")
		flags.Var(one(&f.concurrency, "N", atLeast(1)), "concurrency", fmt.Sprintf("finished pods at once (default %d); live ones go 4 at most", defaultConcurrency))
		flags.Var(one(&f.archiveDir, "DIR", asIs), "archive", "first save each pod's manifest, events and logs here")
		flags.Var(maybe(&f.archiveLogs, "N", atLeast(0)), "archive-logs", "archive logs only for each owner's newest N pods that ran")
		flags.BoolVar(&f.recordEvents, "record-events", false, "record an Event that says who removed each pod and why")
	})
	return cmd
}

func (f *removalFlags) validate(cmd *cobra.Command, args []string) error {
	switch err := f.approval.validate(cmd, args, &f.scopeFlags); {
	case err != nil:
		return err
	case f.approval.yes && len(f.reasons) == 0 && len(args) == 0:
		return errors.New("--yes needs --reason or names, so that an unattended run says what it removes; --reason all means the five defaults")
	case f.archiveLogs != nil && f.archiveDir == "":
		return errors.New("--archive-logs needs --archive")
	}
	return nil
}

func (f *removalFlags) run(a *app, cmd *cobra.Command, args []string) error {
	if err := f.validate(cmd, args); err != nil {
		return err
	}
	ctx := cmd.Context()
	s, err := a.open(cmd, args, &f.scopeFlags)
	if err != nil {
		return err
	}
	var options scan.Options
	if f.archiveDir != "" {
		options.Detail = podstream.Whole
	}
	f.policy.AwaitCrash = f.timeout > 0
	p, err := f.plan(ctx, s, options)
	if err != nil {
		return err
	}
	p.Forecast(ctx, s.source)
	missing, approved, tried := s.reportMissing(p.Scan.Coverage), p.Approved(), false

	ending, runErr := f.approval.approve(ctx, s, change{
		calls:    f.callsToVet(approved),
		showPlan: func() { s.printer.Plan(p, f.method, s.place) },
		question: strings.ToUpper(string(f.method[:1])) + string(f.method[1:]) + " " + text.Count(len(approved), "pod"),
		carryOut: func() error {
			tried = true
			return f.carryOut(ctx, s, p)
		},
	})
	if ending == "" {
		return runErr
	}
	blocked := plan.Where(approved, func(item *plan.Item) bool { return item.Result == plan.Blocked })
	if !tried && f.method == remove.Evict {
		blocked = explain.Blocked(approved)
	}
	return conclude(ctx, ending, runErr, s.printer.Results(p, blocked, ending), missing || p.Count(plan.Failed) > 0, p.LeftAlone())
}

// callsToVet has one removal for each namespace, which is as fine as rights usually go.
func (f *removalFlags) callsToVet(approved []*plan.Item) []kube.Call {
	var calls []kube.Call
	seen := map[string]bool{}
	for _, item := range approved {
		if seen[item.Pod.Namespace] {
			continue
		}
		seen[item.Pod.Namespace] = true
		calls = append(calls, f.method.Call(item.Pod, metav1.DeleteOptions{}))
		if f.recordEvents {
			calls = append(calls, f.method.EventCall(item, ""))
		}
	}
	return calls
}

func (f *removalFlags) carryOut(ctx context.Context, s *session, p *plan.Plan) error {
	approved := p.Approved()
	remover := &remove.Remover{
		Client: s.client, Method: f.method, Concurrency: f.concurrency, Recheck: p.Recheck,
		Waiting: func(message string) { s.ui.Err.Line(console.Faint, message) },
	}
	if f.gracePeriod >= 0 {
		remover.Options.GracePeriodSeconds = new(max(1, f.gracePeriod)) // 0 would force it
	}
	if f.approval.dryRun == cmdutil.DryRunServer {
		remover.Options.DryRun = []string{metav1.DryRunAll}
	} else {
		remover.Timeout, remover.Wait = f.timeout, f.wait
		defer f.attachArchive(ctx, s, remover, approved)()
		defer f.attachEvents(ctx, s, remover)()
	}
	progress := s.ui.StartProgress("removing", len(approved))
	defer progress.Stop()
	remover.Settled = func(item *plan.Item) {
		progress.Add(1)
		s.printer.Result(item)
	}
	return remover.Run(ctx, approved)
}

// attachArchive returns what to say once the removal is over.
func (f *removalFlags) attachArchive(ctx context.Context, s *session, remover *remove.Remover, approved []*plan.Item) (sum func()) {
	if f.archiveDir == "" {
		return func() {}
	}
	withLogs := approved
	if f.archiveLogs != nil {
		withLogs = plan.Newest(plan.Where(approved, func(item *plan.Item) bool { return podstate.Ran(item.Pod) }), *f.archiveLogs)
	}
	writer := archive.NewWriter(ctx, f.archiveDir, s.source, plan.Pods(approved), plan.Pods(withLogs))
	remover.Archive = writer.Save
	return func() {
		saved, incomplete := writer.Counts()
		s.ui.Err.Linef("Archived %s in %s.", text.Count(saved, "pod"), f.archiveDir)
		if incomplete > 0 {
			s.ui.Warn("a log or the events could not be read for " + text.Count(incomplete, "pod") + "; each pod's record.json says why")
		}
	}
}

// attachEvents returns what to say once the removal is over.
func (f *removalFlags) attachEvents(ctx context.Context, s *session, remover *remove.Remover) (sum func()) {
	if !f.recordEvents {
		return func() {}
	}
	who := s.client.WhoAmI(ctx)
	var unrecorded atomic.Int64
	var firstErr atomic.Pointer[error]
	remover.Accepted = func(ctx context.Context, item *plan.Item) {
		if err := f.method.RecordEvent(ctx, s.client, item, who); err != nil {
			unrecorded.Add(1)
			firstErr.CompareAndSwap(nil, &err)
		}
	}
	return func() {
		if err := firstErr.Load(); err != nil {
			s.ui.Warn(fmt.Sprintf("no Event was recorded for %s: %v", text.Count(int(unrecorded.Load()), "removal"), *err))
		}
	}
}
