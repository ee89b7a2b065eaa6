package evidence

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Request names what to read. An empty namespace or name means all. For events, the name is that
// of the object that they are about.
type Request struct {
	Kind            Kind
	Namespace, Name string
}

// Listing is the answer to a request. Once it is in a Store nothing changes it, so stores may share it.
type Listing struct {
	// Err is nil only for a complete list, which alone proves that something is absent.
	Err error

	byNamespace map[string][]metav1.Object
	byName      map[objectName]metav1.Object
	events      map[objectName][]*corev1.Event
	census      census
}

type objectName struct {
	kind, namespace, name string
}

// Add takes an object as Keep leaves it.
func (l *Listing) Add(object metav1.Object) {
	if l.byName == nil {
		l.byName = map[objectName]metav1.Object{}
		l.byNamespace = map[string][]metav1.Object{}
		l.events = map[objectName][]*corev1.Event{}
	}
	namespace := object.GetNamespace()
	l.byNamespace[namespace] = append(l.byNamespace[namespace], object)
	if event, isEvent := object.(*corev1.Event); isEvent {
		about := objectName{event.InvolvedObject.Kind, namespace, event.InvolvedObject.Name}
		l.events[about] = append(l.events[about], event)
	} else {
		l.byName[objectName{namespace: namespace, name: object.GetName()}] = object
	}
}

// Finish ends the listing with the error of its read.
func (l *Listing) Finish(err error) *Listing {
	l.Err = err
	for _, events := range l.events {
		podstate.SortEvents(events)
	}
	l.census.sort()
	return l
}

// in lists the objects of a namespace, or of all.
func (l *Listing) in(namespace string) []metav1.Object {
	if namespace != "" {
		return l.byNamespace[namespace]
	}
	var all []metav1.Object
	for _, name := range slices.Sorted(maps.Keys(l.byNamespace)) {
		all = append(all, l.byNamespace[name]...)
	}
	return all
}
