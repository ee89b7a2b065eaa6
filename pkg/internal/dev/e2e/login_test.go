package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// withPlugin connects through a credential plugin that first runs the shell code. It returns a
// function that counts the plugin's runs.
func (l *lab) withPlugin(code, expires string) (runs func() int) {
	log := filepath.Join(l.t.TempDir(), "runs")
	credential := `{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", ` +
		`"status": {"token": "s3cret-token", "expirationTimestamp": "` + expires + `"}}`
	config := l.NewProxy(l.t, nil).Config
	config.BearerToken = ""
	config.ExecProvider = &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
		Command: "sh", Args: []string{"-c", `echo >>"$0"; ` + code + `; echo '` + credential + `'`, log},
	}
	l.connect(config)
	return func() int {
		lines, _ := os.ReadFile(log) // There is no file before the first run.
		return len(lines)
	}
}

func TestLogins(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	const expired, valid = "2020-01-01T00:00:00Z", "2099-01-01T00:00:00Z"
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"a plugin that starts to fail stops the run": func(l *lab) {
			l.addEvicted(3)
			broken := filepath.Join(l.t.TempDir(), "broken")
			runs := l.withPlugin("test ! -e "+broken+" || exit 1", expired)
			run := l.start("evict").awaitText("[y/N]")
			before := runs()
			l.must(os.WriteFile(broken, nil, 0o600))
			run.answer("y\n").wantExit(1).want("cannot log in: .*exit code 1")
			if l.wantStored(3); runs()-before > 1 || strings.Contains(run.all(), "taken effect") {
				l.t.Errorf("the plugin ran %d more times:\n%s", runs()-before, run.all())
			}
		},
		"a slow login is waited for": func(l *lab) {
			l.addEvicted(1)
			runs := l.withPlugin("sleep 7", valid)
			if l.podgc(0, "list", "--contexts=*", "--request-timeout=6s").want("dead-000"); runs() != 1 {
				l.t.Errorf("the plugin ran %d times", runs())
			}
		},
		"kuberc says which plugins may run": func(l *lab) {
			runs := l.withPlugin("true", valid)
			denying := l.command("kubectl-podgc", "list")
			denying.Env = append(denying.Env, "KUBERC="+l.writePolicy(
				"apiVersion: kubectl.config.k8s.io/v1beta1\nkind: Preference\ncredentialPluginPolicy: DenyAll\n"))
			if denying.start().wantExit(1).want("not allowed"); runs() > 0 {
				l.t.Error("the plugin ran")
			}
		},
		"a trace shows no credential": func(l *lab) {
			l.withPlugin("true", valid)
			run := l.podgc(0, "list", "-v=9").want(`^GET https://\S+/pods\S*: 200 OK in `, "> Authorization: <masked>", "^credential plugin: ready")
			if strings.Contains(run.all(), "s3cret") {
				l.t.Error(run.all())
			}
			l.podgc(0, "-v").want("^kubectl-podgc ")
		},
		"missing rights are said before the question": func(l *lab) {
			l.add(l.pod("dead").Exited(1, time.Hour))
			cleaner, err := l.AddUser(l.t.Context(), l.namespace, "cleaner", "list:pods", "delete:pods")
			l.must(err)
			l.connect(cleaner)
			l.start("delete", "--archive", l.t.TempDir()).awaitText("[y/N]").
				want("you may not list events", "get pods/log", "To see podgc/keep on workloads and namespaces").answer("n\n").wantExit(0)
		},
		"a missing right is named": func(l *lab) {
			l.add(testpod.New("db-0", time.Now().Add(-time.Hour)).In(l.namespace).CrashLooping(20), l.pod("live").CrashLooping(20))
			cleaner, err := l.AddUser(l.t.Context(), l.namespace, "cleaner", "list:pods", "delete:pods")
			l.must(err)
			l.connect(cleaner)
			policy := l.writePolicy(policyHead + "- {name: lost, diagnoses: [node-lost], action: keep}\n" +
				"- {name: loops, reasons: [all], allow: [keep-unread], action: remove}")
			l.podgc(0, "delete", "--yes", "--policy", policy).want("1 pod is in doubt.*the right to list nodes", "^terminating .*/live", "^Done: 1 terminating")
		},
	})
}
