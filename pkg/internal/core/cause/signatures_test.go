package cause

import (
	"slices"
	"strings"
	"testing"
)

func TestEverySignatureHasAnExampleAndEveryRowANearMiss(t *testing.T) {
	for _, row := range readSignatureRows() {
		if rule := RuleOf(row.Code); rule == nil || rule.inLog == nil || row.NearMisses == "" {
			t.Errorf("the row %s needs a rule that reads logs, and a near miss", row.Code)
		}
		examples := strings.Split(strings.TrimSpace(row.Examples), "\n")
		for _, pattern := range row.Patterns {
			s := newSignature(row, pattern)
			fits := func(line string) bool {
				return s.pattern().MatchString(line) && strings.Contains(strings.ToLower(line), s.word)
			}
			if !slices.ContainsFunc(examples, fits) {
				t.Errorf("no example of %s matches %s", row.Code, pattern)
			}
		}
		ofRow := func(m match) bool { return m.code == row.Code }
		for _, line := range examples {
			if !slices.ContainsFunc(matchesIn([]string{line}), ofRow) {
				t.Errorf("%s does not match its example %q", row.Code, line)
			}
		}
		for line := range strings.Lines(row.NearMisses) {
			if slices.ContainsFunc(matchesIn([]string{strings.TrimSpace(line)}), ofRow) {
				t.Errorf("%s matches its near miss %q", row.Code, line)
			}
		}
	}
}
