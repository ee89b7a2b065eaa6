// Package suggest writes commands that work when pasted: quoted for a shell, and aimed at the
// cluster and namespace in use.
package suggest

import (
	"slices"

	"al.essio.dev/pkg/shellescape"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/step"
)

// Commands knows how this run was started.
type Commands struct {
	// Connection holds the flags that choose the cluster, without any secret.
	Connection []string
	// Files holds -f and --now, for a run that reads files.
	Files []string
	// Selection is the run's names and selection flags, with -n or -A.
	Selection []string
	// Place is those of the Selection that say where to look.
	Place []string
	// Targets are the pods and workloads that the run names.
	Targets []podstate.Owner
	// Filters are the selection flags that still count for one owner's pods with one reason.
	Filters []string
	// Subcommand and Options are the rest of the run's command line, without --yes and --allow.
	Subcommand string
	Options    []string
	// Safeguards are those of the Options that any removal of the same pods must keep.
	Safeguards []string
	// FixedRules says that no flag can be added to the run, whose rules or pods come from elsewhere.
	FixedRules bool
	// Denied has, for each context, the rights that the user is known to lack.
	Denied  map[string]sets.Set[step.Right]
	context string
}

// Kubectl is a kubectl command in a namespace, or for the cluster if that is empty.
func (c Commands) Kubectl(namespace string, args ...string) string {
	// After "--" the words belong to another program.
	own := slices.Index(args, "--")
	if own < 0 {
		own = len(args)
	}
	words := append([]string{"kubectl"}, args[:own]...)
	if namespace != "" {
		words = append(words, "-n", namespace)
	}
	return shellescape.QuoteCommand(slices.Concat(words, c.Connection, args[own:]))
}

// Podgc is a podgc command against the cluster.
func (c Commands) Podgc(namespace string, args ...string) string {
	return c.Kubectl(namespace, append([]string{"podgc"}, args...)...)
}

// Look is a podgc command that only reads, so it goes to the same files if there are any.
func (c Commands) Look(namespace string, args ...string) string {
	return c.Podgc(namespace, slices.Concat(args, c.Files)...)
}

// Explain is the command that explains one pod.
func (c Commands) Explain(item *plan.Item) string {
	return c.Look(item.Namespace, "explain", Pod(item.Name))
}

// OnSelection is another subcommand on the same pods.
func (c Commands) OnSelection(subcommand string, extra ...string) string {
	return c.Look("", slices.Concat([]string{subcommand}, c.Selection, extra)...)
}

// EachPod lists those of the selected pods that are like the item: of its owner and reason, and if
// asked, of its diagnosis.
func (c Commands) EachPod(item *plan.Item, byDiagnosis bool) string {
	args := []string{"list", step.Target(item.Owner)}
	if item.Owner == (podstate.Owner{}) {
		args = []string{"list", "--owner-kind", string(rule.NoOwner)}
	}
	args = append(args, "--reason", string(item.Reason))
	if byDiagnosis {
		args = append(args, "--diagnosis", string(item.Diagnosis.Code))
	}
	return c.Look(item.Namespace, slices.Concat(args, c.Filters, []string{"-o", "wide"})...)
}

// Again is this run's command with more flags.
func (c Commands) Again(extra ...string) string {
	return c.OnSelection(c.Subcommand, slices.Concat(c.Options, extra)...)
}

// Pod names a pod so that no name can pass for a flag.
func Pod(name string) string { return "pod/" + name }

// In aims the commands at one cluster of a run over several. With no context they stay as they are.
func (c Commands) In(context string) Commands {
	if context != "" && c.context == "" {
		c.context = context
		c.Connection = append([]string{"--context", context}, c.Connection...)
	}
	return c
}

// Overview is the command that explains every problem in the run's scope.
func (c Commands) Overview() string { return c.Look("", append([]string{"explain"}, c.Place...)...) }
