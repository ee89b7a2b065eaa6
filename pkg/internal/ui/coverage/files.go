package coverage

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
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
			v.Warn(fmt.Sprintf("%s was not read, so pods may be missing: %s", skipped.Name, text.OneLine(skipped.Err.Error(), view.ErrorLength)))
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
		v.Warn(fmt.Sprintf("the %s are missing, says %s: %s", what, missing.File, text.OneLine(missing.Error, view.ErrorLength)))
	}
	switch {
	case files.AsArchived():
		v.Err.Line(console.Faint, "Archived pods are shown as of their archiving; --now sets another time.")
	case files.Stale():
		v.Warn(fmt.Sprintf("the newest time in the files is %s ago, and ages and stuck reasons go by today's clock; to see them as they were, pass --now %s",
			text.Age(files.Newest, files.Now()), files.Newest.UTC().Format(time.RFC3339)))
	}
}
