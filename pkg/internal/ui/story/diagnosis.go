package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// describeDiagnosis gives the code, what decided it, and the facts that its fix needs.
func describeDiagnosis(s *explain.Story) []string {
	d := s.Diagnosis
	if d.Code == "" {
		return nil
	}
	var from string
	switch d.Source {
	case diagnose.FromStatus:
		from = "its status"
	case diagnose.FromEvents:
		from = "its events"
	case diagnose.FromNode:
		from = "its node"
	case diagnose.FromOwner:
		from = "its owner"
	case diagnose.FromLog:
		from = "its log"
	}
	lines := []string{fmt.Sprintf("%s (%s), from %s: %s", d.Code, s.Advice.Removal, from, catalog.DiagnosisRow(d.Code).Meaning)}
	// The pod's own messages stand beside its containers and its status.
	if quote := text.OneLine(d.Quote, view.QuoteLength); quote != "" && (d.Source != diagnose.FromStatus || s.Container == "" && s.Pod().Status.Message == "") {
		lines = append(lines, quote)
	}
	if root := s.RootCause(); root != d.Code {
		lines = append(lines, fmt.Sprintf("Its root cause is %s: %s.", root, catalog.RootCauseRow(root).Meaning))
	}
	if s.CodeInDoubt() {
		lines = append(lines, "Evidence that could not be read may give another answer.")
	}
	return append(lines, facts(s)...)
}

func facts(s *explain.Story) []string {
	c, found := podstate.FindContainer(s.Pod(), s.Seen().Container)
	spec := &corev1.Container{}
	if found {
		spec = c.Spec
	}
	switch s.Diagnosis.Code {
	case catalog.LivenessProbe:
		return describeProbe(s, "liveness", spec.LivenessProbe)
	case catalog.StartupProbe:
		return describeProbe(s, "startup", spec.StartupProbe)
	case catalog.ReadinessProbe:
		return describeProbe(s, "readiness", spec.ReadinessProbe)
	case catalog.OutOfMemory:
		if limit := spec.Resources.Limits.Memory(); !limit.IsZero() {
			return []string{"Its memory limit is " + limit.String() + "."}
		}
		return []string{"It has no memory limit of its own, so its pod or its node ran out."}
	case catalog.BadCommand:
		if len(spec.Command) > 0 {
			return []string{"Its command is " + text.OneLine(strings.Join(s.Masker.Args(spec.Command), " "), messageLength)}
		}
	case catalog.WrongArchitecture:
		if s.HostNode != nil {
			return []string{"Node " + s.Node + " is " + cmp.Or(s.HostNode.Status.NodeInfo.Architecture, s.HostNode.Labels[corev1.LabelArchStable], "of an unknown architecture") + "."}
		}
	case catalog.InsufficientResources:
		return describeRequests(s)
	case catalog.UntoleratedTaint:
		return describeTaints(s)
	case catalog.NodeSelector:
		if len(s.Pod().Spec.NodeSelector) > 0 {
			return []string{"Its nodeSelector is " + labels.FormatLabels(s.Pod().Spec.NodeSelector) + "."}
		}
	case catalog.ReadinessGate:
		var gates []string
		for _, gate := range s.Pod().Spec.ReadinessGates {
			if met := podstate.Condition(s.Pod(), gate.ConditionType); met == nil || met.Status != corev1.ConditionTrue {
				gates = append(gates, "Gate "+string(gate.ConditionType)+" is not True.")
			}
		}
		return gates
	case catalog.NodePressure:
		return whyItLandsThere(s)
	default:
	}
	return nil
}

func describeProbe(s *explain.Story, kind string, probe *corev1.Probe) []string {
	if probe == nil {
		return nil
	}
	return []string{"The " + kind + " probe is " + text.OneLine(podstate.DescribeProbe(probe, s.Masker), messageLength)}
}

func describeRequests(s *explain.Story) (lines []string) {
	requests := resourcehelper.PodRequests(s.Pod(), resourcehelper.PodResourcesOptions{})
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		request := requests[name]
		if !strings.Contains(s.Diagnosis.Quote, "Insufficient "+string(name)) {
			continue
		}
		line := fmt.Sprintf("It requests %s %s", &request, name)
		if len(s.Nodes) > 0 {
			var largest resource.Quantity
			for i := range s.Nodes {
				if allocatable := s.Nodes[i].Status.Allocatable[name]; allocatable.Cmp(largest) > 0 {
					largest = allocatable
				}
			}
			line += fmt.Sprintf(", and the largest node has %s allocatable", &largest)
		}
		lines = append(lines, line+".")
	}
	return lines
}

// describeTaints names the taints, which newer schedulers do not.
func describeTaints(s *explain.Story) []string {
	untolerated := sets.New[string]()
	for i := range s.Nodes {
		for _, t := range s.Nodes[i].Spec.Taints {
			if t.Effect != corev1.TaintEffectPreferNoSchedule && !taint.Tolerated(s.Pod().Spec.Tolerations, t) {
				untolerated.Insert(t.ToString())
			}
		}
	}
	if len(untolerated) == 0 {
		return nil
	}
	return []string{"It does not tolerate " + text.Some(sets.List(untolerated), 5) + "."}
}

// whyItLandsThere names what gets new pods past the taint that keeps others off a node under pressure.
func whyItLandsThere(s *explain.Story) (lines []string) {
	if s.Workload != nil && s.Workload.Template().Spec.NodeName != "" {
		lines = append(lines, "New pods keep landing there because the template sets nodeName, which bypasses the scheduler.")
	}
	key := diagnose.PressureTaint(s.Diagnosis.Quote)
	if s.Managed && taint.Tolerated(s.Pod().Spec.Tolerations, corev1.Taint{Key: key, Effect: corev1.TaintEffectNoSchedule}) {
		lines = append(lines, "New pods keep landing there because a toleration lets them past the taint "+key+".")
	}
	return lines
}
