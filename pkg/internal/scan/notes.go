package scan

import (
	"fmt"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// WhyEmpty says what was scanned and which filter dropped how many.
func (r *Result) WhyEmpty() string {
	var drops []string
	matched, only := 0, ""
	for _, rule := range r.rules {
		if n := r.dropped[rule]; n > 0 {
			matched += n
			drops = append(drops, fmt.Sprintf("%s dropped %s", rule.Flag, text.Number(n)))
			only = fmt.Sprintf("none %s (%s)", rule.Wanted, rule.Flag)
		}
	}
	switch {
	case r.Scanned == 0 || matched == 0 && len(r.Passed) > 0:
		return fmt.Sprintf("%s; none is selected.", r.Coverage)
	case matched == 0 && r.Filter.Reasons.HasWords():
		// kubectl may well show the word for a pod that has no reason.
		return fmt.Sprintf("%s; no dead or broken pod is %s.", r.Coverage, r.Filter.Reasons)
	case matched == 0 && len(r.Filter.Targets) > 0:
		return fmt.Sprintf("%s; none of those named is %s.", r.Coverage, r.Filter.Reasons)
	case matched == 0:
		return fmt.Sprintf("%s; none is %s.", r.Coverage, r.Filter.Reasons)
	case len(drops) == 1:
		drops = []string{only}
	}
	return fmt.Sprintf("%s; %s %s %s, but %s.", r.Coverage, text.Number(matched), text.Pick(matched, "is", "are"), r.Filter.Reasons, text.Some(drops, len(drops)))
}

// Others is a line about the pods seen with a reason that was not asked for, or empty.
func (r *Result) Others() string {
	var counts []string
	var reasons []selector.Reason
	for _, reason := range selector.Reasons() {
		if n := r.others[reason]; n > 0 {
			counts = append(counts, fmt.Sprintf("%s more %s %s", text.Number(n), text.Pick(n, "is", "are"), reason))
			reasons = append(reasons, reason)
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return strings.Join(counts, ", ") + " (--reason " + text.Join(reasons, ",") + ")."
}
