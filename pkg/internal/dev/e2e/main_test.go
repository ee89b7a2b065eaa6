package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

const repository = "../../../.."

// TestMain builds the program and puts it, and the cluster's own kubectl, first on PATH.
func TestMain(m *testing.M) {
	if os.Getenv(panicVariable) != "" {
		os.Exit(m.Run())
	}
	bin, err := os.MkdirTemp("", "podgc-bin-")
	if err == nil {
		err = build(bin)
	}
	code := 1
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(bin)
	os.Exit(code)
}

func build(bin string) error {
	args := []string{"build", "-o", bin}
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	if out, err := exec.CommandContext(context.Background(), "go", append(args, repository+"/cmd/kubectl-podgc")...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	if err := os.Symlink("kubectl-podgc", filepath.Join(bin, "kubectl_complete-podgc")); err != nil {
		return err
	}
	// Whoever runs the tests may have a real cluster at hand. No test may find it.
	for name, value := range map[string]string{
		"PATH":       strings.Join([]string{bin, testcluster.Program(""), os.Getenv("PATH")}, string(os.PathListSeparator)),
		"KUBECONFIG": os.DevNull, "KUBERNETES_SERVICE_HOST": "", "GORACE": "atexit_sleep_ms=0",
	} {
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return nil
}
