package cause_test

import (
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

const serving = "{containers: [{name: app, ports: [{name: sql, containerPort: 5432, protocol: TCP}], readinessProbe: {tcpSocket: {port: 5432}}}]}"

func deployment(name, spec string) string {
	return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: " + name + "}, spec: {replicas: 1, selector: {matchLabels: {app: " + name +
		"}}, template: {metadata: {labels: {app: " + name + "}}, spec: " + spec + "}}}\n"
}

// wired has a Ready database, and a Ready caller with that address of it.
func wired(address, serviceSpec string) testscene.Scene {
	objects := deployment("db", serving) + deployment("web", "{containers: [{name: app, env: [{name: STORE_ADDR, value: '"+address+"'}]}]}") +
		"{apiVersion: v1, kind: Service, metadata: {name: front}, spec: {selector: {app: web}, ports: [{port: 80}]}}\n"
	if serviceSpec != "" {
		objects += "{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {" + serviceSpec + "}}\n"
	}
	database := testscene.Specified(pod("d").OwnedBy("Deployment", "db"), serving)
	return testscene.Scene{Pods: []testpod.Builder{pod("p"), database}, Objects: objects}
}

func serviceFixtures() []fixture {
	const sound = "selector: {app: db}, ports: [{port: 5432}]"
	full := wired("db:5432", "")
	full.Objects += "{apiVersion: v1, kind: ResourceQuota, metadata: {name: few}, status: {hard: {services: 1}, used: {services: 1}}}"
	return []fixture{
		{"service-selector", "asks for app=store", wired("db:5432", "selector: {app: store}, ports: [{port: 5432}]"), "app: store", "role: primary"},
		{"service-port", "targetPort 5433", wired("db:5432", "selector: {app: db}, ports: [{port: 5432, targetPort: 5433}]"), "readinessProbe", "startupProbe"},
		{"service-port", "targetPort pg", wired("db:5432", "selector: {app: db}, ports: [{port: 5432, targetPort: pg}]"), "targetPort: pg", "targetPort: sql"},
		{"service-protocol", "by UDP", wired("db:5432", "selector: {app: db}, ports: [{port: 5432, protocol: UDP}]"), "UDP}", "UDP}, {port: 5432}"},
		{"service-missing", "STORE_ADDR", wired("db:5432", ""), "'db:5432'", "'db.example.test:5432'"},
		{"quota-exceeded", "leaves no room", full, "hard: {services: 1}", "hard: {services: 2}"},
		{"dependency-port", "only port 5432", wired("db:5433", sound), sound, sound + ", clusterIP: None"},
		{"name-unresolved", "there is a Service db", wired("db-2:5432", sound), "-2:5432", "-2:6379"},
	}
}

func TestOneWitnessAgainstAServiceIsNoProblem(t *testing.T) {
	for what, spec := range map[string]string{
		"an external name":       "type: ExternalName, externalName: db.example.test, selector: {app: gone}",
		"no selector":            "ports: [{port: 5432}]",
		"a revision's hash":      "selector: {app: db, rollouts-pod-template-hash: abc}, ports: [{port: 5432}]",
		"a port beside a right":  "selector: {app: db}, ports: [{port: 5432}, {port: 9187}]",
		"a headless placeholder": "clusterIP: None, selector: {app: db}, ports: [{port: 1}]",
	} {
		if found := wired("db", spec).Read(t).Problems(); len(found) > 0 {
			t.Errorf("%s: %s", what, found[0].Summary)
		}
	}
	sound := wired("db:5432", "selector: {app: db}, ports: [{port: 5432}]")
	for what, other := range map[string]string{
		"a leftover":   service("old"),
		"for metrics":  "{apiVersion: v1, kind: Service, metadata: {name: metrics}, spec: {selector: {app: db}, ports: [{port: 9187}]}}",
		"of a sibling": service("worker-b"),
	} {
		scene := testscene.Scene{Pods: append(sound.Pods[:2:2], pod("w").OwnedBy("Deployment", "worker-a")), Objects: sound.Objects + other}
		if found := scene.Read(t).Problems(); len(found) > 0 {
			t.Errorf("a Service that is %s: %s", what, found[0].Summary)
		}
	}
}

func TestACutIsAsOldAsTheRolloutBehindIt(t *testing.T) {
	began := testpod.Clock().Add(-10 * time.Minute)
	for _, f := range serviceFixtures() {
		for _, b := range f.Pods {
			b.CreationTimestamp.Time = began
		}
		if p := f.Read(t).Problems()[0]; !p.Since.Equal(began) {
			t.Errorf("%s is since %s", f.code, p.Since)
		}
	}
	if p := wired("db:5432", "").Read(t).Problems()[0]; !p.Since.IsZero() {
		t.Errorf("a Service that may just have been deleted is missing since %s", p.Since)
	}
}
