package source

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utilcache "k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const (
	// eventsLead is how long an event is kept for a pod whose status shows no trouble yet.
	eventsLead = 2 * time.Minute
	// answersLast is how long a log, or a kind that is not watched, serves.
	answersLast = 30 * time.Second
)

// Mirror is a cluster as its watches show it. It watches a kind from when that is first asked for,
// and of a pod with nothing wrong it keeps only a small record.
type Mirror struct {
	*Cluster
	// ForWait keeps the whole spec of every pod, and the last state of each Job that is deleted.
	ForWait bool
	// lasts ends with the mirror, and feeds has what runs until then.
	lasts func() context.Context
	feeds *parallel.Group
	// Changed gets a value when something has changed since the last was taken.
	Changed chan struct{}

	mutex     sync.Mutex
	pods      map[string]*feed[[]byte]
	others    map[evidence.Request]*feed[metav1.Object]
	unsettled sets.Set[types.UID]
	answers   *utilcache.Expiring
	// moreToEnd says that some feed is no longer used, and has yet to be ended.
	moreToEnd bool
	// deletedJobs has a lock of its own, since a feed writes it while a look may wait for that feed.
	deletedMutex sync.Mutex
	deletedJobs  []*workloadstate.Workload
}

// DeletedJobs lists the last states of the Jobs that were deleted while they were watched.
func (m *Mirror) DeletedJobs() []*workloadstate.Workload {
	m.deletedMutex.Lock()
	defer m.deletedMutex.Unlock()
	return slices.Clone(m.deletedJobs)
}

func (m *Mirror) noteDeleted(object metav1.Object) {
	if job, isWorkload := object.(*workloadstate.Workload); isWorkload && job.Kind == podstate.Job && m.ForWait {
		m.deletedMutex.Lock()
		defer m.deletedMutex.Unlock()
		m.deletedJobs = append(m.deletedJobs, job)
	}
}

// EndUnused comes after each look. It ends the watches that the last few looks have not needed.
func (m *Mirror) EndUnused() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	pods, others := endUnused(m.pods), endUnused(m.others)
	m.moreToEnd = pods || others
}

// NewMirror returns a function that ends the watches.
func NewMirror(ctx context.Context, cluster *Cluster, changed chan struct{}) (m *Mirror, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var feeds parallel.Group
	m = &Mirror{
		Cluster: cluster, Changed: changed, answers: utilcache.NewExpiring(), unsettled: sets.New[types.UID](),
		pods: map[string]*feed[[]byte]{}, others: map[evidence.Request]*feed[metav1.Object]{},
		lasts: func() context.Context { return ctx }, feeds: &feeds,
	}
	return m, func() {
		cancel()
		feeds.Wait()
	}
}

func (m *Mirror) signal() {
	select {
	case m.Changed <- struct{}{}:
	default:
	}
}

// CheckNamespace implements Source. The first look at the cluster itself has checked it.
func (m *Mirror) CheckNamespace(context.Context, string) error { return nil }

// podSink hands the pods of a list to a feed. A list that starts over only repeats some.
type podSink func(*corev1.Pod)

func (s podSink) Add(pod *corev1.Pod, _ time.Time) { s(pod) }
func (podSink) Reset()                             {}

func (m *Mirror) podFeed(namespace string) *feed[[]byte] {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if all := m.pods[""]; all != nil {
		if _, err := all.snapshot("-", nil); err == nil || namespace == "" {
			return all
		}
	}
	if m.pods[namespace] != nil {
		return m.pods[namespace]
	}
	detail := podcodec.Essentials
	if m.ForWait {
		detail = podcodec.Evidence
	}
	projection := podcodec.NewProjection(detail)
	// A watch that is being ended may still decode while the next list does.
	var encoding sync.Mutex
	f := &feed[[]byte]{cluster: m.Cluster, request: evidence.Request{Kind: evidence.Pods, Namespace: namespace}, changed: m.signal, deleted: func([]byte) {}}
	f.keep = func(object evidence.Object) ([]byte, error) {
		pod, _ := object.(*corev1.Pod)
		if _, applied := pod.Annotations[corev1.LastAppliedConfigAnnotation]; applied {
			// The pods of a list may share the map.
			pod.Annotations = maps.Clone(pod.Annotations)
			delete(pod.Annotations, corev1.LastAppliedConfigAnnotation)
		}
		m.Masker().Pod(pod)
		encoding.Lock()
		defer encoding.Unlock()
		return projection.Encode(pod)
	}
	f.list = func(ctx context.Context, add func(metav1.Object, []byte)) error {
		_, err := m.Cluster.Pods(ctx, Query{Namespace: namespace, Fresh: true, Detail: detail}, podSink(func(pod *corev1.Pod) {
			if encoded, err := f.keep(pod); err == nil {
				add(pod, encoded)
			}
		}))
		return err
	}
	m.pods[namespace] = f
	f.start(m.lasts(), m.feeds)
	return f
}

// Pods implements Source.
func (m *Mirror) Pods(_ context.Context, query Query, sink Sink) (bool, error) {
	all, err := m.podFeed(query.Namespace).snapshot(query.Namespace, nil)
	now, unsettled := m.Now(), sets.New[types.UID]()
	projection := podcodec.NewProjection(podcodec.Evidence).SharingSpecs()
	for _, encoded := range all {
		pod, err := projection.Decode(encoded)
		if err != nil {
			return false, err
		}
		if podstate.Unsettled(pod) || pod.Status.Phase == corev1.PodFailed {
			unsettled.Insert(pod.UID)
		}
		sink.Add(pod, now)
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.pods) == 1 || query.Namespace == "" {
		m.unsettled = unsettled
	} else {
		m.unsettled = m.unsettled.Union(unsettled)
	}
	return false, err
}

// Quiet reports whether no pod could come into trouble by the mere passing of time.
func (m *Mirror) Quiet() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(m.unsettled) == 0 && !m.moreToEnd
}

func (m *Mirror) otherFeed(request evidence.Request) *feed[metav1.Object] {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	request.Name = ""
	if all := m.others[evidence.Request{Kind: request.Kind}]; all != nil {
		if _, err := all.snapshot("-", nil); err == nil {
			return all
		}
	}
	if m.others[request] != nil {
		return m.others[request]
	}
	f := &feed[metav1.Object]{cluster: m.Cluster, request: request, changed: m.signal, deleted: m.noteDeleted}
	f.keep = func(object evidence.Object) (metav1.Object, error) {
		m.Masker().Object(object)
		return packed(evidence.Keep(object)), nil
	}
	f.list = func(ctx context.Context, add func(metav1.Object, metav1.Object)) error {
		return m.Cluster.List(ctx, request, func(kept metav1.Object) { add(kept, packed(kept)) })
	}
	m.others[request] = f
	f.start(m.lasts(), m.feeds)
	return f
}

// packed spares the memory of a workload's template, which few looks read.
func packed(kept metav1.Object) metav1.Object {
	if workload, isWorkload := kept.(*workloadstate.Workload); isWorkload {
		workload.Pack()
	}
	return kept
}

// listed is what a read of one request gave.
type listed struct {
	objects []metav1.Object
	err     error
}

// List implements Source.
func (m *Mirror) List(ctx context.Context, request evidence.Request, visit func(metav1.Object)) error {
	var answer listed
	// A watch of a Secret would send its values, and a Role cannot allow one of its own namespace.
	if request.Kind.MetadataOnly() || request.Kind == evidence.Namespaces {
		answer = remembered(m.answers, request, func() (read listed) {
			read.err = m.Cluster.List(ctx, request, func(object metav1.Object) { read.objects = append(read.objects, object) })
			return read
		})
	} else {
		f := m.otherFeed(request)
		answer.objects, answer.err = f.snapshot(request.Namespace, m.staleEvent())
	}
	for _, object := range answer.objects {
		if request.Name == "" || request.Kind.IsEvents() || object.GetName() == request.Name {
			visit(object)
		}
	}
	return answer.err
}

// staleEvent tells the old events of pods that are fine, which would only take memory.
func (m *Mirror) staleEvent() func(metav1.Object) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	unsettled, now := m.unsettled, m.Now()
	return func(object metav1.Object) bool {
		e, isEvent := object.(*corev1.Event)
		return isEvent && e.InvolvedObject.Kind == string(podstate.Pod) && e.InvolvedObject.UID != "" &&
			!unsettled.Has(e.InvolvedObject.UID) && now.Sub(podstate.LastSeen(e)) > eventsLead
	}
}

// Log implements Source.
func (m *Mirror) Log(ctx context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error) {
	type answer struct {
		content []byte
		err     error
	}
	log := remembered(m.answers, fmt.Sprint(pod.UID, container, previous, podstate.MostRestarts(pod)), func() (read answer) {
		read.content, read.err = m.Cluster.Log(ctx, pod, container, previous, lines)
		return read
	})
	return log.content, log.err
}

func remembered[K comparable, V any](cache *utilcache.Expiring, key K, read func() V) V {
	cached, _ := cache.Get(key)
	value, known := cached.(V)
	if !known {
		value = read()
		cache.Set(key, value, answersLast)
	}
	return value
}
