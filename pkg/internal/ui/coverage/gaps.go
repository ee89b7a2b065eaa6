package coverage

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// LeftOutClusters ends a summary, where an error at the top may have scrolled away.
func LeftOutClusters(v view.View, failures []fleet.Failure) {
	var contexts []string
	for _, f := range failures {
		contexts = append(contexts, f.Context)
	}
	if len(contexts) > 0 {
		noun := text.Pick(len(contexts), "context ", "contexts ")
		v.Err.Line(console.Bad, "This is incomplete: "+noun+text.Some(contexts, 10)+" failed.")
	}
}

// unreadEvidence is one line on all that the answers lacked, or empty.
func unreadEvidence(pl *clusterplan.Planned) string {
	var resources []string
	var first error
	for _, gap := range pl.Evidence.Gaps() {
		// A plan says by itself which budgets it could not read.
		resource := evidence.RowOf(gap.Kind).Resource
		// Few dumps have every kind, so there only those that can change a selection are worth a line.
		minor := source.IsFiles(pl.Source) && (!gap.Kind.DecidesSelection() || gap.Kind.IsWorkload() && !runner.HidesProblems(pl, gap))
		if resource != "poddisruptionbudgets" && gap.Kind != evidence.Pods && !minor && (len(pl.Selected)+len(pl.Unselected) > 0 || gap.Kind == evidence.Nodes && pl.Scanned > 0) {
			resources = append(resources, resource)
			first = cmp.Or(first, gap.Err)
		}
	}
	resources = slices.Compact(resources)
	switch {
	case first == nil:
		return ""
	case errors.Is(first, source.ErrNotInFiles):
		return "The files lack some " + text.Some(resources, 3) + ", so answers may be less exact."
	}
	return "Could not read " + text.Some(resources, 3) + " (" + kube.Brief(first) + "), so answers may be less exact."
}

// inDoubt says how many pods stay for want of evidence, and which right would settle that. It may be empty.
func inDoubt(pl *clusterplan.Planned) string {
	pods, kinds := pl.InDoubt(), sets.New[evidence.Kind]()
	if len(pods) == 0 {
		return ""
	}
	for _, pod := range pods {
		kinds.Insert(pod.Doubt.Code...)
		if slices.ContainsFunc(pod.MightOwn, func(r *podfilter.Rule) bool { return len(r.Removals) > 0 }) {
			kinds.Insert(pod.Doubt.Removal...)
		}
	}
	needs := sets.New[string]()
	for _, gap := range pl.Evidence.Gaps() {
		switch resource := evidence.RowOf(gap.Kind).Resource; {
		case !kinds.Has(gap.Kind):
		case apierrors.IsForbidden(gap.Err):
			needs.Insert("the right to list " + resource)
		default:
			needs.Insert("a list of " + resource + " (" + kube.Brief(gap.Err) + ")")
		}
	}
	return fmt.Sprintf("%s in doubt, and will stay. To tell what %s, podgc needs %s.", view.CountIs(len(pods)),
		text.Pick(len(pods), "it is", "they are"), cmp.Or(text.Some(sets.List(needs), 5), "to see nodes"))
}

// LessExact names the evidence that an explanation lacked.
func LessExact(v view.View, report *runner.Report) {
	for _, pl := range report.Plans {
		v.About(pl.Context, unreadEvidence(pl))
		unread := slices.DeleteFunc(pl.Evidence.UnreadLogs(), func(log *evidence.Log) bool { return errors.Is(log.Err, source.ErrNotInFiles) })
		if len(unread) > 0 {
			v.About(pl.Context, "Could not read "+text.Count(len(unread), "log")+" ("+kube.Brief(unread[0].Err)+").")
		}
	}
	LeftOutClusters(v, report.Failures)
}
