package story

import (
	"fmt"
	"time"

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
