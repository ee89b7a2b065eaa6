package cmd

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// podsPerWorkload is how many of a workload's newest pods have an explanation in a document.
const podsPerWorkload = 3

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
	request sweep.Request
	// guides are the reasons that the arguments name. With a session they may be pods' names too.
	guides []selector.Reason
}

func (f *explainFlags) toOptions(a *app, cmd *cobra.Command, args []string) (*explainOptions, error) {
	o := &explainOptions{guides: reasonsNamed(args)}
	rules, err := f.rules(cmd)
	if err != nil {
		return nil, err
	}
	// A pod's name has no capital, so only a word in lower case could be a pod.
	if len(o.guides) == 0 || slices.ContainsFunc(args, func(arg string) bool { return arg == strings.ToLower(arg) }) {
		o.session, err = a.open(cmd, args, &f.scopeFlags)
	}
	if o.session == nil && len(o.guides) > 0 {
		o.session = &session{}
		o.printer, err = report.NewPrinter(console.New(a.streams, a.color), f.output)
	}
	if err != nil {
		return nil, err
	}
	drain := len(args) == 0 && len(f.nodes) > 0
	o.request = sweep.Request{
		Selection: rule.Selection{Scope: o.scope, Rules: rules}, Scan: scan.Options{Explain: drain || len(args) > 0, KeepAll: drain || slices.ContainsFunc(o.scope.Targets, isWorkload)},
		Forecast: drain || len(args) > 0 || o.printer.ForPrograms(),
	}
	return o, nil
}

func (o *explainOptions) run(ctx context.Context) error {
	if o.Source == nil {
		return o.printer.Guides(o.guides)
	}
	switch p, err := sweep.Plan(ctx, o.Cluster, o.request, o.printer); {
	case len(o.guides) > 0 && (err != nil || len(p.Missing) == len(o.scope.Targets)):
		return o.printer.Guides(o.guides)
	case err != nil:
		return err
	case len(o.scope.Targets) == 0 && o.request.Scan.KeepAll:
		return o.printer.Drain(p, explain.ForecastDrain(p))
	case len(o.scope.Targets) == 0:
		return o.printer.Overview(p)
	default:
		return o.finishReading(o.printer.Explanations(p, o.explainNamed(ctx, p)), p.Coverage)
	}
}

func isWorkload(target podstate.Owner) bool { return target.Kind != podstate.Pod }

func (o *explainOptions) explainNamed(ctx context.Context, p *sweep.Planned) report.Explained {
	all := slices.Concat(p.Items(), p.RejectedItems())
	named := plan.Where(all, func(item *plan.Item) bool { return item.Named })
	e := report.Explained{Items: named, Workloads: explain.Workloads(ctx, p, all), Stories: map[*plan.Item]*explain.Story{}}
	subjects, told := sets.New(named...), sets.New[*plan.Item]()
	for _, w := range e.Workloads {
		for _, trouble := range w.Troubles {
			told.Insert(trouble.Items...)
			subjects.Insert(trouble.Example)
		}
	}
	ofWorkloads := plan.Where(all, told.Has)
	if o.printer.ForPrograms() {
		subjects.Insert(plan.Newest(ofWorkloads, podsPerWorkload)...)
	}
	e.Items = append(e.Items, ofWorkloads...)
	for _, story := range explain.Stories(ctx, p.Source, plan.Where(all, subjects.Has)) {
		e.Stories[story.Item] = story
	}
	return e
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
