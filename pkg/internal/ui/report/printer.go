// Package report prints plans, results and explanations, for people and for programs.
package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/printers"
	"k8s.io/kubectl/pkg/cmd/get"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/suggest"
)

const (

	// screenful is how many pods a plan lists one by one.
	screenful = 20
)

// Output is the value of -o and its companions.
type Output struct {
	Format    string
	NoHeaders bool
	SortBy    string
}

// Prometheus is the format that only list has.
const Prometheus = "prometheus"

// Formats are the values of -o; those that end in = take an argument.
func Formats() []string {
	return []string{"wide", "json", "yaml", "name", "markdown", "jsonpath=", "go-template=", "custom-columns="}
}

// Printer prints in one format.
type Printer struct {
	// Commands writes the commands that the output suggests.
	Commands suggest.Commands
	// ManyNamespaces adds a NAMESPACE column.
	ManyNamespaces bool
	// ManyContexts adds a CONTEXT column.
	ManyContexts bool
	// Scope is where the run looks, for saying why a pod is left out.
	Scope rule.Scope
	// Place names the contexts or the files, and Now is their time. A report starts with both, if it has read any.
	Place string
	Now   func() time.Time

	ui         *console.Console
	wide       bool
	namesOnly  bool
	prometheus bool
	markdown   bool
	noHeaders  bool
	order      order
	// ownOrder says that the user has chosen the order.
	ownOrder bool
	// machine prints documents. columns says that it wants their items as a list.
	machine printers.ResourcePrinter
	columns bool
	// itemByItem is the format, if it is one that can be written without the whole document in memory.
	itemByItem string
	// printed says that a document is out, so that a later pass's YAML needs a marker.
	printed bool

	// files is nil for a cluster.
	files         *source.Files
	warnedOfFiles bool
	// onlyTrouble says that a terminal is watching a change too large for a line each.
	onlyTrouble bool
	// failures are the clusters that the current pass has left out.
	failures []api.ClusterError
}

// NewPrinter checks the format, so that a bad one fails before anything is changed.
func NewPrinter(ui *console.Console, output Output) (*Printer, error) {
	p := &Printer{
		ui: ui, noHeaders: output.NoHeaders, ownOrder: output.SortBy != "",
		wide: output.Format == "wide", namesOnly: output.Format == "name", prometheus: output.Format == Prometheus, markdown: output.Format == "markdown",
	}
	var err error
	if p.order, err = parseOrder(output.SortBy); err != nil || output.Format == "" || p.wide || p.namesOnly || p.prometheus || p.markdown {
		return p, err
	}
	if output.Format == "json" || output.Format == "yaml" {
		p.itemByItem = output.Format
	}
	if p.columns = strings.HasPrefix(output.Format, "custom-columns"); p.columns {
		p.machine, err = (&get.CustomColumnsPrintFlags{NoHeaders: output.NoHeaders}).ToPrinter(output.Format)
	} else {
		flags := genericclioptions.NewPrintFlags("").WithDefaultOutput(output.Format)
		flags.JSONYamlPrintFlags.ShowManagedFields = true // there are none to take out
		p.machine, err = flags.ToPrinter()
	}
	if genericclioptions.IsNoCompatiblePrinterError(err) || strings.EqualFold(output.Format, "name") {
		return nil, fmt.Errorf("unknown output format %q; -o takes %s", output.Format, text.Or(Formats()))
	}
	if err != nil {
		return nil, fmt.Errorf("-o: %w", err)
	}
	return p, nil
}

// ForPrograms reports whether standard output is reserved for a machine format.
func (p *Printer) ForPrograms() bool { return p.machine != nil || p.namesOnly || p.prometheus }

// People is the stream for plans and results.
func (p *Printer) People() *console.Stream {
	if p.ForPrograms() || p.markdown {
		return p.ui.Err
	}
	return p.ui.Out
}

func (p *Printer) hint(line string) {
	if line != "" {
		p.ui.Err.Line(console.Plain, line)
	}
}

func (p *Printer) printNames(names []string) error {
	out := bufio.NewWriterSize(p.ui.Out, 64<<10)
	for _, name := range names {
		_, _ = out.WriteString(text.Clean(name) + "\n") // Flush reports it
	}
	return out.Flush()
}

// notNil keeps an empty list an array in JSON.
func notNil[T any](list []T) []T { return append([]T{}, list...) }

// optional returns the columns if they are wanted.
func optional[T any](wanted bool, columns ...console.Column[T]) []console.Column[T] {
	if !wanted {
		return nil
	}
	return slices.Clone(columns)
}
