package cmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/shlex"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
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
