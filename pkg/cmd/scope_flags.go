package cmd

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
)

// scopeFlags say where to look and how to print. Every subcommand that reads pods has them.
type scopeFlags struct {
	// findsNames lets -A go with names, for a command that changes nothing.
	findsNames bool
	// needsAllEvidence keeps whole specs and logs of files, for a command that looks beyond a diagnosis.
	needsAllEvidence          bool
	allNamespaces             bool
	labels, fields            []string
	nodes, excludedNamespaces []string
	contexts                  []string
	namespaceSelector         labels.Selector
	// nodeSelector is only explain's.
	nodeSelector labels.Selector

	files     []string
	now       *time.Time
	chunkSize *int
	qps       float32
	verbosity int

	output output.Flags
	masker mask.Masker
}

func (f *scopeFlags) register(cmd *cobra.Command) {
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.BoolVarP(&f.allNamespaces, "all-namespaces", "A", false, "look in every namespace")
		flags.StringArrayVarP(&f.labels, "selector", "l", nil, "label `SELECTOR`, as in kubectl; if repeated, all must match")
		flags.StringArrayVar(&f.fields, "field-selector", nil, "field `SELECTOR`, likewise")
		flags.Var(many(&f.nodes, "GLOBS", asIs), "node", "pods on these nodes, in all namespaces unless -n is given")
		flags.Var(many(&f.excludedNamespaces, "GLOBS", asIs), "exclude-namespace", "leave out these namespaces")
		flags.Var(one(&f.namespaceSelector, "SELECTOR", parseLabels).unambiguous(), "namespace-selector",
			"only namespaces with these labels, of all unless -n is given")
	})
	addFlags(cmd, reading, func(flags *pflag.FlagSet) {
		addFile := func(path string) error {
			f.files = append(f.files, path)
			return nil
		}
		flags.VarP(&value{kind: "PATH", parse: addFile}, "filename", "f", "read a dump, a folder, an archive or - instead of a cluster")
		flags.Var(maybe(&f.now, "TIME", parseTime), "now", "the time of the files, such as 2026-11-20T12:00:00Z")
		flags.Var(maybe(&f.chunkSize, "N", atLeast(0)), "chunk-size", "list pods in pages of N; 0 never pages")
		flags.Var(one(&f.qps, "RATE", parseRate), "qps", "at most this many requests a second (default: no cap)")
	})
	addFlags(cmd, printing, func(flags *pflag.FlagSet) {
		flags.StringVarP(&f.output.Format, "output", "o", "", "`FORMAT`: "+strings.Join(output.Formats(), ", "))
		flags.BoolVar(&f.output.NoHeaders, "no-headers", false, "print tables without their header")
		flags.BoolVar(&f.masker.Off, "show-secrets", false, "do not hide passwords and tokens in the logs, messages and fields that are quoted")
		// The root keeps -v for its version.
		flags.VarP(one(&f.verbosity, "LEVEL", atLeast(0)), "v", "v", "as in kubectl: 6 traces requests and logins, 7 and 8 add headers")
	})
}

func (f *scopeFlags) registerContexts(cmd *cobra.Command) {
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.contexts, "GLOBS", asIs), "contexts", "run in each of these contexts of the kubeconfig")
	})
}

// refuseEmpty is for commands that change things. kubectl reads an empty value as "not given".
func refuseEmpty(cmd *cobra.Command) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		for _, word := range typedValues(flag) {
			if strings.TrimSpace(word) == "" && sectionOf(flag) != printing {
				err = fmt.Errorf("--%s %q: %w", flag.Name, word, errEmpty)
			}
		}
	})
	return err
}

// scope is all but the namespace of the context, which only a connection knows.
func (f *scopeFlags) scope(args []string, namespace string) (podfilter.Scope, error) {
	scope := podfilter.Scope{Where: podfilter.Where{Nodes: f.nodes, ExcludedNamespaces: f.excludedNamespaces}}
	scope.NamespaceSelector = f.namespaceSelector
	var err error
	if scope.Targets, err = podfilter.ParseTargets(args); err != nil {
		return scope, err
	}
	switch {
	case f.now != nil && len(f.files) == 0:
		return scope, errors.New("--now sets the clock for files only; pass -f too")
	case f.allNamespaces && len(args) > 0 && len(f.files) == 0 && !f.findsNames:
		return scope, errors.New("a name belongs to one namespace; pass -n in place of -A")
	case namespace != "" && len(validation.IsDNS1123Label(namespace)) > 0:
		return scope, fmt.Errorf("%q is not a valid namespace name", namespace)
	case !f.allNamespaces:
		scope.Namespace = namespace
	}
	if all := strings.Join(f.labels, ","); all != "" {
		if scope.Labels, err = labels.Parse(all); err != nil {
			return scope, fmt.Errorf("--selector %q: %w", all, err)
		}
	}
	if all := strings.Join(f.fields, ","); all != "" {
		if scope.Fields, err = podfilter.ParseFields(all); err != nil {
			return scope, fmt.Errorf("--field-selector: %w", err)
		}
	}
	return scope, scope.Validate()
}

// usesContextNamespace is false where no -n means every namespace.
func (f *scopeFlags) usesContextNamespace(args []string) bool {
	spansNamespaces := len(f.nodes) > 0 || f.nodeSelector != nil || f.namespaceSelector != nil
	return !f.allNamespaces && (!spansNamespaces || len(args) > 0)
}

// parseLabels refuses an empty selector, which would match everything.
func parseLabels(word string) (labels.Selector, error) {
	if strings.TrimSpace(word) == "" {
		return nil, errEmpty
	}
	return labels.Parse(word)
}
