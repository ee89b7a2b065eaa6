package testpod

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
)

// Clock is the moment at which the files under testdata are judged.
func Clock() time.Time { return time.Date(2026, time.November, 20, 12, 0, 0, 0, time.UTC) }

// HardCase is a pod of testdata/pods with what its header expects.
type HardCase struct {
	Name string
	Pod  *corev1.Pod
	// Reason and Held are empty for "none". KubectlShows is empty where the header is silent.
	Reason, Held, KubectlShows string
}

// HardCases loads every pod in dir.
func HardCases(t testing.TB, dir string) []HardCase {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.yaml"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no pods in %s: %v", dir, err)
	}
	var cases []HardCase
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		header := func(key string) string {
			match := regexp.MustCompile(`(?m)^# ` + key + `: (.*)$`).FindSubmatch(data)
			if match == nil || string(match[1]) == "none" {
				return ""
			}
			return strings.ReplaceAll(string(match[1]), " ", "")
		}
		c := HardCase{Name: filepath.Base(path), Reason: header("reason"), Held: header("held"), KubectlShows: header("kubectl shows")}
		if err := yaml.UnmarshalStrict(data, &c.Pod); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		cases = append(cases, c)
	}
	return cases
}

// Projected is the pod as every source yields it, so that a test misses what a real run would.
func Projected(t rapid.TB, pod *corev1.Pod) *corev1.Pod {
	t.Helper()
	projected, err := podcodec.Project(pod, podcodec.Essentials)
	if err != nil {
		t.Fatal(err)
	}
	return projected
}
