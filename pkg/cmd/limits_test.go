package cmd_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpolicy"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func TestSmallInputsThatWouldGrowAreRefused(t *testing.T) {
	testrun.SkipUnderRace(t)
	const podHead = `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p"}, "spec": {"containers": [`
	aliases := "a: &a " + strings.Repeat("x", 50_000) + "\nb: [" + strings.Repeat("*a,", 20_000) + "]\n"
	var keys, rules strings.Builder
	for i := range 200_000 {
		fmt.Fprintf(&keys, "k%d: 1\n", i)
	}
	for i := range 30_000 {
		fmt.Fprintf(&rules, "- {name: r%d, action: keep}\n", i)
	}
	for name, c := range map[string]struct{ flag, content, cause string }{
		"aliases in a dump":   {"-f", aliases, "limit for YAML aliases"},
		"aliases in a policy": {"--policy", aliases, "limit for YAML aliases"},
		"a tiny quantity":     {"-f", podHead + `{"resources": {"limits": {"cpu": "1e-99999999"}}}]}}`, "a quantity is over the limit"},
		"empty containers":    {"-f", gzipped(t, podHead+strings.Repeat("{},", 2_000_000)+"{}]}}"), "list entries in one object"},
		"many containers":     {"-f", podHead + strings.Repeat("{},", 2_000) + "{}]}}", "1,000 containers"},
		"empty items":         {"-f", gzipped(t, `{"items": [`+strings.Repeat("{},", 2_000_000)+"{}]}"), "it has no kind"},
		"keys in a dump":      {"-f", keys.String(), "keys in one object"},
		"keys in a policy":    {"--policy", keys.String(), "over the limit of 1 MiB"},
		"rules":               {"--policy", testpolicy.Head + rules.String(), "over the limit of 1,000 rules"},
		"picks":               {"--pods-from", strings.Repeat("p\n", 500_001), "over the limit of 500,000 rows"},
	} {
		t.Run(name, func(t *testing.T) {
			wantIn(t, fmt.Sprint(run(t, "", "list"+demo, c.flag, dumpOf(t, c.content)).err), c.cause)
		})
	}
	wantIn(t, run(t, strings.Repeat("\n", 1_000_000), "list --pods-from -"+demo).stderr, "none of those listed")
}
