package e2e

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

// yamlStart keeps an old kubectl from taking a map in braces for JSON.
const yamlStart = "---\n"

// curesService runs the printed command, after which the Service must have no problem.
func curesService(service, rootCause string) func(*lab) {
	return func(l *lab) {
		l.add(l.pod("db").OwnedBy(podstate.Deployment, "db").With(func(pod *corev1.Pod) {
			pod.Spec.Containers[0].Ports = []corev1.ContainerPort{{Name: "sql", ContainerPort: 5432}}
		}))
		l.apply(yamlStart + `{apiVersion: apps/v1, kind: Deployment, metadata: {name: db}, spec: {selector: {matchLabels: {app: db}},
			template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: app, readinessProbe: {tcpSocket: {port: 5432}},
			ports: [{name: sql, containerPort: 5432}]}]}}}}`)
		l.apply(yamlStart + `{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: door},
			spec: {defaultBackend: {service: {name: db, port: {number: 5432}}}}}`)
		if service != "" {
			l.apply(yamlStart + "{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {" + service + "}}")
		}
		l.podgc(0, "list", "--fail-on", "down")
		l.podgc(3, "explain", "ingress/door", "--fail-on", "down")
		l.wantSameFromDump()
		problems := l.report("explain").Problems
		if len(problems) != 1 || string(problems[0].RootCause) != rootCause {
			l.t.Fatalf("got %+v", problems)
		}
		l.paste(problems[0].Next[0].Command).wantExit(0)
		l.podgc(0, "explain", "svc/db", "--fail-on", "down")
		l.podgc(0, "explain", "--fail-on", "down")
	}
}

func TestThePrintedCommandMendsAService(t *testing.T) {
	t.Parallel()
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"selector": curesService("selector: {app: bd}, ports: [{port: 5432}]", "service-selector"),
		"port":     curesService("selector: {app: db}, ports: [{port: 5432, targetPort: 5433}]", "service-port"),
		"protocol": curesService("selector: {app: db}, ports: [{port: 5432, protocol: UDP}]", "service-protocol"),
		"missing":  curesService("", "service-missing"),
	})
}
