package e2e

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// The cases share a cluster in turn, because the cluster-wide one cleans every namespace.
func TestHelmChart(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	if _, err := exec.LookPath("helm"); err != nil {
		testcluster.SkipOutsideCI(t, "helm is not on PATH; make test fetches it with micromamba")
	}
	cluster := testcluster.New(t, testcluster.Options{})
	// Each rule of the role is named by its first resource.
	const owners = "list deployments, list jobs, list replicationcontrollers"
	const forLivePods = "list events, " + owners + ", list poddisruptionbudgets, list persistentvolumeclaims"
	const tenants = "policy: {rules: [{name: all, reasons: [all], ttl: {min: 1m}, olderThan: 1h, action: remove}]}\n"
	for name, c := range map[string]struct {
		values, rights, done string
	}{
		"defaults":      {"{}", "list pods, delete pods, list namespaces, " + owners, "Done: 1 removed."},
		"an archive":    {"archive: {claimName: evidence, logs: 2}\npodSecurityContext: {fsGroup: 65532}", "list pods, delete pods, list namespaces, get pods/log, list events, " + owners, "Archived 1 pod"},
		"one namespace": {tenants + "allNamespaces: false\nmethod: evict\nrecordEvents: true", "list pods, create pods/eviction, create events, get namespaces, " + forLivePods, "Done: 1 removed, 1 terminating."},
		"a dry timer": {tenants + "mode: Deployment\ndryRun: true", "list pods, list namespaces, " + forLivePods + ", list nodes, list storageclasses, " +
			"list mutatingwebhookconfigurations", "Nothing was changed (dry run)"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t, cluster)
			render := func(values string) string {
				return l.command("helm", "template", "podgc", repository+"/docs/deploy/helm/podgc", "-n", l.namespace, "-f", "-").start().answer(values).wantExit(0).stdout.String()
			}
			l.command("helm", "template", repository+"/docs/deploy/helm/podgc", "--set", "dryrun=true").start().wantExit(1).want("dryrun")
			l.kubectl("", "label", "namespace", l.namespace, "pod-security.kubernetes.io/warn=restricted")
			if strings.Contains(render(c.values), "runAsUser") {
				t.Error("OpenShift would refuse the pod")
			}
			l.kubectl(render(c.values), "apply", "--warnings-as-errors", "-f", "-")
			defer func() { l.kubectl("", "delete", "pods", "--all", "--force") }()

			role := l.kubectl("", "get", "roles,clusterroles", "--field-selector=metadata.name=podgc-"+l.namespace, `-o=jsonpath={range ..rules[*]}{.verbs[0]} {.resources[0]}, {end}`)
			if rights := strings.TrimSuffix(role.stdout.String(), ", "); rights != c.rights {
				t.Errorf("the chart grants %s", rights)
			}
			policy := l.writePolicy(l.kubectl("", "get", "configmap", "podgc", `-o=jsonpath={.data.policy\.yaml}`).stdout.String())
			args := l.kubectl("", "get", "cronjobs,deployments", "-o=jsonpath={..args[*]}").stdout.String()
			args = strings.NewReplacer("/etc/podgc/policy.yaml", policy, "--listen=:9090", "--listen=127.0.0.1:0", "=/archive", "="+t.TempDir()).Replace(args)

			l.add(l.pod("dead").Evicted(48*time.Hour), l.pod("loop").CrashLooping(2000), l.pod("fine"))
			account, err := l.AsServiceAccount(t.Context(), l.namespace, "podgc")
			l.must(err)
			l.must(l.AwaitRight(t.Context(), "system:serviceaccount:"+l.namespace+":podgc", l.namespace, rbacv1.PolicyRule{Verbs: []string{"list"}, APIGroups: []string{""}, Resources: []string{"pods"}}, true))
			l.connect(account)
			_ = l.start(strings.Fields(args)...).awaitText(c.done).Process.Signal(syscall.SIGTERM) // A CronJob's run has ended by itself.
			l.connect(cluster.Config)

			if !strings.Contains(c.values, "Deployment") {
				return
			}
			for _, document := range strings.Split(render(c.values+"\nalerts: {enabled: true, labels: {release: monitoring}}"), "\n---\n") {
				var object metav1.PartialObjectMetadata
				l.must(yaml.Unmarshal([]byte(document), &object))
				if object.Kind == "PrometheusRule" && object.Labels["release"] == "monitoring" {
					return
				}
			}
			t.Error("the alert rules were not rendered")
		})
	}
}
