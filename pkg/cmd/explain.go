package cmd

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/report"
	"github.com/podgc/kubectl-podgc/pkg/internal/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// podsPerWorkload is how many of the named workloads' pods are explained; the rest repeat them.
const podsPerWorkload = 3

type explainFlags struct{ selectionFlags }

func (a *app) explainCommand() *cobra.Command {
	var f explainFlags
	cmd := &cobra.Command{
		Use:   "explain [POD | KIND/NAME | REASON]...",
		Short: "Say why a pod is broken, or why a drain is stuck",
		Long: `Explain any pod: its verdict, the evidence, whether removing it will help, and
the next command. With --node, say what holds up a drain of that node. With a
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
		RunE: finishing(func(cmd *cobra.Command, args []string) error { return f.run(a, cmd, args) }),
	}
	f.register(cmd)
	return cmd
}

func (f *explainFlags) run(a *app, cmd *cobra.Command, args []string) error {
	ctx, reasons := cmd.Context(), reasonsNamed(args)
	// A pod's name has no capital, so only a reason in lower case could also be a pod.
	if len(reasons) > 0 && !slices.ContainsFunc(args, func(arg string) bool { return arg == strings.ToLower(arg) }) {
		return f.guides(a, reasons)
	}
	drain := len(args) == 0 && len(f.nodes) > 0
	var p *plan.Plan
	s, err := a.open(cmd, args, &f.scopeFlags)
	if err == nil {
		p, err = f.plan(ctx, s, scan.Options{KeepAll: drain})
	}
	switch {
	case len(reasons) > 0 && (err != nil || len(p.Scan.Missing) == len(args)):
		return f.guides(a, reasons)
	case err != nil:
		return err
	case drain:
		return s.printer.Drain(p, explain.ForecastDrain(ctx, s.source, p))
	case len(args) > 0:
		return s.finishReading(p.Scan.Coverage, explainPods(ctx, s, p))
	}
	if s.printer.ForPrograms() {
		p.Forecast(ctx, s.source)
	}
	return s.printer.Overview(p)
}

// reasonsNamed is empty unless every argument is a reason's name.
func reasonsNamed(args []string) []selector.Reason {
	var reasons []selector.Reason
	for _, arg := range args {
		reason, isReason := text.Find(arg, selector.Reasons())
		if !isReason {
			return nil
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

func (f *explainFlags) guides(a *app, reasons []selector.Reason) error {
	printer, err := report.NewPrinter(console.New(a.streams, a.color), f.output)
	if err != nil {
		return err
	}
	return printer.Guides(reasons)
}

func explainPods(ctx context.Context, s *session, p *plan.Plan) error {
	var subjects []explain.Subject
	for _, item := range p.Items {
		if item.Named {
			subjects = append(subjects, explain.Subject{Item: item})
		}
	}
	var bystanders []*plan.Item
	for _, passed := range p.Scan.Passed {
		subject := explain.Subject{Item: p.Item(passed.Candidate), NotSelected: passed.Why}
		subjects, bystanders = append(subjects, subject), append(bystanders, subject.Item)
	}
	for _, item := range plan.Newest(plan.Where(p.Items, func(item *plan.Item) bool { return !item.Named }), podsPerWorkload) {
		subjects = append(subjects, explain.Subject{Item: item})
	}
	p.Forecast(ctx, s.source, bystanders...)
	explainer := explain.Explainer{From: s.source, Ledger: p.Ledger, Commands: s.printer.Commands}
	return s.printer.Explanations(p, slices.Concat(p.Items, bystanders), explainer.Explain(ctx, subjects))
}
