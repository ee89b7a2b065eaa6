package source

import (
	"cmp"
	"context"
	"path"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

// Recorder is a source that keeps all that is read through it, for a saved dump. Its clock stops at the
// first pod, so that the dump can be judged at the very same time.
type Recorder struct {
	Source

	mutex  sync.Mutex
	record api.DumpRecord
	// objects are in protobuf, in the order in which they were read.
	objects map[evidence.Kind][][]byte
	seen    sets.Set[string]
	logs    map[string][]byte
}

// NewRecorder has read nothing.
func NewRecorder(from Source) *Recorder {
	return &Recorder{
		Source: from, objects: map[evidence.Kind][][]byte{}, seen: sets.New[string](), logs: map[string][]byte{},
		record: api.DumpRecord{OfFiles: !OfCluster(from), ArchivedAt: map[types.UID]time.Time{}},
	}
}

// Recording is what a Recorder has kept.
type Recording struct {
	Record  api.DumpRecord
	Objects map[evidence.Kind][][]byte
	Logs    map[string][]byte
}

// Recording must not be called while a read is on its way.
func (r *Recorder) Recording(ctx context.Context) Recording {
	record := r.record
	record.Time = r.Now().UTC()
	if server := r.Version(ctx); server != nil {
		record.ServerVersion = server.String()
	}
	return Recording{record, r.objects, r.logs}
}

func (r *Recorder) locked(change func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	change()
}

// Now implements Source.
func (r *Recorder) Now() (now time.Time) {
	r.locked(func() {
		if r.record.Time.IsZero() {
			r.record.Time = r.Source.Now()
		}
		now = r.record.Time
	})
	return now
}

// keep holds on to the first sighting, which is the one that the run went by.
func (r *Recorder) keep(kind evidence.Kind, object evidence.Object) {
	encoded, _ := object.Marshal() // It was decoded a moment ago.
	key := path.Join(string(kind), object.GetNamespace(), object.GetName())
	if kind == evidence.Pods {
		key += " " + string(object.GetUID())
	}
	r.locked(func() {
		if !r.seen.Has(key) {
			r.seen.Insert(key)
			r.objects[kind] = append(r.objects[kind], encoded)
		}
	})
}

func (r *Recorder) note(request evidence.Request, err error) {
	read := api.DumpRead{Kind: request.Kind, Namespace: request.Namespace, Name: request.Name, DumpFailure: failureOf(err)}
	r.locked(func() { r.record.Reads = append(r.record.Reads, read) })
}

type recordingSink struct {
	Sink
	recorder *Recorder
}

func (s recordingSink) Add(pod *corev1.Pod, at time.Time) {
	r := s.recorder
	r.keep(evidence.Pods, pod)
	if files := FilesOf(r); files != nil && files.AsArchived() {
		r.locked(func() { r.record.ArchivedAt[pod.UID] = at })
	} else {
		at = r.Now()
	}
	s.Sink.Add(pod, at)
}

// Pods implements Source.
func (r *Recorder) Pods(ctx context.Context, query Query, sink Sink) (bool, error) {
	filtered, err := r.Source.Pods(ctx, query, recordingSink{sink, r})
	request := evidence.Request{Kind: evidence.Pods, Namespace: query.Namespace}
	all := query.Labels == nil || query.Labels.Empty()
	for _, term := range cmp.Or(query.Fields, fields.Everything()).Requirements() {
		if term.Field == "spec.nodeName" && term.Operator != selection.NotEquals {
			request.Name = term.Value
		} else if !slices.Contains(LivePods().Requirements(), term) {
			all = false
		}
	}
	if err == nil && (all || !filtered) && HasAllPods(r.Source, request) {
		r.note(request, nil)
	}
	return filtered, err
}

// List implements Source.
func (r *Recorder) List(ctx context.Context, request evidence.Request, visit func(metav1.Object)) error {
	kind := cmp.Or(evidence.RowOf(request.Kind).PartOf, request.Kind)
	err := r.Source.List(ctx, request, func(object metav1.Object) {
		r.keep(kind, evidence.AsObject(object))
		visit(object)
	})
	r.note(request, err)
	return err
}

// Log implements Source.
func (r *Recorder) Log(ctx context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error) {
	log, err := r.Source.Log(ctx, pod, container, previous, lines)
	file := api.DumpLogFile(pod, container, previous)
	// The run may have been asked to show secrets, and only here is the pod at hand.
	masked := mask.Masker{}.Output(pod, string(log))
	r.locked(func() {
		if err != nil {
			r.record.UnreadLogs = append(r.record.UnreadLogs, api.DumpUnreadLog{File: file, DumpFailure: failureOf(err)})
		} else {
			r.logs[file] = []byte(masked)
		}
	})
	return log, err
}

// TryCreate implements Source.
func (r *Recorder) TryCreate(ctx context.Context, pod *corev1.Pod) evidence.Admission {
	answer := r.Source.TryCreate(ctx, pod)
	saved := api.DumpAdmission{For: api.AdmissionKey(pod), Refusal: answer.Refusal}
	if answer.Pod != nil {
		saved.Pod = &corev1.Pod{Spec: answer.Pod.Spec}
		saved.Pod.ObjectMeta = *answer.Pod.ObjectMeta.DeepCopy()
		evidence.Keep(saved.Pod)
	}
	if answer != (evidence.Admission{}) {
		r.locked(func() { r.record.Admissions = append(r.record.Admissions, saved) })
	}
	return answer
}

// Load implements Source.
func (r *Recorder) Load(ctx context.Context) map[string]corev1.ResourceList {
	load := r.Source.Load(ctx)
	r.locked(func() { r.record.Load = load })
	return load
}
