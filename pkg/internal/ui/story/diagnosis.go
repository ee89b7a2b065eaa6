package story

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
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
	lines := []string{fmt.Sprintf("%s (%s), from %s: %s", d.Code, s.Advice.Removal, from, cause.RuleOf(d.Code).Meaning)}
	// The pod's own messages stand beside its containers and its status.
	if quote := text.OneLine(d.Quote, view.QuoteLength); quote != "" && (d.Source != diagnose.FromStatus || s.Container == "" && s.Pod().Status.Message == "") {
		lines = append(lines, quote)
	}
	if root := s.RootCause(); root != d.Code {
		lines = append(lines, fmt.Sprintf("Its root cause is %s: %s.", root, cause.RuleOf(root).Meaning))
	}
	if s.CodeInDoubt() {
		lines = append(lines, "Evidence that could not be read may give another answer.")
	}
	if details := s.DiagnosisRule().Details; details != nil {
		container := podstate.SpecOf(&s.Pod().Spec, s.Seen().Container)
		in := cause.Setting{Pod: s.Pod(), Container: container, Node: s.HostNode, Owner: s.Workload, Quote: d.Quote, Masker: s.Masker}
		lines = append(lines, details(in)...)
	}
	return lines
}
