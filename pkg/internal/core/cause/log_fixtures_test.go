package cause_test

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func crashes(log, spec, objects string, more ...testpod.Builder) testscene.Scene {
	first := testscene.Specified(pod("p").CrashLooping(9), spec)
	return testscene.Scene{Pods: append([]testpod.Builder{first}, more...), Objects: objects, Log: log}
}

func mounts(mount, source string) string {
	return "{containers: [{name: app, volumeMounts: [{name: v, mountPath: /data, " + mount + "}]}], volumes: [{name: v, " + source + "}]}"
}

func service(name string) string {
	return "{apiVersion: v1, kind: Service, metadata: {name: " + name + "}, spec: {selector: {app: " + name + "}, ports: [{port: 5432}]}}\n"
}

const onClaim, onConfig = "persistentVolumeClaim: {claimName: files}", "configMap: {name: settings}"

func logFixtures() []fixture {
	says := func(code cause.Code, says, log, old, replacement string) fixture {
		return fixture{code, says, crashes(log, "", ""), old, replacement}
	}
	early := pod("p").OwnedBy(podstate.Job, "j").Exited(1, time.Hour).With(func(p *corev1.Pod) {
		proxy := corev1.ContainerStatus{Name: "istio-proxy"}
		proxy.State.Running = &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(testpod.Clock().Add(-time.Hour))}
		p.Status.Phase = corev1.PodRunning
		p.Status.ContainerStatuses = append(p.Status.ContainerStatuses, proxy)
	})
	peers := testscene.Scene{
		Pods: []testpod.Builder{pod("zk-0").OwnedBy(podstate.StatefulSet, "zk").CrashLooping(9)}, Log: "error: lookup zk-1.zk: no such host",
		Objects: "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: zk}, spec: {replicas: 3}, status: {replicas: 1}}",
	}
	const edited = "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, managedFields: [{time: '2026-11-20T11:59:50Z', fieldsV1: {'f:data': {}}}]}}"
	const noDatabase = "fatal: dial tcp db:5432: connection refused"
	db := func() testpod.Builder { return pod("d").OwnedBy(podstate.Deployment, "db") }
	return []fixture{
		{"dependency-down", "default/db", crashes(noDatabase, "", service("db")), "name: db", "name: other"},
		{"dependency-down", "default/db", crashes("fatal: too many clients: db:5432: connection refused", "", service("db")), "name: db", "name: other"},
		{"dependency-down", "default/db and default/web wait for each other",
			crashes("[p] "+noDatabase+"\n[d] fatal: dial tcp web:5432: connection refused", "", service("db")+service("web"), db().CrashLooping(9)),
			"name: web}", "name: other}"},
		{"dependency-port", "only port 5432", crashes("fatal: dial tcp db:5433: i/o timeout", "", service("db")), "5433", "5432"},
		{"connection-refused", "db:5432", crashes(noDatabase, "", service("db"), db()), "{app: db}", "{app: other}"},
		says("name-unresolved", "cache.example.test", "panic: lookup cache.example.test on 10.96.0.10:53: no such host", "no such host", "ModuleNotFound"),
		says("credentials-refused", "shop", `FATAL: password authentication failed for user "shop"`, "failed", "is off"),
		says("connections-exhausted", "too many clients", "FATAL: sorry, too many clients already", "too many clients", "max_connections=20"),
		says("certificate", "pay.example.test", "error: pay.example.test:443: x509: certificate has expired", "x509: certificate", "the session"),
		says("api-forbidden", "default/bot may not list secrets", `error: User "system:serviceaccount:default:bot" cannot list resource "secrets"`,
			"default:bot", "other:bot"),
		says("port-in-use", "8080", "listen tcp :8080: bind: address already in use", "address", "name"),
		says("setting-missing", "API_URL", "Traceback (most recent call last):\n  File \"a.py\"\nKeyError: 'API_URL'", "API_URL", "price"),
		{"heap-exhausted", "-Xmx64m and a memory limit of 1Gi", crashes("java.lang.OutOfMemoryError: Java heap space",
			"{containers: [{name: app, args: [-Xmx64m], resources: {limits: {memory: 1Gi}}}]}", ""), "Java heap space", "no thread"},
		says("limit-too-low", "open files", "accept: too many open files", "open files", "requests"),
		says("api-missing", "Bridge", `error: no matches for kind "Bridge" in version "v1"`, "for kind", "for word"),
		says("module-missing", "boto3 in image", "ModuleNotFoundError: No module named 'boto3'", "No module named", "Broken"),
		says("wrong-user", "its image's user", "FATAL it should not run as root", "as root", "today"),
		says("port-privileged", "port 80 ", "listen tcp :80: bind: permission denied", ":80", ":8080"),
		says("schema-missing", "no orders in its database", `ERROR: relation "orders" does not exist`, "relation", "order"),
		{"flag-unknown", "args[1]", crashes("unknown flag: --prot", "{containers: [{name: app, args: [serve, --prot=80]}]}", ""), "unknown", "known"},
		{"config-invalid", "/data/a.conf at line 4 in ConfigMap settings",
			crashes(`[emerg] unknown directive "x" in /data/a.conf:4`, mounts("", onConfig), ""), "[emerg]", "[warn]"},
		{"file-missing", "ConfigMap settings is mounted at /data",
			crashes("open /data/a.conf: no such file or directory", mounts("", onConfig), ""), "a.conf", "a.sock"},
		{"lock-held", "claim files, which pod q mounts too", crashes("FATAL lock file /data/pid exists", mounts("", onClaim), "", pod("q")), "lock", "a"},
		{"data-unusable", "claim files", crashes("FATAL: database files are incompatible with server", mounts("", onClaim), ""), "incompatible", "fine"},
		says("wrong-architecture", "CPU", "exec /app: exec format error", "exec format", "date format"),
		{"permission-denied", "claim files", crashes("mkdir /data/x: permission denied", mounts("", onClaim), ""), "mkdir /data/x", "rpc error"},
		{"read-only-path", "/data/x", crashes("mkdir /data/x: read-only file system", mounts("readOnly: true", onClaim), ""), "file system", "user"},
		{"volume-full", "default/files", crashes("write /data/x: no space left on device", mounts("", onClaim), ""), "space", "time"},
		{"proxy-not-ready", "istio-proxy", testscene.Scene{Pods: []testpod.Builder{early}, Log: "error: dial tcp 10.1.1.1:80: connection refused"},
			"istio-proxy", "worker"},
		{"ordered-ready", "OrderedReady", peers, "replicas: 3", "replicas: 3, podManagementPolicy: Parallel"},
		{"stale-scratch", "/data/x", crashes("fatal: /data/x already exists", mounts("", "emptyDir: {}"), ""), `"emptyDir":{}`, `"nfs":{}`},
		{"stale-mount", "claim files", crashes("stat /data/x: stale file handle: error", mounts("", onClaim), ""), "stale file", "bad file"},
		{"stale-config", "by subPath", crashes("fatal: bad mode", mounts("subPath: mode", "configMap: {name: settings}"), edited), `"subPath"`, `"unknown"`},
	}
}
