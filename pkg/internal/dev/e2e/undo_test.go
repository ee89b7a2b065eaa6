package e2e

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func (l *lab) template(workload string) string {
	return l.kubectl("", "get", workload, "-o", "jsonpath={..tolerations}{.metadata.annotations.podgc/tolerations-undo}").stdout.String()
}

func (l *lab) wantTemplate(workload, want string) {
	l.t.Helper()
	if got := l.template(workload); got != want {
		l.t.Errorf("%s has %s, want %s", workload, got, want)
	}
}

func (l *lab) createDeployment(name string, tolerations ...corev1.Toleration) {
	deployment := testpod.Deployment(l.pod(name).Label("app", name).Pod, 2)
	deployment.Spec.Template.Spec.Tolerations = tolerations
	_, err := l.AppsV1().Deployments(l.namespace).Create(l.t.Context(), deployment, metav1.CreateOptions{})
	l.must(err)
}

func TestUndo(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	set := func(l *lab, args ...string) *process {
		return l.podgc(0, append([]string{"tolerations", "--yes", "--set"}, args...)...)
	}
	undo := func(l *lab, code int, args ...string) *process {
		return l.podgc(code, append([]string{"tolerations", "--undo", "-o", "json"}, args...)...)
	}
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"after several changes": func(l *lab) {
			l.createDeployment("plain")
			l.createDeployment("own", tolerate("example.test/gpu"), tolerate(notReady, 600), tolerate(""))
			l.kubectl("", "create", "cronjob", "nightly", "--image=registry.example/app", "--schedule=@daily")
			before := map[string]string{}
			for _, workload := range []string{"deploy/plain", "deploy/own", "cronjob/nightly"} {
				before[workload] = l.template(workload)
			}
			set(l, "60s", "--all", "--taint", "unreachable")
			set(l, "45s", "--all")
			set(l, "30s", "--all")
			l.createDeployment("untouched")
			changed := l.template("deploy/own")

			undo(l, 0, "--all", "--dry-run=server").wantResults(results{"planned": 3}).want(`Deployment/own +30s → 600s +30s → never`)
			l.start("tolerations", "--undo", "--all").awaitText("Change 3 workloads in context lab? [y/N]").answer("n\n").wantExit(0)
			l.wantTemplate("deploy/own", changed)
			undo(l, 0, "--all", "--yes").wantResults(results{"updated": 3})
			for workload, want := range before {
				l.wantTemplate(workload, want)
			}
			undo(l, 0, "deploy/own", "--yes").wantResults(results{"unchanged": 1}).want("no record")
		},
		"one taint": func(l *lab) {
			l.createDeployment("web")
			set(l, "30s", "deploy/web")
			undo(l, 0, "deploy/web", "--taint", "not-ready", "--yes").want(`30s → 300s +30s `)
			undo(l, 0, "deploy/web", "--yes").want(`web +300s +30s → 300s`)
			l.wantTemplate("deploy/web", "")
		},
		"edited since": func(l *lab) {
			l.createDeployment("web")
			set(l, "30s", "deploy/web")
			l.kubectl("", "patch", "deploy/web", "--type=json", "-p", `[{"op":"replace","path":"/spec/template/spec/tolerations/0/tolerationSeconds","value":77},
				{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"gpu","operator":"Exists"}}]`)
			undo(l, 2, "deploy/web", "--taint", "not-ready", "--yes").wantResults(results{"changed": 1})
			undo(l, 2, "deploy/web", "--yes").wantResults(results{"updated": 1}).want("edited the toleration of not-ready since")
			l.wantTemplate("deploy/web", `[{"effect":"NoExecute","key":"`+notReady+`","operator":"Exists","tolerationSeconds":77},{"key":"gpu","operator":"Exists"}]`)
		},
		"edited during the question": func(l *lab) {
			l.createDeployment("web")
			set(l, "30s", "deploy/web")
			asking := l.start("tolerations", "--undo", "deploy/web", "-o", "json").awaitText("[y/N]")
			set(l, "40s", "deploy/web")
			edited := l.template("deploy/web")
			asking.answer("y\n").wantExit(2).wantResults(results{"changed": 1})
			l.wantTemplate("deploy/web", edited)
		},
		"running pods": func(l *lab) {
			l.add(l.pod("usual"), l.pod("catch-all").With(func(p *corev1.Pod) { p.Spec.Tolerations = []corev1.Toleration{tolerate("")} }))
			usual := l.template("pod/usual")
			set(l, "30s", "--all", "--in-place")
			undo(l, 0, "--all", "--yes").want("2 running pods were changed in place")
			undo(l, 0, "--all", "--in-place", "--yes").wantResults(results{"updated": 2}).want(`cannot drop a toleration.*: Pod/catch-all\.`)
			l.wantTemplate("pod/usual", usual)
			if item := l.podgc(0, "tolerations", "catch-all", "-o", "json").items()[0]; item.NotReadySeconds != nil || item.UnreachableSeconds != nil {
				l.t.Errorf("the pod no longer stays for ever: %+v", item)
			}
		},
		"a record that cannot be read": func(l *lab) {
			l.createDeployment("web")
			for record, want := range map[string]string{`{"formatVersion":2}`: "upgrade podgc", "{": "damaged", `{"formatVersion":1,"entries":[{"after":{}}]}`: "not one that podgc wrote"} {
				l.kubectl("", "annotate", "--overwrite", "deploy/web", "podgc/tolerations-undo="+record)
				undo(l, 1, "deploy/web", "--yes").wantResults(results{"failed": 1}).want(want)
			}
			l.kubectl("", "annotate", "--overwrite", "deploy/web", "podgc/tolerations-undo=later")
			set(l, "30s", "deploy/web").want("cannot be undone")
			if got := l.template("deploy/web"); !strings.HasSuffix(got, "later") {
				l.t.Errorf("the record was overwritten: %s", got)
			}
		},
		"format 1": func(l *lab) {
			l.kubectl("", "create", "-f", repository+"/testdata/undo-v1.yaml")
			undo(l, 0, "deploy/web", "--yes").wantResults(results{"updated": 1})
			l.wantTemplate("deploy/web", `[{"effect":"NoExecute","key":"`+notReady+`","operator":"Exists","tolerationSeconds":600}]`)
		},
	})
}
