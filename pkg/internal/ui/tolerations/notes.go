package tolerations

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/rejection"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/story"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// whyNoCountdown is empty for a node that has a NoExecute taint.
func whyNoCountdown(node taint.NodeCountdown) string {
	switch {
	case len(node.Taints) > 0:
		return ""
	case node.AllUnready:
		return "every node is unready, which Kubernetes takes for a fault of its own, so it taints none"
	}
	return "Kubernetes taints one node every 10 s in a zone; once 55% of a zone is unready it slows to one every 100 s, " +
		"and stops if the zone has 50 nodes or fewer; or kube-controller-manager is not running"
}

func countdowns(v view.View, s *toleration.Survey) {
	out := v.Out
	if v.NoHeaders {
		out = v.Err
	}
	var quiet []string
	for _, node := range s.Nodes {
		if len(node.Taints) > 0 && len(node.Leaving) == 0 {
			quiet = append(quiet, node.Name)
			continue
		}
		out.Blank()
		if len(node.Taints) == 0 {
			out.Line(console.Caution, fmt.Sprintf("Node %s is not Ready but has no NoExecute taint, so no countdown runs: %s.", node.Name, whyNoCountdown(node)))
			continue
		}
		out.Line(console.Caution, fmt.Sprintf("Node %s is tainted %s: %s to leave, %s to stay.",
			node.Name, text.Some(node.Taints, 3), text.Count(len(node.Leaving), "pod"), text.Number(node.Staying)))
		var names []string
		for i, d := range node.Leaving {
			names = append(names, d.Namespace+"/"+d.Name)
			if i+1 == len(node.Leaving) || story.DepartureTime(node.Leaving[i+1]) != story.DepartureTime(d) {
				out.Line(console.Plain, "  "+story.DepartureTime(d)+": "+text.Some(names, view.Screenful))
				names = nil
			}
		}
	}
	if len(quiet) > 0 {
		out.Blank()
		out.Linef("NoExecute taints, but no pod here is due to leave: %s.", text.Some(quiet, 5))
	}
}

func describeDefault(d taint.Default) string {
	var how string
	switch d.Basis {
	case taint.Measured:
		how = "measured with a dry run"
	case taint.Inferred:
		how = "inferred from what most pods have"
	case taint.Assumed:
		how = "assumed, since no pod shows it"
	}
	return fmt.Sprintf("The cluster's default is %s for not-ready and %s for unreachable (%s).", d.NotReady, d.Unreachable, how)
}

func leftOut(v view.View, live *toleration.LivePods) {
	for _, rejected := range live.Rejected {
		v.Hint(rejected.Key() + " is left out: " + cmp.Or(rejection.Why(v, rejected), "it has finished") + ".")
	}
}

func surveyNotes(v view.View, s *toleration.Survey, rows []*workloadRow) {
	if !v.ForPrograms() && len(rows)+len(s.Nodes) > 0 {
		v.Err.Blank()
	}
	leftOut(v, s.LivePods)
	switch {
	case len(s.Missing) > 0 && len(rows) == 0:
		return
	case len(s.Pods) == 0:
		v.Hint(fmt.Sprintf("%s; no live pod is selected.", coverage.Scanned(s.Coverage)))
	case len(rows) == 0:
		v.Hint(fmt.Sprintf("%s; --longer-than dropped all %s selected.", coverage.Scanned(s.Coverage), text.Number(len(s.Pods))))
	case !v.ForPrograms():
		v.Hint(fmt.Sprintf("REPLACED counts from a node falling silent, and assumes %s to detect that.", text.Duration(s.Detection)))
	}
	v.Hint(describeDefault(s.Default))
	if s.NodesErr != nil {
		v.Hint("Nodes were not checked for running countdowns: " + kube.Brief(s.NodesErr) + ".")
	}
	if len(s.DeadFlagCarriers) > 0 {
		v.Warn("--pod-eviction-timeout on " + text.Some(s.DeadFlagCarriers, 3) + " does nothing. Set kube-apiserver's " +
			"--default-not-ready-toleration-seconds and --default-unreachable-toleration-seconds instead, or use --set.")
	}
	traps(v, rows)
}

func describeTraps(pod *corev1.Pod) []string {
	lines := []string{}
	for _, trap := range taint.Traps(pod) {
		switch trap.Kind {
		case taint.CatchAll:
			lines = append(lines, "a catch-all toleration (no key, no seconds) pins pods to a dead node for ever")
		case taint.NeedsFencing:
			lines = append(lines, "a StatefulSet's pod is not replaced until its node is fenced: deleted, or tainted node.kubernetes.io/out-of-service once it is off")
		case taint.EqualValue:
			lines = append(lines, fmt.Sprintf("the %s toleration with Equal %q matches nothing yet suppresses the default, so pods are deleted at once; use operator Exists", trap.Taint, trap.Value))
		case taint.Shadowed:
			lines = append(lines, fmt.Sprintf("the %s toleration of %s is shadowed by an earlier one (%s); only the first match counts", trap.Taint, trap.Ignored, trap.First))
		}
	}
	slices.Sort(lines)
	return lines
}

func traps(v view.View, rows []*workloadRow) {
	var traps []string
	victims := map[string][]string{}
	for _, row := range rows {
		for _, trap := range row.traps {
			if victims[trap] == nil {
				traps = append(traps, trap)
			}
			victims[trap] = append(victims[trap], row.workload+" in "+row.first.Namespace)
		}
	}
	for _, trap := range traps {
		v.Warn(text.Some(slices.Compact(victims[trap]), 5) + ": " + trap + ".")
	}
}
