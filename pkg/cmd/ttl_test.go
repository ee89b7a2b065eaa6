package cmd_test

import (
	"strings"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestATTLLengthensUnderAnyRuleAndShortensOnlyUnderOneWithBounds(t *testing.T) {
	dead := func(name, ttl string) testpod.Builder {
		return aPod(name).Evicted(2*time.Hour).Annotate("podgc/ttl", ttl)
	}
	path := dumpOf(t,
		asYAML(t, dead("long", "9d").Pod, dead("short", "1m").Pod, dead("bad", "soon").Pod, dead("nested", "1m").In("slow").Pod,
			aPod("label").Evicted(2*time.Hour).Label("podgc/ttl", "9d").Pod,
			aPod("just-now").Exited(1, 5*time.Second).Annotate("podgc/ttl", "1s").Pod),
		asYAML(t, testpod.Namespace("default", nil, nil), testpod.Namespace("slow", nil, map[string]string{"podgc/ttl": "9d"})))
	policy := func(keys string) string {
		return "--policy " + policyOf(t, "{name: dead, action: remove, reasons: [finished]"+keys+"}")
	}
	for flags, want := range map[string]string{
		"":                        "short",
		"--older-than 1h":         "short",
		"--older-than 3h":         "",
		"long bad label":          "bad label long",
		"long --older-than 3h":    "",
		policy(""):                "short",
		policy(", olderThan: 3h"): "",
		policy(", olderThan: 3h, ttl: {min: 10m}"): "short nested",
		policy(", ttl: {min: 10m, max: 1h}"):       "label long short nested",
	} {
		names := run(t, "", "delete --dry-run=client -o name "+flags+clock, "-f", path).stdout
		if got := strings.Join(strings.Fields(strings.ReplaceAll(names, "pod/", "")), " "); got != want {
			t.Errorf("with %q these would go: %q, want %q", flags, got, want)
		}
	}
}
