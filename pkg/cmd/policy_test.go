package cmd_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const samplePolicy = repository + "testdata/policy-v1.yaml"

func policyOf(t *testing.T, rules ...string) string {
	return write(t, filepath.Join(t.TempDir(), "policy.yaml"), "apiVersion: podgc/v1\nkind: Policy\nrules:\n- "+strings.Join(rules, "\n- ")+"\n")
}

func TestPolicyFormat1StillOpens(t *testing.T) {
	pod := func(namespace, name string) testpod.Builder { return testpod.New(name, testpod.Clock()).In(namespace) }
	rebooted := func(name string) testpod.Builder {
		return pod("team-a", name).Exited(255, time.Hour).EmptyDir("cache").With(func(p *corev1.Pod) {
			p.Status.Phase, p.Status.ContainerStatuses[0].State.Terminated.Reason = corev1.PodRunning, "Unknown"
		})
	}
	const day = 24 * time.Hour
	documents := []string{"", asYAML(t, testpod.Node("node-a")), asYAML(t, testpod.Warning(rebooted("a").Pod, "Pulled", "", metav1.Time{}))}
	for name, meta := range map[string]string{"kube-system": "", "live": "labels: {env: prod}", "dev": "", "team-a": "", "quick": "annotations: {podgc/ttl: 1s}"} {
		documents = append(documents, "{apiVersion: v1, kind: Namespace, metadata: {name: "+name+", "+meta+"}}\n")
	}
	for _, b := range []testpod.Builder{
		pod("kube-system", "kept").Evicted(9 * day), pod("live", "old").Evicted(8 * day), pod("live", "young").Evicted(2 * day),
		pod("dev", "previewed").Bare().Exited(0, day), pod("dev", "due").Evicted(2 * time.Hour), pod("dev", "fresh").Evicted(time.Minute),
		pod("dev", "clamped-down").Evicted(3*day).Annotate("podgc/ttl", "52w"), pod("dev", "unreadable").Evicted(9*day).Annotate("podgc/ttl", "soon"),
		pod("quick", "by-namespace").Evicted(20 * time.Minute), pod("quick", "clamped-up").Evicted(5 * time.Minute), pod("quick", "own-wins").Evicted(2*time.Hour).Annotate("podgc/ttl", "1d"),
		pod("dev", "loop-1").CrashLooping(9), pod("dev", "loop-2").CrashLooping(9), pod("dev", "loop-3").CrashLooping(9),
		pod("dev", "unmatched").Waiting("ErrImagePull", "", day), rebooted("a"), rebooted("b"),
	} {
		documents = append(documents, asYAML(t, b.Pod))
	}
	source := []string{"--policy", samplePolicy, "--now", testpod.Clock().Format(time.RFC3339), "-f", dumpOf(t, documents...)}

	var got []string
	for _, item := range itemsOf(t, "list", source...) {
		got = append(got, strings.TrimSpace(item.Name+" "+item.Rule+" "+strings.Join(item.Held, ",")))
	}
	want := []string{
		"clamped-down finished", "due finished", "loop-1 loops brake", "loop-2 loops brake", "loop-3 loops brake", "previewed trial preview",
		"old prod", "by-namespace finished", "a every-key", "b every-key newest",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	result := run(t, "", "delete --dry-run=client", source...)
	wantIn(t, result.stdout+result.stderr, "Rule loops would remove 3 live pods, over its maxLive of 2", "1 kept by rule system", "dev/unreadable stays", "1 matched by no rule")
	if result.exitCode() != 2 || strings.Contains(result.stderr, "never match") {
		t.Errorf("%+v", result)
	}
	for name, says := range map[string]string{
		"young": "rule prod (remove) owns it, and it is due in 5d, at 2026-11-25 12:00:00 UTC", "kept": "rule system keeps it", "unmatched": "no rule matches it",
	} {
		wantIn(t, succeed(t, "explain "+name, source...).stdout, says)
	}
	wantIn(t, fmt.Sprint(run(t, "", "list --policy "+samplePolicy+demo).err), `rule "prod" needs the labels and annotations of namespaces`)
}

func TestABadPolicyNamesItsKeyAndRule(t *testing.T) {
	for keys, want := range map[string]string{
		"reasons: [finished], olderthan: 1h":           `unknown key "olderthan"; did you mean olderThan?`,
		"reasons: [finished], olderThan: 7":            "olderThan must be text",
		"reasons: [finished], olderThan: 7days":        `olderThan "7days": not a duration`,
		"reasons: finished":                            "reasons must be a list",
		"reasons: [Evcited]":                           "did you mean Evicted?",
		"olderThan: 1h":                                "must name its reasons",
		"reasons: [all], namespaces: []":               "namespaces: an empty value",
		"reasons: [all], selector: ":                   "selector: an empty value",
		"reasons: [all], excludeNamespaces: [kube-.*]": "write the glob",
		"reasons: [all], ttl: {min: 2d, max: 1h}":      "above ttl.max",
		"reasons: [all], ttl: {minimum: 1h}":           `unknown field "ttl.minimum"`,
		"reasons: [all], limit: 0":                     "1 or more",
		"reasons: [all], allow: [keep]":                "cannot be lifted",
		"reasons: [all], node: [a], nodes: [b]":        "are one key",
	} {
		wantIn(t, fmt.Sprint(run(t, "", "list"+demo+" --policy", policyOf(t, "{name: mine, action: remove, "+keys+"}")).err), `rule "mine"`, want)
	}
	const keep = "{name: a, action: keep}"
	for path, want := range map[string]string{
		policyOf(t, keep, keep): "same name", policyOf(t, "{name: a}"): "an action", policyOf(t, "{name: a, action: keep, action: remove}"): "already set",
		policyOf(t, keep+"\n---\nrules: []"): "several YAML documents", policyOf(t, keep+"\nrule: []"): `unknown field "rule"`, dumpOf(t, "kind: Pod\n"): "kind: Policy",
	} {
		wantIn(t, fmt.Sprint(run(t, "", "list"+demo+" --policy", path).err), want)
	}
	wantIn(t, fmt.Sprint(run(t, "", "list --older-than 1h --policy "+samplePolicy+demo).err), "--older-than would compete")
}

func TestRulesThatNeverMatch(t *testing.T) {
	warnings := succeed(t, "list"+demo+" --policy", policyOf(t,
		"{name: system, namespaces: [kube-*], action: keep}", "{name: dead, reasons: [finished], olderThan: 7d, action: remove}",
		"{name: dns, namespaces: [kube-system], reasons: [all], action: remove}", "{name: sooner, reasons: [Evicted], olderThan: 1h, action: remove}",
		"{name: odd, reasons: [Pending-stuck], removal: [tidies], action: remove}", "{name: fine, reasons: [all], action: preview}")).stderr
	wantIn(t, warnings, `"dns" can never match`, `"sooner" can never match`, `"odd" can never match`)
	if strings.Count(warnings, "never match") != 3 {
		t.Error(warnings)
	}
}

// anyRule draws the same selection as a policy's keys and as flags.
func anyRule(random *rand.Rand) (keys, flags string) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	reasons := pick("all", "finished", "all,stuck", "CrashLoopBackOff", "Evicted,ContainerError", "OOMKilled,Completed-owned")
	keys, flags = "reasons: ["+reasons+"]", "--reason "+reasons
	for _, option := range [][3]string{
		{"olderThan: %s", "--older-than", pick("0s", "1h", "3h")}, {"since: %s", "--since", pick("4h", "9d")}, {"nodes: ['%s']", "--node", pick("node-a", "*-b")},
		{"excludeNamespaces: ['%s']", "--exclude-namespace", pick("shop", "def*")}, {"selector: '%s'", "--selector", pick("app", "app!=web")},
		{"ownerKinds: [%s]", "--owner-kind", pick("Deployment", "none,Job")}, {"excludeOwnerKinds: [%s]", "--exclude-owner-kind", pick("Job", "ReplicaSet")},
		{"diagnoses: [%s]", "--diagnosis", pick("app-error,node-pressure", "node-lost")}, {"removals: [%s]", "--removal", pick("tidies", "helps,no-help")},
		{"minRestarts: %s", "--min-restarts", "3"}, {"allow: [%s]", "--allow", "emptydir,one-shot,unmanaged"}, {"keep: %s", "--keep", "1"},
		{"limit: %s", "--limit", "7"}, {"limitPerNode: %s", "--limit-per-node", "2"},
	} {
		if random.IntN(5) == 0 {
			keys, flags = keys+", "+fmt.Sprintf(option[0], option[2]), flags+" "+option[1]+" "+option[2]
		}
	}
	brake := pick("0", "3", "99")
	return keys + ", maxLive: " + brake, flags + " --max-live " + brake
}

// A one-rule policy selects what its flags do, and a keep rule put first adds no removal. A pod that
// is kept uses up no limit and trips no brake, so those two holds alone may pass to fewer pods.
func TestPolicyProperties(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	const everything = demo + " -f " + repository + "testdata/pods -f " + repository + "testdata/cases"
	random, removals := rand.New(rand.NewPCG(13, 0)), 0
	for range 40 {
		keys, flags := anyRule(random)
		only := "{name: only, action: remove, " + keys + "}"
		byFlags, byPolicy := itemsOf(t, "list "+flags+everything), itemsOf(t, "list"+everything+" --policy", policyOf(t, only))
		due := sets.New[string]()
		for i, item := range byPolicy {
			byPolicy[i].Rule = ""
			if sets.New("limit", "brake").HasAll(item.Held...) {
				due.Insert(item.Namespace + "/" + item.Name)
			}
		}
		if diff := gocmp.Diff(byFlags, byPolicy); diff != "" {
			t.Errorf("%s selects other pods than its policy:\n%s", flags, diff)
		}

		keepKeys, _ := anyRule(random)
		for _, item := range itemsOf(t, "list"+everything+" --policy", policyOf(t, "{name: first, action: keep, "+keepKeys+"}", only)) {
			if len(item.Held) > 0 {
				continue
			}
			if removals++; !due.Has(item.Namespace + "/" + item.Name) {
				t.Errorf("keeping {%s} adds %s to the removals of {%s}", keepKeys, item.Name, keys)
			}
		}
	}
	if removals < 100 {
		t.Errorf("only %d removals were compared", removals)
	}
}

func TestPolicySchemaIsCurrent(t *testing.T) {
	const (
		duration = `{"type": "string", "pattern": "^(\\d+(\\.\\d+)?(w|d|h|m|s|ms))+$"}`
		word     = `{"type": "string", "minLength": 1}`
	)
	listOf := func(item string) string { return `{"type": "array", "minItems": 1, "items": ` + item + `}` }
	enum := func(words []string) string { return `{"enum": ` + asJSON(t, words) + `}` }
	atLeast := func(n int) string { return fmt.Sprintf(`{"type": "integer", "minimum": %d}`, n) }
	labelMap := `{"type": "object", "minProperties": 1, "propertyNames": {"not": {"enum": ["matchLabels", "matchExpressions"]}}, "additionalProperties": {"type": "string"}}`
	expression := `{"type": "object", "additionalProperties": false, "required": ["key", "operator"], "properties": {"key": ` + word + `,
		"operator": ` + enum([]string{"In", "NotIn", "Exists", "DoesNotExist"}) + `, "values": {"type": "array", "items": {"type": "string"}}},
		"if": {"properties": {"operator": {"enum": ["In", "NotIn"]}}},
		"then": {"required": ["values"], "properties": {"values": {"minItems": 1}}}, "else": {"properties": {"values": {"maxItems": 0}}}}`
	selector := `{"anyOf": [` + word + `, ` + labelMap + `, {"type": "object", "additionalProperties": false,
		"properties": {"matchLabels": {"type": "object", "additionalProperties": {"type": "string"}}, "matchExpressions": {"type": "array", "items": ` + expression + `}},
		"anyOf": [{"required": ["matchLabels"], "properties": {"matchLabels": {"minProperties": 1}}},
			{"required": ["matchExpressions"], "properties": {"matchExpressions": {"minItems": 1}}}]}]}`
	keys := map[string]string{
		"name": word, "action": enum([]string{"remove", "keep", "preview"}), "fieldSelector": word,
		"selector": selector, "namespaceSelector": `{"$ref": "#/properties/rules/items/properties/selector"}`,
		"namespaces": listOf(word), "excludeNamespaces": listOf(word), "nodes": listOf(word), "ownerKinds": listOf(word), "excludeOwnerKinds": listOf(word),
		"reasons":   listOf(`{"anyOf": [` + enum(podfilter.ReasonWords()) + `, {"type": "string", "pattern": "^(Init:|OutOf|ExitCode:|Signal:)"}]}`),
		"diagnoses": listOf(enum(text.Strings(cause.Diagnoses()))), "removals": listOf(enum(text.Strings(catalog.Removals()))), "allow": listOf(enum(text.Strings(catalog.Liftable()))),
		"containerExitCodes": listOf(`{"type": "integer"}`), "olderThan": duration, "since": duration,
		"ttl":         `{"type": "object", "additionalProperties": false, "minProperties": 1, "properties": {"min": ` + duration + `, "max": ` + duration + `}}`,
		"minRestarts": atLeast(0), "keep": atLeast(0), "maxLive": atLeast(0), "maxMatching": `{"anyOf": [` + atLeast(0) + `, {"type": "string", "pattern": "^(\\d+|(100|\\d\\d?)%)$"}]}`,
		"verify": `{"type": "boolean"}`, "limit": atLeast(1), "limitPerNode": atLeast(1), "limitPerNamespace": atLeast(1),
	}
	properties := map[string]json.RawMessage{}
	for _, key := range api.RuleKeys() {
		properties[key] = json.RawMessage(keys[key]) // A key without a schema fails to marshal.
	}
	for alias, key := range api.RuleKeyAliases() {
		properties[alias] = json.RawMessage(`{"$ref": "#/properties/rules/items/properties/` + key + `"}`)
	}
	wantGenerated(t, "docs/policy.schema.json", asJSON(t, json.RawMessage(`{
		"$schema": "http://json-schema.org/draft-07/schema#", "title": "podgc Policy", "type": "object", "additionalProperties": false,
		"required": ["apiVersion", "kind", "rules"],
		"properties": {"apiVersion": {"const": "podgc/v1"}, "kind": {"const": "Policy"}, "rules": {"type": "array", "minItems": 1, "items": {
			"type": "object", "additionalProperties": false, "required": ["name", "action"],
			"if": {"properties": {"action": {"const": "remove"}}}, "then": {"required": ["reasons"]},
			"properties": `+asJSON(t, properties)+`}}}}`)))

	for path, valid := range map[string]bool{
		samplePolicy: true, policyOf(t, "{name: a, action: remove}"): false, policyOf(t, "{name: a, action: keep, olderthan: 1h}"): false,
	} {
		if err := validate(t, "docs/policy.schema.json", read(t, path)); (err == nil) != valid {
			t.Errorf("%s: %v", read(t, path), err)
		}
	}
}

func TestSelectorsInTheUsualForms(t *testing.T) {
	picked := func(selector string) (outcome, error) {
		policy := policyOf(t, "{name: a, action: remove, reasons: [all], selector: "+selector+"}")
		return run(t, "", "list -o name --policy "+policy+demo), validate(t, "docs/policy.schema.json", read(t, policy))
	}
	want, _ := picked("app=checkout")
	all := succeed(t, "list -o name"+demo).stdout
	for _, selector := range []string{
		"{app: checkout}", "{matchLabels: {app: checkout}}", "{matchExpressions: [{key: app, operator: In, values: [checkout]}]}",
		"{matchLabels: {}, matchExpressions: [{key: app, operator: In, values: [checkout]}, {key: x, operator: DoesNotExist}]}",
	} {
		if got, invalid := picked(selector); got.stdout != want.stdout || got.stdout == "" || got.stdout == all || invalid != nil {
			t.Errorf("%s selects %q: %v, %v", selector, got.stdout, got.err, invalid)
		}
	}
	for selector, cause := range map[string]string{
		"{}": "empty value", "{matchLabels: {}}": "empty value", "{version: 2}": "in quotes", "{matchLabels: {app: a}, tier: b}": `"tier"`,
		"{matchExpressions: [{key: app, operator: In}]}": "values", "{matchExpressions: [{key: app, operator: Is}]}": "operator", "[app]": "must be text",
	} {
		got, invalid := picked(selector)
		if wantIn(t, fmt.Sprint(got.err), cause); invalid == nil || strings.Contains(fmt.Sprint(got.err), "duration") {
			t.Errorf("%s: the schema says %v, and podgc %v", selector, invalid, got.err)
		}
	}
}

func TestAMergeIsOverriddenWhereverItStands(t *testing.T) {
	const base = "&base {name: a, action: remove, reasons: [Evicted], olderThan: 1m, namespaces: [none]}"
	for second, due := range map[string]bool{
		"{<<: *base, name: b, namespaces: [shop]}":                    true,
		"{<<: *base, name: b, namespaces: [shop], olderThan: 300d}":   false,
		"{olderThan: 300d, name: b, namespaces: [shop], <<: [*base]}": false,
	} {
		if got := succeed(t, "list -o name --policy "+policyOf(t, base, second)+demo).stdout; (got != "") != due {
			t.Errorf("%s selects %q", second, got)
		}
	}
	wantIn(t, fmt.Sprint(run(t, "", "list --policy "+policyOf(t, base, "{<<: *base, name: b, name: c}")+demo).err), `"name" is already set`)
}

func TestGaugesForATextfile(t *testing.T) {
	wantIn(t, succeed(t, "list -o prometheus"+demo).stdout, "# TYPE podgc_pods gauge\n",
		`podgc_pods{diagnosis="node-pressure",namespace="shop",reason="Evicted"} 36`, `podgc_unselected_stuck_pods{diagnosis="insufficient-resources",namespace="shop",reason="Pending-stuck"} 2`)
}
