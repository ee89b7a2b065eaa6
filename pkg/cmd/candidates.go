package cmd

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// completionTimeout is as long as anyone waits after pressing Tab.
const completionTimeout = 2 * time.Second

// candidates lists the words that completion may offer.
type candidates func(*cobra.Command) []string

func fixed[S ~string](words ...S) candidates {
	return func(*cobra.Command) []string { return text.Strings(words) }
}

func (a *app) registerCompletions(root *cobra.Command) {
	namespaces := a.fromCluster(func(ctx context.Context, _ *cobra.Command, c *source.Cluster) (names []string) {
		found, _ := source.List[corev1.Namespace](ctx, c, "", "")
		for i := range found {
			names = append(names, found[i].Name)
		}
		return names
	})
	kinds := fixed("none", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "CronJob", "Job")
	byFlag := map[string]candidates{
		"context": a.contexts, "contexts": a.contexts, "namespace": namespaces, "exclude-namespace": namespaces, "node": a.fromCluster(nodeNames),
		"reason": fixed(podfilter.ReasonWords()...), "allow": fixed(catalog.Liftable()...), "owner-kind": kinds, "exclude-owner-kind": kinds,
		"diagnosis": fixed(cause.Diagnoses()...), "removal": fixed(catalog.Removals()...),
		"output": fixed(output.Formats()...), "sort-by": fixed(output.SortKeys()...), "group-by": fixed(group.Keys()...),
		"taint": fixed(taint.Taints()...), "dry-run": fixed("client", "server", "none"), "color": fixed("auto", "always", "never"),
	}
	for _, cmd := range append(root.Commands(), root) {
		for name, offer := range byFlag {
			// This fails, rightly, for a flag that the command lacks or that is done already.
			_ = cmd.RegisterFlagCompletionFunc(name, offer.complete)
		}
		if cmd.Flags().Lookup("filename") != nil {
			cmd.ValidArgsFunction = a.completeTarget
		}
		// The file flags, which have no function, complete as paths.
		for _, name := range []string{"since", "older-than", "every", "timeout", "set", "longer-than"} {
			_ = cmd.RegisterFlagCompletionFunc(name, fixed("30s", "10m", "1h", "2h", "1d").complete)
		}
		for _, name := range []string{"max-live", "max-matching", "listen", "v"} {
			_ = cmd.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions)
		}
	}
}

// complete offers the candidates for the last word of a comma-separated list.
func (offer candidates) complete(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	done := typed[:strings.LastIndexAny(typed, ",")+1]
	var words []string
	for _, word := range offer(cmd) {
		if word = done + text.Clean(word); strings.HasPrefix(strings.ToLower(word), strings.ToLower(typed)) {
			words = append(words, word)
		}
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}

// completeTarget offers pods, and after a kind and a slash, the names of that kind as it was spelt.
func (a *app) completeTarget(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	kind, _, hasKind := strings.Cut(typed, "/")
	resource, known := podstate.LookUp(kind)
	words, directive := a.fromCluster(func(ctx context.Context, cmd *cobra.Command, c *source.Cluster) (names []string) {
		switch {
		case !hasKind:
			if names = podNames(ctx, cmd, c); cmd.Name() == "explain" {
				names = append(names, text.Strings(catalog.AllReasons())...)
			}
			return names
		case resource.Kind == podstate.Pod:
			names = podNames(ctx, cmd, c)
		case known:
			workloads, _ := source.Workloads(ctx, c, resource.Kind, c.Client.Namespace, "")
			for i := range workloads {
				names = append(names, workloads[i].Name)
			}
		}
		for i, name := range names {
			names[i] = kind + "/" + name
		}
		return names
	}).complete(cmd, args, typed)
	if len(words) > 0 || hasKind || typed == "" {
		return words, directive
	}
	words, directive = fixed("deployment/", "statefulset/", "daemonset/", "replicaset/", "cronjob/", "job/").complete(cmd, args, typed)
	if len(words) > 0 {
		directive |= cobra.ShellCompDirectiveNoSpace
	}
	return words, directive
}

func (a *app) contexts(*cobra.Command) []string {
	kubeconfig, _ := a.connection.ToRawKubeConfigLoader().RawConfig()
	return slices.Sorted(maps.Keys(kubeconfig.Contexts))
}

// fromCluster offers nothing, and says nothing, when the cluster is away.
func (a *app) fromCluster(read func(context.Context, *cobra.Command, *source.Cluster) []string) candidates {
	return func(cmd *cobra.Command) []string {
		client, err := kube.Connect(a.connection, kube.Options{})
		if err != nil || cmd.Flags().Changed("filename") {
			return nil
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
		defer cancel()
		return read(ctx, cmd, &source.Cluster{Client: client})
	}
}

func nodeNames(ctx context.Context, _ *cobra.Command, c *source.Cluster) (names []string) {
	nodes, _ := source.List[corev1.Node](ctx, c, "", "")
	for i := range nodes {
		names = append(names, nodes[i].Name)
	}
	return names
}

func podNames(ctx context.Context, cmd *cobra.Command, c *source.Cluster) []string {
	found := &nameSink{healthyToo: cmd.Name() == "explain" || cmd.Name() == "tolerations"}
	_, _ = c.Pods(ctx, source.Query{Namespace: c.Client.Namespace}, found)
	slices.Sort(found.names)
	return found.names
}

type nameSink struct {
	healthyToo bool
	names      []string
}

func (s *nameSink) Reset() { s.names = nil }

func (s *nameSink) Add(pod *corev1.Pod, at time.Time) {
	if s.healthyToo || selector.Classify(pod, at).Reason != "" {
		s.names = append(s.names, pod.Name)
	}
}
