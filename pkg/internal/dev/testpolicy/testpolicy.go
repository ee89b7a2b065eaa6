// Package testpolicy draws policies with every key, for seeded property tests.
package testpolicy

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
)

// Head starts a policy file.
const Head = "apiVersion: podgc/v1\nkind: Policy\nrules:\n"

// Choices has some values of each key of a rule but its name, action and reasons.
func Choices() map[string][]string {
	return map[string][]string{
		"namespaces": {"[default, shop]", "['d*']"}, "excludeNamespaces": {"[shop]", "['kube-*']"},
		"namespaceSelector": {"'env!=prod'", "env=prod"}, "selector": {"app", "'app!=web'"},
		"fieldSelector": {"'spec.nodeName!=node-b'"}, "nodes": {"[node-a]", "['node-*']"},
		"diagnoses": {
			"[node-lost]", "[app-error, node-pressure]", "[old-revision]", "[liveness-probe, sandbox]",
			"[image-missing, image-pull]", "[not-started, volume-in-use]", "[out-of-memory, node-restart]",
		},
		"removals":   {"[helps]", "[may-help]", "[no-help]", "[tidies, helps]"},
		"ownerKinds": {"[Deployment, StatefulSet]", "[none, Job]"}, "excludeOwnerKinds": {"[Job]"},
		"containerExitCodes": {"[1, 137]"}, "minRestarts": {"3"},
		"olderThan": {"0s", "1h"}, "since": {"4h", "9d"}, "ttl": {"{min: 10m}", "{min: 1m, max: 2d}"},
		"allow": {"[emptydir, one-shot, unmanaged, critical]", "[working, recent]"}, "keep": {"1"},
		"limit": {"1", "3", "7"}, "limitPerNode": {"1", "2"}, "limitPerNamespace": {"2"},
		"maxLive": {"1", "3", "99"}, "maxMatching": {"2", "'50%'", "'100%'"},
	}
}

// Draw writes a policy of one to three rules, of which the last removes.
func Draw(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	policy, choices := Head, Choices()
	for left := random.IntN(3); left >= 0; left-- {
		action := "remove"
		if left > 0 {
			action = pick("keep", "keep", "preview", "remove")
		}
		reasons := pick("all", "all, stuck", "all, stuck", "stuck", "CrashLoopBackOff", "finished, OOMKilled")
		policy += fmt.Sprintf("- {name: rule-%d, action: %s, reasons: [%s]", left, action, reasons)
		for _, key := range slices.Sorted(maps.Keys(choices)) {
			// The keys that rest on evidence are drawn more often.
			if random.IntN(12) == 0 || (key == "diagnoses" || key == "removals") && random.IntN(3) == 0 {
				policy += ", " + key + ": " + pick(choices[key]...)
			}
		}
		policy += "}\n"
	}
	return policy
}
