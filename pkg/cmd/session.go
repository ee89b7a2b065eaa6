package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dump"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/notices"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// session is one run's sources and output, once its flags have passed.
type session struct {
	view.View
	fleet fleet.Fleet
	// told keeps a timer from giving the same notice in each pass.
	told sync.Map
}

func (s *session) observer() notices.Observer { return notices.Observer{View: s.View, Told: &s.told} }

// configError is a kubeconfig that leads to no cluster.
type configError struct{ error }

func (e configError) Unwrap() error { return e.error }

// only is the cluster or the files of a run that is not over several contexts.
func (s *session) only() fleet.Member { return s.fleet.Members[0] }

// newSession can print, and has no source yet.
func (a *app) newSession(cmd *cobra.Command, f *scopeFlags) (s *session, err error) {
	s = &session{View: view.View{Console: console.New(a.streams, a.color)}}
	if s.Format, err = output.Parse(f.output); err != nil {
		return nil, err
	}
	if s.Prometheus && cmd.Name() != "list" {
		return nil, errors.New("-o prometheus is for list; a timer serves its metrics with --listen")
	}
	return s, nil
}

func (a *app) open(cmd *cobra.Command, args []string, f *scopeFlags) (*session, error) {
	s, err := a.newSession(cmd, f)
	if err != nil {
		return nil, err
	}
	if s.Scope, err = f.scope(args, *a.connection.Namespace); err != nil {
		return nil, err
	}
	warnOfRepeats(cmd, s.Warn)
	switch {
	case len(f.contexts) > 0:
		err = s.connectAll(a, cmd, f, args)
	case len(f.files) > 0:
		err = s.readFiles(cmd, f)
	default:
		err = s.connectOne(a, f, args)
	}
	if err != nil {
		return nil, err
	}
	s.ManyNamespaces = s.Scope.Namespace == "" || s.ManyContexts
	s.Commands = commandsLike(cmd, s)
	return s, nil
}

func (s *session) connect(a *app, f *scopeFlags, args []string, context string) (fleet.Member, error) {
	trace := kube.Trace{Level: f.verbosity, Print: func(line string) { s.Err.Verbatim(console.Faint, line) }}
	client, err := kube.Connect(a.connection, kube.Options{
		Context: context, QPS: f.qps, Warn: s.Warn, ClockSkew: s.observer().ClockSkew, Trace: trace, Masker: f.masker,
	})
	if err != nil {
		return fleet.Member{}, configError{err}
	}
	from := &source.Cluster{Client: client, ChunkSize: f.chunkSize, Patience: s.fleet.Patience}
	m := fleet.Member{Cluster: clusterplan.Cluster{Client: client, Source: from, Context: context}, Namespace: s.Scope.Namespace}
	if f.usesContextNamespace(args) {
		m.Namespace = client.Namespace
	}
	return m, nil
}

func (s *session) connectOne(a *app, f *scopeFlags, args []string) error {
	m, err := s.connect(a, f, args, "")
	if err != nil {
		return err
	}
	s.fleet.Members = []fleet.Member{m}
	s.fleet.Patience = a.requestTimeout()
	s.Scope.Namespace = m.Namespace
	s.Place = m.Client.Place()
	s.Now = m.Source.Now
	if m.Client.Context != "" {
		s.Server = m.Client.Server
	}
	return nil
}

// requestTimeout is 0 if none was given. Connecting reports one that is malformed.
func (a *app) requestTimeout() time.Duration {
	timeout, _ := clientcmd.ParseTimeout(*a.connection.Timeout)
	return timeout
}

func (s *session) connectAll(a *app, cmd *cobra.Command, f *scopeFlags, args []string) error {
	// A token or an address meant for one cluster must not go to the others.
	forOneCluster := []string{"filename", "context", "cluster", "user", "server", "token", "client-certificate", "client-key"}
	if err := refuse(cmd, "does not go with --contexts", forOneCluster...); err != nil {
		return err
	}
	contexts, err := kube.MatchContexts(a.connection, f.contexts)
	if err != nil {
		return configError{err}
	}
	s.fleet = fleet.Fleet{Many: true, Patience: cmp.Or(a.requestTimeout(), fleet.DefaultPatience)}
	var usable []string
	for _, context := range contexts {
		if m, err := s.connect(a, f, args, context); err != nil {
			s.fleet.Unusable = append(s.fleet.Unusable, fleet.Failure{Context: context, Err: err})
		} else {
			s.fleet.Members = append(s.fleet.Members, m)
			usable = append(usable, context)
		}
	}
	s.ManyContexts = true
	s.Place = text.Pick(len(usable), "context ", "contexts ") + strings.Join(usable, ", ")
	s.Now = time.Now
	return nil
}

// interruptibly gives way to an interrupt, which neither a read of a pipe nor a decoder would.
func interruptibly(ctx context.Context, read func() error) error {
	done := make(chan error, 1)
	go func() { done <- parallel.Recover(read) }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-done:
		return err
	}
}

func (s *session) readFiles(cmd *cobra.Command, f *scopeFlags) error {
	var read *dump.Dump
	progress := s.observer().Start(observe.Reading, 0)
	options := dump.Options{Stdin: s.In, CountPods: progress.Add, Masker: f.masker, AllEvidence: f.needsAllEvidence}
	err := interruptibly(cmd.Context(), func() (err error) {
		read, err = dump.Read(f.files, options)
		return err
	})
	progress.Stop()
	// -A asks for more than a dump of one namespace has, and the report then has a gap for the rest.
	if err == nil && read.Saved != nil && (!f.allNamespaces || read.Saved.Scope.Namespace == "") {
		err = s.takeSavedScope(read.Saved.Scope, cmd.Name() == "explain")
	}
	if err != nil {
		return err
	}
	files := source.NewFiles(read, f.now, f.masker)
	s.fleet.Members = []fleet.Member{{Cluster: clusterplan.Cluster{Source: files}, Namespace: s.Scope.Namespace}}
	s.Files = files
	s.Place = strings.Join(f.files, ", ")
	s.Now = files.Now
	coverage.Files(s.View)
	return nil
}

// takeSavedScope looks where the run that saved a dump did, unless the user has said where to look.
func (s *session) takeSavedScope(saved api.DumpScope, withNames bool) error {
	scope, err := userfile.ParseScope(saved.PlanScope)
	if err != nil {
		return fmt.Errorf("the scope in %s: %w", api.DumpRecordFile, err)
	}
	if !withNames {
		scope.Targets = nil
	}
	namespace := cmp.Or(s.Scope.Namespace, saved.Namespace)
	if reflect.DeepEqual(userfile.SpellScope(s.Scope), api.PlanScope{}) && (s.Scope.Namespace == "" || namespace == saved.Namespace) {
		s.Scope = scope
	}
	s.Scope.Namespace = namespace
	return nil
}

// request is a pass over the session's sources.
func (s *session) request(rules []*podfilter.Rule) runner.Request {
	return runner.Request{Fleet: s.fleet, PerCluster: clusterplan.Request{Selection: podfilter.Selection{Scope: s.Scope, Rules: rules}}}
}
