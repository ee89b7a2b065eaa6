//go:build node

package testnode

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

const idle = `command: [sh, -c, "trap exit TERM; sleep 99999 & wait"]`

func podSpec(container, rest string) string {
	return `{terminationGracePeriodSeconds: 1, containers: [{name: app, image: "lab.test/busybox:1", ` + container + `}], ` + rest + `}`
}

func workload(kind, name, spec string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: %s, metadata: {name: %s, labels: {app: %[2]s}},
		spec: {selector: {matchLabels: {app: %[2]s}}, template: {metadata: {labels: {app: %[2]s}}, spec: %s}}}`, kind, name, spec)
}

func barePod(name, container, rest string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: %s, labels: {app: %[1]s}}, spec: %s}`, name, podSpec(container, "restartPolicy: Never, "+rest))
}

type fault struct {
	name, container, rest string
	want                  finding
}

func (l lab) cause(faults []fault) {
	for _, f := range faults {
		l.apply(workload("Deployment", f.name, podSpec(f.container, f.rest)))
	}
}

// The steps share one slow node, so they run in order.
func TestOnARealKubelet(t *testing.T) {
	l := newLab(t)

	// These take ten minutes to count as stuck, so they start first.
	stuck := []fault{
		{"readiness", idle + `, readinessProbe: {httpGet: {path: /healthz, port: 8080}}`, "", finding{"Unready-stuck", "readiness-probe", "may-help"}},
		{"missing-volume", idle + `, volumeMounts: [{name: v, mountPath: /v}]`, `volumes: [{name: v, hostPath: {path: /absent, type: Directory}}]`, finding{"Pending-stuck", "volume-mount", "may-help"}},
		{"missing-secret-volume", idle + `, volumeMounts: [{name: v, mountPath: /v}]`, `volumes: [{name: v, secret: {secretName: absent}}]`, finding{"Pending-stuck", "config-missing", "no-help"}},
		{"unschedulable", idle + `, resources: {requests: {cpu: 64}}`, "", finding{"Pending-stuck", "insufficient-resources", "no-help"}},
	}
	l.cause(stuck)
	broken := []fault{
		{"crash", `command: [sh, -c, "echo panic: no database; exit 2"]`, "", finding{"CrashLoopBackOff", "app-error", "may-help"}},
		{"oom", `command: [sh, -c, "sleep 2; exec tail /dev/zero"], resources: {limits: {memory: 32Mi}}`, "", finding{"CrashLoopBackOff", "out-of-memory", "no-help"}},
		{"missing-secret", idle + `, envFrom: [{secretRef: {name: absent}}]`, "", finding{"ContainerError", "config-missing", "no-help"}},
		{"liveness", idle + `, livenessProbe: {httpGet: {port: 8074}, periodSeconds: 2, failureThreshold: 1}`, "", finding{"CrashLoopBackOff", "liveness-probe", "no-help"}},
	}
	l.cause(broken)
	for _, f := range broken {
		l.expect(f.name, f.name, f.want)
		l.kubectl("delete", "deploy", f.name)
	}
	l.adviceComesTrue()
	l.chartCleansUp()
	for _, f := range stuck {
		l.expect(f.name, f.name, f.want)
		l.kubectl("delete", "deploy", f.name)
	}
	l.nodeFails()
}

func (l lab) adviceComesTrue() {
	l.cause([]fault{{name: "bad-command", container: `command: [/no/such/program]`}})
	l.apply(workload("StatefulSet", "index", podSpec(`command: [sh, -c, "exit 1"]`, "")))
	noHelp := finding{"CrashLoopBackOff", "bad-command", "no-help"}
	first := l.expect("bad-command", "bad-command", noHelp)
	l.podgc("evict", first, "--yes", "--wait", "--timeout=3m")
	l.await("no-help came true: the new pod fails alike", func() bool { return !slices.Contains([]string{"", first}, l.find("bad-command", noHelp)) })
	l.kubectl("delete", "deploy", "bad-command")

	l.await("the StatefulSet's pod loops", func() bool { return l.find("index", finding{"CrashLoopBackOff", "app-error", "may-help"}) != "" })
	l.apply(workload("StatefulSet", "index", podSpec(idle, "")))
	l.expect("old-revision", "index", finding{"CrashLoopBackOff", "old-revision", "helps"})
	l.podgc("evict", "-A", "--reason=all,stuck", "--removal=helps", "--yes", "--timeout=3m")
	l.await("helps came true: the new pod is Ready", func() bool { return l.kubectl("get", "sts", "index", "-o=jsonpath={.status.readyReplicas}") == "1" })
	l.kubectl("delete", "sts", "index")
}

// chartCleansUp runs the built image, as the chart installs it, inside a real pod.
func (l lab) chartCleansUp() {
	l.apply(barePod("done", `command: ["true"]`, ""))
	l.expect("completed", "done", finding{"Completed-bare", "completed", "tidies"})
	// The emulated machine has no service network, so the values say where the API server is.
	const values = `
mode: Deployment
every: 10s
image: {repository: podgc.invalid/kubectl-podgc, tag: test, pullPolicy: Never}
policy: {rules: [{name: done, reasons: [Completed-bare], olderThan: 1s, action: remove}]}
hostAliases: [{ip: 192.0.2.100, hostnames: [kubernetes.default.svc]}]
env: [{name: KUBERNETES_SERVICE_HOST, value: kubernetes.default.svc}]
`
	l.kubectl("create", "namespace", "podgc")
	l.kubectl("label", "namespace", "podgc", "pod-security.kubernetes.io/enforce=restricted")
	l.run(values, "helm", "install", "podgc", repository+"/docs/deploy/helm/podgc", "-n", "podgc", "-f", "-")
	l.await("the chart's pod has removed the finished one", func() bool { return l.kubectl("get", "pods", "-l", "app=done", "-o=name") == "" })
	l.await("its log says so", func() bool {
		log, _ := l.try("", "kubectl", "logs", "-n", "podgc", "deploy/podgc")
		return strings.Contains(log, "Done: 1 removed")
	})
	l.run("", "helm", "uninstall", "podgc", "-n", "podgc")
}

func (l lab) nodeFails() {
	l.cause([]fault{{name: "steady", container: idle}})
	l.apply(barePod("task", idle, ""))
	l.kubectl("wait", "--for=condition=Ready", "pod", "-l", "app in (steady,task)", "--timeout=5m")
	time.Sleep(time.Minute) // The disk must have the containers before the power goes.
	l.run("", "./node", "off", l.dir, nodeName)
	l.expect("power-cut", "steady", finding{"Unready-stuck", "node-lost", "no-help"}) // There is no other node.
	l.run("", "./node", "up", l.dir, nodeName)
	l.expect("reboot", "task", finding{"Failed", "node-restart", "tidies"})

	// Disk pressure comes last, since it makes the kubelet drop its images.
	fill := `command: [sh, -c, "fallocate -l $(($(df -k /v | awk 'NR==2 {print $4}') - 200000))K /v/fill; sleep 9999"], volumeMounts: [{name: v, mountPath: /v}]`
	l.apply(barePod("filler", fill, `volumes: [{name: v, emptyDir: {}}]`))
	l.expect("disk-pressure", "filler", finding{"Evicted", "node-pressure", "tidies"})
}
