package selector_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func pod() testpod.Builder { return testpod.New("p", testpod.Clock()) }

func ago(d time.Duration) metav1.Time { return metav1.NewTime(testpod.Clock().Add(-d)) }

func app(pod *corev1.Pod) *corev1.ContainerStatus { return &pod.Status.ContainerStatuses[0] }

func TestHardCases(t *testing.T) {
	for _, c := range testpod.HardCases(t, "../../testdata/pods") {
		t.Run(c.Name, func(t *testing.T) {
			found := selector.Classify(testpod.Projected(t, c.Pod), testpod.Clock())
			if held := text.Join(found.Holds, ","); string(found.Reason) != c.Reason || held != c.Held {
				t.Errorf("got %q held %q, want %q held %q", found.Reason, held, c.Reason, c.Held)
			}
			if shows := podstate.KubectlStatus(c.Pod); c.KubectlShows != "" && shows != c.KubectlShows {
				t.Errorf("kubectl status: got %q, want %q", shows, c.KubectlShows)
			}
		})
	}
}

func TestReasonDetailAndCause(t *testing.T) {
	live := func(p *corev1.Pod) { p.Status.Phase = corev1.PodRunning }
	deleted := func(d time.Duration) func(*corev1.Pod) {
		return func(p *corev1.Pod) { p.DeletionTimestamp = new(ago(d)) }
	}
	upFor := func(d time.Duration) func(*corev1.Pod) {
		return func(p *corev1.Pod) { app(p).State.Running.StartedAt = ago(d) }
	}
	type want struct {
		reason        selector.Reason
		detail, cause string
	}
	for name, c := range map[string]struct {
		testpod.Builder
		want
	}{
		"healthy":             {pod(), want{}},
		"unready":             {pod().Unready(), want{}},
		"being created":       {pod().Waiting("ContainerCreating", "", time.Hour), want{}},
		"evicted":             {pod().Evicted(time.Hour), want{selector.Evicted, "ContainerStatusUnknown", "node low on ephemeral-storage"}},
		"out of memory":       {pod().Exited(137, time.Hour), want{selector.Failed, "OOMKilled", "app ran out of memory"}},
		"left by a shutdown":  {pod().Exited(0, time.Hour), want{selector.CompletedBare, "Completed", "stopped by its node and exited 0"}},
		"a Job's record":      {pod().OwnedBy(podstate.Job, "j").Exited(0, time.Hour), want{selector.CompletedOwned, "Completed", "ran to completion"}},
		"in back-off":         {pod().CrashLooping(1), want{selector.CrashLoopBackOff, "Error", "app exited 1, 1 restart"}},
		"two restarts":        {pod().Restarting(2), want{}},
		"up for 30 s":         {pod().Restarting(3).With(upFor(30 * time.Second)), want{selector.CrashLoopBackOff, "Error", "app exited 1, 3 restarts"}},
		"up for 31 s":         {pod().Restarting(3).With(upFor(31 * time.Second)), want{}},
		"live and exited 255": {pod().Exited(255, time.Hour).With(live), want{selector.ContainerError, "Error", "app exited 255"}},
		"about to restart":    {pod().Exited(0, 10*time.Minute).With(live), want{}},
		"never restarted":     {pod().Exited(0, 11*time.Minute).With(live), want{selector.ContainerError, "Completed", "app exited 0 and was never restarted"}},
		"bad image":           {pod().Waiting("ErrImagePull", "", time.Hour), want{selector.ContainerError, "ErrImagePull", "app cannot pull example.test/app:1"}},
		"being deleted":       {pod().Evicted(time.Hour).With(deleted(5 * time.Minute)), want{}},
		"stuck":               {pod().With(deleted(6 * time.Minute)), want{selector.TerminatingStuck, "Terminating", "node node-a has not confirmed the stop"}},
	} {
		t.Run(name, func(t *testing.T) {
			found := selector.Classify(testpod.Projected(t, c.Pod), testpod.Clock())
			if got := (want{found.Reason, found.Detail, found.Cause}); got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestSince(t *testing.T) {
	evictionTried := func(p *corev1.Pod) {
		p.Status.Conditions = append(p.Status.Conditions, corev1.PodCondition{
			Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: "EvictionByEvictionAPI", LastTransitionTime: ago(0),
		})
	}
	unsetFinish := func(p *corev1.Pod) {
		p.Status.Conditions, app(p).State.Terminated.FinishedAt = nil, metav1.Unix(0, 0)
	}
	youngLoop := func(p *corev1.Pod) { app(p).State.Waiting.Message = "back-off 40s restarting failed container" }
	for name, c := range map[string]struct {
		testpod.Builder
		atLeast, atMost time.Duration
		source          selector.TimeSource
	}{
		"an old pod evicted a minute ago": {pod().Evicted(time.Minute), time.Minute, time.Minute, selector.FromReady},
		"a later eviction attempt":        {pod().Exited(1, time.Hour).With(evictionTried), time.Hour, time.Hour, selector.FromFinishedAt},
		"a finish in 1970":                {pod().Exited(1, time.Hour).With(unsetFinish), testpod.Age, testpod.Age, selector.FromStartTime},
		"800 restarts":                    {pod().CrashLooping(800), 60 * time.Hour, 72 * time.Hour, selector.FromRestartCount},
		"an old pod that began to crash":  {pod().CrashLooping(5), 2 * time.Minute, 6 * time.Minute, selector.FromRestartCount},
		"a new loop after old restarts":   {pod().CrashLooping(800).With(youngLoop), 2 * time.Minute, 6 * time.Minute, selector.FromRestartCount},
	} {
		t.Run(name, func(t *testing.T) {
			found := selector.Classify(testpod.Projected(t, c.Pod), testpod.Clock())
			if age := testpod.Clock().Sub(found.Since); age < c.atLeast || age > c.atMost || found.SinceSource != c.source {
				t.Errorf("got %v by %s, want %v to %v by %s", age, found.SinceSource, c.atLeast, c.atMost, c.source)
			}
		})
	}
}

func TestHolds(t *testing.T) {
	looper := func() testpod.Builder { return pod().CrashLooping(9) }
	critical := func(p *corev1.Pod) { p.Spec.Priority = new(int32(2_000_000_000)) }
	for name, c := range map[string]struct {
		testpod.Builder
		want string
	}{
		"nothing":                    {looper(), ""},
		"keep":                       {pod().Evicted(time.Hour).Annotate("podgc/keep", ""), "keep"},
		"keep false":                 {pod().Evicted(time.Hour).Annotate("podgc/keep", "false"), ""},
		"mirror stands alone":        {looper().Bare().Annotate(corev1.MirrorPodAnnotationKey, "x"), "mirror"},
		"just failed":                {pod().Exited(1, 59*time.Second), "recent"},
		"just evicted":               {pod().Evicted(time.Second), ""},
		"up at this moment":          {pod().Restarting(9), "running"},
		"bare with data":             {looper().Bare().EmptyDir("cache"), "emptydir,unmanaged"},
		"a Job's":                    {looper().OwnedBy(podstate.Job, "j"), "one-shot"},
		"critical":                   {looper().With(critical), "critical"},
		"finished pods guard little": {pod().Evicted(time.Hour).Bare().EmptyDir("cache").With(critical), ""},
		"karpenter":                  {looper().Annotate("karpenter.sh/do-not-disrupt", "true"), "do-not-disrupt"},
		"karpenter, expired":         {looper().Annotate("karpenter.sh/do-not-disrupt", "30m"), ""},
		"karpenter, in force":        {looper().Annotate("karpenter.sh/do-not-disrupt", "1000h"), "do-not-disrupt"},
		"autoscaler":                 {looper().Annotate("cluster-autoscaler.kubernetes.io/safe-to-evict", "false"), "do-not-disrupt"},
		"descheduler":                {looper().Annotate("descheduler.alpha.kubernetes.io/prefer-no-eviction", ""), "do-not-disrupt"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := text.Join(selector.Classify(testpod.Projected(t, c.Pod), testpod.Clock()).Holds, ","); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAnyStatusIsJudgedWithoutBeingChanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pod := testpod.Arbitrary().Draw(t, "pod")
		before := pod.DeepCopy()
		found := selector.Classify(pod, testpod.Clock())
		if !reflect.DeepEqual(pod, before) {
			t.Fatal("Classify changed the pod")
		}
		if found.Reason != "" && (found.Detail == "" || found.Cause == "" || found.Evidence == "") {
			t.Fatalf("a finding does not say why: %+v", found)
		}
		if found.Reason == "" && podstate.Finished(pod) && pod.DeletionTimestamp == nil {
			t.Fatal("a finished pod was missed")
		}
	})
}

func TestLiveReadyPodIsNeverRemovable(t *testing.T) {
	neverLifted := func(h selector.Hold) bool { return h == selector.HoldRunning || h == selector.HoldTerminating }
	rapid.Check(t, func(t *rapid.T) {
		pod := testpod.Arbitrary().Filter(func(p *corev1.Pod) bool { return !podstate.Finished(p) }).Draw(t, "pod")
		pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
		if found := selector.Classify(pod, testpod.Clock()); found.Reason != "" && !slices.ContainsFunc(found.Holds, neverLifted) {
			t.Fatalf("removable: %+v", found)
		}
	})
}

func TestStuckReasons(t *testing.T) {
	unreadyFor := func(d time.Duration) testpod.Builder {
		return pod().Unready().With(func(p *corev1.Pod) { p.Status.Conditions[0].LastTransitionTime = ago(d) })
	}
	restarted := func(b testpod.Builder, times int32, last time.Duration) testpod.Builder {
		return b.With(func(p *corev1.Pod) { app(p).RestartCount, app(p).State.Running.StartedAt = times, ago(last) })
	}
	for name, c := range map[string]struct {
		testpod.Builder
		nodeLost bool
		want     selector.Reason
	}{
		"Pending for 9 minutes":    {pod().Unscheduled("", 9*time.Minute), false, ""},
		"Pending for 10 minutes":   {pod().Unscheduled("", 10*time.Minute), false, selector.PendingStuck},
		"gated":                    {pod().Unscheduled("", time.Hour).With(func(p *corev1.Pod) { p.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "x"}} }), false, ""},
		"unready for 9 minutes":    {unreadyFor(9 * time.Minute), false, ""},
		"unready for 10 minutes":   {unreadyFor(10 * time.Minute), false, selector.UnreadyStuck},
		"unready, just restarted":  {restarted(unreadyFor(time.Hour), 1, 5*time.Minute), false, ""},
		"unready on a lost node":   {unreadyFor(time.Second), true, selector.UnreadyStuck},
		"Ready on a lost node":     {pod(), true, ""},
		"four restarts":            {restarted(pod(), 4, 20*time.Minute), false, ""},
		"five restarts":            {restarted(pod(), 5, 20*time.Minute), false, selector.Restarting},
		"five restarts, hours ago": {restarted(pod(), 5, 61*time.Minute), false, ""},
	} {
		projected := testpod.Projected(t, c.Pod)
		if got := selector.ClassifyWith(projected, testpod.Clock(), selector.Surroundings{NodeLost: c.nodeLost}).Reason; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
		if got := selector.Classify(projected, testpod.Clock()).Reason; got != "" {
			t.Errorf("%s: Classify gives %q", name, got)
		}
	}
}

func TestALoopOfFailedStartsDoesNotFlap(t *testing.T) {
	for _, waiting := range []string{"RunContainerError", "PostStartHookError", "RestartingAllContainers"} {
		for _, restarts := range []int32{2, 3} {
			b := pod().CrashLooping(restarts).With(func(p *corev1.Pod) { app(p).State.Waiting.Reason = waiting })
			if got := selector.Classify(b.Pod, testpod.Clock()).Reason; (got == selector.CrashLoopBackOff) != (restarts == 3) {
				t.Errorf("%s after %d restarts is %q", waiting, restarts, got)
			}
		}
	}
}
