package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

// session is one run's source and output, once its flags have passed.
type session struct {
	sweep.Cluster
	ui      *console.Console
	printer *report.Printer
	scope   rule.Scope
	// place names the source in a plan.
	place string
}

func (a *app) open(cmd *cobra.Command, args []string, f *scopeFlags) (s *session, err error) {
	s = &session{ui: console.New(a.streams, a.color)}
	if s.printer, err = report.NewPrinter(s.ui, f.output); err != nil {
		return nil, err
	}
	if s.scope, err = f.scope(args, *a.connection.Namespace); err != nil {
		return nil, err
	}
	warnOfRepeats(cmd, s.ui.Warn)
	if len(f.files) > 0 {
		err = s.readFiles(cmd.Context(), f)
	} else {
		err = s.connect(a, f, args)
	}
	if err != nil {
		return nil, err
	}
	s.printer.Scope, s.printer.ManyNamespaces = s.scope, s.scope.Namespace == ""
	s.printer.Commands = commandsLike(cmd, s)
	return s, nil
}

func (s *session) connect(a *app, f *scopeFlags, args []string) (err error) {
	if s.Client, err = kube.Connect(a.connection, kube.Options{QPS: f.qps, Warn: s.ui.Warn, ClockSkew: s.printer.ClockSkew}); err != nil {
		return err
	}
	s.Source, s.place = &source.Cluster{Client: s.Client, ChunkSize: f.chunkSize}, s.Client.Place()
	if s.Client.Context != "" {
		s.place += " (" + s.Client.Server + ")"
	}
	if f.usesContextNamespace(args) {
		s.scope.Namespace = s.Client.Namespace
	}
	return nil
}

// readFiles gives way to an interrupt, which neither a read of a pipe nor the decoder would.
func (s *session) readFiles(ctx context.Context, f *scopeFlags) error {
	var files *source.Files
	done := make(chan error, 1)
	progress := s.printer.Start(observe.Reading, 0)
	go func() {
		var err error
		files, err = source.ReadFiles(f.files, s.ui.In, f.now, progress.Add)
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
	s.Source, s.place = files, strings.Join(f.files, ", ")
	if files.Archived() {
		s.ui.Err.Line(console.Faint, "Archived pods are shown as of their archiving; --now sets another time.")
	}
	return nil
}

// question asks about doing something in the session's cluster.
func (s *session) question(what string) string {
	if s.Client == nil {
		return ""
	}
	return strings.ToUpper(what[:1]) + what[1:] + " in " + s.Client.Place() + "?"
}

// finishReading ends a command that changes nothing.
func (s *session) finishReading(covered scan.Coverage, err error) error {
	if err != nil {
		return err
	}
	return exitAfter(false, s.printer.Missing(covered), false)
}
