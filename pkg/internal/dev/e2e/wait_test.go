package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/creack/pty"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// byAnnotation gives each pod the fate that its annotation names: REASON: MESSAGE for a container that
// waits so, or one of a few words.
func byAnnotation(healed *atomic.Bool) fate {
	return func(b testpod.Builder, round int) testpod.Builder {
		word, message, _ := strings.Cut(b.Annotations["fate"], ": ")
		crash := func(code int32, reason string) testpod.Builder {
			run := b.CrashLooping(3).Status.ContainerStatuses[0].LastTerminationState.Terminated
			*run = corev1.ContainerStateTerminated{ExitCode: code, Reason: reason, Message: message, StartedAt: metav1.Now(), FinishedAt: metav1.Now()}
			return b
		}
		switch {
		case word == "" || healed.Load():
			return startsWell(b, round)
		case word == "crash":
			return crash(1, "Error")
		case word == "oom":
			return crash(137, "OOMKilled")
		case word == "fails":
			return b.Exited(1, 0)
		case word == "fails-once":
			healed.Store(true)
			return b.Exited(1, 0)
		case word == "flaps" && round%10 < 7:
			startsWell(b, 2).Status.ContainerStatuses[0].RestartCount = int32(round / 10)
			return b
		case word == "flaps":
			return crash(1, "Error")
		case word == "slow":
			return startsWell(b, round/15)
		case word == "hangs":
			return startsWell(b, 0)
		}
		b.Waiting(word, message, 0).Status.StartTime = &b.CreationTimestamp
		return b
	}
}

// manifest is a workload named app. The texts go into its spec, its pods' annotations and their spec.
func manifest(kind, spec, annotations, podSpec string) string {
	version, selector := "apps/v1", "selector: {matchLabels: {app: app}},"
	if kind == "Job" {
		version, selector, podSpec = "batch/v1", "", "restartPolicy: Never, "+podSpec
	}
	pod := fmt.Sprintf("metadata: {name: app, labels: {app: app}, annotations: {%s}}, spec: {containers: [{name: app, image: 'example.test/app:1'}], %s}", annotations, podSpec)
	if kind == "Pod" {
		return "---\n{apiVersion: v1, kind: Pod, " + pod + "}\n"
	}
	return fmt.Sprintf("---\n{apiVersion: %s, kind: %s, metadata: {name: app}, spec: {%s template: {%s}, %s}}\n", version, kind, selector, pod, spec)
}

func fated(fate string) string { return manifest("Deployment", "", "fate: '"+fate+"'", "") }

func (l *lab) apply(manifests string) {
	l.t.Helper()
	l.kubectl(strings.ReplaceAll(manifests, "NODE", l.namespace), "apply", "-f", "-")
}

func rolloutCluster(t *testing.T) *testcluster.Cluster {
	t.Helper()
	return testcluster.New(t, testcluster.Options{Controllers: []string{"deployment", "replicaset", "statefulset", "daemonset", "job", "resourcequota"}})
}

const noPods = "---\n{apiVersion: v1, kind: ResourceQuota, metadata: {name: none}, spec: {hard: {pods: 0}}}\n"

func TestBadRolloutsFailWithTheirCause(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	refused := func(message string) string { return manifest("Deployment", "", "refusal: '"+message+"'", "") }
	const restricted = "---\n{apiVersion: v1, kind: Namespace, metadata: {name: NODE, labels: {pod-security.kubernetes.io/enforce: restricted}}}\n"
	cases := map[string]func(*lab){}
	for name, c := range map[string]struct{ manifests, says string }{
		"no image":          {fated("ErrImagePull: manifest unknown"), "image-missing"},
		"no login":          {fated("ErrImagePull: no basic auth credentials"), "image-denied"},
		"no registry":       {fated("ErrImagePull: dial tcp: no such host"), "registry-unreachable"},
		"a rate limit":      {fated("ErrImagePull: toomanyrequests"), "image-rate-limit"},
		"no command":        {fated("RunContainerError: exec: executable file not found in $PATH"), "bad-command"},
		"no secret":         {fated(`CreateContainerConfigError: secret "db" not found`), "config-missing"},
		"root":              {fated("CreateContainerConfigError: container has runAsNonRoot"), "security-context"},
		"too little memory": {fated("oom"), "out-of-memory"},
		"a crash":           {fated("crash"), "app-error"},
		"no setting":        {fated("crash: fatal: BUCKET is not set"), "setting-missing"},
		"ready by turns":    {fated("flaps"), "app-error"},
		"no room":           {refused("1 Insufficient cpu"), "insufficient-resources"},
		"a taint":           {refused("1 node(s) had untolerated taint(s)"), "untolerated-taint"},
		"no claim":          {refused(`persistentvolumeclaim "data" not found`), "claim-missing"},
		"a quota":           {noPods + manifest("StatefulSet", "", "", ""), "quota-exceeded"},
		"pod security":      {restricted + fated(""), "pod-security"},
		"no priority class": {manifest("Deployment", "", "", "priorityClassName: absent"), "create-refused"},
		"a deadline":        {manifest("Deployment", "progressDeadlineSeconds: 2", "fate: hangs", ""), "progress deadline"},
		"a failed job":      {manifest("Job", "backoffLimit: 0", "fate: fails", ""), "backoff limit"},
		"a statefulset":     {manifest("StatefulSet", "", "fate: crash", ""), "app-error"},
		"a daemonset":       {manifest("DaemonSet", "", "fate: oom", "nodeName: NODE"), "out-of-memory"},
		"a failed pod":      {manifest("Pod", "", "fate: fails", "restartPolicy: Never"), "app exited 1"},
	} {
		cases[name] = func(l *lab) {
			l.runPods(byAnnotation(&atomic.Bool{}))
			l.apply(c.manifests)
			patience := "--patience=2s"
			if slices.Contains([]string{"bad-command", "pod-security", "backoff limit", "progress deadline"}, c.says) {
				patience = "--patience=1h"
			}
			l.podgc(3, "explain", "--wait", patience, "--timeout=3m", "-o=json").want(`"outcome": "failed"`, c.says)
		}
	}
	cases["time runs out"] = func(l *lab) {
		l.runPods(byAnnotation(&atomic.Bool{}))
		l.apply(fated("hangs"))
		l.podgc(3, "explain", "deploy/app", "--wait", "--timeout=5s").want("^Timed out", "Deployment/app: ")
		l.podgc(1, "explain", "deploy/absent", "--wait").want("not found")
	}
	cases["the evidence outlives a rollback"] = func(l *lab) {
		l.runPods(byAnnotation(&atomic.Bool{}))
		l.apply(fated("crash: fatal: cannot use postgres://app:hunter2@pg"))
		path := filepath.Join(l.t.TempDir(), "rollout.tar.gz")
		run := l.podgc(3, "explain", "deploy/app", "--wait", "--patience=1s", "--save-dump="+path).want("^Saved ")
		l.kubectl("", "delete", "deploy/app").wantExit(0)
		later := l.podgc(0, "explain", "-f", path, "--show-secrets").want(`postgres://app:\(hidden`)
		if strings.Contains(run.all()+later.all(), "hunter2") {
			l.t.Errorf("the password shows:\n%s\n%s", run.all(), later.all())
		}
	}
	cases["a bad change to a good revision"] = func(l *lab) {
		l.runPods(byAnnotation(&atomic.Bool{}))
		l.apply(fated(""))
		l.podgc(0, "explain", "deploy/app", "--wait")
		l.apply(fated("crash"))
		l.pasteAll(l.podgc(3, "explain", "deploy/app", "--wait", "--patience=1s").want("^Failed", "annotations.fate is new: crash"), "rollout undo")
		l.podgc(0, "explain", "deploy/app", "--wait")
	}
	runLabs(t, rolloutCluster(t), cases)
}

func TestAwkwardRolloutsPass(t *testing.T) {
	t.Parallel()
	type story struct {
		// before is applied and seen to show those words. Then comes during the wait, or before it if first is set.
		before, shows, then string
		first, heals        bool
	}
	const gate = "schedulingGates: [{name: queue}]"
	cases := map[string]func(*lab){}
	for name, s := range map[string]story{
		"plain":               {before: fated("")},
		"no replica":          {before: manifest("Deployment", "replicas: 0", "", "")},
		"many replicas":       {before: manifest("Deployment", "replicas: 6", "", "")},
		"a slow start":        {before: fated("slow")},
		"minReadySeconds":     {before: manifest("Deployment", "minReadySeconds: 4", "", "")},
		"recreate":            {before: fated(""), shows: "1 of 1", then: manifest("Deployment", "strategy: {type: Recreate, rollingUpdate: null}", "v: b", "")},
		"a fix over a crash":  {before: fated("crash"), shows: "app exited", then: fated(""), first: true},
		"a fix that comes":    {before: fated("crash"), shows: "app exited", then: fated("")},
		"a fix of an image":   {before: fated("RunContainerError: exec: not found in $PATH"), shows: "exec", then: fated(""), first: true},
		"overtaken":           {before: fated("hangs"), shows: "0 of 1", then: fated("")},
		"a late secret":       {before: fated(`CreateContainerConfigError: secret "db" not found`), shows: "Secret", heals: true},
		"a late image":        {before: fated("ErrImagePull: manifest unknown"), shows: "does not exist", heals: true},
		"a late quota":        {before: noPods + fated(""), shows: "quota", then: strings.Replace(noPods, "pods: 0", "pods: 9", 1)},
		"resumed":             {before: manifest("Deployment", "paused: true", "", ""), shows: "paused", then: manifest("Deployment", "paused: false", "", "")},
		"a gate":              {before: manifest("Deployment", "", "", gate), shows: "0 of 1", then: fated("")},
		"a statefulset":       {before: manifest("StatefulSet", "replicas: 3", "", "")},
		"a partition":         {before: manifest("StatefulSet", "replicas: 2", "", ""), shows: "2 of 2", then: manifest("StatefulSet", "replicas: 2, updateStrategy: {rollingUpdate: {partition: 1}}", "v: b", "")},
		"a daemonset":         {before: manifest("DaemonSet", "", "", "nodeName: NODE")},
		"a job":               {before: manifest("Job", "completions: 3", "", "")},
		"a job that retries":  {before: manifest("Job", "", "fate: fails-once", "")},
		"a pod":               {before: manifest("Pod", "", "", "")},
		"a pod that finishes": {before: manifest("Pod", "", "fate: slow", "restartPolicy: Never")},
	} {
		cases[name] = func(l *lab) {
			if strings.Contains(s.before, gate) && l.Version.Minor() < 27 {
				l.t.Skip("this version has no scheduling gates")
			}
			var healed atomic.Bool
			l.runPods(byAnnotation(&healed))
			l.apply(s.before)
			if s.first {
				l.podgc(3, "explain", "--wait", "--patience=0s").want(s.shows)
				l.apply(s.then)
				l.podgc(0, "explain", "--wait", "--patience=0s")
				return
			}
			run := l.start("explain", "--wait", "--patience=3m").awaitText(s.shows)
			if healed.Store(s.heals || healed.Load()); s.then != "" {
				l.apply(s.then)
			}
			run.wantExit(0).want("^Succeeded")
		}
	}
	cases["watches that expire"] = func(l *lab) {
		l.runPods(byAnnotation(&atomic.Bool{}))
		l.apply(fated("slow"))
		isWatch := func(r *http.Request) bool { return r.URL.Query().Has("watch") }
		l.through(when(isWatch, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			_, _ = io.WriteString(w, `{"type": "ERROR", "object": {"kind": "Status", "apiVersion": "v1", "code": 410}}`)
		}))
		l.podgc(0, "explain", "deploy/app", "--wait")
	}
	runLabs(t, rolloutCluster(t), cases)
}

func TestAWaitOutlastsARestartOfTheServer(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{}))
	l.add(l.pod("p").Waiting("ErrImagePull", "not found", 0))
	run := l.start("explain", "p", "--wait", "--patience=9m").awaitText("does not exist")
	l.must(l.StopAPIServer())
	l.must(l.StartAPIServer())
	l.become("p", testpod.Builder.Healthy)
	run.wantExit(0)
}

func TestWatch(t *testing.T) {
	t.Parallel()
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"a pipe gets each change": func(l *lab) {
			l.add(l.pod("a"), l.pod("b"))
			proxy := l.through(nil)
			lines, documents := l.start("explain", "--watch").awaitText("No problem in 2 pods"), l.start("explain", "--watch", "-o=json").awaitText("allClear")
			l.become("a", crashLooping)
			lines.awaitText("NEW degraded, app-error")
			l.become("b", crashLooping)
			lines.awaitText("WORSE down")
			documents.awaitText(`"severity":"down"`)
			l.become("a", testpod.Builder.Healthy)
			l.become("b", testpod.Builder.Healthy)
			lines.awaitText("RECOVERED app-error")
			for _, run := range []*process{lines, documents} {
				l.must(run.Process.Signal(os.Interrupt))
				run.wantExit(0)
			}
			for line := range strings.Lines(documents.stdout.String()) {
				l.must(json.Unmarshal([]byte(line), &api.PodReport{}))
			}
			// Each run asks once where the watch starts, and once for the pods.
			if lists := proxy.Requests(func(r *http.Request) bool {
				return strings.HasSuffix(r.URL.Path, "/pods") && !r.URL.Query().Has("watch")
			}); len(lists) != 4 {
				l.t.Errorf("%d lists of pods", len(lists))
			}
		},
		"a terminal is redrawn through a resize": func(l *lab) {
			for i := range 9 {
				l.add(l.pod(fmt.Sprint("p", i)).OwnedBy(podstate.Deployment, fmt.Sprint("app", i)).CrashLooping(20))
			}
			l.add(l.pod("late"))
			run := l.inTerminal("NO_COLOR=1", "explain", "--watch").awaitText("9 problems")
			fits := func(columns, rows int) bool {
				pages := strings.Split(run.stdout.String(), "\x1b[H")
				page, whole := strings.CutSuffix(pages[len(pages)-1], "\x1b[J")
				lines := strings.Split(strings.ReplaceAll(page, "\x1b[K", ""), "\r\n")
				return whole && len(lines) <= rows && !slices.ContainsFunc(lines, func(line string) bool { return utf8.RuneCountInString(line) > columns })
			}
			l.await("it fits 80 by 24", func() bool { return fits(80, 24) })
			l.become("p0", testpod.Builder.Healthy)
			run.awaitText("RECOVERED")
			l.become("late", func(b testpod.Builder) testpod.Builder { return b.Waiting("ErrImagePull", "not found", 0) })
			run.awaitText("9 problems in 10 pods")
			terminal, _ := run.stdin.(keyboard)
			l.must(pty.Setsize(terminal.File, &pty.Winsize{Cols: 50, Rows: 12}))
			l.await("it fits 50 by 12", func() bool { return fits(50, 12) })
			_, err := io.WriteString(run.stdin, "\x03")
			l.must(err)
			run.wantExit(0)
		},
	})
}
