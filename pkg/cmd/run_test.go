package cmd_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podgc/kubectl-podgc/pkg/cmd"
)

const (
	repository = "../../"
	clock      = " --now 2026-11-20T12:00:00Z"
	hardCases  = " -f " + repository + "testdata/pods" + clock
	demo       = " -f " + repository + "testdata/demo" + clock
)

type outcome struct {
	stdout, stderr string
	err            error
}

// run runs a command line in process. Its kubeconfig is a file that is not there, so that no
// test here can reach a cluster.
func run(t *testing.T, stdin, line string, more ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	root := cmd.NewRootCommand(genericiooptions.IOStreams{In: strings.NewReader(stdin), Out: &stdout, ErrOut: &stderr})
	must(t, root.PersistentFlags().Lookup("kubeconfig").Value.Set(filepath.Join(t.TempDir(), "no-kubeconfig")))
	root.SetArgs(append(strings.Fields(line), more...))
	err := root.ExecuteContext(t.Context())
	holdToSchema(t, stdout.String())
	return outcome{stdout.String(), stderr.String(), err}
}

func succeed(t *testing.T, line string, more ...string) outcome {
	t.Helper()
	result := run(t, "", line, more...)
	if result.err != nil {
		t.Fatalf("%s: %v\n%s", line, result.err, result.stderr)
	}
	return result
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, content string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// wantGenerated compares a committed file with what it is generated from.
func wantGenerated(t *testing.T, path, content string) {
	t.Helper()
	if os.Getenv("UPDATE") != "" {
		write(t, repository+path, content)
	}
	if diff := cmp.Diff(read(t, repository+path), content); diff != "" {
		t.Errorf("%s is out of date; run make generate:\n%s", path, diff)
	}
}

func (o outcome) exitCode() int {
	var coded interface{ ExitCode() int }
	switch {
	case o.err == nil:
		return 0
	case errors.As(o.err, &coded):
		return coded.ExitCode()
	}
	return 1
}
