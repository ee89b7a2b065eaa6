package suggest

import (
	"cmp"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/remedy"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Next is what to do about pods of one namespace that fail alike: first the fix, then any removal.
func (c Commands) Next(s *explain.Story, alike []*plan.Item) []api.Step {
	return slices.Concat(c.Spell(cmp.Or(s.Root, &cause.Cause{}).Steps...), c.forPods(s.Item, s.NodeState, alike))
}

// ForProblem is what to do about a problem. Without an explanation, that is to get one.
func (c Commands) ForProblem(p *problem.Problem, explained *explain.Report) []api.Step {
	c = c.In(p.Context)
	if explained == nil {
		w := p.Workloads[0]
		return offer(api.Step{What: "Follow it to its root cause", Effect: command.Reads}, c.Explain(w.Namespace, w.Owner))
	}
	steps := c.Spell(p.Steps...)
	for _, trouble := range explained.Troubles[p] {
		for _, next := range c.forPods(trouble.Example, trouble.Node, trouble.Items) {
			if !slices.Contains(steps, next) {
				steps = append(steps, next)
			}
		}
	}
	return steps
}

// Spell writes the steps that the user has the right to take.
func (c Commands) Spell(steps ...command.Step) (spelt []api.Step) {
	for _, s := range steps {
		next := api.Step{What: s.What, Effect: s.Effect, Needs: s.Needs}
		if !s.Args.IsZero() {
			spelt = append(spelt, offer(next, c.lineOf(s))...)
		} else if s.What != "" {
			spelt = append(spelt, next)
		}
	}
	return c.allowed(spelt)
}

func (c Commands) lineOf(s command.Step) string {
	if s.Program == command.Helm {
		return c.helm(s.Needs.Namespace, s.Args)
	}
	first := c.Kubectl(s.Needs.Namespace, s.Args)
	if s.PipedTo.IsZero() || first == "" {
		return first
	}
	return first + " | " + c.Kubectl(s.Needs.Namespace, s.PipedTo)
}

// offer gives the step its command. It gives no step if the command was withheld.
func offer(next api.Step, line string) []api.Step {
	if line == "" {
		return nil
	}
	next.Command = line
	return []api.Step{next}
}

func (c Commands) allowed(steps []api.Step) []api.Step {
	return slices.DeleteFunc(steps, func(next api.Step) bool { return c.Denied[c.context].Has(next.Needs) })
}

func (c Commands) forPods(item *plan.Item, node diagnose.NodeState, alike []*plan.Item) (steps []api.Step) {
	for _, action := range remedy.ForPod(item, node) {
		steps = append(steps, c.spell(action, item, alike)...)
	}
	return c.allowed(steps)
}

func (c Commands) spell(action remedy.Action, item *plan.Item, alike []*plan.Item) []api.Step {
	next := command.Step{Effect: command.Removes, Needs: action.Needs(item.Namespace)}
	switch action {
	case remedy.Unkeep:
		return c.Spell(remedy.UnkeepSteps(item)...)
	case remedy.Fence:
		next.What = "Bring the node back. Or, only once it is powered off for certain, fence it"
		next.Args = command.Words("taint", "node").With(
			command.Name(item.Node), command.Words("node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"))
	case remedy.AwaitCollector:
		next.What = "The cluster removes the pods of a deleted node within minutes. " +
			"If this one stays, check that kube-controller-manager is running"
		next.Effect = command.Reads
	case remedy.DropFinalizers:
		next.What = "Only if that controller is gone for good, drop the finalizers, which skips their clean-up"
		next.Args = command.Patch(item.AsTarget(), `{"metadata":{"finalizers":null}}`)
	case remedy.DeleteJob:
		next.What = "A Job keeps the template that it was made with. If the fix lies in that, the Job must go"
		next.Args = command.Words("delete").With(command.Object(podstate.Controller(item.Pod())))
	case remedy.PassBudget:
		return c.PastBudget(alike)
	case remedy.BypassBudget:
		notReady := plan.Where(alike, func(item *plan.Item) bool { return !item.Ready })
		if len(notReady) == 0 {
			return nil
		}
		return c.removalStep("Only as a last try, bypass the budget and delete", plan.Delete, notReady[:min(len(notReady), mostPodsByName)])
	case remedy.Remove:
		return c.removeAlike(alike)
	}
	return c.Spell(next)
}

func (c Commands) removalStep(what string, method plan.Method, items []*plan.Item) []api.Step {
	// Naming a pod lifts its emptydir hold, so the step must say what that hold guards.
	lost := sets.New[string]()
	for _, item := range items {
		if slices.Contains(item.IfNamed().Holds, selector.HoldEmptyDir) {
			lost.Insert(podstate.LostWithPod(item.Pod())...)
		}
	}
	if len(lost) > 0 {
		what += " (the data in " + text.Some(sets.List(lost), len(lost)) + " is lost)"
	}
	return offer(removes(what, method, items[0]), c.removal(method, items))
}

func removes(what string, method plan.Method, item *plan.Item) api.Step {
	return api.Step{What: what, Effect: command.Removes, Needs: remedy.ToRemove(method, item.Namespace)}
}

// removeAlike covers no more than the pods that were shown, so it keeps the run's filters. It names
// live pods, since a selection by flags does not see what their logs have shown.
func (c Commands) removeAlike(alike []*plan.Item) []api.Step {
	first, them := alike[0], text.Pick(len(alike), "it", "them")
	methods := []plan.Method{plan.Evict, plan.Delete}
	what := "Remove " + them
	switch {
	case first.Finished:
		slices.Reverse(methods)
		what = "Tidy " + them + " away"
	case first.Advice.Basis == advice.NothingDiffers && !verifies(alike):
		what = "Only as a last try, since nothing would differ in a new pod"
	case verifies(alike):
		what = "Try one, and remove the others if its replacement works"
	case first.Advice.Removal == catalog.MayHelp:
		what = "To try a new pod"
	}
	method := methods[0]
	if c.Denied[c.context].Has(remedy.ToRemove(method, first.Namespace)) {
		method = methods[1]
	}
	if len(alike) <= podsByName || !first.Finished || !c.SelectsByOwner(first) {
		return c.removalStep(what, method, alike[:min(len(alike), mostPodsByName)])
	}
	// Every evicted pod may go, but of other pods only those that were shown.
	byDiagnosis := first.Reason != selector.Evicted || c.Subcommand != "explain" || len(c.Targets) > 0 || slices.Contains(c.Selection, "--diagnosis")
	return offer(removes(what, method, first), c.Podgc(first.Namespace, command.Name(string(method)), c.selectAlike(first, byDiagnosis)))
}

// verifies is true where the evidence does not settle it, and there is more than one pod at stake.
func verifies(items []*plan.Item) bool {
	return len(items) > 1 && !items[0].Finished && items[0].Advice.Removal == catalog.MayHelp
}

// SelectsByOwner reports whether the item's owner and reason, with the run's filters, select no pod
// that the run did not. They would select more than a policy, a list, other names or a STATUS word has.
func (c Commands) SelectsByOwner(item *plan.Item) bool {
	r := cmp.Or(item.Rule, item.Rejection.Rule, &podfilter.Rule{})
	onlyOwner := len(c.Targets) == 0 || slices.Contains(c.Targets, item.Owner)
	return onlyOwner && !c.FixedRules && len(r.Reasons.Words) == 0 && len(r.Removals) <= 1
}

const (
	// podsByName is how many pods a command names one by one, and mostPodsByName how many if it must.
	podsByName     = 5
	mostPodsByName = 50
)

// removal is the command that removes just these pods of one namespace, whatever may hold them back.
func (c Commands) removal(method plan.Method, items []*plan.Item) string {
	args := []command.Args{command.Name(string(method))}
	reasons, allow, running := sets.New[selector.Reason](), sets.New[selector.Hold](), false
	for _, item := range items {
		args = append(args, command.Pod(item.Name))
		reasons.Insert(item.ReasonIfNamed())
		for _, hold := range item.IfNamed().Holds {
			running = running || hold == selector.HoldRunning
			if catalog.HoldRow(hold).Lift == catalog.ByAllow {
				allow.Insert(hold)
			}
		}
	}
	if !sets.New(catalog.DefaultReasons()...).IsSuperset(reasons) {
		args = append(args, command.Option("--reason", text.Join(sets.List(reasons), ",")))
	}
	if len(allow) > 0 {
		args = append(args, command.Option("--allow", text.Join(sets.List(allow), ",")))
	}
	if running {
		args = append(args, command.Words("--timeout", "5m"))
	}
	// A removal's own hints keep its options, and explain adds this one.
	if c.Denied != nil && verifies(items) {
		args = append(args, command.Words("--verify"))
	}
	return c.Podgc(items[0].Namespace, command.Join(args...), command.Typed(c.safeguards(items[0].Context)...))
}

// safeguards keeps the clusters' archives apart, as the run itself does.
func (c Commands) safeguards(context string) []string {
	words := slices.Clone(c.Safeguards)
	if i := slices.Index(words, "--archive"); i >= 0 && context != "" {
		words[i+1] = filepath.Join(words[i+1], api.FileName(context))
	}
	return words
}
