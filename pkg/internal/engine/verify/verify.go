// Package verify watches the replacement of a removed pod, to settle by trial whether removal helps.
package verify

import (
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	// DefaultTimeout is how long a replacement has to come and prove itself.
	DefaultTimeout = 5 * time.Minute
	pollEvery      = time.Second
	// A replacement must stay Ready for longer than the old pod's last run, within these bounds.
	leastProof = 10 * time.Second
	mostProof  = time.Minute
	// mostProbeWait bounds the longer proof that a slow liveness probe calls for.
	mostProbeWait = 10 * time.Minute
	margin        = 2 * time.Second
)

// Trial is one owner's trial. It begins before the removal, since a replacement can come at once.
type Trial struct {
	from  source.Source
	item  *plan.Item
	query source.Query
	known sets.Set[types.UID]
	// replicas is how many pods the controller wanted before the removal, or nil.
	replicas *int32
}

// Begin notes the pods that the owner has now. The selector only narrows what is fetched, and may be nil.
func Begin(ctx context.Context, from source.Source, item *plan.Item, selector *metav1.LabelSelector) (*Trial, error) {
	t := &Trial{from: from, item: item, known: sets.New[types.UID]()}
	t.query = source.Query{Namespace: item.Namespace, Fresh: true, Detail: podcodec.Evidence}
	if narrowed, err := metav1.LabelSelectorAsSelector(selector); selector != nil && err == nil {
		t.query.Labels = narrowed
	}
	t.replicas = t.readReplicas(ctx)
	pods, err := t.newPods(ctx)
	for _, pod := range pods {
		t.known.Insert(pod.UID)
	}
	return t, err
}

// readReplicas is nil unless the controller's pods are interchangeable, and it can be read.
func (t *Trial) readReplicas(ctx context.Context) *int32 {
	controller := podstate.Controller(t.item.Pod())
	if controller.Kind != podstate.ReplicaSet && controller.Kind != podstate.ReplicationController {
		return nil
	}
	found, _ := source.Workloads(ctx, t.from, controller.Kind, t.item.Namespace, controller.Name)
	if len(found) == 0 {
		return nil
	}
	return found[0].Replicas
}

// expected is how many new pods must come: the replacement, and any that a scale-up has asked for since.
func (t *Trial) expected(ctx context.Context) int {
	if now := t.readReplicas(ctx); now != nil && t.replicas != nil {
		return 1 + int(max(0, *now-*t.replicas))
	}
	return 1
}

// candidates is a sink for the pods that could replace the trial's.
type candidates struct {
	*Trial
	pods []*corev1.Pod
}

func (c *candidates) Reset() { c.pods = nil }

func (c *candidates) Add(pod *corev1.Pod, _ time.Time) {
	old := c.item.Pod()
	controller := metav1.GetControllerOfNoCopy(pod)
	same := podstate.Controller(pod) == podstate.Controller(old) && controller != nil && controller.UID == metav1.GetControllerOfNoCopy(old).UID
	switch podstate.Controller(old).Kind {
	case podstate.StatefulSet:
		same = same && pod.Name == old.Name
	case podstate.DaemonSet:
		same = same && pod.Spec.NodeName == old.Spec.NodeName
	default:
	}
	if same && !c.known.Has(pod.UID) && pod.DeletionTimestamp == nil {
		c.pods = append(c.pods, pod)
	}
}

// newPods come oldest first.
func (t *Trial) newPods(ctx context.Context) ([]*corev1.Pod, error) {
	found := &candidates{Trial: t}
	_, err := t.from.Pods(ctx, t.query, found)
	slices.SortStableFunc(found.pods, func(a, b *corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	return found.pods, err
}

// proofTime is how long the replacement must stay Ready, unless its probeWait is longer.
func (t *Trial) proofTime() time.Duration {
	proof := leastProof
	if c, found := podstate.FindContainer(t.item.Pod(), t.item.Container); found && c.LastRun() != nil {
		proof = max(proof, podstate.RunLength(c.LastRun())+margin)
	}
	return min(proof, mostProof)
}

// probeWait is how long the liveness probe that killed the old pod would take to kill this one. It is 0 after any other fault.
func (t *Trial) probeWait(pod *corev1.Pod) time.Duration {
	probe := podstate.SpecOf(&pod.Spec, t.item.Container).LivenessProbe
	if probe == nil || !t.item.Is(cause.Killed) || !t.item.Is(cause.Watched) {
		return 0
	}
	return min(podstate.ProbeWait(probe)+margin, mostProbeWait)
}

// streak tells one unbroken time of readiness from the next.
type streak struct {
	restarts int32
	changed  int64
}

// proof is how far one new pod has got.
type proof struct {
	current    streak
	readySince time.Time
}

// Await waits until every new pod has proved itself, or one has failed. It is nil if ctx ends first.
// A timeout of 0 is the default, which leaves room for a slow probe.
func (t *Trial) Await(ctx context.Context, timeout time.Duration) *plan.Replacement {
	limited, cancel := context.WithTimeout(ctx, cmp.Or(timeout, DefaultTimeout+t.probeWait(t.item.Pod())))
	defer cancel()
	result := &plan.Replacement{Of: t.item, Fate: plan.NeverCame}
	proofs := map[types.UID]*proof{}
	for ok := true; ok; ok = kube.Sleep(limited, pollEvery) {
		pods, err := t.newPods(limited)
		if err != nil || len(pods) == 0 {
			clear(proofs)
			continue
		}
		switch worst := t.worstOf(limited, pods, proofs); {
		case worst.Fate == plan.Broke:
			return worst
		case worst.Fate == plan.NotReady:
			result = worst
		case len(pods) >= t.expected(limited) && limited.Err() == nil:
			return worst
		default:
			result = &plan.Replacement{Of: t.item, Fate: plan.NeverCame}
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return result
}

// worstOf is the first pod that has failed, else the first that has yet to prove itself, else the first.
func (t *Trial) worstOf(ctx context.Context, pods []*corev1.Pod, proofs map[types.UID]*proof) *plan.Replacement {
	var all []*plan.Replacement
	for _, pod := range pods {
		proofs[pod.UID] = cmp.Or(proofs[pod.UID], &proof{})
		r := &plan.Replacement{Of: t.item, Name: pod.Name, Node: pod.Spec.NodeName}
		r.Fate, r.Why = t.advance(ctx, pod, proofs[pod.UID])
		all = append(all, r)
	}
	// A Job starts another pod for each that completes, so those would never all have proved themselves.
	completed := slices.IndexFunc(all, func(r *plan.Replacement) bool { return r.Fate == plan.Completed })
	for i, r := range all {
		if completed >= 0 && pods[i].CreationTimestamp.After(podstate.LatestTime(pods[completed]).Add(-time.Second)) && r.Fate == plan.NotReady {
			all[i] = all[completed]
		}
	}
	rank := func(r *plan.Replacement) int { return -slices.Index([]plan.Fate{plan.NotReady, plan.Broke}, r.Fate) }
	return slices.MinFunc(all, func(a, b *plan.Replacement) int { return rank(a) - rank(b) })
}

// advance takes another look at one new pod.
func (t *Trial) advance(ctx context.Context, pod *corev1.Pod, p *proof) (fate plan.Fate, why string) {
	if fate, why = judge(pod, t.from.Now()); fate != plan.NotReady {
		return fate, why
	}
	switch seen := (streak{podstate.MostRestarts(pod), podstate.NotReadySince(pod).Unix()}); {
	case !podstate.Ready(pod):
		*p = proof{}
	case p.readySince.IsZero() || seen != p.current:
		*p = proof{seen, time.Now()}
	case time.Since(p.readySince) < max(t.proofTime(), t.probeWait(pod)):
	case t.failsLiveness(ctx, pod):
		*p = proof{}
		why = "it reads Ready, but fails its liveness probe"
	default:
		return plan.StayedReady, ""
	}
	return plan.NotReady, why
}

// judge gives NotReady for a pod that may yet prove itself. One restart alone does not fail it.
func judge(pod *corev1.Pod, now time.Time) (fate plan.Fate, why string) {
	finding := selector.Classify(pod, now)
	c, _ := podstate.FindContainer(pod, finding.Container)
	waitsInVain := finding.Reason == selector.ContainerError && c.State.Waiting != nil && c.WaitingReason() != "ErrImagePull"
	switch restarts := int(podstate.MostRestarts(pod)); {
	case pod.Status.Phase == corev1.PodSucceeded:
		return plan.Completed, ""
	case pod.Status.Phase == corev1.PodFailed, finding.Reason == selector.CrashLoopBackOff, waitsInVain:
		return plan.Broke, finding.Cause
	case restarts > 1:
		return plan.Broke, cmp.Or(finding.Cause, "it has restarted "+text.Count(restarts, "time"))
	case podstate.Ready(pod):
		return plan.NotReady, "it is Ready, but not yet for long enough"
	}
	return plan.NotReady, cmp.Or(finding.Cause, "it is "+podstate.KubectlStatus(pod)+", and not Ready")
}

// failsLiveness goes by events, which a busy kubelet sends well before the status that shows the kill.
func (t *Trial) failsLiveness(ctx context.Context, pod *corev1.Pod) bool {
	failing := false
	request := evidence.Request{Kind: evidence.PodEvents, Namespace: pod.Namespace, Name: pod.Name}
	// Without events, the status alone decides.
	_ = t.from.List(ctx, request, func(object metav1.Object) {
		if e, isEvent := object.(*corev1.Event); isEvent && e.InvolvedObject.UID == pod.UID && text.Mentions(e.Message, "liveness probe") {
			failing = failing || t.from.Now().Sub(podstate.LastSeen(e)) < 2*t.proofTime()
		}
	})
	return failing
}
