package scan

import (
	"context"
	"fmt"
	"time"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Coverage says what a walk looked at.
type Coverage struct {
	Scanned int
	// Missing has a message for each named pod or workload that does not exist.
	Missing []string

	scope   filter.Scope
	applied []string
}

// String is "212 pods scanned in namespace shop".
func (c Coverage) String() string {
	line := text.Count(c.Scanned, "pod") + " scanned in " + c.scope.Where()
	if len(c.applied) > 0 {
		line += " (the server applied " + text.Some(c.applied, 2) + ")"
	}
	return line
}

// Walk passes sink the pods of the query that the scope's names cover. It looks into why a scan
// or a name came up empty.
func Walk(ctx context.Context, from source.Source, ui *console.Console, scope filter.Scope, query source.Query, sink source.Sink) (Coverage, error) {
	w := &walk{Sink: sink, Coverage: Coverage{scope: scope}, progress: ui.StartProgress("scanning", 0), found: map[podstate.Owner]bool{}}
	for _, target := range scope.Targets {
		if w.found[target] = false; target.Kind != podstate.Pod {
			w.workloads = append(w.workloads, target)
		}
	}
	var err error
	w.applied, err = from.Pods(ctx, query, w)
	w.progress.Stop()
	if apierrors.IsForbidden(err) && scope.Namespace == "" {
		return w.Coverage, fmt.Errorf("%w; try one namespace with -n", err)
	}
	if err != nil {
		return w.Coverage, err
	}
	if w.Scanned == 0 && scope.Namespace != "" {
		if err := from.CheckNamespace(ctx, scope.Namespace); err != nil {
			return w.Coverage, err
		}
	}
	if node := scope.SingleNode(); node != "" && !w.nodeSeen {
		if nodes, err := from.Nodes(ctx, node); err == nil && len(nodes) == 0 {
			ui.Warn(fmt.Sprintf("there is no node %q", node))
		}
	}
	for _, target := range scope.Targets {
		if !w.found[target] && !exists(ctx, from, scope.Namespace, target) {
			w.Missing = append(w.Missing, missing(target, scope))
		}
	}
	return w.Coverage, ctx.Err()
}

// exists gives a workload that cannot be read the benefit of the doubt.
func exists(ctx context.Context, from source.Source, namespace string, target podstate.Owner) bool {
	resource, builtIn := podstate.LookUp(target.Kind)
	if !builtIn || target.Kind == podstate.Pod {
		return false
	}
	found, err := from.Workloads(ctx, resource, namespace, target.Name)
	return err != nil || len(found) > 0
}

func missing(target podstate.Owner, scope filter.Scope) string {
	if _, builtIn := podstate.LookUp(target.Kind); !builtIn {
		return fmt.Sprintf("no pod in %s is owned by %s; if %s is a namespace, write %s", scope.Where(), target, target.Kind,
			shellescape.QuoteCommand([]string{"-n", string(target.Kind), "pod/" + target.Name}))
	}
	message := scope.NotFound(target)
	if resource, isKind := podstate.LookUp(target.Name); isKind && resource.Kind != podstate.Pod {
		message += "; name a workload as " + resource.ShortName + "/NAME"
	}
	if word, isReason := text.Find(target.Name, filter.ReasonWords()); isReason {
		message += "; to select by reason, pass --reason " + word
	} else if reason, near := text.Nearest(target.Name, selector.Reasons()); near {
		message += "; did you mean the reason " + string(reason) + "?"
	}
	return message
}

type walk struct {
	source.Sink
	Coverage
	progress *console.Progress
	// found has every target. Pods are looked up in it, since xargs can pass thousands of names.
	found     map[podstate.Owner]bool
	workloads []podstate.Owner
	nodeSeen  bool
}

func (w *walk) Add(pod *corev1.Pod, at time.Time) {
	w.Scanned++
	w.progress.Add(1)
	w.nodeSeen = w.nodeSeen || w.scope.CoversNode(pod.Spec.NodeName)
	itself := podstate.Owner{Kind: podstate.Pod, Name: pod.Name}
	_, covered := w.found[itself]
	if covered {
		w.found[itself] = true
	}
	for _, workload := range w.workloads {
		if filter.Covers(workload, pod) {
			covered, w.found[workload] = true, true
		}
	}
	if covered || len(w.found) == 0 {
		w.Sink.Add(pod, at)
	}
}

func (w *walk) Reset() {
	w.progress.Add(-w.Scanned)
	w.Scanned = 0
	for target := range w.found {
		w.found[target] = false
	}
	w.Sink.Reset()
}
