//go:build node

package testnode

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

// trial is a fault that is caused, judged and removed.
type trial struct {
	// heals says that the container's next start cures it too, which may come before its removal.
	heals bool
	name  string
	// before causes the fault, and then is what someone changes afterwards. Then may be empty.
	before, then string
	cures        bool
}

const (
	// onlyOnce is true in the first pod of a namespace alone, as if that had been killed at a bad moment.
	onlyOnce     = `mkdir /node/$NS 2>/dev/null`
	rest         = `trap exit TERM; sleep 99999 & wait`
	scratchMount = `env: [{name: NS, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}],
		volumeMounts: [{name: s, mountPath: /s}, {name: node, mountPath: /node}]`
)

func script(lines string) string { return `command: [sh, -c, "` + lines + `"]` }

func withScratch(medium, container string) string {
	return workload("Deployment", "app", podSpec(container+", "+scratchMount,
		`volumes: [{name: s, emptyDir: {medium: "`+medium+`"}}, {name: node, hostPath: {path: /tmp}}]`))
}

// withSpec adds fields to the workload's own spec.
func withSpec(fields, manifest string) string {
	return strings.Replace(manifest, "spec: {selector", "spec: {"+fields+", selector", 1)
}

func deployment(container string) string {
	return workload("Deployment", "app", podSpec(container, ""))
}

func config(mode string) string {
	return `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: ` + mode + `}}`
}

func memoryDefault(limit string) string {
	return `{apiVersion: v1, kind: LimitRange, metadata: {name: defaults}, spec: {limits: [{type: Container, default: {memory: ` + limit + `}}]}}`
}

func curable() []trial {
	const (
		settings = `{name: c, configMap: {name: settings}}`
		checks   = `grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; ` + rest
		onDelete = `updateStrategy: {type: OnDelete}`
	)
	leaves := func(junk string) string { return `if ` + onlyOnce + `; then ` + junk + `; exit 1; fi; ` }
	of := func(kind, container string) string { return workload(kind, "app", podSpec(container, "")) }
	absent := func(manifest string) string {
		return strings.Replace(manifest, `busybox:1"`, `absent:1", imagePullPolicy: Never`, 1)
	}
	return []trial{
		{name: "lock-file", before: withScratch("", script(leaves("touch /s/lock")+
			`[ -e /s/lock ] && { echo fatal: /s/lock already exists; exit 1; }; `+rest))},
		{name: "leftover-folder", before: withScratch("", script(leaves("mkdir /s/keys")+`mkdir /s/keys || exit 1; `+rest))},
		{name: "leftover-fails-probe", before: withScratch("", script(leaves("touch /s/junk")+rest)+
			`, livenessProbe: {exec: {command: [test, "!", -e, /s/junk]}, periodSeconds: 5, timeoutSeconds: 20, failureThreshold: 1}`)},
		{name: "leftover-in-memory", before: withScratch("Memory", script(leaves("head -c 44m /dev/zero >/s/fill")+
			`dd if=/dev/zero of=/dev/null bs=30M count=1 || exit; `+rest)+`, resources: {limits: {memory: 64Mi}}`)},
		{name: "daemonset-on-delete", before: withSpec(onDelete, of("DaemonSet", `command: [/no/agent]`)), then: withSpec(onDelete, of("DaemonSet", idle))},
		{name: "statefulset-corrected", before: of("StatefulSet", script("exit 1")), then: of("StatefulSet", idle)},
		{name: "statefulset-on-delete", before: absent(withSpec(onDelete, of("StatefulSet", idle))), then: withSpec(onDelete, of("StatefulSet", idle))},
		{name: "replicaset-corrected", before: of("ReplicaSet", `command: [/no/program]`), then: of("ReplicaSet", idle)},
		{name: "limit-range-raised", then: memoryDefault("96Mi"),
			before: memoryDefault("24Mi") + "\n---\n" + deployment(script(`dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; `+rest))},
		{name: "config-by-subpath", heals: true, then: config("good"), before: config("bad") + "\n---\n" + withSpec("replicas: 2", workload("Deployment", "app",
			podSpec(script(checks)+`, volumeMounts: [{name: c, mountPath: /c/mode, subPath: mode}]`, `volumes: [`+settings+`]`)))},
		{name: "config-by-init", then: config("good"), before: config("bad") + "\n---\n" + workload("Deployment", "app",
			podSpec(script(checks)+`, volumeMounts: [{name: s, mountPath: /c}]`, `volumes: [`+settings+`, {name: s, emptyDir: {}}],
				initContainers: [{name: render, image: "lab.test/busybox:1", command: [cp, /c/mode, /s/mode],
					volumeMounts: [{name: c, mountPath: /c}, {name: s, mountPath: /s}]}]`))},
	}
}

func incurable() []trial {
	const partition = `updateStrategy: {rollingUpdate: {partition: 1}}`
	set := func(container string) string {
		return withSpec(partition, workload("StatefulSet", "app", podSpec(container, "")))
	}
	serves := `command: [httpd, -f, -p, "8080"]`
	return []trial{
		{name: "crash", before: withSpec("replicas: 2", deployment(script("echo panic: nil map; exit 2")))},
		{name: "bad-command", before: deployment(`command: [/no/program]`)},
		{name: "memory-limit", before: deployment(script(`exec dd if=/dev/zero of=/dev/null bs=60M count=1`) + `, resources: {limits: {memory: 32Mi}}`)},
		{name: "missing-secret", before: deployment(idle + `, envFrom: [{secretRef: {name: absent}}]`)},
		{name: "probe-port", before: deployment(serves +
			`, ports: [{containerPort: 8080}], livenessProbe: {tcpSocket: {port: 8081}, periodSeconds: 2, failureThreshold: 1}`)},
		{name: "paused", before: deployment(`command: [/no/program]`), then: withSpec("paused: true", deployment(idle))},
		{name: "partition", before: set(`command: [/no/program]`), then: set(idle)},
		{name: "read-only-root", before: deployment(script(`mkdir /cache || exit; `+rest) + `, securityContext: {readOnlyRootFilesystem: true}`)},
		{name: "port-in-use", before: deployment(serves + `}, {name: second, image: "lab.test/busybox:1", ` + script(`sleep 3; exec httpd -f -p 8080`))},
		{name: "flag-unknown", before: deployment(`command: [httpd, -f, --port=80]`)},
		{name: "file-missing", before: deployment(`command: [cat, /etc/app/app.conf]`)},
		{name: "port-privileged", before: deployment(`command: [httpd, -f, -p, "80"], securityContext: {runAsUser: 1000}`)},
		{name: "permission-denied", before: deployment(`command: [mkdir, /etc/app], securityContext: {runAsUser: 1000}`)},
		{name: "wrong-user", before: deployment(`command: [crontab, -l], securityContext: {runAsUser: 1000}`)},
		{name: "setting-missing", before: deployment(script(`echo fatal: BUCKET is not set; exit 1`))},
	}
}

// item is what the trials read of a report's item.
type item struct {
	Name, Detail, Removal, Result string
	Restarts                      int
	Held                          []string
}

func (l lab) items(printed string) []item {
	var document struct{ Items []item }
	testcluster.Must(l.t, json.Unmarshal([]byte(printed), &document))
	return document.Items
}

func TestAdviceComesTrue(t *testing.T) {
	l := newLab(t)
	trials := incurable()
	for i, one := range curable() {
		one.cures = true
		trials = slices.Insert(trials, min(2*i, len(trials)), one)
	}
	for _, one := range trials {
		t.Run(one.name, func(t *testing.T) {
			t.Parallel()
			lab{t, l.dir}.tryOut(one)
		})
	}
}

func (l lab) tryOut(one trial) {
	namespace := "--namespace=" + one.name
	l.kubectl("create", "namespace", one.name)
	defer l.kubectl("delete", "deploy,sts,ds,rs", "--all", namespace, "--wait=false")
	l.run("---\n"+one.before, "kubectl", "apply", "-f", "-", namespace)
	replicas := 1 + strings.Count(one.before, "replicas: 2")
	var broken []item
	awaitBroken := func() {
		l.await("its pods are broken", func() bool {
			broken = slices.DeleteFunc(l.items(l.podgc("list", "-o=json", namespace)), func(pod item) bool {
				return slices.Contains(pod.Held, "running") || pod.Restarts < 2 && (pod.Restarts > 0 || pod.Detail == "Error")
			})
			return len(broken) == replicas
		})
	}
	awaitBroken()
	if one.then != "" {
		l.run("---\n"+one.then, "kubectl", "apply", "-f", "-", namespace)
		time.Sleep(5 * time.Second)
		awaitBroken()
	}
	advice := l.record(one, broken[0].Name)

	var printed string
	var err error
	removed, held := 0, 0
	for again := true; again; {
		// An exit code of 2 says that the replacement failed.
		printed, err = l.try("", repository+"/bin/kubectl-podgc", "evict", "--reason=all", "--allow=emptydir,recent", "--yes", "--verify",
			"--timeout=10m", "-o=json", namespace)
		again = false
		for _, pod := range l.items(printed) {
			switch {
			case pod.Result == "removed" || pod.Result == "terminating":
				removed++
			case slices.Contains(pod.Held, "unverified"):
				held++
			case pod.Result == "changed" && !one.heals:
				// It read Ready between two crashes, so podgc rightly left it for the next run.
				again = true
				l.await("it crashes again", func() bool { return len(l.items(l.podgc("list", "-o=json", namespace))) > 0 })
			}
		}
	}
	if one.cures {
		l.await("a pod that is new has stayed up", func() bool {
			return l.kubectl("get", "pods", namespace, "-o=jsonpath={.items[*].status.containerStatuses[*].ready}") == strings.TrimSpace(strings.Repeat("true ", replicas))
		})
	}
	switch {
	case one.cures && (err != nil || removed != replicas && !one.heals), !one.cures && (err == nil || removed != 1 || held != replicas-1):
		l.t.Errorf("%d removed and %d held: %v\n%s", removed, held, err, printed)
	case one.cures && advice == "no-help", !one.cures && advice == "helps":
		l.t.Errorf("the advice was %s", advice)
	}
	l.t.Logf("advice %s, cured %t", advice, one.cures)
}

// record gives the advice of explain, and with RECORD set saves the namespace as it was then.
func (l lab) record(one trial, pod string) (advice string) {
	namespace := "--namespace=" + one.name
	advice = l.items(l.podgc("explain", "pod/"+pod, "-o=json", namespace))[0].Removal
	if os.Getenv("RECORD") == "" {
		return advice
	}
	save := func(name, content string) {
		path := filepath.Join(repository, "testdata/trials", one.name, name)
		testcluster.Must(l.t, os.MkdirAll(filepath.Dir(path), 0o755))
		testcluster.Must(l.t, os.WriteFile(path, []byte(content), 0o644))
	}
	testcluster.Must(l.t, os.RemoveAll(filepath.Join(repository, "testdata/trials", one.name)))
	save("case.yaml", fmt.Sprintf("# recorded from: a real kubelet, by make record\n# now: %s\n# pod: %s\n# removal: %s\n# cured: %t\n%s---\n%s",
		time.Now().UTC().Format(time.RFC3339), pod, advice, one.cures,
		l.kubectl("get", "pods,deploy,rs,sts,ds,limitranges,events,nodes", "-o=yaml", namespace),
		l.kubectl("get", "configmaps", "--field-selector=metadata.name=settings", "--show-managed-fields", "-o=yaml", namespace)))
	for _, container := range []string{"app", "second"} {
		if log, err := l.try("", "kubectl", "logs", pod, "--container="+container, namespace); err == nil && log != "" {
			save(filepath.Join("logs", one.name, pod, container+".log"), log)
		}
	}
	return advice
}

func TestWaitOnARealKubelet(t *testing.T) {
	l := newLab(t)
	serves := func(probes string) string { return deployment(`command: [httpd, -f, -p, "8080"], ` + probes) }
	const asks = `{tcpSocket: {port: 8080}, timeoutSeconds: 9}`
	crashesEvery := deployment(idle + `}, {name: second, image: "lab.test/busybox:1", ` + script(`sleep 8; exit 1`))
	for name, c := range map[string]struct{ before, then, outcome string }{
		"wait-good":        {deployment(idle), "", "succeeded"},
		"wait-late-secret": {deployment(idle + `, envFrom: [{secretRef: {name: late}}]`), `{apiVersion: v1, kind: Secret, metadata: {name: late}}`, "succeeded"},
		"wait-fix":         {deployment(script("exit 1")), deployment(idle), "succeeded"},
		"wait-probes":      {serves(`livenessProbe: ` + asks + `, readinessProbe: ` + asks), "", "succeeded"},
		"wait-startup":     {serves(`startupProbe: ` + asks + `, livenessProbe: ` + asks), "", "succeeded"},
		"wait-late-probe":  {serves(`livenessProbe: {tcpSocket: {port: 8080}, initialDelaySeconds: 300}`), "", "succeeded"},
		"wait-wrong-probe": {serves(`livenessProbe: {tcpSocket: {port: 8081}}, ports: [{containerPort: 8080}]`), "", "probe-port"},
		"wait-sidecar":     {crashesEvery, "", "app-error"},
		"wait-no-command":  {deployment(`command: [/no/program]`), "", "bad-command"},
		"wait-crash":       {deployment(script("sleep 3; echo fatal: BUCKET is not set; exit 1")), "", "setting-missing"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l, namespace := lab{t, l.dir}, "--namespace="+name
			l.kubectl("create", "namespace", name)
			defer l.kubectl("delete", "deploy", "--all", namespace, "--wait=false")
			l.run("---\n"+c.before, "kubectl", "apply", "-f", "-", namespace)
			if c.then != "" {
				l.await("it is broken", func() bool { return len(l.items(l.podgc("list", "-o=json", namespace))) > 0 })
				l.run("---\n"+c.then, "kubectl", "apply", "-f", "-", namespace)
			}
			printed, err := l.try("", repository+"/bin/kubectl-podgc", "explain", "deploy/app", "--wait", "-o=json", namespace)
			if !strings.Contains(printed, `"`+c.outcome+`"`) || (err == nil) != (c.outcome == "succeeded") {
				t.Errorf("%v\n%s", err, printed)
			}
		})
	}
}
