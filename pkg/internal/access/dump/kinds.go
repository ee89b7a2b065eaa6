package dump

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/safejson"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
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
		b.noteTimes(record.ArchivedAt.Time)
		b.then(func(f *file) { f.archivedAt[b.member.folder()] = record.ArchivedAt.Time })
	case api.DumpRecordKind + ".podgc":
		return b.addDumpRecord(data)
	case "Status", "Table.meta.k8s.io", "PartialObjectMetadata.meta.k8s.io":
		return formatError{error: fmt.Errorf("it holds a %s, which the server sends in place of the objects", kind.Kind)}
	}
	row, isEvidence := b.reader.rows[groupKind]
	if !isEvidence {
		b.addCustom(data, kind, deleted)
		return nil
	}
	object := row.New()
	err := decode(data, kind.Kind, object)
	switch {
	case err == nil:
		b.keep(row, object, deleted)
	case !row.Kind.DecidesSelection() && row.Kind != evidence.Namespaces && row.Kind != evidence.KindOf[policyv1.PodDisruptionBudget]():
		// Such an object only makes an answer more exact, so it must not cost the pods of its file.
		b.then(func(f *file) { f.lacks(part{kind: row.Kind}, b.member.name, err.Error()) })
		return nil
	}
	return err
}

// addCustom keeps what may own a workload. One that cannot be read is passed over, as any other kind is.
func (b *batch) addCustom(data []byte, kind metav1.TypeMeta, deleted bool) {
	custom, rowKind := &evidence.Custom{}, evidence.CustomKind(kind.APIVersion, kind.Kind)
	if rowKind != "" && safejson.CheckEntries(data, safejson.MaxEntries) == nil && safejson.Unmarshal(data, custom) == nil && custom.Name != "" {
		b.keep(evidence.RowOf(rowKind), custom, deleted)
	}
}

// CustomKinds lists the custom kinds of which the files hold any object.
func (d *Dump) CustomKinds() []evidence.Kind {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.objects)), func(kind evidence.Kind) bool { return !kind.IsCustom() })
}

func decode(data []byte, kind string, into evidence.Object) error {
	if err := safejson.CheckEntries(data, safejson.MaxEntries); err != nil {
		return err
	}
	err := safejson.Unmarshal(data, into)
	// A real value may be the word null, so it is taken for none only where it cannot be real.
	if err != nil && quotedNull.Match(data) {
		data = withRealNulls(data)
		reflect.ValueOf(into).Elem().SetZero()
		err = safejson.Unmarshal(data, into)
	}
	switch {
	case errors.Is(err, safejson.ErrHugeQuantity):
		return safejson.ErrHugeQuantity
	case err != nil && !safejson.HasHugeExponent(data):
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
	switch o := decoded.(type) {
	case *corev1.Node:
		for _, c := range o.Status.Conditions {
			b.noteTimes(c.LastHeartbeatTime.Time, c.LastTransitionTime.Time)
		}
	case *corev1.Event:
		o.InvolvedObject.Namespace = cmp.Or(o.InvolvedObject.Namespace, o.Namespace)
		b.noteTimes(podstate.LastSeen(o))
	}
	b.reader.Masker.Object(decoded)
	object := evidence.Keep(decoded)
	if workload, isWorkload := object.(*workloadstate.Workload); isWorkload {
		b.noteTimes(workload.CreationTimestamp.Time)
		for _, c := range workload.Conditions {
			b.noteTimes(c.Since)
		}
	}
	b.then(func(f *file) {
		f.see(part{row.Kind, object.GetNamespace()})
		f.collection(row.Kind, object.GetNamespace()).add(newEntry(object, object, deleted))
	})
}

func (d *Dump) collection(kind evidence.Kind, namespace string) *collection[metav1.Object] {
	if d.objects[kind] == nil {
		d.objects[kind] = map[string]*collection[metav1.Object]{}
	}
	if d.objects[kind][namespace] == nil {
		d.objects[kind][namespace] = &collection[metav1.Object]{}
	}
	return d.objects[kind][namespace]
}

// see notes one more object of the file.
func (f *file) see(of part) {
	f.contents.objects++
	f.contents.parts.Insert(of)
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
