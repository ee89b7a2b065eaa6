package evidence

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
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

	all         []metav1.Object
	byNamespace map[string][]metav1.Object
	byName      map[objectName]metav1.Object
	events      map[eventScope]map[string][]*podstate.Event
	compactor   podstate.EventCompactor
	census      census
	packer      podcodec.Packer
}

type objectName struct {
	namespace, name string
}

// eventScope holds the events about the objects of one kind in one namespace, by the objects' names.
type eventScope struct {
	kind      podstate.Kind
	namespace string
}

// Add takes an object as Keep leaves it. Of an event it makes a copy.
func (l *Listing) Add(object metav1.Object) {
	if l.byName == nil {
		l.byName = map[objectName]metav1.Object{}
		l.byNamespace = map[string][]metav1.Object{}
		l.events = map[eventScope]map[string][]*podstate.Event{}
	}
	namespace := object.GetNamespace()
	if event, isEvent := object.(*corev1.Event); isEvent {
		l.addEvent(event)
		return
	}
	l.byNamespace[namespace] = append(l.byNamespace[namespace], object)
	l.byName[objectName{namespace: namespace, name: object.GetName()}] = object
}

func (l *Listing) addEvent(event *corev1.Event) {
	if podstate.TellsNothing(event) {
		return
	}
	scope := eventScope{podstate.Kind(event.InvolvedObject.Kind), event.Namespace}
	byName := l.events[scope]
	if byName == nil {
		byName = map[string][]*podstate.Event{}
		l.events[scope] = byName
	}
	kept := l.compactor.Compact(event)
	byName[kept.About.Name] = append(byName[kept.About.Name], kept)
}

// Pack gives the Ref by which the listing knows the pod that it was last given, or else a new one.
func (l *Listing) Pack(pod *corev1.Pod) *podcodec.Ref { return l.packer.Pack(pod) }

// Finish ends the listing with the error of its read.
func (l *Listing) Finish(err error) *Listing {
	l.Err = err
	for _, name := range slices.Sorted(maps.Keys(l.byNamespace)) {
		slices.SortFunc(l.byNamespace[name], func(a, b metav1.Object) int { return cmp.Compare(a.GetName(), b.GetName()) })
		l.all = append(l.all, l.byNamespace[name]...)
	}
	for _, byName := range l.events {
		for _, events := range byName {
			podstate.SortEvents(events)
		}
	}
	l.compactor = podstate.EventCompactor{}
	l.census.sort()
	l.packer = podcodec.Packer{}
	return l
}

// in lists the objects of a namespace, or of all.
func (l *Listing) in(namespace string) []metav1.Object {
	if namespace != "" {
		return l.byNamespace[namespace]
	}
	return l.all
}
