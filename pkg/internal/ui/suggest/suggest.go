// Package suggest writes commands that work when pasted: quoted for a shell, and aimed at the
// cluster and namespace in use.
package suggest

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Commands knows how this run was started.
type Commands struct {
	// Connection holds the flags that choose the cluster, without any secret.
	Connection []string
	// Files holds -f and --now, for a run that reads files.
	Files []string
	// Scope is the run's names, with -n or -A.
	Scope command.Args
	// Selection is the run's selection flags.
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
	Denied  map[string]sets.Set[command.Right]
	context string
}

// Kubectl is a kubectl command in a namespace, or for the cluster if that is empty. Like every command here,
// it is empty if a kind or a name in it is not a valid one.
func (c Commands) Kubectl(namespace string, args ...command.Args) string {
	return command.Words("kubectl").With(command.Join(args...), command.Namespace(namespace), command.Typed(c.Connection...)).String()
}

// helm is empty if the run chose its cluster by a flag that Helm does not have.
func (c Commands) helm(namespace string, args command.Args) string {
	inHelm := map[string]string{
		"--context": "--kube-context", "--kubeconfig": "--kubeconfig", "--server": "--kube-apiserver",
		"--as": "--kube-as-user", "--as-group": "--kube-as-group",
	}
	connection := slices.Clone(c.Connection)
	for i, word := range connection {
		if !strings.HasPrefix(word, "-") {
			continue
		}
		flag, _, _ := strings.Cut(word, "=")
		if inHelm[flag] == "" {
			return ""
		}
		connection[i] = inHelm[flag] + word[len(flag):]
	}
	return command.Words("helm").With(args, command.Namespace(namespace), command.Typed(connection...)).String()
}

// Podgc is a podgc command against the cluster.
func (c Commands) Podgc(namespace string, args ...command.Args) string {
	return c.Kubectl(namespace, command.Words("podgc").With(args...))
}

// look is a podgc command that only reads, so it goes to the same files if there are any.
func (c Commands) look(namespace string, args ...command.Args) string {
	return c.Podgc(namespace, command.Join(args...), command.Typed(c.Files...))
}

// Explain is the command that explains a pod or a workload.
func (c Commands) Explain(namespace string, object podstate.Owner) string {
	return c.look(namespace, command.Words("explain"), command.Object(object))
}

// List is the command that lists the pods of this run.
func (c Commands) List() string {
	return c.look("", command.Words("list"), c.Scope, command.Typed(c.Selection...))
}

// EachPod lists those of the selected pods that are like the item: of its owner and reason, and if
// asked, of its diagnosis.
func (c Commands) EachPod(item *plan.Item, byDiagnosis bool) string {
	return c.look(item.Namespace, command.Words("list"), c.selectAlike(item, byDiagnosis), command.Words("-o", "wide"))
}

// selectAlike selects the pods of the item's owner that have its reason, within the run's filters.
func (c Commands) selectAlike(item *plan.Item, byDiagnosis bool) command.Args {
	args := command.Object(item.Owner)
	if item.Owner == (podstate.Owner{}) {
		args = command.Option("--owner-kind", podfilter.NoOwner)
	}
	args = args.With(command.Option("--reason", item.Reason))
	if byDiagnosis {
		args = args.With(command.Option("--diagnosis", item.Diagnosis.Code))
	}
	return args.With(command.Typed(c.Filters...))
}

// Again is this run's command with more flags.
func (c Commands) Again(extra command.Args) string {
	return c.look("", command.Typed(c.Subcommand), c.Scope, command.Typed(c.Selection...), command.Typed(c.Options...), extra)
}

// In aims the commands at one cluster of a run over several. With no context they stay as they are.
func (c Commands) In(context string) Commands {
	if context != "" && c.context == "" {
		c.context = context
		c.Connection = append([]string{"--context", context}, c.Connection...)
	}
	return c
}

// Overview is the command that explains every problem in the run's scope.
func (c Commands) Overview() string {
	return c.look("", command.Words("explain"), c.Scope, command.Typed(c.Place...))
}
