package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func (l *lab) setNodeReady(name string, status corev1.ConditionStatus) {
	l.t.Helper()
	l.kubectl("", "patch", "node", name, "--subresource=status", "--type=merge", "-p", fmt.Sprintf(`{"status":{"conditions":[{"type":"Ready","status":%q}]}}`, status))
}

func (l *lab) addEvent(pod *corev1.Pod, reason, message string) {
	l.t.Helper()
	_, err := l.CoreV1().Events(l.namespace).Create(l.t.Context(), testpod.Warning(pod, reason, message, metav1.Now()), metav1.CreateOptions{})
	l.must(err)
}

func TestStuckPods(t *testing.T) {
	t.Parallel()
	noLogs := func(*http.Request) string { return "" }
	// justUnready is stuck only while its node is lost.
	justUnready := func(l *lab, name string) testpod.Builder {
		return l.pod(name).On(l.namespace).Unready().With(func(p *corev1.Pod) {
			p.Status.Conditions[0].LastTransitionTime = metav1.NewTime(time.Now().Add(-2 * time.Minute))
		})
	}
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"a lost node is no all-clear": func(l *lab) {
			l.addNode(noLogs)
			// Removal helps only if the new pod has a node to go to.
			spare := testcluster.NewKubelet(noLogs)
			defer spare.Close()
			l.must(l.AddNode(l.t.Context(), testpod.Node("spare"), spare))
			l.add(justUnready(l, "web-1"), justUnready(l, "db-0").OwnedBy(podstate.StatefulSet, "db"), l.pod("reads-ready").On(l.namespace))
			l.podgc(0, "list", "--reason=all,stuck").want("none is dead, broken or stuck")
			l.setNodeReady(l.namespace, corev1.ConditionUnknown)
			l.podgc(0, "list").want("--reason stuck", "Deployment/web +1 pod +Unready-stuck .* helps +node-lost", "StatefulSet/db .* no-help", "1 pod is still marked Ready")
			l.podgc(0, cleanUp()...).wantResults(results{})
			l.podgc(0, "evict", "--reason=all,stuck", "--removal=helps", "--yes").want("^terminating .*web-1", "^Done: 1 terminating.$")
		},
		"a node that comes back spares its pods": func(l *lab) {
			l.addNode(noLogs)
			l.setNodeReady(l.namespace, corev1.ConditionFalse)
			l.add(justUnready(l, "web-1"))
			run := l.start("evict", "--reason=stuck", "-o=json").awaitText("[y/N]")
			l.setNodeReady(l.namespace, corev1.ConditionTrue)
			run.answer("y\n").wantExit(0).wantResults(results{"changed": 1})
		},
		"evidence is read in bulk": func(l *lab) {
			l.addNode(noLogs)
			l.add(l.pod("fine").On(l.namespace), l.pod("dead").Evicted(time.Hour))
			proxy := l.through(nil)
			l.podgc(0, "list")
			quiet := len(proxy.Requests(anyRequest))
			for i := range 30 {
				l.add(l.pod(fmt.Sprint("loop-", i)).On(l.namespace).CrashLooping(20))
			}
			l.podgc(0, "list")
			// The version, the namespace, the pods, the nodes, six kinds of workload and the dead pod's owner.
			// Trouble adds a few kinds, and nothing for each pod.
			if troubled := len(proxy.Requests(anyRequest)) - quiet; quiet != 11 || troubled > quiet+6 {
				l.t.Errorf("%d requests, and %d with 30 crash loops", quiet, troubled)
			}
		},
		"missing evidence selects nothing by guess": func(l *lab) {
			l.addNode(noLogs)
			killed := l.pod("killed").On(l.namespace).CrashLooping(20).With(func(p *corev1.Pod) {
				p.Spec.Containers[0].LivenessProbe = &corev1.Probe{ProbeHandler: corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Port: intstr.FromInt32(80)}}}
			})
			l.add(killed)
			l.addEvent(killed.Pod, "Killing", "Container app failed liveness probe, will be restarted")
			l.podgc(0, "list", "--diagnosis=liveness-probe").want("^killed .* no-help")
			viewer, err := l.AddUser(l.t.Context(), l.namespace, "viewer", "list:pods")
			l.must(err)
			l.connect(viewer)
			l.podgc(0, "list").want("^killed .* may-help", `^Could not read events.* \(you are not allowed`)
			for _, filter := range []string{"--diagnosis=app-error", "--diagnosis=liveness-probe", "--removal=may-help"} {
				l.podgc(0, "list", filter, "-o=json").wantResults(results{})
			}
		},
		"siblings outside a narrow scan": func(l *lab) {
			l.addNode(noLogs)
			for _, app := range []string{"web", "api"} {
				l.add(l.pod(app+"-loop").OwnedBy(podstate.Deployment, app).On(l.namespace).CrashLooping(20))
				l.add(l.pod(app+"-fine").OwnedBy(podstate.Deployment, app).On("elsewhere"))
			}
			l.podgc(0, "list", "--node", l.namespace, "-o=json").want(`"rootCause": "node-wide"`)
			l.pasteAll(l.podgc(0, "explain", "web-loop"), "cordon", "podgc evict")
		},
		"suggestions for workloads": func(l *lab) {
			l.addNode(noLogs)
			l.kubectl("", "create", "job", "backup", "--image=example.test/backup:gone")
			l.add(l.pod("backup-1").On(l.namespace).OwnedBy(podstate.Job, "backup").Waiting("ErrImagePull", "not found", time.Hour))
			l.pasteAll(l.podgc(0, "explain", "job/backup"), "delete job/backup")
			l.addEvicted(6)
			l.pasteAll(l.podgc(0, "explain", "deploy/web"), "delete deployment/web --reason Evicted --diagnosis node-pressure")
			l.wantStored(1)
		},
	})
}
