package cmd

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dump"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

// firstContact is how long one cluster of several may stay silent before the others go on without it.
const firstContact = 10 * time.Second

// session is one run's sources and output, once its flags have passed.
type session struct {
	// Member is the only cluster or the files. It is zero in a run over several contexts.
	fleet.Member
	members []fleet.Member
	// unusable are the contexts whose configuration is at fault.
	unusable []fleet.Failure
	patience time.Duration

	ui      *console.Console
	printer *report.Printer
	scope   rule.Scope
	// files names the source if it is no cluster.
	files string
}

func (a *app) open(cmd *cobra.Command, args []string, f *scopeFlags) (s *session, err error) {
	s = &session{ui: console.New(a.streams, a.color)}
	if s.printer, err = report.NewPrinter(s.ui, f.output); err != nil {
		return nil, err
	}
	if f.output.Format == report.Prometheus && cmd.Name() != "list" {
		return nil, errors.New("-o prometheus is for list; a timer serves its metrics with --listen")
	}
	if s.scope, err = f.scope(args, *a.connection.Namespace); err != nil {
		return nil, err
	}
	warnOfRepeats(cmd, s.ui.Warn)
	switch {
	case len(f.contexts) > 0:
		// A token or an address meant for one cluster must not go to the others.
		err = refuse(cmd, "does not go with --contexts", "filename", "context", "cluster", "user", "server", "token", "client-certificate", "client-key")
		if err == nil {
			err = s.connectAll(a, f, args)
		}
	case len(f.files) > 0:
		err = s.readFiles(cmd.Context(), f, cmd.Name() == "explain")
	default:
		s.Member, err = s.connect(a, f, args, "")
		s.scope.Namespace, s.members = s.Namespace, []fleet.Member{s.Member}
	}
	if err != nil {
		return nil, err
	}
	s.printer.ManyContexts = len(f.contexts) > 0
	s.printer.Scope, s.printer.ManyNamespaces = s.scope, s.scope.Namespace == "" || s.printer.ManyContexts
	s.printer.Commands = commandsLike(cmd, s)
	s.printer.Place, s.printer.Now = s.origin()
	s.patience, _ = clientcmd.ParseTimeout(*a.connection.Timeout) // Connecting has checked it.
	return s, nil
}

func (s *session) connect(a *app, f *scopeFlags, args []string, context string) (fleet.Member, error) {
	client, err := kube.Connect(a.connection, kube.Options{Context: context, QPS: f.qps, Warn: s.ui.Warn, ClockSkew: s.printer.ClockSkew})
	if err != nil {
		return fleet.Member{}, err
	}
	m := fleet.Member{Cluster: sweep.Cluster{Client: client, Source: &source.Cluster{Client: client, ChunkSize: f.chunkSize}, Context: context}, Namespace: s.scope.Namespace}
	if f.usesContextNamespace(args) {
		m.Namespace = client.Namespace
	}
	return m, nil
}

func (s *session) connectAll(a *app, f *scopeFlags, args []string) error {
	contexts, err := kube.MatchContexts(a.connection, f.contexts)
	for _, context := range contexts {
		if m, err := s.connect(a, f, args, context); err != nil {
			s.unusable = append(s.unusable, fleet.Failure{Context: context, Err: err})
		} else {
			s.members = append(s.members, m)
		}
	}
	return err
}

// readFiles gives way to an interrupt, which neither a read of a pipe nor the decoder would.
func (s *session) readFiles(ctx context.Context, f *scopeFlags, withLogs bool) error {
	files := &source.Files{Clock: f.now}
	done := make(chan error, 1)
	progress := s.printer.Start(observe.Reading, 0)
	go func() {
		var err error
		files.Dump, err = dump.Read(f.files, dump.Options{Stdin: s.ui.In, Logs: withLogs, CountPods: progress.Add})
		done <- err
	}()
	var err error
	select {
	case <-ctx.Done():
		err = ctx.Err()
	case err = <-done:
	}
	progress.Stop()
	if err != nil {
		return err
	}
	s.Source, s.Namespace, s.files = files, s.scope.Namespace, strings.Join(f.files, ", ")
	s.members = []fleet.Member{s.Member}
	s.printer.Files(files)
	return nil
}

// reach starts a pass, and returns the members that answer and those that do not. A lone cluster
// is asked who it is only if that is needed.
func (s *session) reach(ctx context.Context, identify bool) ([]fleet.Member, []fleet.Failure, error) {
	s.printer.StartPass()
	if !identify && !s.printer.ManyContexts {
		return s.members, nil, nil
	}
	members, down := fleet.Identify(ctx, s.members, cmp.Or(s.patience, firstContact))
	down = slices.Concat(s.unusable, down)
	return members, down, cmp.Or(ctx.Err(), s.tolerate(down))
}

// tolerate names the failed clusters of a run over several, which goes on. A lone cluster's failure ends its run.
func (s *session) tolerate(failures []fleet.Failure) error {
	if len(failures) > 0 && !s.printer.ManyContexts {
		return failures[0].Err
	}
	s.printer.Failures(failures)
	return nil
}

// place names the files or the clusters, of which a run over several has that many.
func (s *session) place(clusters int) string {
	switch {
	case s.printer.ManyContexts:
		return text.Count(clusters, "context")
	case s.Client == nil:
		return s.files
	case s.Client.Context == "":
		return s.Client.Place()
	}
	return s.Client.Place() + " (" + s.Client.Server + ")"
}

// origin is where and when a report says that its facts come from.
func (s *session) origin() (place string, now func() time.Time) {
	switch {
	case s.printer.ManyContexts:
		var contexts []string
		for _, m := range s.members {
			contexts = append(contexts, m.Context)
		}
		return text.Pick(len(contexts), "context ", "contexts ") + strings.Join(contexts, ", "), time.Now
	case s.Client == nil:
		return s.files, s.Source.Now
	}
	return s.Client.Place(), s.Source.Now
}

// question asks about doing something in that many clusters.
func (s *session) question(what string, clusters int) string {
	place := s.place(clusters)
	if s.Client != nil {
		place = s.Client.Place()
	}
	return text.Capital(what) + " in " + place + "?"
}

// reportMissing prints an error for each name that no cluster has, and reports whether there was one.
func (s *session) reportMissing(covered ...scan.Coverage) bool {
	if len(covered) == 0 {
		return false
	}
	everywhere := covered[0]
	everywhere.Missing = slices.DeleteFunc(slices.Clone(everywhere.Missing), func(target podstate.Owner) bool {
		return slices.ContainsFunc(covered, func(c scan.Coverage) bool { return !slices.Contains(c.Missing, target) })
	})
	return s.printer.Missing(everywhere)
}

// finishReading ends a command that changes nothing.
func (s *session) finishReading(err error, covered ...scan.Coverage) error {
	if err != nil {
		return err
	}
	return exitAfter(false, s.reportMissing(covered...) || s.printer.AnyFailed(), false)
}
