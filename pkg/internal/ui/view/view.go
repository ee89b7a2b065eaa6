// Package view is what every printer knows of the run: the streams, the format and how it was started.
package view

import (
	"bufio"
	"slices"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/suggest"
)

const (
	// Screenful is how many pods are listed one by one.
	Screenful = 20
	// ErrorLength bounds an error.
	ErrorLength = 500
	// QuoteLength bounds a message from the cluster.
	QuoteLength = 700
)

// View is passed by value, and holds nothing that changes while printing.
type View struct {
	*console.Console
	output.Format
	// Commands writes the commands that the output suggests.
	Commands suggest.Commands
	// ManyNamespaces and ManyContexts each add a column.
	ManyNamespaces, ManyContexts bool
	// Scope is where the run looks, for saying why a pod is left out.
	Scope podfilter.Scope
	// Place names the contexts or the files, and Now is their time. Both are empty if none was read.
	Place string
	Now   func() time.Time
	// Server is the address of a lone cluster whose Place is a context.
	Server string
	// Files is nil for a cluster.
	Files *source.Files
	// Pass starts the first line of a timer's pass. It is empty for a single run.
	Pass string
	// Squeeze is how many steps tighter than usual the page is, so that it fits a terminal.
	Squeeze int
}

// FitOnScreen prints the page with the least Squeeze at which it fits the terminal, or else with the
// most. It reports whether it fits. Wide output is never squeezed.
func (v View) FitOnScreen(most int, page func(View)) (fits bool) {
	draw := func(c *console.Console) {
		trial := v
		trial.Console = c
		page(trial)
	}
	for fits = v.OnOneScreen(draw); !fits && !v.Wide && v.Squeeze < most; fits = v.OnOneScreen(draw) {
		v.Squeeze++
	}
	page(v)
	return fits
}

// StartPass prints the heading of a timer's pass.
func (v View) StartPass() {
	if v.Pass != "" {
		v.Err.Line(console.Faint, v.Pass+".")
	}
}

// People is the stream for plans and results.
func (v View) People() *console.Stream {
	if v.ForPrograms() || v.Markdown {
		return v.Err
	}
	return v.Out
}

// Where names the files, the cluster with its address, or the clusters of which that many were reached.
func (v View) Where(clusters int) string {
	switch {
	case v.ManyContexts:
		return text.Count(clusters, "context")
	case v.Server != "":
		return v.Place + " (" + v.Server + ")"
	}
	return v.Place
}

// Hint prints a line on standard error, unless it is empty.
func (v View) Hint(line string) {
	if line != "" {
		v.Err.Line(console.Plain, line)
	}
}

// About prints a hint about one cluster, unless the line is empty.
func (v View) About(context, line string) {
	if line != "" {
		v.Hint(In(context) + line)
	}
}

// Error prints an error that does not end the run.
func (v View) Error(message string) { v.Err.Line(console.Plain, "error: "+message) }

// PrintPodNames is -o name for pods.
func (v View) PrintPodNames(pods []string) error {
	names := make([]string, len(pods))
	for i, pod := range pods {
		names[i] = command.Pod(pod).String()
	}
	return v.PrintNames(names)
}

// PrintNames is -o name. People pipe it into commands, so it leaves out a name that package command has withheld.
func (v View) PrintNames(names []string) error {
	out := bufio.NewWriterSize(v.Out, 64<<10)
	for _, name := range names {
		if name != "" {
			_, _ = out.WriteString(name + "\n") // Flush reports it.
		}
	}
	return out.Flush()
}

// SomePods names a few of the items' pods.
func (v View) SomePods(items []*plan.Item, limit int) string {
	names := make([]string, len(items))
	for i, item := range v.Sorted(items) {
		names[i] = item.Name
		if v.ManyNamespaces {
			names[i] = PodName(item.Match)
		}
	}
	return text.Some(names, limit)
}

// Steps prints things to do next.
func (v View) Steps(out *console.Stream, steps []api.Step) {
	for _, step := range steps {
		if step.Command == "" {
			out.Line(console.Plain, "  "+step.What+".")
			continue
		}
		out.Line(console.Plain, "  "+step.What+":")
		out.Command(step.Command)
	}
}

// WarnOfContext ends a page about files that suggests a command for a cluster.
func (v View) WarnOfContext(out *console.Stream, steps []api.Step) {
	onCluster := func(step api.Step) bool { return step.Command != "" && !strings.Contains(step.Command, " -f ") }
	if v.Files != nil && slices.ContainsFunc(steps, onCluster) {
		out.Line(console.Caution,
			"A command without -f acts on a cluster. Check that your context is the one that the files came from.")
	}
}

// Optional returns the columns if they are wanted.
func Optional[T any](wanted bool, columns ...console.Column[T]) []console.Column[T] {
	if !wanted {
		return nil
	}
	return slices.Clone(columns)
}
