package cmd

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/explanation"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

type explainFlags struct{ selectionFlags }

func (a *app) explainCommand() *cobra.Command {
	var f explainFlags
	cmd := &cobra.Command{
		Use:   "explain [POD | KIND/NAME | REASON]...",
		Short: "Say why a pod is broken, or why a drain is stuck",
		Long: `Explain any pod or workload: the cause, the fix, whether removal will help, and
the evidence. With --node, say what holds up a drain of that node. With a
reason's name, or with nothing, say what reasons mean and how to prevent them.`,
		Example: templates.Examples(`
			# Why is this pod broken, and will removing it help?
			kubectl podgc explain web-7d9f8c-x2x7q

			# Why does my selection miss it?
			kubectl podgc explain web-7d9f8c-x2x7q --reason Evicted --older-than 1h

			# Why is my drain stuck?
			kubectl podgc explain --node node-a

			# What does Evicted mean?
			kubectl podgc explain Evicted`),
		RunE: runs(a, f.toOptions),
	}
	f.register(cmd)
	return cmd
}

type explainOptions struct {
	*session
	request explain.Request
}

func (f *explainFlags) toOptions(a *app, cmd *cobra.Command, args []string) (*explainOptions, error) {
	rules, err := f.rules(cmd)
	if err != nil {
		return nil, err
	}
	guides := reasonsNamed(args)
	var s *session
	// A pod's name has no capital, so only a word in lower case could be a pod.
	if len(guides) == 0 || slices.ContainsFunc(args, func(arg string) bool { return arg == strings.ToLower(arg) }) {
		s, err = a.open(cmd, args, &f.scopeFlags)
	}
	if s == nil && len(guides) > 0 {
		s, err = a.newSession(cmd, &f.scopeFlags)
	}
	if err != nil {
		return nil, err
	}
	return &explainOptions{s, explain.Request{Request: s.request(rules), Guides: guides, ForPrograms: s.ForPrograms()}}, nil
}

func (o *explainOptions) run(ctx context.Context) error {
	report, err := explain.Run(ctx, o.request, o.observer())
	if err != nil {
		return err
	}
	err = explanation.Print(o.View, report)
	coverage.Missing(o.View, report.Missing())
	return conclude(ctx, report.Status(), nil, err)
}

// reasonsNamed is empty unless every argument is a reason's name.
func reasonsNamed(args []string) []selector.Reason {
	var reasons []selector.Reason
	for _, arg := range args {
		reason, isReason := text.Find(arg, catalog.AllReasons())
		if !isReason {
			return nil
		}
		reasons = append(reasons, reason)
	}
	return reasons
}
