package cmd_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podgc/kubectl-podgc/pkg/cmd"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// releaseRecord lists what commit 7c363d7 offers, one fact a line. Nothing generates it again: a
// deliberate correction edits its line, in a commit that says why.
const releaseRecord = repository + "testdata/released.txt"

func TestNothingReleasedIsLostAndNoSelectionGrows(t *testing.T) {
	testrun.SkipUnderRace(t)
	offered := sets.New(slices.Concat(flagFacts(), jsonFacts(t), exitFacts(t), apiFacts(t))...)
	selections := map[string]string{}
	for _, fact := range selectionFacts(t) {
		flags, _, _ := strings.Cut(fact, " => ")
		selections[flags] = fact
		offered.Insert(fact)
	}
	facts := strings.Split(strings.TrimSpace(read(t, releaseRecord)), "\n")
	if len(facts) < 500 {
		t.Fatalf("the record has only %d facts", len(facts))
	}
	for _, fact := range facts {
		if flags, _, _ := strings.Cut(fact, " => "); !offered.Has(fact) {
			t.Errorf("released, and no longer true:\n%s\n%s", fact, selections[flags])
		}
	}
}

func flagFacts() (facts []string) {
	root := cmd.NewRootCommand(genericiooptions.NewTestIOStreamsDiscard())
	for _, sub := range append(root.Commands(), root) {
		for _, name := range append(sub.Aliases, sub.Name()) {
			facts = append(facts, "command "+name)
		}
		sub.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			facts = append(facts, fmt.Sprintf("flag %s --%s short=%q bare=%q", sub.Name(), flag.Name, flag.Shorthand, flag.NoOptDefVal))
		})
	}
	return facts
}

func jsonFacts(t *testing.T) (facts []string) {
	var walk func(path string, value json.RawMessage)
	walk = func(path string, value json.RawMessage) {
		kind := "number"
		switch value[0] {
		case '{':
			kind = "object"
			var members map[string]json.RawMessage
			must(t, json.Unmarshal(value, &members))
			for name, member := range members {
				walk(path+"."+name, member)
			}
		case '[':
			kind = "array"
			var elements []json.RawMessage
			must(t, json.Unmarshal(value, &elements))
			for _, element := range elements {
				walk(path+"[]", element)
			}
		case '"':
			kind = "string"
		case 'n', 't', 'f':
			kind = string(value)
		}
		facts = append(facts, path+" "+kind)
	}
	for _, line := range []string{
		"list", "list --group-by namespace,owner,node,reason,cause", "explain", "explain deploy/checkout deploy/cache", "explain Evicted",
		"explain --node node-b", "explain postgres-0", "evict --dry-run=client", "delete --dry-run=client",
		"tolerations -f " + repository + "testdata/cases/daemonset-node-down.yaml", "tolerations --all --set 30s --dry-run=client",
	} {
		walk("json "+line+" => ", json.RawMessage(succeed(t, line+" -o json"+demo).stdout))
	}
	return facts
}

// The codes that need a cluster, such as 2 for a blocked pod and 130, are held by the end-to-end tests.
func exitFacts(t *testing.T) (facts []string) {
	for _, line := range []string{
		"list", "list --reason Evicted --older-than 52w", "list nobody", "list --reason Evcited", "explain postgres-0", "explain nobody",
		"evict --dry-run=client", "evict --dry-run=client postgres-0", "delete --dry-run=client nobody", "delete --dry-run=client --yes",
		"delete --reason all --yes", "tolerations", "tolerations --set 30s", "tolerations --set 30s --dry-run=client postgres-0",
	} {
		facts = append(facts, fmt.Sprintf("exit %s => %d", line, run(t, "", line+demo).exitCode()))
	}
	return facts
}

func selectionFacts(t *testing.T) (facts []string) {
	const everyHold = " --allow recent,unmanaged,emptydir,one-shot,critical,do-not-disrupt"
	for _, flags := range []string{
		"--limit 5", "--keep 1", "--reason all", "--reason finished", "--reason Evicted", "--reason Failed", "--reason Completed-bare",
		"--reason Completed-owned", "--reason CrashLoopBackOff", "--reason ContainerError", "--reason Terminating-stuck",
		"--reason Pending", "--reason Running", "--reason NotReady", "--reason Unknown", "--reason ContainerCreating", "--reason Terminating",
		"--reason Completed", "--reason Error", "--reason OOMKilled", "--reason ImagePullBackOff", "--reason Init:CrashLoopBackOff",
		"--older-than 1h", "--older-than 2d", "--min-restarts 5", "--container-exit-code 0", "--container-exit-code 1,137",
		"--owner-kind Job", "--owner-kind none", "--exclude-owner-kind Job", "--exclude-owner-kind Deployment", "--node node-a",
	} {
		for _, folder := range []string{"pods", "cases"} {
			for _, allow := range []string{"", everyHold} {
				names := succeed(t, "list -o name "+flags+allow+clock+" -f", repository+"testdata/"+folder).stdout
				label := flags + strings.Replace(allow, everyHold, ", holds lifted", 1)
				facts = append(facts, fmt.Sprintf("select %s %s => %v", folder, label, strings.Fields(strings.ReplaceAll(names, "pod/", ""))))
			}
		}
	}
	return facts
}

// apiFacts spells out the exported declarations, which stays readable under any Go release.
func apiFacts(t *testing.T) (facts []string) {
	paths, err := filepath.Glob(repository + "pkg/*/*.go")
	must(t, err)
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		must(t, err)
		add := func(name string, parts ...ast.Expr) {
			for _, part := range parts {
				name += " " + types.ExprString(part)
			}
			facts = append(facts, "go "+file.Name.Name+"."+name)
		}
		ast.FileExports(file)
		ast.Inspect(file, func(node ast.Node) bool {
			switch decl := node.(type) {
			case *ast.FuncDecl:
				if decl.Recv == nil {
					add(decl.Name.Name, decl.Type)
				}
				return false
			case *ast.ValueSpec:
				if decl.Type != nil {
					add(decl.Names[0].Name, append([]ast.Expr{decl.Type}, decl.Values...)...)
				}
			case *ast.TypeSpec:
				record, isStruct := decl.Type.(*ast.StructType)
				if !isStruct {
					add(decl.Name.Name, decl.Type)
					break
				}
				for _, field := range record.Fields.List {
					for _, name := range field.Names {
						add(decl.Name.Name+"."+name.Name, field.Type)
					}
				}
			}
			return true
		})
	}
	return facts
}
