package e2e

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// panicVariable marks the process that this test starts in order to see it panic.
const panicVariable = "PODGC_TEST_PANICS"

func TestAPanicLeavesNoControlPlane(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	if os.Getenv(panicVariable) != "" {
		cluster := testcluster.New(t, testcluster.Options{Controllers: []string{"replicaset"}})
		fmt.Println("serving", cluster.Config.Host, cluster.EtcdURL)
		// A panic outside the test's own goroutine runs no clean-up.
		go panic("on purpose")
		select {}
	}
	t.Parallel()
	testcluster.InstalledMinor(t)
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), panicVariable+"=1", "TMPDIR="+t.TempDir())
	printed, _ := child.CombinedOutput()
	addresses := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindAllString(string(printed), 2)
	if len(addresses) != 2 || !bytes.Contains(printed, []byte("panic: on purpose")) {
		t.Fatalf("%s", printed)
	}
	for _, address := range addresses {
		testcluster.Must(t, testcluster.Await(t.Context(), func() bool {
			conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
			if err == nil {
				_ = conn.Close()
			}
			return err != nil
		}))
	}
}
