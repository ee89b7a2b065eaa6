package cmd

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/exit"
	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/report"
	"github.com/podgc/kubectl-podgc/pkg/internal/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// session is one run's source and output, once its flags have passed.
type session struct {
	ui      *console.Console
	printer *report.Printer
	scope   filter.Scope
	source  source.Source
	// client is nil when the source is files.
	client *kube.Client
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
	s.printer.ManyNamespaces = s.scope.Namespace == ""
	s.printer.Commands = commandsLike(cmd, s)
	return s, nil
}

func (s *session) connect(a *app, f *scopeFlags, args []string) (err error) {
	if s.client, err = kube.Connect(a.connection, kube.Options{QPS: f.qps, Warn: s.ui.Warn, ClockSkew: s.warnOfSkew}); err != nil {
		return err
	}
	s.source, s.place = &source.Cluster{Client: s.client, ChunkSize: f.chunkSize}, s.client.Place()
	if s.client.Context != "" {
		s.place += " (" + s.client.Server + ")"
	}
	if f.usesContextNamespace(args) {
		s.scope.Namespace = s.client.Namespace
	}
	return nil
}

// readFiles gives way to an interrupt, which neither a read of a pipe nor the decoder would.
func (s *session) readFiles(ctx context.Context, f *scopeFlags) error {
	var files *source.Files
	done := make(chan error, 1)
	progress := s.ui.StartProgress("reading", 0)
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
	if progress.Stop(); err != nil {
		return err
	}
	s.source, s.place = files, strings.Join(f.files, ", ")
	if files.Archived() {
		s.ui.Err.Line(console.Faint, "Archived pods are shown as of their archiving; --now sets another time.")
	}
	return nil
}

// reportMissing prints an error for each name that does not exist, and reports whether there was one.
func (s *session) reportMissing(covered scan.Coverage) bool {
	for _, message := range covered.Missing {
		s.ui.Err.Verbatim(console.Plain, "error: "+message)
	}
	return len(covered.Missing) > 0
}

// finishReading ends a command that changes nothing.
func (s *session) finishReading(covered scan.Coverage, err error) error {
	if err != nil {
		return err
	}
	return exit.After(false, s.reportMissing(covered), false)
}

// warnIfOld comes before any change.
func (s *session) warnIfOld(ctx context.Context) {
	const oldestSupported = 25
	if server := s.source.Version(ctx); kube.Before(server, oldestSupported) {
		s.ui.Warn(fmt.Sprintf("this server is %s and podgc supports 1.%d and later; on older ones evictions may fail, and removing a Job's pod can make its work run again", server, oldestSupported))
	}
}

func (s *session) warnOfSkew(ahead time.Duration) {
	direction := "ahead of"
	if ahead < 0 {
		direction = "behind"
	}
	s.ui.Warn(fmt.Sprintf("this machine's clock is %s %s the API server's; ages are judged by the earlier of the two", text.Duration(ahead.Abs().Round(time.Minute)), direction))
}
