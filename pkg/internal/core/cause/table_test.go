package cause_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

// fixture is a scene in which a rule fires, and the one edit after which it must not.
type fixture struct {
	code cause.Code
	// says is in the summary or the fix of the scene's one problem.
	says string
	testscene.Scene
	old, replacement string
}

func fixtures() []fixture {
	return slices.Concat(
		creationFixtures(), schedulingFixtures(), claimFixtures(), nodeFixtures(), imageFixtures(), startFixtures(), exitFixtures(),
		probeFixtures(), logFixtures(), endFixtures(), serviceFixtures())
}

// answers lists each pod's diagnosis, root cause and advice, and those of each problem.
func answers(c *testscene.Cluster) (all []string) {
	for _, pod := range c.Pods {
		m := c.Match(pod)
		all = append(all, fmt.Sprintf(" %s %s %s ", m.Diagnosis.Code, m.RootCause(), m.Advice.Removal))
	}
	for _, p := range c.Problems() {
		all = append(all, fmt.Sprintf(" %s %s ", p.Code, p.Advice.Removal))
	}
	slices.Sort(all)
	return all
}

func fires(c *testscene.Cluster, code cause.Code) bool {
	return strings.Contains(strings.Join(answers(c), ""), " "+string(code)+" ")
}

func TestEveryRuleHasAFixtureAndANearMiss(t *testing.T) {
	untested := sets.New(cause.Codes()...)
	for _, f := range fixtures() {
		untested.Delete(f.code)
		cluster := f.Read(t)
		if !fires(cluster, f.code) {
			t.Errorf("%s does not fire in its fixture: %q", f.code, answers(cluster))
		} else if found := cluster.Problems(); f.says != "" && (len(found) != 1 || !strings.Contains(found[0].Summary+" "+found[0].Fix, f.says)) {
			t.Errorf("%s: want one problem that says %q, got %d: %+v", f.code, f.says, len(found), found[0].Cause)
		}
		near := f.Text().Map(func(part string) string { return strings.ReplaceAll(part, f.old, f.replacement) })
		if f.old == "" || fires(near.Read(t, "default"), f.code) {
			t.Errorf("%s still fires with %q in place of %q", f.code, f.replacement, f.old)
		}
	}
	if len(untested) > 0 {
		t.Errorf("no fixture for %v", sets.List(untested))
	}
}

func TestEveryRuleIsWhole(t *testing.T) {
	seen := sets.New[cause.Code]()
	for _, rule := range cause.Rules() {
		needsOutlook := rule.IsDiagnosis() || rule.Lives == cause.InPod
		if seen.Has(rule.Code) || rule.Meaning == "" || rule.Lives == 0 || needsOutlook && rule.Outlook == "" {
			t.Errorf("%+v", rule)
		}
		seen.Insert(rule.Code)
	}
}

func shuffle[T any](random *rand.Rand, all []T) {
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
}

func TestNeitherOrderNorNamesChangeAnAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(30, 3))
	name := regexp.MustCompile(`\b(web|db|api|check|default)([^\w-]|$|-\d)`)
	for _, f := range fixtures() {
		want := answers(f.Read(t))
		for range 3 {
			tempting := []string{"timeout", "memory", "istiod", "db-host", "refused"}
			shuffle(random, tempting)
			renamed := map[string]string{"web": tempting[0], "db": tempting[1], "api": tempting[2], "check": tempting[3], "default": tempting[4]}
			if random.IntN(3) == 0 && !strings.Contains(f.Log, "web") {
				renamed["web"] = "DB_HOST"
			}
			scene := f.Text().Map(func(part string) string {
				return name.ReplaceAllStringFunc(part, func(found string) string {
					groups := name.FindStringSubmatch(found)
					return renamed[groups[1]] + groups[2]
				})
			})
			shuffle(random, scene.Documents)
			rules := cause.Rules()
			shuffle(random, rules)
			cluster := scene.Read(t, renamed["default"])
			cluster.Judge.Tracer = cause.NewTracerOf(rules)
			if got := answers(cluster); !slices.Equal(got, want) {
				t.Errorf("%s, renamed as %v: got %q, want %q", f.code, renamed, got, want)
			}
		}
	}
}

// The compiler keeps the constants in this package, and this test keeps the words there too.
func TestOnlyTheRulesNameACode(t *testing.T) {
	// These are common words or the names of flags, which other code may have in another sense.
	named := sets.New(cause.Codes()...).Delete("completed", "starting", "deadline", "finalizer", "certificate", "sandbox", "not-ready", "node-selector")
	err := filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		if entry.IsDir() && (entry.Name() == "cause" || entry.Name() == "dev") {
			return filepath.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			if literal, isLiteral := node.(*ast.BasicLit); isLiteral && named.Has(cause.Code(strings.Trim(literal.Value, `"`))) {
				t.Errorf("%s names %s, and should ask for a trait", path, literal.Value)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
