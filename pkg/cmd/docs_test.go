package cmd_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestCommandsPageIsCurrent(t *testing.T) {
	page := "# Commands\n\nThis page is the program's own help. `make generate` rewrites it.\n"
	for _, name := range []string{"list", "explain", "evict", "delete", "tolerations", "completion", "version"} {
		page += fmt.Sprintf("\n## %s\n\n```text\n%s```\n", name, succeed(t, name+" --help").stdout)
	}
	wantGenerated(t, "docs/commands.md", page+"\n`kubectl podgc options` lists the connection flags, which are kubectl's.\n")
}

func TestDemoSnapshotIsCurrent(t *testing.T) {
	incident := testpod.NewIncident(testpod.Clock())
	wantGenerated(t, "testdata/demo/nodes.yaml", asYAML(t, incident.Nodes...))
	wantGenerated(t, "testdata/demo/deployments.yaml", asYAML(t, incident.Deployments...))
	wantGenerated(t, "testdata/demo/shop/budgets.yaml", asYAML(t, incident.Budgets...))
	wantGenerated(t, "testdata/demo/shop/events.yaml", asYAML(t, incident.Events...))
	byNamespace := map[string][]*corev1.Pod{}
	for _, pod := range incident.Pods {
		byNamespace[pod.Namespace] = append(byNamespace[pod.Namespace], pod)
		if marker := " logs for container app of pod " + podstate.Key(pod) + " ====\n"; pod.Labels["app"] == "checkout" {
			wantGenerated(t, "testdata/demo/"+podstate.Key(pod)+"/logs.txt", "==== START"+marker+testpod.CheckoutLog+"==== END"+marker)
		}
	}
	for namespace, pods := range byNamespace {
		wantGenerated(t, "testdata/demo/"+namespace+"/pods.yaml", asYAML(t, pods...))
	}
}

// The help's examples are among these, by way of docs/commands.md.
func TestEveryDocumentedCommandParses(t *testing.T) {
	pages, err := filepath.Glob(repository + "docs/*.md")
	must(t, err)
	command := regexp.MustCompile("(?m)(?:^[ $]*|`)kubectl podgc ([a-z][^`|>#\n]*)")
	checked := 0
	for _, page := range append(pages, repository+"README.md") {
		for _, match := range command.FindAllStringSubmatch(read(t, page), -1) {
			line := strings.ReplaceAll(match[1], "'", "")
			if strings.Contains(line, "[flags]") || strings.HasPrefix(line, "completion SHELL") {
				continue
			}
			// A command that has passed every check goes on to open its source.
			if err := run(t, "", line).err; err != nil && !regexp.MustCompile(`no-kubeconfig|^cannot read .*no such file`).MatchString(err.Error()) {
				t.Errorf("%s: kubectl podgc %s: %v", page, line, err)
			}
			checked++
		}
	}
	if checked < 30 {
		t.Errorf("only %d commands were found", checked)
	}
}

func TestReadmeShowsRealOutput(t *testing.T) {
	samples := regexp.MustCompile("(?s)```console\n\\$ kubectl podgc ([^\n]*)\n(.*?)```").FindAllStringSubmatch(read(t, repository+"README.md"), -1)
	if len(samples) == 0 {
		t.Fatal("no sample output")
	}
	for _, sample := range samples {
		if result := succeed(t, sample[1]+demo); result.stdout+result.stderr != sample[2] && result.stdout != sample[2] {
			t.Errorf("%s prints:\n%s%s", sample[1], result.stdout, result.stderr)
		}
	}
}

// wantTable compares the table that starts with the header, in a page that is otherwise written by hand.
func wantTable(t *testing.T, page string, header []string, rows [][]string) {
	t.Helper()
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	table := line(header) + strings.Repeat("|---", len(header)) + "|\n"
	for _, row := range rows {
		table += line(row)
	}
	old := regexp.MustCompile(regexp.QuoteMeta(line(header)) + `(\|.*\n)*`)
	content := read(t, repository+page)
	if !old.MatchString(content) {
		t.Fatalf("%s has no table %v", page, header)
	}
	wantGenerated(t, page, old.ReplaceAllLiteralString(content, table))
}

func TestEachCatalogTableIsCurrent(t *testing.T) {
	var reasons, holds [][]string
	for _, row := range catalog.Reasons() {
		reasons = append(reasons, []string{string(row.Reason), map[bool]string{true: "yes", false: "no"}[row.Default], row.Definition})
	}
	for _, row := range catalog.Holds() {
		holds = append(holds, []string{"`" + string(row.Hold) + "`", row.Definition, []string{"nothing", "`--allow`", "`--allow`, or the pod's name"}[row.Lift]})
	}
	wantTable(t, "docs/reasons.md", []string{"Reason", "By default", "The pod"}, reasons)
	wantTable(t, "docs/reasons.md", []string{"Hold", "Applies to a pod that", "Lifted by"}, holds)
}
