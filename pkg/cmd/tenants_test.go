package cmd_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/shlex"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
)

// Whatever a tenant writes into an ownerReference, no suggested command gains a flag.
func FuzzAnOwnerReferenceAddsNoFlag(f *testing.F) {
	f.Add("--server=https://example.test", "web")
	f.Add("Job", "x --server=https://example.test")
	f.Add("-s", "example.test")
	f.Add("Workflow", "nightly")
	f.Fuzz(func(t *testing.T, kind, name string) {
		var pods []*corev1.Pod
		for i := range 30 {
			b := aPod(fmt.Sprint("p", i)).Exited(1, time.Hour)
			if i < 2 {
				b.CrashLooping(20)
			}
			b.OwnerReferences = []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: kind, Name: name, Controller: new(true)}}
			pods = append(pods, b.Pod)
		}
		path := dumpOf(t, asJSON(t, corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}, Items: values(pods)}))
		known := sets.New("-n", "-f", "--now", "--reason", "--diagnosis", "--verify", "--previous", "--container=app")
		for _, line := range []string{"list", "explain"} {
			for _, problem := range reportOf(t, line+clock, "-f", path).Problems {
				for _, next := range problem.Next {
					words, err := shlex.Split(next.Command)
					if err != nil || slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, "-") && !known.Has(word) }) {
						t.Errorf("%s suggests %s", line, next.Command)
					}
				}
			}
		}
	})
}

func values(pods []*corev1.Pod) (items []corev1.Pod) {
	for _, pod := range pods {
		items = append(items, *pod)
	}
	return items
}

func TestTextThatACISystemWouldObeyStaysText(t *testing.T) {
	obeyed := regexp.MustCompile(`(?m)##[a-z]*\[|^\s*::`)
	for _, message := range []string{
		"::error::boom", "a ##[error]b ###vso[task.complete] ##teamcity[message]", `\x01 "##[" ::` + strings.Repeat(" ::error x", 14),
	} {
		failed := aPod("p").Exited(1, time.Hour).With(func(p *corev1.Pod) { p.Status.Message = message })
		files := clock + " -f " + dumpOf(t, asYAML(t, failed.Pod))
		for _, line := range []string{"list", "explain", "explain p", "delete --dry-run=client"} {
			for _, format := range []string{
				"", "wide", "markdown", "json", "jsonl", "yaml", "kyaml", "jsonpath={.items[0].cause}", "jsonpath-as-json={.items}",
				"custom-columns=WHY:.cause", "go-template={{range .items}}{{.cause}}{{end}}",
			} {
				result := succeed(t, line+files, "--output="+format)
				if printed := result.stdout + "\n" + result.stderr; obeyed.MatchString(printed) {
					t.Errorf("%s -o %s:\n%s", line, format, printed)
				}
				var report api.PodReport
				if slices.Contains([]string{"json", "jsonl", "yaml", "kyaml"}, format) {
					if must(t, yaml.Unmarshal([]byte(result.stdout), &report)); report.Items[0].Cause != message {
						t.Errorf("%s -o %s decodes to %q", line, format, report.Items[0].Cause)
					}
				}
			}
		}
	}
}
