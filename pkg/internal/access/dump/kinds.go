package dump

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// addObject keeps the kinds of the evidence table, and passes over the others.
func (b *batch) addObject(data []byte, kind metav1.TypeMeta, deleted bool) error {
	groupKind := kind.GroupVersionKind().GroupKind()
	switch groupKind.String() {
	case "Pod":
		return b.addPod(data, deleted)
	case "Event.events.k8s.io":
		var event eventsv1.Event
		err := decode(data, kind.Kind, &event)
		b.keep(b.reader.rows[schema.GroupKind{Kind: kind.Kind}], coreEvent(&event), deleted)
		return err
	case api.ArchiveRecordKind + ".podgc":
		var record api.ArchiveRecord
		err := json.Unmarshal(data, &record)
		if err = cmp.Or(record.Check(), err); err != nil {
			return fatalError{err}
		}
		b.then(func(f *file) { f.archivedAt[b.member.folder()] = record.ArchivedAt.Time })
	case "Status", "Table.meta.k8s.io", "PartialObjectMetadata.meta.k8s.io":
		return formatError{error: fmt.Errorf("it holds a %s, which the server sends in place of the objects", kind.Kind)}
	}
	row, isEvidence := b.reader.rows[groupKind]
	if !isEvidence {
		return nil
	}
	object := row.New()
	err := decode(data, kind.Kind, object)
	b.keep(row, object, deleted)
	return err
}

func decode(data []byte, kind string, into evidence.Object) error {
	if err := checkEntries(data, maxEntries); err != nil {
		return err
	}
	err := jsonv2.Unmarshal(data, into, lenient(), jsonv2.WithUnmarshalers(jsonv2.UnmarshalFunc(decodeQuantity)))
	switch {
	case errors.Is(err, errHugeQuantity):
		return errHugeQuantity
	case err != nil && !hugeExponent.Match(data):
		// The standard decoder reads on to the name, and does not quote the value, which may be a secret.
		err = cmp.Or(json.Unmarshal(data, into), err)
		return fmt.Errorf("%s %q is malformed: %w", kind, into.GetName(), err)
	case err != nil:
		return fmt.Errorf("%s %q is malformed%s", kind, into.GetName(), fieldOf(err))
	case into.GetName() == "":
		return fmt.Errorf("a %s has no metadata.name", kind)
	}
	into.SetNamespace(cmp.Or(into.GetNamespace(), metav1.NamespaceDefault))
	return nil
}

func fieldOf(err error) string {
	if semantic := (*jsonv2.SemanticError)(nil); errors.As(err, &semantic) {
		return " at " + string(semantic.JSONPointer)
	}
	return ""
}

func (b *batch) keep(row evidence.Row, decoded evidence.Object, deleted bool) {
	if row.ClusterScoped {
		decoded.SetNamespace("")
	}
	var newest time.Time
	switch o := decoded.(type) {
	case *corev1.Node:
		for _, c := range o.Status.Conditions {
			newest = latest(newest, c.LastHeartbeatTime.Time)
		}
	case *corev1.Event:
		o.InvolvedObject.Namespace = cmp.Or(o.InvolvedObject.Namespace, o.Namespace)
		newest = podstate.LastSeen(o)
	}
	object := evidence.Keep(decoded)
	b.then(func(f *file) {
		f.see(part{row.Kind, object.GetNamespace()}, newest)
		f.collection(row.Kind, object.GetNamespace()).add(newEntry(string(row.Kind), object, object, deleted))
	})
}

func (d *Dump) collection(kind evidence.Kind, namespace string) *Collection[metav1.Object] {
	if d.objects[kind] == nil {
		d.objects[kind] = map[string]*Collection[metav1.Object]{}
	}
	if d.objects[kind][namespace] == nil {
		d.objects[kind][namespace] = &Collection[metav1.Object]{}
	}
	return d.objects[kind][namespace]
}

func (b *batch) addPod(data []byte, deleted bool) error {
	pod := &corev1.Pod{}
	if err := cmp.Or(decode(data, "Pod", pod), checkContainers(pod)); err != nil {
		return err
	}
	evidence.Keep(pod)
	if b.projection == nil {
		detail := podstate.Essentials
		if b.reader.AllEvidence {
			detail = podstate.Evidence
		}
		b.projection = podstate.NewProjection(detail)
	}
	encoded, err := b.projection.Encode(pod)
	e := newEntry("Pod", pod, &Pod{encoded, b.member.folder()}, deleted)
	newest := podstate.LatestTime(pod)
	b.reader.CountPods(1)
	b.then(func(f *file) {
		f.see(part{evidence.Pods, e.namespace}, newest)
		f.Pods.add(e)
	})
	return err
}

// see notes one more object of the file, with the latest time in it.
func (f *file) see(of part, at time.Time) {
	f.contents.objects++
	f.contents.parts.Insert(of)
	f.Newest = latest(f.Newest, at)
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func coreEvent(e *eventsv1.Event) *corev1.Event {
	core := &corev1.Event{
		ObjectMeta: e.ObjectMeta, InvolvedObject: e.Regarding, Type: e.Type, Reason: e.Reason, Message: e.Note,
		EventTime: e.EventTime, LastTimestamp: e.DeprecatedLastTimestamp, Count: e.DeprecatedCount,
	}
	if e.Series != nil {
		core.Series = &corev1.EventSeries{Count: e.Series.Count, LastObservedTime: e.Series.LastObservedTime}
	}
	return core
}
