package cmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func ownerReference(apiVersion, kind, name string) string {
	return fmt.Sprintf("ownerReferences: [{apiVersion: %s, kind: %s, name: %s, controller: true}]", apiVersion, kind, name)
}

func TestExplainStartsFromAnyObject(t *testing.T) {
	broken := testscene.Specified(lacksImage("web", time.Hour), "{volumes: [{name: v, persistentVolumeClaim: {claimName: files}}]}")
	source := scene{pods: []testpod.Builder{broken, lacksImage("other", time.Hour), aPod("fine").OwnedBy(podstate.Deployment, "fine")}, objects: `
		{apiVersion: v1, kind: Service, metadata: {name: front}, spec: {selector: {app: web}}}
		{apiVersion: v1, kind: Service, metadata: {name: fine}, spec: {selector: {app: fine}}}
		{apiVersion: v1, kind: Service, metadata: {name: left}, spec: {selector: {app: nothing-like-it}}}
		{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: files}, status: {phase: Bound}}
		{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: door}, spec: {defaultBackend: {service: {name: front}}}}
		{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: h}, spec: {scaleTargetRef: {kind: Deployment, name: web}}}
		{apiVersion: example.test/v1, kind: Shop, metadata: {name: main}}
		{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, ` + ownerReference("example.test/v1", "Shop", "main") + `}, spec: {replicas: 1}}
	`}.flags(t)
	for _, name := range []string{"svc/front", "Service/front", "ing/door", "ingresses.networking.k8s.io/door", "pvc/files", "hpa/h", "shop/main"} {
		if found := workloadsIn(reportOf(t, "explain "+name+source)); !slices.Equal(found, []string{"Deployment/web"}) {
			t.Errorf("%s leads to %q", name, found)
		}
		kind, _, _ := strings.Cut(name, "/")
		if code := run(t, "", "explain "+kind+"/none"+source).exitCode(); code != 1 {
			t.Errorf("%s/none exits %d", kind, code)
		}
	}
	if found := workloadsIn(reportOf(t, "explain ns/default"+source)); len(found) != 2 {
		t.Errorf("the namespace leads to %q", found)
	}
	wantIn(t, succeed(t, "explain svc/fine --fail-on down"+source).stdout, "Deployment/fine")
	wantIn(t, succeed(t, "explain svc/left --fail-on down"+source).stdout, "app=nothing-like-it")
}

func TestWhatAnOperatorOwnsIsNeverEdited(t *testing.T) {
	pod := aPod("db-0").OwnedBy(podstate.StatefulSet, "db").CrashLooping(9).With(func(pod *corev1.Pod) {
		pod.Spec.Containers[0].Args = []string{"--fast"}
	})
	s := scene{pods: []testpod.Builder{pod}, log: "flag provided but not defined: -fast", objects: `
		{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, ` + ownerReference("example.test/v1", "Shard", "one") +
		`}, spec: {replicas: 1, template: {spec: {containers: [{name: app, args: [--fast]}]}}}}
		{apiVersion: example.test/v1, kind: Shard, metadata: {name: one, ` + ownerReference("example.test/v1", "Database", "orders") + `}}
		{apiVersion: example.test/v1, kind: Database, metadata: {name: orders}, status: {conditions: [{type: Ready, status: 'False', message: no primary}]}}
	`}
	source := s.flags(t)
	p := reportOf(t, "explain"+source).Problems[0]
	if w := p.Workloads[0]; w.Name != "StatefulSet/db" || w.ManagedBy != "Database/orders" {
		t.Errorf("%+v", w)
	}
	printed := succeed(t, "explain"+source).stdout + succeed(t, "explain db-0"+source).stdout
	wantIn(t, printed, "no primary", "Database/orders")
	if slices.ContainsFunc(p.Next, func(step api.Step) bool { return strings.Contains(step.Command, "patch") }) || strings.Contains(printed, "kubectl patch") {
		t.Errorf("an edit is suggested:\n%s", printed)
	}
}

func TestTheReplicaSetsOfARolloutAreOneWorkload(t *testing.T) {
	var s scene
	for _, hash := range []string{"5c6d7", "8f9b4"} {
		s.pods = append(s.pods, aPod("p"+hash).OwnedBy(podstate.ReplicaSet, "web-"+hash).Label("rollouts-pod-template-hash", hash).CrashLooping(9))
		s.objects += "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-" + hash + ", " +
			ownerReference("argoproj.io/v1alpha1", "Rollout", "web") + "}, spec: {replicas: 1}}\n"
	}
	if found := workloadsIn(reportOf(t, "explain"+s.flags(t))); !slices.Equal(found, []string{"Rollout/web"}) {
		t.Errorf("got %q", found)
	}
}

func TestADrainHasOneVerdict(t *testing.T) {
	node := func(name, pool string) string {
		return "{apiVersion: v1, kind: Node, metadata: {name: " + name + ", labels: {pool: " + pool + "}}, " +
			"status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}, conditions: [{type: Ready, status: 'True'}]}}\n"
	}
	budget := func(app string, minAvailable int32) string {
		return strings.ReplaceAll(asJSON(t, testpod.Budget("default", app, minAvailable, 2, 2)), "\n", "") + "\n"
	}
	nodes := node("node-a", "blue") + node("node-b", "blue") + node("spare", "green")
	pods := []testpod.Builder{aPod("a"), aPod("b").On("node-b")}
	firstNotReady := func(status string) string { return strings.Replace(nodes, "status: 'True'", "status: "+status, 1) }
	wantIn(t, succeed(t, "explain --node *"+scene{pods: pods, objects: nodes}.flags(t)).stdout, "there is no other node")
	for _, c := range []struct {
		flags, objects, verdict string
		exit                    int
	}{
		{"--node node-a", nodes + budget("web", 1), "clear", 0},
		{"--node node-a", nodes + budget("web", 2), "blocked", 3},
		{"--node node-a", firstNotReady("Unknown") + budget("else", 1), "blocked", 3},
		{"--node node-a", firstNotReady("'False', message: PLEG is not healthy") + budget("else", 1), "blocked", 3},
		{"--node node-a", firstNotReady("'False', message: cni plugin not initialized") + budget("else", 1), "clear", 0},
		{"--node node-*", nodes + budget("else", 1), "downtime", 3},
		{"--node-selector pool=blue", nodes + budget("else", 1), "downtime", 3},
		{"--node node-*", nodes + budget("web", 1), "clear", 0},
		{"--node node-a", node("node-a", "blue") + strings.Replace(node("node-b", "blue"), "pods: 110", "pods: 1", 1) + budget("else", 1), "downtime", 3},
		{"--node node-a", budget("web", 1), "unknown", 1},
		{"--node node-a,typo", nodes + budget("web", 1), "unknown", 1},
	} {
		line := "explain " + c.flags + scene{pods: pods, objects: c.objects}.flags(t)
		if drain := reportOf(t, line).Drain; drain == nil || string(drain.Verdict) != c.verdict {
			t.Errorf("%s: got %+v, want %s", c.flags, drain, c.verdict)
		}
		if code := run(t, "", line+" --fail-on down").exitCode(); code != c.exit {
			t.Errorf("%s, %s: exit %d", c.flags, c.verdict, code)
		}
	}
}

func TestAHostPortOnEveryAddressClashesWithOneOnAny(t *testing.T) {
	on := func(node, address string) testpod.Builder {
		spec := fmt.Sprintf("{containers: [{name: app, ports: [{containerPort: 80, hostPort: 80, hostIP: %q}]}]}", address)
		return testscene.Specified(aPod("on-"+node).On(node), spec)
	}
	for addresses, want := range map[[2]string]api.DrainVerdict{
		{"", "127.0.0.1"}:          api.DrainDowntime,
		{"127.0.0.1", "0.0.0.0"}:   api.DrainDowntime,
		{"", "0.0.0.0"}:            api.DrainDowntime,
		{"127.0.0.1", "127.0.0.1"}: api.DrainDowntime,
		{"127.0.0.1", "127.0.0.2"}: api.DrainClear,
	} {
		s := scene{objects: strings.ReplaceAll(asJSON(t, testpod.Budget("default", "else", 1, 2, 2)), "\n", "") + "\n"}
		// Pods of one revision have the same ports.
		s.pods = append(s.pods, on("old", addresses[0]), on("stays", addresses[1]).Label("controller-revision-hash", "other"))
		s.objects += "{apiVersion: v1, kind: Node, metadata: {name: old}}\n{apiVersion: v1, kind: Node, metadata: {name: stays}}\n"
		if drain := reportOf(t, "explain --node old"+s.flags(t)).Drain; drain.Verdict != want {
			t.Errorf("%q: %+v", addresses, drain)
		}
	}
}

func TestReplacementsKeepApartFromEachOther(t *testing.T) {
	const (
		term   = "{topologyKey: kubernetes.io/hostname, labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}"
		spread = "{topologySpreadConstraints: [" + term + ", maxSkew: 1, whenUnsatisfiable: "
	)
	for spec, both := range map[string]api.DrainVerdict{
		"{affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [" + term + "}]}}}": api.DrainDowntime,
		"{containers: [{name: app, ports: [{containerPort: 80, hostPort: 80}]}]}":                          api.DrainDowntime,
		spread + "DoNotSchedule}]}":                          api.DrainDowntime,
		spread + "DoNotSchedule, nodeTaintsPolicy: Honor}]}": api.DrainClear,
		spread + "ScheduleAnyway}]}":                         api.DrainClear,
	} {
		s := scene{objects: strings.ReplaceAll(asJSON(t, testpod.Budget("default", "else", 1, 2, 2)), "\n", "") + "\n"}
		for _, node := range []string{"old-a", "old-b", "stays", "spare"} {
			s.objects += fmt.Sprintf("{apiVersion: v1, kind: Node, metadata: {name: %s, labels: {kubernetes.io/hostname: %[1]s}}}\n", node)
			if node != "spare" {
				s.pods = append(s.pods, testscene.Specified(aPod("on-"+node).On(node), spec))
			}
		}
		for nodes, want := range map[string]api.DrainVerdict{"old-a": api.DrainClear, "old-*": both} {
			if drain := reportOf(t, "explain --node "+nodes+s.flags(t)).Drain; drain.Verdict != want {
				t.Errorf("%s, %s: %+v", nodes, spec, drain)
			}
		}
	}
}
