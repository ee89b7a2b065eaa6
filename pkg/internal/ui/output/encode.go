package output

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	unstructured "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// Document is what podgc prints for programs.
type Document interface {
	api.PodReport | api.TolerationReport | api.TolerationChangeReport
}

// cleanJSON is compact, and has no control character even in an escape.
func cleanJSON[T Document | api.PodItem](value T) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return text.CleanJSON(bytes.TrimSpace(encoded.Bytes())), err
}

// layOut turns compact JSON into JSON or YAML as kubectl lays them out.
func (f Format) layOut(compact []byte, indent string) ([]byte, error) {
	if compact = escapeForCI(compact); f.encoding == asYAML {
		return toYAML(compact)
	}
	if f.OneLine {
		return compact, nil
	}
	indented := bytes.NewBufferString(indent)
	err := json.Indent(indented, compact, indent, "    ")
	return indented.Bytes(), err
}

func encodeWhole[D Document](f Format, whole D) ([]byte, error) {
	compact, err := cleanJSON(whole)
	if err != nil {
		return nil, err
	}
	formatted, err := f.layOut(compact, "")
	if f.encoding == asJSON {
		formatted = append(formatted, '\n')
	} else if f.Continued {
		formatted = append([]byte("---\n"), formatted...)
	}
	return formatted, err
}

// PrintPods writes a report that has no items yet. Where the format allows, it writes the items
// one by one, since a backlog's would take more memory than its plan.
func PrintPods(out *console.Stream, f Format, head api.PodReport, count int, item func(int) api.PodItem) error {
	if f.encoding == "" || count == 0 || f.OneLine {
		for i := range count {
			head.Items = append(head.Items, item(i))
		}
		return Print(out, f, head)
	}
	whole, err := encodeWhole(f, head)
	if err != nil {
		return err
	}
	empty, open, separator, end := "\n    \"items\": []", "\n    \"items\": [\n", ",\n", "\n    ]"
	if f.encoding == asYAML {
		empty, open, separator, end = "\nitems: []\n", "\nitems:\n", "", ""
	}
	before, after, _ := strings.Cut(string(whole), empty)
	buffered := bufio.NewWriterSize(out, 64<<10)
	lead := before + open
	for i := range count {
		compact, err := cleanJSON(item(i))
		if f.encoding == asYAML {
			compact = slices.Concat([]byte("["), compact, []byte("]"))
		}
		formatted, formatErr := f.layOut(compact, "        ")
		_, _ = buffered.WriteString(lead) // The next write reports it.
		_, writeErr := buffered.Write(formatted)
		if err := cmp.Or(err, formatErr, writeErr); err != nil {
			return err
		}
		lead = separator
	}
	_, _ = buffered.WriteString(end + after) // Flush reports it.
	return buffered.Flush()
}

// Print writes a whole document.
func Print[D Document](out *console.Stream, f Format, whole D) error {
	if f.encoding != "" {
		formatted, err := encodeWhole(f, whole)
		_, writeErr := out.Write(formatted)
		return cmp.Or(err, writeErr)
	}
	raw, err := cleanJSON(whole)
	if err != nil {
		return err
	}
	var object runtime.Object = &runtime.Unknown{
		TypeMeta: runtime.TypeMeta{APIVersion: api.Version, Kind: "Report"}, Raw: raw, ContentType: runtime.ContentTypeJSON,
	}
	if f.columns {
		generic := &unstructured.Unstructured{}
		if err := generic.UnmarshalJSON(raw); err != nil {
			return err
		}
		object, _ = generic.ToList() // Every document has items.
	}
	var printed bytes.Buffer
	if err := f.machine.PrintObj(object, &printed); err != nil {
		// kubectl's template errors go on to dump the whole document.
		firstLine, _, _ := strings.Cut(err.Error(), "Printing more information")
		return fmt.Errorf("-o: %s", firstLine)
	}
	text := printed.Bytes()
	if f.quotesAll {
		text = escapeForCI(text)
	}
	_, err = out.Write(text)
	return err
}
