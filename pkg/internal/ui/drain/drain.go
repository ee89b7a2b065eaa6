// Package drain prints what holds up a drain.
package drain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/budgets"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/rejection"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Verdict says in a sentence whether a drain would be held up.
func Verdict(pl *clusterplan.Planned, d explain.Drain) string {
	return view.In(pl.Context) + drainVerdict(d, text.Some(pl.Scope.Nodes, 3), beyondNodes(pl.Scope))
}

// Print prints why a drain of the plan's nodes would be stuck.
func Print(v view.View, pl *clusterplan.Planned, d explain.Drain) {
	out, narrowed := v.Out, beyondNodes(pl.Scope)
	v.Commands = v.Commands.In(pl.Context)
	out.Line(console.Strong, Verdict(pl, d))
	if narrowed != "" {
		out.Line(console.Caution, "The other pods there were not checked, and may hold up a drain.")
	}
	budgets.Refusals(v, out, d.Refused, nil)
	for _, item := range d.Stuck {
		out.Blank()
		out.Line(console.Caution, fmt.Sprintf("%s is stuck Terminating: %s.", v.SomePods([]*plan.Item{item}, 1), item.Cause))
		out.Command(v.Commands.Explain(item.Namespace, item.AsTarget()))
	}
	drainObstacles(v, d)
	if len(d.Unknown) > 0 {
		out.Blank()
		out.Line(console.Caution, fmt.Sprintf("No forecast for %s, because %s.", text.Count(len(d.Unknown), "pod"), budgets.Why(d.Unknown[0].Budget)))
	}
	if len(d.Bystanders) > 0 {
		out.Blank()
		out.Linef("Also there: %s.", view.CountByReason(d.Bystanders))
		out.Command(v.Commands.List())
	}
	landing(v, d)
	drainCommand(v, d)
	v.Hint(coverage.Scanned(pl.Coverage) + ".")
}

// PrintVerdict ends the page with the one word that a script would go by.
func PrintVerdict(v view.View, report *explain.Report) {
	verdict, why := report.WorstDrain()
	style := map[api.DrainVerdict]console.Style{api.DrainClear: console.Good, api.DrainUnknown: console.Caution}
	v.Out.Blank()
	v.Out.Line(cmp.Or(style[verdict], console.Bad), "Verdict: "+string(verdict)+", since "+why+".")
}

// drainVerdict must not read as an all-clear for the node when only some of its pods were seen.
func drainVerdict(d explain.Drain, nodes, narrowed string) string {
	verdict := fmt.Sprintf("No budget holds up a drain of %s, and nothing else does (%s to evict)", nodes, text.Count(d.Pods, "pod"))
	switch {
	case d.Obstacles > 0:
		verdict = fmt.Sprintf("A drain of %s is held up by %s of its %s", nodes, text.Number(d.Obstacles), text.Count(d.Pods, "pod"))
	case d.Pods == 0:
		verdict = "No pod that a drain would evict was found on " + nodes
	case len(d.Unknown) > 0:
		verdict = "podgc cannot tell whether a budget holds up a drain of " + nodes
	}
	if narrowed != "" {
		verdict += ", counting only pods " + narrowed
	}
	return verdict + "."
}

// beyondNodes completes "pods ..." with all that narrows the scope but its nodes. It may be empty.
func beyondNodes(scope podfilter.Scope) string {
	var parts []string
	add := func(narrows bool, criterion podfilter.Criterion) {
		if narrows {
			parts = append(parts, rejection.Describe(podfilter.Rejection{Criterion: criterion}, scope).Wanted)
		}
	}
	if scope.Namespace != "" {
		parts = append(parts, "in "+coverage.NamespacesOf(scope))
	}
	add(scope.Labels != nil, podfilter.ByLabels)
	add(scope.Fields != nil, podfilter.ByFields)
	add(len(scope.ExcludedNamespaces) > 0 || scope.NamespaceSelector != nil, podfilter.ByExcludedNamespace)
	return strings.Join(parts, " ")
}

// drainObstacles names what holds up a drain beside budgets.
func drainObstacles(v view.View, d explain.Drain) {
	out := v.Out
	say := func(items []*plan.Item, why string) {
		if len(items) > 0 {
			out.Blank()
			out.Line(console.Caution, v.SomePods(items, view.Screenful)+": "+why+".")
		}
	}
	say(d.OnLostNode, "the node is not Ready, so no kubelet will confirm the stop that a drain waits for")
	say(d.Unmanaged, "no controller would make a replacement, so kubectl drain stops unless you pass --force")
	say(d.WithEmptyDir, "emptyDir data would be lost, so kubectl drain stops unless you pass --delete-emptydir-data")
	for _, alike := range plan.Split(d.Slow, explain.GraceLeft) {
		say(alike, "a long grace period makes a drain wait up to "+text.Duration(explain.GraceLeft(alike[0]).Round(time.Second)))
	}
}

// landing says whether the pods could land elsewhere.
func landing(v view.View, d explain.Drain) {
	if d.Pods == 0 {
		return
	}
	v.Out.Blank()
	switch {
	case !d.Placed:
		v.Out.Line(console.Caution, "The other nodes were not read, so podgc cannot tell whether the pods could land elsewhere.")
	case len(d.Homeless) == 0:
		v.Out.Line(console.Plain, "The pods that would be replaced could land elsewhere, as far as podgc can test.")
	}
	byFilter := map[fit.Filter][]*plan.Item{}
	for _, pod := range d.Homeless {
		byFilter[pod.Filter] = append(byFilter[pod.Filter], pod.Item)
	}
	for _, filter := range slices.Sorted(maps.Keys(byFilter)) {
		why := "the other nodes " + filter.String()
		if d.NoOtherNode {
			why = "there is no other node"
		}
		v.Out.Line(console.Bad, v.SomePods(byFilter[filter], view.Screenful)+" could land nowhere else, and would stay Pending: "+why+".")
	}
}

// drainCommand has the flags that these pods need.
func drainCommand(v view.View, d explain.Drain) {
	if len(d.Nodes) == 0 {
		return
	}
	args := command.Words("drain")
	for _, node := range d.Nodes {
		args = args.With(command.Name(node))
	}
	for _, flag := range []struct {
		name command.Args
		pods int
	}{
		{command.Words("--ignore-daemonsets"), d.DaemonSetPods},
		{command.Words("--delete-emptydir-data"), len(d.WithEmptyDir)},
		{command.Words("--force"), len(d.Unmanaged)},
	} {
		if flag.pods > 0 {
			args = args.With(flag.name)
		}
	}
	if line := v.Commands.Kubectl("", args); line != "" {
		v.Out.Blank()
		v.Out.Line(console.Plain, "To drain:")
		v.Out.Command(line)
	}
}
