package report

import (
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// StartPass forgets the last pass.
func (p *Printer) StartPass() { p.failures, p.onlyTrouble = nil, false }

// Failures names each cluster that is left out, so that none reads as clean.
func (p *Printer) Failures(failures []fleet.Failure) {
	for _, f := range failures {
		p.failures = append(p.failures, api.ClusterError{Context: f.Context, Error: text.OneLine(f.Err.Error(), errorLength)})
		p.Error(in(f.Context) + text.OneLine(f.Err.Error(), errorLength))
	}
}

// AnyFailed reports whether the pass has left a cluster out.
func (p *Printer) AnyFailed() bool { return len(p.failures) > 0 }

// Error prints an error that does not end the run.
func (p *Printer) Error(message string) { p.ui.Err.Line(console.Plain, "error: "+message) }

// leftOutClusters ends a summary, where an error at the top may have scrolled away.
func (p *Printer) leftOutClusters() {
	var contexts []string
	for _, f := range p.failures {
		contexts = append(contexts, f.Context)
	}
	if len(contexts) > 0 {
		p.ui.Err.Line(console.Bad, "This is incomplete: "+text.Pick(len(contexts), "context ", "contexts ")+text.Some(contexts, 10)+" failed.")
	}
}

// in starts a sentence about one cluster of several, and is empty in a run over one.
func in(context string) string {
	if context == "" {
		return ""
	}
	return "context " + context + ": "
}

// about prints a hint about one cluster, unless the line is empty.
func (p *Printer) about(context, line string) {
	if line != "" {
		p.hint(in(context) + line)
	}
}

// podName tells a pod from all others of the run.
func podName(m *rule.Match) string { return strings.TrimSpace(m.Context + " " + m.Key()) }
