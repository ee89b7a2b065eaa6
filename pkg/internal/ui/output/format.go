// Package output is the value of -o: it checks the format, and writes documents in it.
package output

import (
	"fmt"
	"strings"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/printers"
	"k8s.io/kubectl/pkg/cmd/get"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Flags are -o and its companions.
type Flags struct {
	Format    string
	NoHeaders bool
	SortBy    string
}

// PrometheusFormat is the format that only list has.
const PrometheusFormat = "prometheus"

// Formats are the values of -o; those that end in = take an argument.
func Formats() []string {
	return []string{"wide", "json", "jsonl", "yaml", "name", "markdown", "jsonpath=", "go-template=", "custom-columns="}
}

// encoding is a format that can be written without the whole document in memory.
type encoding string

const (
	asJSON encoding = "json"
	asYAML encoding = "yaml"
)

// Format is how to print.
type Format struct {
	Wide, NamesOnly, Prometheus, Markdown, NoHeaders bool
	// OwnOrder says that the user has chosen the order.
	OwnOrder bool
	// Continued says that an earlier pass has printed a document, so that YAML needs a marker.
	Continued bool
	// OneLine puts each JSON document on a line of its own.
	OneLine bool

	order order
	// machine prints documents. columns says that it wants their items as a list.
	machine  printers.ResourcePrinter
	columns  bool
	encoding encoding
	// quotesAll says that machine quotes every string as JSON does.
	quotesAll bool
}

// Parse checks the flags, so that a bad format fails before anything is changed.
func Parse(flags Flags) (f Format, err error) {
	f = Format{NoHeaders: flags.NoHeaders, OwnOrder: flags.SortBy != ""}
	if f.order, err = parseOrder(flags.SortBy); err != nil {
		return f, err
	}
	switch flags.Format {
	case "":
	case "wide":
		f.Wide = true
	case "name":
		f.NamesOnly = true
	case PrometheusFormat:
		f.Prometheus = true
	case "markdown":
		f.Markdown = true
	case "jsonl":
		f.OneLine = true
		err = f.findPrinter(Flags{Format: string(asJSON)})
	default:
		err = f.findPrinter(flags)
	}
	return f, err
}

func (f *Format) findPrinter(flags Flags) (err error) {
	if own := encoding(flags.Format); own == asJSON || own == asYAML {
		f.encoding = own
	}
	f.quotesAll = flags.Format == "kyaml" || strings.HasPrefix(flags.Format, "jsonpath-as-json")
	if f.columns = strings.HasPrefix(flags.Format, "custom-columns"); f.columns {
		f.machine, err = (&get.CustomColumnsPrintFlags{NoHeaders: flags.NoHeaders}).ToPrinter(flags.Format)
	} else {
		printFlags := genericclioptions.NewPrintFlags("").WithDefaultOutput(flags.Format)
		printFlags.JSONYamlPrintFlags.ShowManagedFields = true // There are none to take out.
		f.machine, err = printFlags.ToPrinter()
	}
	if genericclioptions.IsNoCompatiblePrinterError(err) || strings.EqualFold(flags.Format, "name") {
		return fmt.Errorf("unknown output format %q; -o takes %s", flags.Format, text.Or(Formats()))
	}
	if err != nil {
		return fmt.Errorf("-o: %w", err)
	}
	return nil
}

// IsDocument reports whether the format is JSON, YAML or something picked out of them.
func (f Format) IsDocument() bool { return f.machine != nil }

// ForPrograms reports whether standard output is reserved for a machine format.
func (f Format) ForPrograms() bool { return f.IsDocument() || f.NamesOnly || f.Prometheus }
