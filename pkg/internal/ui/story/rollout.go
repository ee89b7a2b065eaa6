package story

import (
	"fmt"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// DescribeRollout says what changed, with the likely culprit first. It is empty for no rollout.
func DescribeRollout(r *change.Rollout, now time.Time, all bool) []string {
	const fieldsShown, fieldLength = 3, 200
	if r == nil {
		return nil
	}
	lines := []string{fmt.Sprintf("Changed %s ago, from revision %d to %d:", text.Age(r.At, now), r.Previous, r.Revision)}
	for i, field := range r.Fields {
		if !all && i == fieldsShown {
			return append(lines, "  and "+text.Count(len(r.Fields)-i, "more field"))
		}
		lines = append(lines, "  "+text.OneLine(field.String(), fieldLength))
	}
	return lines
}

// DescribeEdits says which other objects changed shortly before a problem began.
func DescribeEdits(edits []cause.Changed, now time.Time, all bool) (lines []string) {
	const editsShown = 2
	for i, edit := range edits {
		if !all && i == editsShown {
			return append(lines, "  and "+text.Count(len(edits)-i, "more object"))
		}
		line := fmt.Sprintf("Changed %s ago: %s %s", text.Age(edit.At, now), edit.Kind, edit.Name)
		if edit.By != "" {
			line += ", by " + edit.By
		}
		lines = append(lines, line)
	}
	return lines
}
