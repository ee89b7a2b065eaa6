package problem

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unique"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Scan is what a scan has seen of one cluster.
type Scan struct {
	Scope   podfilter.Scope
	Context string
	Now     time.Time
	// Pods are those in scope that are in trouble, or may be.
	Pods []*podfilter.Match
	// ReadyOn has the other live pods in scope, by node.
	ReadyOn map[string][]ReadyPod
	// SawLivePods is false for a scan of finished pods, which says nothing of workloads and nodes.
	SawLivePods bool
	// Mutes says that podgc/mute counts, which it never does for a named object, a wait or a removal.
	Mutes bool
}

// ReadyPod is all that is kept of a pod with nothing wrong.
type ReadyPod struct {
	Name string
	// Workload is a handle, since a large cluster has very many such pods.
	Workload unique.Handle[cause.WorkloadRef]
}

type memberKey struct {
	cause.Key
	workload cause.WorkloadRef
}

type finder struct {
	Scan
	view    *evidence.View
	tracer  *cause.Tracer
	members map[memberKey]*Affected
	// order keeps the result the same from run to run.
	order []*Affected
	// notReady counts the pods of each workload that read Ready and are not.
	notReady  map[cause.WorkloadRef]int
	undecided Undecided
}

// Find lists the problems, worst first.
func Find(scan Scan, tracer *cause.Tracer, view *evidence.View) ([]*Problem, Undecided) {
	f := &finder{Scan: scan, view: view, tracer: tracer, members: map[memberKey]*Affected{}, notReady: map[cause.WorkloadRef]int{}}
	f.undecided.Unread = sets.New[evidence.Request]()
	var finished []*podfilter.Match
	// The first pod words its problem, and a cluster and a dump may list them in any order.
	slices.SortFunc(scan.Pods, func(a, b *podfilter.Match) int {
		return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name), cmp.Compare(a.UID, b.UID))
	})
	for _, pod := range scan.Pods {
		switch {
		case !pod.IsProblem:
			f.noteUndecided(pod)
		case pod.Finished:
			finished = append(finished, pod)
		default:
			f.addPod(pod, pod.Root)
		}
	}
	if scan.SawLivePods {
		f.addLostNodes()
		finished = f.addWorkloads(finished)
		f.addCuts()
	}
	for _, w := range f.order {
		f.count(w)
	}
	problems := append(f.join(), f.leftovers(finished)...)
	for _, p := range problems {
		f.addOwners(p)
		f.addEdits(p)
		f.mute(p)
	}
	Sort(problems)
	return problems, f.undecided
}

// workloadOf has the ReplicaSets of an Argo Rollout as one workload.
func (f *finder) workloadOf(pod *podfilter.Match) cause.WorkloadRef {
	if pod.Owner.Kind == podstate.ReplicaSet {
		if pod.Ref != nil {
			return cause.WorkloadRef{Namespace: pod.Namespace, Owner: evidence.WorkloadOf(pod.Pod())}
		}
		if set, _ := f.view.Optional().Workload(pod.Namespace, pod.Owner); set != nil {
			return ManagedAs(set)
		}
	}
	if pod.Owner.Kind == "" || pod.Owner.Kind == podstate.Node {
		return cause.WorkloadRef{Namespace: pod.Namespace, Owner: podstate.Owner{Kind: podstate.Pod, Name: pod.Name}}
	}
	return cause.WorkloadRef{Namespace: pod.Namespace, Owner: pod.Owner}
}

func (f *finder) member(workload cause.WorkloadRef, c *cause.Cause, since time.Time) *Affected {
	key := memberKey{c.Key(), workload}
	w := f.members[key]
	if w == nil {
		w = &Affected{WorkloadRef: workload, cause: c, Symptom: c.Symptom}
		f.members[key] = w
		f.order = append(f.order, w)
	}
	w.noteSince(since)
	return w
}

func (w *Affected) noteSince(since time.Time) {
	if !since.IsZero() && (w.since.IsZero() || since.Before(w.since)) {
		w.since = since
	}
}

// addCuts finds the Services that cannot reach their pods. Only explain looks for them.
func (f *finder) addCuts() {
	if !f.view.Explaining() || len(f.Scope.Nodes) > 0 || f.Scope.Fields != nil {
		return
	}
	for _, cut := range f.tracer.Cuts(f.Scope.Namespace, f.view) {
		if !slices.ContainsFunc(cut.Workloads, f.coversWorkload) {
			continue
		}
		// An age that is only an upper bound must not make a new problem pass for an old one.
		if cut.MayBeLater && f.Now.Sub(cut.Since) > time.Hour {
			cut.Since = time.Time{}
		}
		for _, workload := range cut.Workloads {
			w := f.member(workload, cut.Cause, cut.Since)
			w.cutOff = true
			w.Symptom = cmp.Or(w.Symptom, "cut off")
		}
	}
}

// coversWorkload goes by the workload's live pods.
func (f *finder) coversWorkload(ref cause.WorkloadRef) bool {
	families, _ := f.view.FamiliesOf(ref.Namespace, ref.Owner)
	return !f.Scope.ExcludesNamespace(ref.Namespace) && slices.ContainsFunc(families, func(family *evidence.Family) bool {
		named := len(f.Scope.Targets) == 0 || slices.Contains(f.Scope.Targets, family.Owner) || slices.Contains(f.Scope.Targets, family.Controller)
		return named && f.Scope.CoversLabels(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Labels: family.Peers[0].Labels}})
	})
}

func (f *finder) addPod(pod *podfilter.Match, c *cause.Cause) {
	since := pod.Seen().Since
	// A pod that keeps restarting states only its latest restart.
	if seen := pod.Seen(); seen.Reason == selector.Restarting {
		since = diagnose.Trouble{Finding: seen}.Began(pod.Pod())
	}
	w := f.member(f.workloadOf(pod), c, since)
	w.Pods = append(w.Pods, pod)
	if w.Symptom == "" {
		w.Symptom = podstate.KubectlStatus(pod.Pod())
	}
	if w.Symptom == string(corev1.PodRunning) {
		w.Symptom = "not Ready"
		if pod.Restarts > 0 {
			w.Symptom = text.Count(int(pod.Restarts), "restart")
		}
	}
	if pod.Ready && !pod.Deleted && pod.Seen().Reason != selector.Restarting {
		f.notReady[w.WorkloadRef]++
	}
}

// addLostNodes finds the pods that still read Ready on a node that is not.
func (f *finder) addLostNodes() {
	for _, node := range slices.Sorted(maps.Keys(f.ReadyOn)) {
		if !diagnose.StateOfNode(f.view, node).Lost() {
			continue
		}
		c := f.tracer.Node(node, f.Now, f.view)
		var since time.Time
		object, _ := f.view.Node(node)
		if object != nil {
			since = nodestate.NotReady(object).LastTransitionTime.Time
		}
		for _, pod := range f.ReadyOn[node] {
			w := f.member(pod.Workload.Value(), c, since)
			w.Stale = append(w.Stale, pod.Name)
			w.Symptom = cmp.Or(w.Symptom, "on "+node)
			// A live kubelet's word for its pods still holds.
			if object == nil || nodestate.NotReady(object).Status == corev1.ConditionUnknown {
				f.notReady[w.WorkloadRef]++
			}
		}
	}
}

// count gives the workload its Ready of desired, and its severity.
func (f *finder) count(w *Affected) {
	families, _ := f.view.FamiliesOf(w.Namespace, w.Owner)
	live := 0
	for _, family := range families {
		for _, peer := range family.Peers {
			live++
			if peer.Ready() {
				w.Ready++
			}
		}
	}
	w.Ready = max(0, w.Ready-f.notReady[w.WorkloadRef])
	w.Desired = live
	if object, _ := f.view.Workload(w.Namespace, w.Owner); object != nil && object.Replicas != nil {
		w.Desired = int(*object.Replicas)
		// The outage is older than its pods if they have been made again.
		if unavailable := object.Condition(string(appsv1.DeploymentAvailable), corev1.ConditionFalse); unavailable != nil && !w.cutOff {
			w.noteSince(unavailable.Since)
		}
	} else if len(w.Pods) == 0 || w.failed {
		w.Desired = max(live, 1)
	}
	w.Severity = Degraded
	if w.failed || w.cutOff || w.Ready == 0 && w.Desired > 0 {
		w.Severity = Down
	}
}

// join makes one problem of the workloads that share a cause, or whose cause lies in another of them.
func (f *finder) join() (problems []*Problem) {
	keyOf, byKey := map[cause.WorkloadRef]cause.Key{}, map[cause.Key]*Problem{}
	for _, w := range f.order {
		if origin := w.cause.Origin; origin != nil {
			keyOf[*origin] = w.cause.Key()
		}
	}
	// Causes with an origin come first, so that the problem of an agent or a webhook is told from the node's side.
	members := slices.Clone(f.order)
	slices.SortStableFunc(members, func(a, b *Affected) int { return leads(a) - leads(b) })
	for _, w := range members {
		key, isOrigin := keyOf[w.WorkloadRef]
		if !isOrigin || !cause.RuleOf(key.Code).Is(cause.SpeaksForOrigin) {
			key = w.cause.Key()
		}
		p := byKey[key]
		if p == nil {
			p = &Problem{Cause: w.cause, Context: f.Context, At: f.Now, Severity: Degraded}
			byKey[key] = p
			problems = append(problems, p)
		}
		p.take(w)
	}
	for _, p := range problems {
		f.finish(p)
	}
	return problems
}

// leads is lower for the workload whose cause should word the problem.
func leads(w *Affected) int {
	switch {
	case w.cause.Is(cause.SpeaksForOrigin):
		return 0
	case w.cause.Origin == nil:
		return 1
	}
	return 2
}

func (p *Problem) take(w *Affected) {
	p.Workloads = append(p.Workloads, w)
	if w.Severity == Down {
		p.Severity = Down
	}
	if !w.since.IsZero() && (p.Since.IsZero() || w.since.Before(p.Since)) {
		p.Since = w.since
	}
}

// finish adds the workload in which the cause lies, if that is out of scope, and sums up the advice.
func (f *finder) finish(p *Problem) {
	isOrigin := func(w *Affected) bool {
		return p.Origin == nil && w.cause.Origin == nil || p.Origin != nil && w.WorkloadRef == *p.Origin
	}
	if p.Origin != nil && !slices.ContainsFunc(p.Workloads, isOrigin) {
		origin := &Affected{WorkloadRef: *p.Origin, cause: p.Cause, Symptom: "has the cause"}
		f.count(origin)
		p.Workloads = append(p.Workloads, origin)
	}
	rank := func(w *Affected) int {
		if isOrigin(w) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(p.Workloads, func(a, b *Affected) int {
		return cmp.Or(rank(a)-rank(b), a.Severity.rank()-b.Severity.rank(), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	p.Advice = adviceFor(p)
}

// adviceFor is the advice that all the pods have. Where they differ it is may-help.
func adviceFor(p *Problem) advice.Advice {
	pods := p.Pods()
	// Where the cause lies in a namespace, its callers from other namespaces have no say.
	isGuest := func(pod *podfilter.Match) bool { return pod.Namespace != p.Object.Namespace }
	if own := slices.DeleteFunc(slices.Clone(pods), isGuest); len(own) > 0 {
		pods = own
	}
	if len(pods) == 0 {
		why := "there is no pod to remove"
		if p.Workloads[0].cutOff {
			why = "the fault is not in the pods"
		} else if len(p.Workloads[0].Stale) > 0 {
			why = "podgc leaves a pod alone while it reads Ready"
		}
		return advice.Advice{Removal: catalog.NoHelp, Why: why}
	}
	for _, pod := range pods {
		if pod.Advice.Removal != pods[0].Advice.Removal && p.IsLive() && !pod.Finished && !pods[0].Finished {
			return advice.Advice{Removal: catalog.MayHelp, Why: "it depends on the pod"}
		}
	}
	shared := pods[0].Advice
	if slices.ContainsFunc(pods, func(pod *podfilter.Match) bool {
		return pod.Namespace != pods[0].Namespace && pod.Advice.Why != shared.Why
	}) {
		shared.Why = shared.Removal.Meaning()
	}
	return shared
}
