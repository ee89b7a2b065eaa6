package coverage

import (
	"fmt"
	"path/filepath"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

const damagedShown = 5

// Files says what of the files was not read, and what time they are judged at.
func Files(v view.View) {
	files := v.Files
	var names []string
	damaged := 0
	for _, skipped := range files.Skipped {
		names = append(names, filepath.Base(skipped.Name))
		if skipped.Err == nil {
			continue
		}
		if damaged++; damaged <= damagedShown {
			v.Warn(fmt.Sprintf("%s was not read, so %s may be missing: %s", skipped.Name, evidence.RowOf(skipped.Kind).Resource, quote(v, skipped.Err.Error())))
		}
	}
	if n := len(names); n > 0 {
		why := "for holding no Kubernetes objects"
		if damaged > 0 {
			why = text.Number(damaged) + " of them for a fault"
		}
		v.Hint(fmt.Sprintf("%s %s skipped, %s: %s.", text.Count(n, "file"), text.Pick(n, "was", "were"), why, text.Some(names, 3)))
	}
	if len(files.Incomplete) > 0 {
		v.Warn("the list in " + text.Some(files.Incomplete, 3) + " is incomplete: it is one page, and the server had more")
	}
	for _, missing := range files.Uncollected {
		what := evidence.RowOf(missing.Kind).Resource
		if missing.Namespace != "" {
			what += " of namespace " + missing.Namespace
		}
		v.Warn(fmt.Sprintf("the %s are missing, says %s: %s", what, missing.File, quote(v, missing.Error)))
	}
	if !files.HasPods() && !source.OfCluster(files) {
		v.Warn("the files hold no pods, so they cannot show that all is well; podgc needs them as JSON or YAML, with their status")
	}
	timeOfFiles(v)
}

func quote(v view.View, message string) string {
	return text.OneLine(v.Files.Secrets.Text(message), view.ErrorLength)
}

func timeOfFiles(v view.View) {
	files := v.Files
	const otherTime = " --now sets another time."
	var line string
	switch at := text.Timestamp(files.Now()); {
	case files.Clock.Basis == source.GivenByUser:
		return
	case files.Clock.Basis == source.SavedByPodgc:
		line = "This dump shows " + NamespacesOf(podfilter.Scope{Namespace: files.Saved.Scope.Namespace}) + " as of " + at + "."
	case files.AsArchived():
		line = "Archived pods are shown as of their archiving." + otherTime
	case files.Clock.Basis == source.StatedByBundle:
		line = "The files are judged as of " + at + ", when the bundle states that it was taken." + otherTime
	case files.Clock.Basis == source.NewestInFiles:
		line = "The files are judged as of " + at + ", the newest time in them." + otherTime
	case files.Piped:
		line = "Standard input is judged by today's clock." + otherTime
	default:
		line = "The files have no time of their own, so they are judged by today's clock." + otherTime
	}
	v.Err.Line(console.Faint, line)
}
