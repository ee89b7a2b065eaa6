package cmd_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podgc/kubectl-podgc/pkg/cmd"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestCommandsPageIsCurrent(t *testing.T) {
	page := "# Commands\n\nThis page comes from the program's own help, and has each flag once. `make generate` rewrites it.\n"
	commands := []string{"explain", "list", "evict", "delete", "tolerations", "completion", "version"}
	flagsOnward := regexp.MustCompile(`(?s)\n(Selecting|Common flags):\n.*`)
	for _, name := range commands {
		page += fmt.Sprintf("\n## %s\n\n```text\n%s```\n", name, flagsOnward.ReplaceAllString(succeed(t, name+" --help").stdout, ""))
	}
	page += "\n## Flags\n\n`kubectl podgc options` lists the connection flags, which are kubectl's.\n"
	wantGenerated(t, "docs/commands.md", page+flagsByCommands(t, commands[:5]))
}

// flagsByCommands puts each flag under the list of the commands that take it in the same sense.
func flagsByCommands(t *testing.T, commands []string) (page string) {
	var flags []*pflag.Flag
	takenBy := map[*pflag.Flag][]string{}
	root := cmd.NewRootCommand(genericiooptions.NewTestIOStreamsDiscard())
	for _, name := range commands {
		command, _, err := root.Find([]string{name})
		must(t, err)
		note := func(flag *pflag.Flag) {
			i := slices.IndexFunc(flags, func(other *pflag.Flag) bool { return other.Name == flag.Name && other.Usage == flag.Usage })
			if i < 0 {
				i, flags = len(flags), append(flags, flag)
			}
			takenBy[flags[i]] = append(takenBy[flags[i]], name)
		}
		note(root.PersistentFlags().Lookup("namespace"))
		command.Flags().VisitAll(note)
	}
	slices.SortStableFunc(flags, func(a, b *pflag.Flag) int {
		return cmp.Or(len(takenBy[b])-len(takenBy[a]), slices.Index(commands, takenBy[a][0])-slices.Index(commands, takenBy[b][0]),
			slices.Compare(takenBy[a], takenBy[b]))
	})
	for len(flags) > 0 {
		takers, set := takenBy[flags[0]], pflag.NewFlagSet("", pflag.ContinueOnError)
		set.SortFlags = false
		for len(flags) > 0 && slices.Equal(takenBy[flags[0]], takers) {
			set.AddFlag(flags[0])
			flags = flags[1:]
		}
		page += fmt.Sprintf("\n### %s\n\n```text\n%s```\n", strings.Join(takers, ", "), set.FlagUsagesWrapped(110))
	}
	return page
}

func TestExplainsHelpHasADozenFlags(t *testing.T) {
	help := succeed(t, "explain --help").stdout
	if flags := regexp.MustCompile(`(?m)^ +(-\w, )?--\w`).FindAllString(help, -1); len(flags) != 12 {
		t.Errorf("%d flags in:\n%s", len(flags), help)
	}
	wantIn(t, help, "docs/commands.md")
}

func TestDemoSnapshotIsCurrent(t *testing.T) {
	incident := testpod.NewIncident(testpod.Clock())
	wantGenerated(t, "testdata/demo/nodes.yaml", asYAML(t, incident.Nodes...))
	wantGenerated(t, "testdata/demo/deployments.yaml", asYAML(t, incident.Deployments...))
	wantGenerated(t, "testdata/demo/shop/budgets.yaml", asYAML(t, incident.Budgets...))
	for _, namespace := range []string{"shop", "data"} {
		events := slices.DeleteFunc(slices.Clone(incident.Events), func(e *corev1.Event) bool { return e.Namespace != namespace })
		wantGenerated(t, "testdata/demo/"+namespace+"/events.yaml", asYAML(t, events...))
	}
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

func TestTheDemoEndsWithARemovalThatHelps(t *testing.T) {
	const last = "evict -A --reason all,stuck --removal helps --allow emptydir --dry-run=client"
	wantIn(t, read(t, repository+"Makefile"), last+"\"; do")
	items := reportOf(t, last+demo).Items
	if len(items) != 1 || items[0].Removal != "helps" || items[0].Result != "planned" {
		t.Errorf("%+v", items)
	}
}

// The help's examples are among these, by way of docs/commands.md.
func TestEveryDocumentedCommandParses(t *testing.T) {
	command := regexp.MustCompile("(?m)(?:^[ $]*|`|\\| )kubectl podgc ([a-z][^`|>#\n]*)")
	dir := t.TempDir()
	files := strings.NewReplacer("'", "", "policy.yaml", repository+"testdata/policy-v1.yaml", "picks.txt", write(t, filepath.Join(dir, "picks.txt"), "web-1\n"),
		"plan.json", write(t, filepath.Join(dir, "plan.json"), strings.Replace(read(t, repository+"testdata/plan-v1.json"), `"delete"`, `"evict"`, 1)))
	checked := 0
	for _, page := range manual(t) {
		for _, match := range command.FindAllStringSubmatch(read(t, page), -1) {
			line := files.Replace(match[1])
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

func manual(t *testing.T) []string {
	pages, err := filepath.Glob(repository + "docs/*.md")
	must(t, err)
	return append(pages, repository+"README.md")
}

// Each sample is what its command prints on the demo's snapshot.
func TestSampleOutputIsCurrent(t *testing.T) {
	sample, samples := regexp.MustCompile("(?s)```console\n\\$ kubectl podgc ([^\n]*)\n.*?```"), 0
	for _, page := range manual(t) {
		wantGenerated(t, strings.TrimPrefix(page, repository), sample.ReplaceAllStringFunc(read(t, page), func(old string) string {
			samples++
			line := sample.FindStringSubmatch(old)[1]
			source := demo
			if line == "explain -A" {
				source = outage
			}
			result := succeed(t, line+source)
			return "```console\n$ kubectl podgc " + line + "\n" + strings.ReplaceAll(result.stdout+result.stderr, repository, "") + "```"
		}))
	}
	if samples == 0 {
		t.Error("no sample output")
	}
}

func TestEveryDocumentedPolicyRuns(t *testing.T) {
	policies := 0
	for _, page := range manual(t) {
		for _, match := range regexp.MustCompile("(?s)```yaml\n(apiVersion: podgc/v1\n.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			policies++
			if result := succeed(t, "list"+demo+" -f", dumpOf(t, namespaces), "--policy", write(t, filepath.Join(t.TempDir(), "policy.yaml"), match[1])); strings.Contains(result.stderr, "Warning") {
				t.Errorf("%s: %s", page, result.stderr)
			}
		}
	}
	if policies < 3 {
		t.Errorf("only %d policies were found", policies)
	}
}

const namespaces = "{apiVersion: v1, kind: NamespaceList, items: [{metadata: {name: shop}}, {metadata: {name: batch, labels: {env: prod}}}, {metadata: {name: data}}, {metadata: {name: kube-system}}]}"

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, page := range manual(t) {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(read(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if link[2] != "" && !regexp.MustCompile(`(?mi)^#+ `+strings.ReplaceAll(link[2], "-", `\W+`)+`\W*$`).MatchString(read(t, target)) {
				t.Errorf("%s: %s has no heading %s", page, target, link[2])
			}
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
	var reasons, holds, diagnoses [][]string
	var causes [][]string
	for _, row := range cause.Rules() {
		if row.IsDiagnosis() {
			diagnoses = append(diagnoses, []string{"`" + string(row.Code) + "`", string(row.Removal), row.Meaning, row.Fix})
		} else {
			causes = append(causes, []string{"`" + string(row.Code) + "`", row.Meaning, row.Fix})
		}
	}
	wantTable(t, "docs/diagnoses.md", []string{"Diagnosis", "Removal", "What has happened", "Fix"}, diagnoses)
	wantTable(t, "docs/problems.md", []string{"Root cause", "What is wrong", "Fix"}, causes)
	for _, row := range catalog.Reasons() {
		reasons = append(reasons, []string{string(row.Reason), map[bool]string{true: "yes", false: "no"}[row.Default], row.Definition})
	}
	for _, row := range catalog.Holds() {
		holds = append(holds, []string{"`" + string(row.Hold) + "`", row.Definition, []string{"nothing", "`--allow`", "`--allow`, or the pod's name"}[row.Lift]})
	}
	wantTable(t, "docs/reasons.md", []string{"Reason", "By default", "The pod"}, reasons)
	wantTable(t, "docs/reasons.md", []string{"Hold", "Applies to a pod that", "Lifted by"}, holds)
}
