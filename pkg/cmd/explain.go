package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dumpwriter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/explanation"
)

type explainFlags struct {
	selectionFlags
	admission admissionFlags
	gate      gateFlags
	follow    followFlags
	saveDump  string
}

// admissionFlags are for the commands that ask the server about the next pod.
type admissionFlags struct{ off bool }

func (f *admissionFlags) register(cmd *cobra.Command) {
	addFlags(cmd, reading, func(flags *pflag.FlagSet) {
		flags.BoolVar(&f.off, "no-admission-check", false, "send no dry-run creation of a replacement pod, which would show in the audit log")
	})
}

func (a *app) explainCommand() *cobra.Command {
	var f explainFlags
	cmd := &cobra.Command{
		Use:   "explain [POD | KIND/NAME | REASON | CODE]...",
		Short: "Show every problem with its root cause, or explain one pod",
		Annotations: map[string]string{
			commonFlagsKey: "namespace all-namespaces selector node since contexts watch wait fail-on filename output save-dump",
		},
		Long: `With no name, show every problem, the new ones first: its root cause, what it
takes down, the fix, and whether removal helps. Name a pod or a workload for
its evidence, or start from svc/, ingress/, pvc/, hpa/, ns/ or any KIND/NAME.
With --node, say whether a drain is safe. With a code, say what that means.`,
		Example: templates.Examples(`
			# What is wrong, and what do I fix?
			kubectl podgc explain --all-namespaces

			# Why is this pod broken, and will removing it help?
			kubectl podgc explain web-7d9f8c-x2x7q

			# An alert names a Service
			kubectl podgc explain svc/web

			# Wait for what a pipeline has applied, and fail as soon as it cannot succeed
			kubectl podgc explain --wait -f app.yaml

			# Hand the incident to someone else, without its secrets
			kubectl podgc explain -A --save-dump incident.tar.gz

			# Why is my drain stuck?
			kubectl podgc explain --node node-a

			# What does Evicted mean?
			kubectl podgc explain Evicted`),
		RunE: runs(a, f.toOptions),
	}
	f.register(cmd)
	f.registerContexts(cmd)
	f.admission.register(cmd)
	f.gate.register(cmd)
	f.follow.register(cmd)
	addFlags(cmd, printing, func(flags *pflag.FlagSet) {
		flags.Var(one(&f.saveDump, "FILE", asIs), "save-dump", "also save the evidence, without its secrets, as a .tar.gz that -f reads")
	})
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.Var(one(&f.nodeSelector, "SELECTOR", parseLabels).unambiguous(), "node-selector", "judge a drain of the nodes with these labels, together")
	})
	f.findsNames = true
	return cmd
}

type explainOptions struct {
	*session
	request explain.Request
	gate    gateFlags
	follow  followFlags
	// saveDump is a path, or empty.
	saveDump string
}

func (f *explainFlags) toOptions(a *app, cmd *cobra.Command, args []string) (*explainOptions, error) {
	args, err := takeNamespace(cmd, f.takeNodes(args))
	if err != nil {
		return nil, err
	}
	f.needsAllEvidence = true
	f.narrowsProblems = len(args) == 0 || f.gate.failOn != ""
	if len(args) == 0 {
		err = refuse(cmd, "applies to pods, and explain with no name shows problems; use list, or name a pod", append(holdFlags(), "sort-by")...)
	}
	rules, rulesErr := f.rules(cmd)
	if err = cmp.Or(err, rulesErr); err != nil {
		return nil, err
	}
	if err := cmp.Or(f.follow.validate(cmd), f.follow.takeManifests(cmd, args, &f.scopeFlags)); err != nil {
		return nil, err
	}
	if err := f.checkDumpPath(cmd); err != nil {
		return nil, err
	}
	var guides []explain.Topic
	if !f.follow.wait && !f.follow.watch && f.gate.failOn == "" && f.saveDump == "" {
		guides = explain.TopicsNamed(args)
	}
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
	request := explain.Request{Request: s.request(rules), Topics: guides, ForPrograms: s.ForPrograms()}
	request.PerCluster.Depth.Admission = !f.admission.off
	request.Record = f.saveDump != ""
	request.NodeSelector = f.nodeSelector
	request.PerCluster.Narrow = f.gate.failOn != ""
	return &explainOptions{s, request, f.gate, f.follow, f.saveDump}, nil
}

func (f *explainFlags) checkDumpPath(cmd *cobra.Command) error {
	switch f.saveDump {
	case "":
		return nil
	case "-":
		return errors.New("--save-dump needs a file's name, since standard output has the report")
	}
	return cmp.Or(refuse(cmd, "does not go with --save-dump, which saves one look at one cluster", "contexts", "watch"), dumpwriter.Check(f.saveDump))
}

// save comes before the report is printed, so that a closed pipe cannot lose the dump. Its result is told after it.
func (o *explainOptions) save(ctx context.Context, report *explain.Report) (tell func() error) {
	if o.saveDump == "" {
		return func() error { return nil }
	}
	err := report.SaveDump(ctx, o.saveDump)
	return func() error {
		if err == nil {
			o.Hint("Saved " + o.saveDump + ". Secrets are hidden as a best effort; look through it before you share it.")
		}
		return err
	}
}

// takeNodes reads node/NAME as --node NAME, and returns the other arguments.
func (f *explainFlags) takeNodes(args []string) []string {
	return slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
		kind, name, _ := strings.Cut(arg, "/")
		isNode := name != "" && slices.Contains([]string{"node", "nodes", "no"}, strings.ToLower(kind))
		if isNode {
			f.nodes = append(f.nodes, name)
		}
		return isNode
	})
}

// takeNamespace reads ns/NAME as -n NAME, and returns the other arguments.
func takeNamespace(cmd *cobra.Command, args []string) (others []string, err error) {
	for _, arg := range args {
		kind, name, _ := strings.Cut(arg, "/")
		switch given := cmd.Flag("namespace").Value.String(); {
		case name == "" || !slices.Contains([]string{"ns", "namespace", "namespaces"}, strings.ToLower(kind)):
			others = append(others, arg)
		case given != "" && given != name, cmd.Flags().Changed("all-namespaces"):
			return nil, fmt.Errorf("%s is one namespace, so it goes with no other and not with -A", arg)
		default:
			err = cmp.Or(err, cmd.Flags().Set("namespace", name))
		}
	}
	return others, err
}

func (o *explainOptions) run(ctx context.Context) error {
	switch {
	case o.follow.wait:
		return o.runWait(ctx)
	case o.follow.watch:
		return o.runWatch(ctx)
	}
	report, err := explain.Run(ctx, o.request, o.observer())
	if err != nil {
		return err
	}
	saved := o.save(ctx, report)
	err = explanation.Print(o.View, report)
	explanation.Missing(o.View, report)
	return o.gate.checkDrain(report, o.gate.check(report.Report, conclude(ctx, report.Status(), saved(), err)))
}
