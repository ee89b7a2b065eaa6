package report

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

const damagedShown = 5

// Files says what of the files was not read, and what time they are judged at.
func (p *Printer) Files(files *source.Files) {
	p.files = files
	var names []string
	damaged := 0
	for _, skipped := range files.Skipped {
		names = append(names, filepath.Base(skipped.Name))
		if skipped.Err == nil {
			continue
		}
		if damaged++; damaged <= damagedShown {
			p.ui.Warn(fmt.Sprintf("%s was not read, so pods may be missing: %s", skipped.Name, text.OneLine(skipped.Err.Error(), errorLength)))
		}
	}
	if n := len(names); n > 0 {
		why := "for holding no Kubernetes objects"
		if damaged > 0 {
			why = text.Number(damaged) + " of them for a fault"
		}
		p.hint(fmt.Sprintf("%s %s skipped, %s: %s.", text.Count(n, "file"), text.Pick(n, "was", "were"), why, text.Some(names, 3)))
	}
	if len(files.Incomplete) > 0 {
		p.ui.Warn("the list in " + text.Some(files.Incomplete, 3) + " is incomplete: it is one page, and the server had more")
	}
	switch {
	case files.AsArchived():
		p.ui.Err.Line(console.Faint, "Archived pods are shown as of their archiving; --now sets another time.")
	case files.Stale():
		p.ui.Warn(fmt.Sprintf("the newest time in the files is %s ago, and ages and stuck reasons go by today's clock; to see them as they were, pass --now %s",
			text.Age(files.Newest, files.Now()), files.Newest.UTC().Format(time.RFC3339)))
	}
}
