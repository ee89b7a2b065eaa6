package suggest

import (
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Next is what to do about pods of one namespace that fail alike. The story is of one of them.
func (c Commands) Next(s *explain.Story, alike []*plan.Item) []api.Step {
	switch {
	case s.Reason == selector.TerminatingStuck:
		return c.unstick(s)
	case slices.Contains(s.Holds, selector.HoldMirror):
		return nil
	case slices.Contains(s.Holds, selector.HoldKeep):
		return []api.Step{{What: "If it need not be kept any longer", Command: c.Kubectl(s.Namespace, "annotate", Pod(s.Name), "podgc/keep-")}}
	case s.Diagnosis.Code == catalog.NodeLost && s.Diagnosis.Removal != catalog.Helps:
		return c.fence(s)
	}
	var steps []api.Step
	if s.Diagnosis.Siblings == diagnose.OnlyThisNode {
		steps = append(steps, api.Step{What: "First keep new pods off that node", Command: c.Kubectl("", "cordon", s.Node)})
	}
	if job := podstate.Controller(s.Pod); job.Kind == podstate.Job && !s.Finished && s.Reason != "" && s.Diagnosis.Removal != catalog.Helps {
		steps = append(steps, api.Step{
			What:    "A Job keeps the template that it was made with. If the fix lies in that, the Job must go",
			Command: c.Kubectl(s.Namespace, "delete", Target(job)),
		})
	}
	what := "If you want " + text.Pick(len(alike), "it", "them") + " removed"
	if s.Diagnosis.Removal == catalog.Helps {
		what = "Remove " + text.Pick(len(alike), "it", "them")
	}
	switch {
	case s.Budget.Verdict() == budget.Blocked || s.Reason == "":
		return append(steps, c.PastBudget(alike)...)
	case s.Reason == selector.Restarting:
		return steps
	case len(alike) > podsByName:
		args := []string{string(plan.Evict), Target(s.Owner), "--reason", string(s.Reason), "--diagnosis", string(s.Item.Diagnosis.Code)}
		return append(steps, api.Step{What: what, Command: c.Podgc(s.Namespace, args...)})
	}
	return append(steps, api.Step{What: what, Command: c.Removal(plan.Evict, alike)})
}

// podsByName is how many pods a command names one by one.
const podsByName = 5

// unstick names the ways out that podgc never takes itself.
func (c Commands) unstick(s *explain.Story) []api.Step {
	switch s.Diagnosis.Code {
	case catalog.NodeLost:
		return c.fence(s)
	case catalog.Finalizer:
		return []api.Step{{
			What:    "Only if that controller is gone for good, drop the finalizers, which skips their clean-up",
			Command: c.Kubectl(s.Namespace, "patch", Pod(s.Name), "--type=merge", "-p", `{"metadata":{"finalizers":null}}`),
		}}
	default:
		return nil
	}
}

func (c Commands) fence(s *explain.Story) []api.Step {
	if s.NodeGone() {
		return []api.Step{{What: "The cluster removes the pods of a deleted node within minutes. If this one stays, check that kube-controller-manager is running"}}
	}
	return []api.Step{{
		What:    "Bring the node back. Or, only once it is powered off for certain, fence it",
		Command: c.Kubectl("", "taint", "node", s.Node, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"),
	}}
}

// Removal is the command that removes just these pods of one namespace, whatever may hold them back.
func (c Commands) Removal(method plan.Method, items []*plan.Item) string {
	args := []string{string(method)}
	reasons, allow, running := sets.New[selector.Reason](), sets.New[selector.Hold](), false
	for _, item := range items {
		args = append(args, Pod(item.Name))
		reasons.Insert(item.Reason)
		for _, hold := range item.Holds {
			running = running || hold == selector.HoldRunning
			if catalog.HoldRow(hold).Lift == catalog.ByAllow {
				allow.Insert(hold)
			}
		}
	}
	if !sets.New(catalog.DefaultReasons()...).IsSuperset(reasons) {
		args = append(args, "--reason", text.Join(sets.List(reasons), ","))
	}
	if len(allow) > 0 {
		args = append(args, "--allow", text.Join(sets.List(allow), ","))
	}
	if running {
		args = append(args, "--timeout", "5m")
	}
	return c.Podgc(items[0].Namespace, append(args, c.safeguards(items[0].Context)...)...)
}

// safeguards keeps the clusters' archives apart, as the run itself does.
func (c Commands) safeguards(context string) []string {
	words := slices.Clone(c.Safeguards)
	if i := slices.Index(words, "--archive"); i >= 0 && context != "" {
		words[i+1] = filepath.Join(words[i+1], api.FileName(context))
	}
	return words
}
