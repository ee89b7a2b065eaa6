package dump

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// addObject keeps the kinds that podgc reads, and passes over the others.
func (b *batch) addObject(data []byte, kind metav1.TypeMeta, deleted bool) error {
	groupKind := kind.GroupVersionKind().GroupKind()
	switch groupKind.String() {
	case "Pod":
		return b.addPod(data, deleted)
	case "Node":
		return keep(b, data, kind.Kind, deleted, func(d *Dump, e entry[*corev1.Node]) {
			for _, c := range e.value.Status.Conditions {
				d.see(c.LastHeartbeatTime.Time)
			}
			e.value.Status.Images = nil
			d.Nodes.add(e)
		})
	case "Namespace":
		return keep(b, data, kind.Kind, deleted, func(d *Dump, e entry[*corev1.Namespace]) { d.Namespaces.add(e) })
	case "Event":
		return keep(b, data, kind.Kind, deleted, (*Dump).addEvent)
	case "Event.events.k8s.io":
		return keep(b, data, kind.Kind, deleted, func(d *Dump, e entry[*eventsv1.Event]) {
			d.addEvent(entry[*corev1.Event]{e.identity, e.revision, e.deleted, coreEvent(e.value)})
		})
	case "PodDisruptionBudget.policy":
		return keep(b, data, kind.Kind, deleted, func(d *Dump, e entry[*policyv1.PodDisruptionBudget]) { d.Budgets.add(e) })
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
	if builtIn, isBuiltIn := podstate.LookUp(kind.Kind); isBuiltIn && builtIn.Group == groupKind.Group {
		return keep(b, data, kind.Kind, deleted, func(d *Dump, e entry[*podstate.Workload]) {
			e.value.Kind = kind.Kind
			d.Workloads.add(e)
		})
	}
	return nil
}

type object[T any] interface {
	*T
	metav1.Object
}

func decode[T any, P object[T]](data []byte, kind string) (P, error) {
	decoded := P(new(T))
	if err := jsonv2.Unmarshal(data, decoded, lenient()); err != nil {
		// The standard decoder reads on to the name, and does not quote the value, which may be a secret.
		err = cmp.Or(json.Unmarshal(data, decoded), err)
		return nil, fmt.Errorf("%s %q is malformed: %w", kind, decoded.GetName(), err)
	}
	if decoded.GetName() == "" {
		return nil, fmt.Errorf("a %s has no metadata.name", kind)
	}
	decoded.SetManagedFields(nil)
	decoded.SetNamespace(cmp.Or(decoded.GetNamespace(), metav1.NamespaceDefault))
	delete(decoded.GetAnnotations(), corev1.LastAppliedConfigAnnotation)
	return decoded, nil
}

func keep[T any, P object[T]](b *batch, data []byte, kind string, deleted bool, add func(*Dump, entry[P])) error {
	decoded, err := decode[T, P](data, kind)
	if err == nil {
		b.then(func(f *file) {
			f.Listed.Insert(kind)
			add(f.Dump, newEntry(kind, decoded, decoded, deleted))
		})
	}
	return err
}

func (b *batch) addPod(data []byte, deleted bool) error {
	pod, err := decode[corev1.Pod](data, "Pod")
	if err != nil {
		return err
	}
	if b.projection == nil {
		b.projection = podstate.NewProjection(podstate.Evidence)
	}
	encoded, err := pod.Marshal()
	if err == nil {
		encoded, err = b.projection.Prune(encoded)
	}
	e, newest := newEntry("Pod", pod, &Pod{bytes.Clone(encoded), b.member.folder()}, deleted), podstate.LatestTime(pod)
	b.countPods(1)
	b.then(func(f *file) {
		f.see(newest)
		f.Pods.add(e)
	})
	return err
}

func (d *Dump) see(at time.Time) {
	if at.After(d.Newest) {
		d.Newest = at
	}
}

func (d *Dump) addEvent(e entry[*corev1.Event]) {
	if e.value.InvolvedObject.Namespace == "" {
		e.value.InvolvedObject.Namespace = e.namespace
	}
	d.see(podstate.LastSeen(e.value))
	d.Events.add(e)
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
