//go:build node

package testnode

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

// editTrials has a fault for each kind of edit. The busybox httpd stands for a server.
func editTrials() map[string]trial {
	const (
		serves   = `command: [httpd, -f, -p, "8080"], ports: [{containerPort: 8080}]`
		settings = `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: good, log_level: info}}` + "\n---\n"
		secret   = `{apiVersion: v1, kind: Secret, metadata: {name: password}}` + "\n---\n"
		account  = `{apiVersion: v1, kind: ServiceAccount, metadata: {name: reporter}}` + "\n---\n"
		page     = `echo ok >/tmp/index.html; exec httpd -f -p 8080 -h /tmp`
	)
	inPod := func(container, fields string) string {
		return workload("Deployment", "app", podSpec(container, fields))
	}
	limited := func(kind, spec string) string {
		return `{apiVersion: v1, kind: ` + kind + `, metadata: {name: small}, spec: ` + spec + "}\n---\n"
	}
	claim := func(volume, class string) string {
		return `{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local}, provisioner: kubernetes.io/no-provisioner}` + "\n---\n" +
			`{apiVersion: v1, kind: PersistentVolume, metadata: {name: ` + volume + `}, spec: {storageClassName: local, capacity: {storage: 1Gi},
				accessModes: [ReadWriteOnce], hostPath: {path: /tmp}}}` + "\n---\n" +
			`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: files}, spec: {storageClassName: ` + class + `,
				accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}` + "\n---\n"
	}
	onClaim := func(name string) string {
		return inPod(idle, `volumes: [{name: v, persistentVolumeClaim: {claimName: `+name+`}}]`)
	}
	checksMode := func(mode string) string {
		return deployment(script(`[ $MODE = good ] || { echo fatal: bad mode; exit 1; }; `+rest) + `, env: [{name: MODE, value: ` + mode + `}],
			readinessProbe: {exec: {command: ["true"]}, initialDelaySeconds: 5, timeoutSeconds: 20}`)
	}
	return map[string]trial{
		"probe-port":   {before: deployment(serves + `, readinessProbe: {tcpSocket: {port: 8000}, periodSeconds: 3}`)},
		"probe-scheme": {before: deployment(script(page) + `, readinessProbe: {httpGet: {port: 8080, scheme: HTTPS}, periodSeconds: 3, timeoutSeconds: 9}`)},
		"startup-probe": {before: deployment(script(`trap exit TERM; sleep 40 & wait; exec httpd -f -p 8080`) +
			`, livenessProbe: {tcpSocket: {port: 8080}, periodSeconds: 3}, readinessProbe: {tcpSocket: {port: 8080}}`)},
		"read-only-root": {before: deployment(script(`touch /tmp/state || exit; `+rest) + `, securityContext: {readOnlyRootFilesystem: true}`)},
		"configmap-name": {before: settings + deployment(idle+`, envFrom: [{configMapRef: {name: setings}}]`)},
		"secret-name":    {before: secret + inPod(idle+`, volumeMounts: [{name: v, mountPath: /v}]`, `volumes: [{name: v, secret: {secretName: pasword}}]`)},
		"key-name":       {before: settings + deployment(idle+`, env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: log-level}}}]`)},
		"claim-name":     {before: claim("first", "local") + onClaim("filse")},
		"class-name":     {before: claim("second", "locl") + onClaim("files")},
		"account-name":   {before: account + inPod(idle, `serviceAccountName: reportr`)},
		"node-label":     {before: inPod(idle, `nodeSelector: {kubernetes.io/os: linx}`)},
		"largest-node":   {before: deployment(idle + `, resources: {requests: {cpu: 64}}`)},
		"limit-range": {before: limited("LimitRange", `{limits: [{type: Container, max: {memory: 64Mi}}]}`) +
			deployment(idle+`, resources: {limits: {memory: 1Gi}, requests: {memory: 16Mi}}`)},
		"quota-request":  {before: limited("ResourceQuota", `{hard: {requests.memory: 32Mi}}`) + deployment(idle+`, resources: {requests: {memory: 1Gi}}`)},
		"quota-replicas": {before: limited("ResourceQuota", `{hard: {pods: 1}}`), then: withSpec("replicas: 3", deployment(idle))},
		"out-of-memory":  {before: deployment(script(`dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; `+rest) + `, resources: {limits: {memory: 32Mi}}`)},
		"rollout-field":  {before: checksMode("good"), then: checksMode("bad")},
	}
}

func TestAPrintedEditCures(t *testing.T) {
	l := newLab(t)
	for name, one := range editTrials() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lab{t, l.dir}.tryEdit("edit-"+name, one)
		})
	}
}

func (l lab) tryEdit(name string, one trial) {
	namespace := "--namespace=" + name
	l.kubectl("create", "namespace", name)
	defer l.kubectl("delete", "deploy", "--all", namespace, "--wait=false")
	l.run("---\n"+one.before, "kubectl", "apply", "-f", "-", namespace)
	if one.then != "" {
		l.await("its first revision is up", func() bool {
			_, err := l.try("", "kubectl", "rollout", "status", "deploy", "--timeout=1s", namespace)
			return err == nil
		})
		time.Sleep(5 * time.Second)
		l.run("---\n"+one.then, "kubectl", "apply", "-f", "-", namespace)
	}
	var edit string
	l.await("podgc prints an edit", func() bool {
		var report struct {
			Problems []struct{ Next []struct{ Command string } }
		}
		testcluster.Must(l.t, json.Unmarshal([]byte(l.podgc("explain", "-o=json", namespace)), &report))
		for _, p := range report.Problems {
			for _, step := range p.Next {
				if strings.HasPrefix(step.Command, "kubectl patch") || strings.HasPrefix(step.Command, "kubectl scale") {
					edit = step.Command
				}
			}
		}
		return edit != ""
	})
	l.t.Log(edit)
	l.run("", "sh", "-c", edit)
	l.kubectl("rollout", "status", "deploy/app", "--timeout=6m", namespace)
	l.podgc("explain", "deploy/app", "--wait", "--patience=5m", namespace)
}
