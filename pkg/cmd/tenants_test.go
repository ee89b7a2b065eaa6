package cmd_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/shlex"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

// Whatever a tenant writes into an ownerReference, no suggested command gains a flag.
func FuzzAnOwnerReferenceAddsNoFlag(f *testing.F) {
	f.Add("--server=https://example.test", "web")
	f.Add("Job", "x --server=https://example.test")
	f.Add("-s", "example.test")
	f.Add("Workflow", "nightly")
	f.Fuzz(func(t *testing.T, kind, name string) {
		var pods []*corev1.Pod
		for i := range 30 {
			b := aPod(fmt.Sprint("p", i)).Exited(1, time.Hour)
			if i < 2 {
				b.CrashLooping(20)
			}
			b.OwnerReferences = []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: kind, Name: name, Controller: new(true)}}
			pods = append(pods, b.Pod)
		}
		path := dumpOf(t, asJSON(t, corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}, Items: values(pods)}))
		known := sets.New("-n", "-f", "--now", "--reason", "--diagnosis", "--verify", "--previous", "--container=app")
		for _, line := range []string{"list", "explain"} {
			for _, problem := range reportOf(t, line+clock, "-f", path).Problems {
				for _, next := range problem.Next {
					words, err := shlex.Split(next.Command)
					if err != nil || slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, "-") && !known.Has(word) }) {
						t.Errorf("%s suggests %s", line, next.Command)
					}
				}
			}
		}
	})
}

func values(pods []*corev1.Pod) (items []corev1.Pod) {
	for _, pod := range pods {
		items = append(items, *pod)
	}
	return items
}

func TestTextThatACISystemWouldObeyStaysText(t *testing.T) {
	obeyed := regexp.MustCompile(`(?m)##[a-z]*\[|^\s*::`)
	for _, message := range []string{
		"::error::boom", "a ##[error]b ###vso[task.complete] ##teamcity[message]", `\x01 "##[" ::` + strings.Repeat(" ::error x", 14),
	} {
		failed := aPod("p").Exited(1, time.Hour).With(func(p *corev1.Pod) { p.Status.Message = message })
		files := clock + " -f " + dumpOf(t, asYAML(t, failed.Pod))
		for _, line := range []string{"list", "explain", "explain p", "delete --dry-run=client"} {
			for _, format := range []string{
				"", "wide", "markdown", "json", "jsonl", "yaml", "kyaml", "jsonpath={.items[0].cause}", "jsonpath-as-json={.items}",
				"custom-columns=WHY:.cause", "go-template={{range .items}}{{.cause}}{{end}}",
			} {
				result := succeed(t, line+files, "--output="+format)
				if printed := result.stdout + "\n" + result.stderr; obeyed.MatchString(printed) {
					t.Errorf("%s -o %s:\n%s", line, format, printed)
				}
				var report api.PodReport
				if slices.Contains([]string{"json", "jsonl", "yaml", "kyaml"}, format) {
					if must(t, yaml.Unmarshal([]byte(result.stdout), &report)); report.Items[0].Cause != message {
						t.Errorf("%s -o %s decodes to %q", line, format, report.Items[0].Cause)
					}
				}
			}
		}
	}
}

// answersIn is what a report says of the pods of a namespace.
func answersIn(t *testing.T, namespace string, s scene) (answers []string) {
	t.Helper()
	report := reportOf(t, "explain -A --reason all,stuck"+clock, "-f", s.save(t))
	for _, item := range report.Items {
		if item.Namespace == namespace {
			answers = append(answers, fmt.Sprint(item.Name, item.Diagnosis, item.RootCause, item.Removal))
		}
	}
	for _, p := range report.Problems {
		if slices.ContainsFunc(p.Workloads, func(w api.ProblemWorkload) bool { return w.Namespace == namespace }) {
			answers = append(answers, fmt.Sprint(p.RootCause, p.Object, p.Summary, p.Fix, p.Notes, p.Removal, p.Change))
		}
	}
	return answers
}

func TestATenantChangesNoAnswerOfAnother(t *testing.T) {
	tenant := func(name string, kind podstate.Kind) testpod.Builder {
		return aPod(name+"-1").In("attic").OwnedBy(kind, name)
	}
	justMade := func(p *corev1.Pod) {
		for i := range p.Status.Conditions {
			p.Status.Conditions[i].LastTransitionTime = metav1.NewTime(testpod.Clock().Add(-time.Minute))
		}
	}
	pulls := func(b testpod.Builder, message string) testpod.Builder {
		return b.Waiting("ErrImagePull", message, time.Hour)
	}
	const forgedRefusal = `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s, namespace: attic}, spec: {replicas: 1}}
		{apiVersion: v1, kind: Event, metadata: {name: e, namespace: attic}, involvedObject: {kind: StatefulSet, name: s}, reason: FailedCreate, ` +
		`message: 'failed calling webhook "a.example.test": Post "https://web.default.svc:443/": connection refused'}`
	for name, c := range map[string]struct{ own, added scene }{
		"an injector's name": {
			scene{pods: []testpod.Builder{aPod("p").Label("sidecar.istio.io/inject", "true").CrashLooping(9)}},
			scene{pods: []testpod.Builder{tenant("my-istiod", podstate.Deployment).With(justMade)}},
		},
		"a network agent's name": {
			scene{
				pods:    []testpod.Builder{aPod("p").Waiting("ContainerCreating", "", time.Hour)},
				objects: testscene.Event("p", "FailedCreatePodSandBox", "failed to setup network for sandbox"),
			},
			scene{pods: []testpod.Builder{tenant("my-cni", podstate.DaemonSet).CrashLooping(9)}},
		},
		"the same image": {
			scene{pods: []testpod.Builder{pulls(aPod("p"), "manifest unknown")}},
			scene{pods: []testpod.Builder{pulls(tenant("a", podstate.Deployment), "manifest unknown")}},
		},
		"the same registry": {
			scene{pods: []testpod.Builder{pulls(aPod("p"), "dial tcp: i/o timeout")}},
			scene{pods: []testpod.Builder{pulls(tenant("a", podstate.Deployment), "dial tcp: run this script: i/o timeout")}},
		},
		"a forged webhook": {
			scene{
				pods:    []testpod.Builder{aPod("p").CrashLooping(9)},
				objects: "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}\n",
			},
			scene{objects: forgedRefusal},
		},
	} {
		want := answersIn(t, "default", c.own)
		both := scene{pods: append(c.own.pods, c.added.pods...), objects: c.own.objects + c.added.objects}
		if got := answersIn(t, "default", both); len(want) < 2 || !slices.Equal(got, want) {
			t.Errorf("%s: alone %q, and beside the tenant %q", name, want, got)
		}
	}
}

func TestAnInjectorIsTrustedWhereTheClusterPointsToIt(t *testing.T) {
	const config = "{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: m}, " +
		"webhooks: [{name: m.example.test, clientConfig: {service: {namespace: mesh, name: istiod}}}]}"
	for _, c := range []struct{ namespace, objects, removal string }{
		{"istio-system", "", "helps"}, {"mesh", "", "may-help"}, {"mesh", config, "helps"},
	} {
		injector := aPod("istiod-1").In(c.namespace).OwnedBy(podstate.Deployment, "istiod")
		for i := range injector.Status.Conditions {
			injector.Status.Conditions[i].LastTransitionTime = metav1.NewTime(testpod.Clock().Add(-time.Minute))
		}
		s := scene{pods: []testpod.Builder{aPod("p").Label("sidecar.istio.io/inject", "true").CrashLooping(9), injector}, objects: c.objects}
		if got := itemsOf(t, "list -A"+clock, "-f", s.save(t))[0].Removal; got != c.removal {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}
