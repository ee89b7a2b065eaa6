package report

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

type document interface {
	api.PodReport | api.TolerationReport | api.TolerationChangeReport
}

// cleanJSON is compact, and has no control character even in an escape.
func cleanJSON[T document | api.PodItem](value T) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return text.CleanJSON(bytes.TrimSpace(encoded.Bytes())), err
}

// format turns compact JSON into the printer's own JSON or YAML, as kubectl lays them out.
func (p *Printer) format(compact []byte, indent string) ([]byte, error) {
	if p.itemByItem == "yaml" {
		return yaml.JSONToYAML(compact)
	}
	indented := bytes.NewBufferString(indent)
	err := json.Indent(indented, compact, indent, "    ")
	return indented.Bytes(), err
}

// formatWhole is a whole document in the printer's own JSON or YAML.
func formatWhole[D document](p *Printer, whole D) ([]byte, error) {
	compact, err := cleanJSON(whole)
	if err != nil {
		return nil, err
	}
	formatted, err := p.format(compact, "")
	if p.itemByItem == "json" {
		formatted = append(formatted, '\n')
	} else if p.printed {
		formatted = append([]byte("---\n"), formatted...)
	}
	p.printed = true
	return formatted, err
}

// streamDocument writes the items one by one into a document that has none, since a backlog's
// would take more memory than its plan.
func (p *Printer) streamDocument(head api.PodReport, items iter.Seq[api.PodItem]) error {
	whole, err := formatWhole(p, head)
	if err != nil {
		return err
	}
	empty, open, separator, end := "\n    \"items\": []", "\n    \"items\": [\n", ",\n", "\n    ]"
	if p.itemByItem == "yaml" {
		empty, open, separator, end = "\nitems: []\n", "\nitems:\n", "", ""
	}
	before, after, _ := strings.Cut(string(whole), empty)
	out := bufio.NewWriterSize(p.ui.Out, 64<<10)
	lead := before + open
	for item := range items {
		compact, err := cleanJSON(item)
		if p.itemByItem == "yaml" {
			compact = slices.Concat([]byte("["), compact, []byte("]"))
		}
		formatted, formatErr := p.format(compact, "        ")
		_, writeErr := out.Write(append([]byte(lead), formatted...))
		if err := cmp.Or(err, formatErr, writeErr); err != nil {
			return err
		}
		lead = separator
	}
	_, _ = out.WriteString(end + after) // Flush reports it.
	return out.Flush()
}

func printDocument[D document](p *Printer, whole D) error {
	if p.itemByItem != "" {
		formatted, err := formatWhole(p, whole)
		_, writeErr := p.ui.Out.Write(formatted)
		return cmp.Or(err, writeErr)
	}
	raw, err := cleanJSON(whole)
	if err != nil {
		return err
	}
	var object runtime.Object = &runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: api.Version, Kind: "Report"}, Raw: raw, ContentType: runtime.ContentTypeJSON}
	if p.columns {
		generic := &unstructured.Unstructured{}
		if err := generic.UnmarshalJSON(raw); err != nil {
			return err
		}
		object, _ = generic.ToList() // Every document has items.
	}
	out := bufio.NewWriterSize(p.ui.Out, 64<<10)
	if err := p.machine.PrintObj(object, out); err != nil {
		// kubectl's template errors go on to dump the whole document.
		firstLine, _, _ := strings.Cut(err.Error(), "Printing more information")
		return cmp.Or(p.ui.Out.Failure(), fmt.Errorf("-o: %s", firstLine))
	}
	return out.Flush()
}
