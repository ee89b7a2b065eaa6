package e2e

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// change is a step of a scripted rollout: a manifest to apply, or else the arguments of kubectl.
type change struct {
	manifest string
	kubectl  []string
}

// scriptedRollout is a rollout. Settled is applied and awaited, then come the changes, and Meanwhile comes during the wait.
type scriptedRollout struct {
	kind      string
	settled   []string
	changes   []change
	meanwhile []change
	// breaksLater says that its pods read Ready and do not stay so, which kubectl does not see.
	breaksLater bool
}

func applied(manifests ...string) (changes []change) {
	for _, one := range manifests {
		changes = append(changes, change{manifest: one})
	}
	return changes
}

func scriptsOf(kind string) map[string]scriptedRollout {
	spec, podSpec, target := "replicas: 2", "", strings.ToLower(kind)+"/app"
	if kind == "DaemonSet" {
		spec, podSpec = "", "nodeName: NODE"
	}
	of := func(more, annotations string) string {
		return manifest(kind, strings.Trim(spec+", "+more, ", "), annotations, podSpec)
	}
	first, second, undo := of("", "v: a"), of("", "v: b"), change{kubectl: []string{"rollout", "undo", target}}
	all := map[string]scriptedRollout{
		"new":       {changes: applied(first)},
		"good":      {settled: []string{first}, changes: applied(second)},
		"slow":      {settled: []string{first}, changes: applied(of("", "fate: slow"))},
		"min ready": {settled: []string{first}, changes: applied(of("minReadySeconds: 12", "v: b"))},
		"undo":      {settled: []string{first, second}, changes: []change{undo}},
		"broken":    {settled: []string{first}, changes: applied(of("", "fate: crash"))},
		"no image":  {changes: applied(of("", "fate: 'ErrImagePull: manifest unknown'"))},
		"flapping":  {changes: applied(of("", "fate: flaps")), breaksLater: true},
	}
	if kind != "DaemonSet" {
		all["scaled up"] = scriptedRollout{settled: []string{first}, changes: applied(second), meanwhile: []change{{kubectl: []string{"scale", target, "--replicas=3"}}}}
	}
	if kind != "StatefulSet" {
		all["overtaken"] = scriptedRollout{settled: []string{first}, changes: applied(of("", "fate: hangs")), meanwhile: applied(second)}
		all["undo of a bad one"] = scriptedRollout{settled: []string{first}, changes: append(applied(of("", "fate: crash")), undo)}
	}
	switch kind {
	case "Deployment":
		all["surge"] = scriptedRollout{settled: []string{first}, changes: applied(of("strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}", "v: b"))}
		all["recreate"] = scriptedRollout{settled: []string{first}, changes: applied(of("strategy: {type: Recreate, rollingUpdate: null}", "v: b"))}
		all["paused"] = scriptedRollout{settled: []string{first}, changes: applied(of("paused: true", "v: b"))}
		all["a hash in a value"] = scriptedRollout{settled: []string{of("", "v: pod-template-hash-a")}, changes: applied(of("", "v: pod-template-hash-b"))}
	case "StatefulSet":
		all["partition"] = scriptedRollout{settled: []string{first}, changes: applied(of("updateStrategy: {rollingUpdate: {partition: 1}}", "v: b"))}
	}
	return all
}

func (l *lab) carryOut(changes []change) {
	for _, one := range changes {
		if one.manifest != "" {
			l.apply(one.manifest)
		} else {
			l.kubectl("", one.kubectl...).wantExit(0)
		}
		// The controller must record each revision before the next.
		time.Sleep(time.Second)
	}
}

func TestAWaitAgreesWithKubectl(t *testing.T) {
	testrun.SkipUnderRace(t)
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	cases := map[string]func(*lab){}
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet"} {
		for name, s := range scriptsOf(kind) {
			s.kind = kind
			cases[kind+" "+name] = func(l *lab) { l.compareWithKubectl(s) }
		}
	}
	if len(cases) < 30 {
		t.Fatalf("only %d rollouts", len(cases))
	}
	runLabs(t, rolloutCluster(t), cases)
}

func (l *lab) compareWithKubectl(s scriptedRollout) {
	target := strings.ToLower(s.kind) + "/app"
	l.runPods(byAnnotation(&atomic.Bool{}))
	for _, one := range s.settled {
		l.apply(one)
		l.kubectl("", "rollout", "status", target).wantExit(0)
	}
	l.carryOut(s.changes)
	run := l.start("explain", target, "--wait", "--patience=6s", "--timeout=3m").awaitText("/app: ")
	l.carryOut(s.meanwhile)
	l.await("podgc has a verdict", run.done)
	// kubectl is asked at once, so a pass that came too early shows as a difference.
	said := l.kubectl("", "rollout", "status", target, "--watch=false").all()
	if !s.breaksLater && !strings.Contains(said, "Waiting") {
		run.wantExit(0)
	} else {
		run.wantExit(3)
	}
}
