package cmd_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	unstructured "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podgc/kubectl-podgc/pkg/cmd"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpolicy"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// fixture is the objects of one dump under testdata.
type fixture []unstructured.Unstructured

func loadFixtures(t *testing.T) map[string]fixture {
	paths, err := filepath.Glob(repository + "testdata/[acr][dae][vsc]*/*.yaml")
	must(t, err)
	fixtures := map[string]fixture{}
	for _, path := range paths {
		for decoder := utilyaml.NewYAMLToJSONDecoder(strings.NewReader(read(t, path))); ; {
			var object unstructured.Unstructured
			if err := decoder.Decode(&object); errors.Is(err, io.EOF) {
				break
			} else if err == nil {
				fixtures[path] = append(fixtures[path], object)
			}
		}
	}
	return fixtures
}

// without saves the fixture as a dump that lacks those kinds.
func (f fixture) without(t *testing.T, kinds ...string) string {
	dump, seen := "", sets.New[string]()
	for _, object := range f {
		if !slices.Contains(kinds, object.GetKind()) {
			dump += asJSON(t, &object)
		}
		if namespace := cmp.Or(object.GetNamespace(), "default"); !seen.Has(namespace) {
			seen.Insert(namespace)
			dump += asJSON(t, testpod.Namespace(namespace, nil, nil))
		}
	}
	return dumpOf(t, dump)
}

// vouches reports whether the named pod's own status shows that its node is alive.
func (f fixture) vouches(t *testing.T, name string, now time.Time) bool {
	return slices.ContainsFunc(f, func(object unstructured.Unstructured) bool {
		var pod corev1.Pod
		if object.GetKind() != "Pod" || object.GetName() != name {
			return false
		}
		must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &pod))
		return podstate.VouchesForNode(&pod, now)
	})
}

func TestLessEvidenceNeverRemovesMore(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	random, compared := rand.New(rand.NewPCG(20, 0)), 0
	fixtures := loadFixtures(t)
	owners := []string{"Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"}
	for _, path := range slices.Sorted(maps.Keys(fixtures)) {
		f, now := fixtures[path], clockOf(t, path)
		whole, lesser := f.without(t), map[string][]string{}
		for _, kinds := range [][]string{{"Node"}, {"Event"}, owners, append(owners, "Node", "Event")} {
			lesser[f.without(t, kinds...)] = kinds
		}
		for range 8 {
			policy := testpolicy.Draw(random)
			flags := []string{"--now", now.Format(time.RFC3339), "--policy", dumpOf(t, policy), "-f"}
			goes := func(dump string) []string {
				return strings.Fields(run(t, "", "delete --dry-run=client -o name", append(flags, dump)...).stdout)
			}
			allowed := goes(whole)
			for dump, kinds := range lesser {
				for _, name := range goes(dump) {
					excused := slices.Contains(kinds, "Node") && f.vouches(t, strings.TrimPrefix(name, "pod/"), now)
					if compared++; !slices.Contains(allowed, name) && !excused {
						t.Errorf("%s: without %v, %s goes under\n%s", path, kinds, name, policy)
					}
				}
			}
		}
	}
	if compared < 100 {
		t.Errorf("only %d removals were compared", compared)
	}
}

func clockOf(t *testing.T, path string) time.Time {
	match := regexp.MustCompile(`(?m)^# now: (.*)$`).FindStringSubmatch(read(t, path))
	if match == nil {
		return testpod.Clock()
	}
	now, err := time.Parse(time.RFC3339, match[1])
	must(t, err)
	return now
}

func TestNoPolicyMakesACommandPanic(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	stuck := testpod.New("stuck", testpod.Clock()).Unready().Annotate("podgc/ttl", "2d")
	source := demo + " -f " + dumpOf(t, asYAML(t, stuck.Pod), namespaces+"\n", asYAML(t, testpod.Namespace("default", nil, nil)))
	policies := []string{testpolicy.Head + "- {name: a, action: remove, reasons: [stuck], ttl: {min: 1m}}"}
	for random := rand.New(rand.NewPCG(19, 2)); len(policies) < 25; {
		policies = append(policies, testpolicy.Draw(random))
	}
	for _, policy := range policies {
		for _, command := range []string{
			"list", "list -o markdown", "list --group-by owner", "explain", "explain stuck deploy/web",
			"explain --node node-a", "evict --dry-run -o json", "delete --dry-run stuck",
		} {
			if result := run(t, "", command+source, "--policy", dumpOf(t, policy)); result.exitCode() == 1 {
				t.Fatalf("%s: %v\n%s%s", command, result.err, policy, result.stderr)
			}
		}
	}
}

func TestEveryFilterFlagIsInPoliciesAndSavedPlans(t *testing.T) {
	// These say where to look, or where the rules come from.
	notOfARule := []string{"all-namespaces", "contexts", "policy", "pods-from"}
	list, _, err := cmd.NewRootCommand(genericiooptions.NewTestIOStreamsDiscard()).Find([]string{"list"})
	must(t, err)
	checked := 0
	list.Flags().VisitAll(func(flag *pflag.Flag) {
		section := strings.Join(flag.Annotations["podgc/section"], "")
		if section != "Selecting" && section != "Holds and limits" || slices.Contains(notOfARule, flag.Name) {
			return
		}
		checked++
		key, found := text.Find(flag.Name, slices.Concat(api.RuleKeys(), slices.Collect(maps.Keys(api.RuleKeyAliases()))))
		key = cmp.Or(api.RuleKeyAliases()[key], key)
		// A key that is drawn is held to a round trip through a saved plan.
		if flag.Name != "reason" && (!found || testpolicy.Choices()[key] == nil) {
			t.Errorf("--%s has no key in a policy, or testpolicy does not draw it", flag.Name)
		}
		value := cmp.Or(map[string]string{
			"older-than": "1h", "since": "1h", "diagnosis": "app-error", "removal": "helps", "allow": "recent",
			"field-selector": "spec.nodeName=a",
		}[flag.Name], "1")
		beside := run(t, "", "delete --plan "+repository+"testdata/plan-v1.json --"+flag.Name+"="+value)
		wantIn(t, fmt.Sprint(beside.err), "does not go with --plan")
	})
	if checked < 20 {
		t.Errorf("only %d flags were checked", checked)
	}
}
