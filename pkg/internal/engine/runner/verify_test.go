package runner_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func ofReplicaSet(hash string, b testpod.Builder) testpod.Builder {
	b.OwnerReferences[0].Name = "web-" + hash
	b.OwnerReferences[0].UID = types.UID(hash)
	return b.Label(appsv1.DefaultDeploymentUniqueLabelKey, hash)
}

func TestOnlyEveryNewPodOfTheSameControllerIsAProof(t *testing.T) {
	replicaSet := func(name string, replicas int32) *appsv1.ReplicaSet {
		return &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: name}, Spec: appsv1.ReplicaSetSpec{Replicas: &replicas}}
	}
	// The new pods come with the first removal. Pod second is of that ReplicaSet.
	trial := func(second string, replicas int32, want plan.Fate, secondGoes bool, newPods ...testpod.Builder) func(*testing.T) {
		return func(t *testing.T) {
			server := scripted.New(ofReplicaSet("a", pod("first")).CrashLooping(300).Pod, ofReplicaSet(second, pod("second")).CrashLooping(20).Pod)
			server.Set("replicasets", replicaSet("web-a", 2), replicaSet("web-b", 1))
			server.Faults = []scripted.Fault{func(w http.ResponseWriter, serve http.HandlerFunc) error {
				serve(w, nil)
				server.Set("replicasets", replicaSet("web-a", replicas), replicaSet("web-b", 1))
				for _, b := range newPods {
					server.Put(b.Pod)
				}
				return nil
			}}
			report := remove(t, requestOf(policyOf(t, removeLoops+", verify: true}"), member(t, server, "", "")), deleting(), nil)
			trials := report.Results.Trials()
			if got := trials[len(trials)-1].Fate; got != want || slices.Contains(server.Left(), "second") == secondGoes {
				t.Errorf("the last trial ended as %s, and these are left: %v", got, server.Left())
			}
		}
	}
	good, other := ofReplicaSet("a", pod("good")), ofReplicaSet("b", pod("other"))
	inBubble(t, map[string]func(*testing.T){
		"its own replacement":            trial("a", 2, plan.StayedReady, true, good),
		"a pod of another ReplicaSet":    trial("a", 2, plan.NeverCame, false, other),
		"a scale-up's pod alone":         trial("a", 3, plan.NeverCame, false, good),
		"a scale-up, and both work":      trial("a", 3, plan.StayedReady, true, good, ofReplicaSet("a", pod("also"))),
		"a scale-up, and one crashes":    trial("a", 3, plan.Broke, false, good, ofReplicaSet("a", pod("loop")).CrashLooping(4)),
		"a scale-up, and one is unready": trial("a", 3, plan.NotReady, false, good, ofReplicaSet("a", pod("slow")).Unready()),
		"a trial for each ReplicaSet":    trial("b", 2, plan.NeverCame, true, good),
	})
}

func TestAReplacementMustOutlastTheProbeThatKilledTheOldPod(t *testing.T) {
	const byProbe = "Container app failed liveness probe, will be restarted"
	probed := func(name string) testpod.Builder {
		return ofReplicaSet("a", pod(name)).With(func(p *corev1.Pod) {
			p.Spec.Containers[0].LivenessProbe = &corev1.Probe{InitialDelaySeconds: 300}
		})
	}
	trial := func(event string, crashesAfter time.Duration, want plan.Fate) func(*testing.T) {
		return func(t *testing.T) {
			old := probed("old").CrashLooping(20).Pod
			server := scripted.New(old)
			server.Set("events", testpod.Warning(old, "Killing", event, metav1.NewTime(time.Now().Add(-2*time.Minute))))
			killed := time.AfterFunc(crashesAfter, func() { server.Put(probed("new").CrashLooping(2).Pod) })
			defer killed.Stop()
			server.Faults = []scripted.Fault{func(w http.ResponseWriter, serve http.HandlerFunc) error {
				serve(w, nil)
				server.Put(probed("new").Pod)
				return nil
			}}
			removal := deleting()
			removal.Options.Verify = true
			report := remove(t, requestOf(policyOf(t, removeLoops+"}"), member(t, server, "", "")), removal, nil)
			if got := report.Results.Trials()[0]; got.Fate != want {
				t.Errorf("the trial of a pod with %s ended as %s, want %s", got.Of.Diagnosis.Code, got.Fate, want)
			}
		}
	}
	inBubble(t, map[string]func(*testing.T){
		"the probe kills it too": trial(byProbe, 320*time.Second, plan.Broke),
		"the probe passes":       trial(byProbe, time.Hour, plan.StayedReady),
		"any other crash":        trial("Stopping container app", 320*time.Second, plan.StayedReady),
	})
}
