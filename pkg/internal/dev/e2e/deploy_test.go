package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// The cases share a cluster in turn, because the cluster-wide one cleans every namespace.
func TestCronJob(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	cluster := testcluster.New(t, testcluster.Options{})
	t.Run("one namespace", func(t *testing.T) {
		l := newLab(t, cluster)
		l.kubectl("", "label", "namespace", l.namespace, "pod-security.kubernetes.io/warn=restricted")
		l.kubectl("", "apply", "--warnings-as-errors", "-k", repository+"/docs/deploy/namespace", "-n", l.namespace)
		role, err := l.RbacV1().Roles(l.namespace).Get(t.Context(), "podgc", metav1.GetOptions{})
		l.must(err)
		checkCronJob(l, l.namespace, role.Rules, func(rules []rbacv1.PolicyRule) (err error) {
			role.Rules = rules
			role, err = l.RbacV1().Roles(l.namespace).Update(t.Context(), role, metav1.UpdateOptions{})
			return err
		})
	})
	t.Run("whole cluster", func(t *testing.T) {
		l := newLab(t, cluster)
		l.kubectl("", "apply", "-k", repository+"/docs/deploy/cluster")
		role, err := l.RbacV1().ClusterRoles().Get(t.Context(), "podgc", metav1.GetOptions{})
		l.must(err)
		template := checkCronJob(l, "podgc", role.Rules, func(rules []rbacv1.PolicyRule) (err error) {
			role.Rules = rules
			role, err = l.RbacV1().ClusterRoles().Update(t.Context(), role, metav1.UpdateOptions{})
			return err
		})

		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "run"}, Spec: template}
		_, err = l.CoreV1().Pods("podgc").Create(t.Context(), pod, metav1.CreateOptions{})
		l.must(err)
		if err := l.AddPods(t.Context(), l.pod("unrestricted").In("podgc").Pod); err == nil {
			t.Error("the namespace does not enforce restricted")
		}
	})
}

// checkCronJob runs the CronJob's arguments with its account's token: without each verb of its
// rules, which must fail, and then with all of them.
func checkCronJob(l *lab, home string, rules []rbacv1.PolicyRule, setRules func([]rbacv1.PolicyRule) error) corev1.PodSpec {
	const day = 24 * time.Hour
	ctx, user := l.t.Context(), "system:serviceaccount:"+home+":podgc"
	cronJob, err := l.BatchV1().CronJobs(home).Get(ctx, "podgc", metav1.GetOptions{})
	l.must(err)
	template := cronJob.Spec.JobTemplate.Spec.Template.Spec
	account, err := l.AsServiceAccount(ctx, home, template.ServiceAccountName)
	l.must(err)
	l.must(testcluster.WriteKubeconfig(l.kubeconfig, account, home))
	l.add(l.pod("evicted").Evicted(2*day), l.pod("failed").OwnedBy(podstate.Job, "export").Exited(1, 2*day),
		l.pod("bare").OwnedBy(podstate.ReplicationController, "old").Exited(0, 2*day),
		l.pod("today").Evicted(time.Hour), l.pod("record").OwnedBy(podstate.Job, "import").Exited(0, 2*day), l.pod("loop").CrashLooping(2000), l.pod("fine"))

	for i, rule := range rules {
		for j, verb := range rule.Verbs {
			one, fewer := rule, slices.Clone(rules)
			one.Verbs, fewer[i].Verbs = []string{verb}, slices.Delete(slices.Clone(rule.Verbs), j, j+1)
			l.must(l.AwaitRight(ctx, user, l.namespace, one, true))
			l.must(setRules(slices.DeleteFunc(fewer, func(r rbacv1.PolicyRule) bool { return len(r.Verbs) == 0 })))
			l.must(l.AwaitRight(ctx, user, l.namespace, one, false))
			dryRun := append(slices.Clone(template.Containers[0].Args), "--dry-run=client")
			switch first := rule.Resources[0]; first {
			case "namespaces", "deployments", "jobs", "replicationcontrollers":
				l.podgc(2, dryRun...).want("keep-unread", "needs the right to "+verb+" ("+strings.Join(rule.Resources, "|")+")")
			default:
				l.podgc(1, template.Containers[0].Args...).want("^error: .*" + verb)
			}
			l.must(setRules(rules))
			l.must(l.AwaitRight(ctx, user, l.namespace, one, true))
		}
	}
	l.wantStored(7)
	l.podgc(0, template.Containers[0].Args...).want("^Done: 3 removed.$", "^removed +"+l.namespace+"/evicted: Evicted, node low on ephemeral-storage$")
	l.wantStored(4)
	return template
}
