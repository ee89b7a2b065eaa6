// Package keep finds the podgc/keep marks that protect a pod: on itself, on its owners and on its namespace.
package keep

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Mark is podgc/keep on one object, as a label or as an annotation.
type Mark struct {
	On      podstate.Owner
	IsLabel bool
}

// Unread is a kind of object that could carry a mark, and could not be read.
type Unread struct {
	Kind evidence.Kind
	Err  error
}

// Status is what is known of a pod's marks. It is zero if every place was read, and none has one.
type Status struct {
	// Marks come outermost first, since a Deployment copies its annotations to its ReplicaSet again.
	Marks  []Mark
	Unread []Unread
}

// IsZero reports whether nothing speaks for keeping the pod.
func (s Status) IsZero() bool { return len(s.Marks)+len(s.Unread) == 0 }

// On lists the marks of one object.
func On(kind podstate.Kind, object *metav1.ObjectMeta) (marks []Mark) {
	name := podstate.Owner{Kind: kind, Name: object.Name}
	if podstate.AsksToKeep(object.Labels) {
		marks = append(marks, Mark{On: name, IsLabel: true})
	}
	if podstate.AsksToKeep(object.Annotations) {
		marks = append(marks, Mark{On: name})
	}
	return marks
}

// Around looks at a pod's namespace, and at each built-in owner up its chain.
func Around(namespace string, owners []podstate.Owner, view *evidence.View) Status {
	s := &search{namespace: namespace, view: view}
	switch object, presence := evidence.Get[corev1.Namespace](view, "", namespace); presence {
	case evidence.Found:
		s.Marks = On(podstate.Namespace, &object.ObjectMeta)
	case evidence.Unknown:
		s.noteUnread(evidence.Request{Kind: evidence.Namespaces, Name: namespace})
	case evidence.Absent:
	}
	for _, owner := range owners {
		s.visit(owner)
	}
	return s.Status
}

type search struct {
	Status
	namespace string
	view      *evidence.View
	// visited ends the search where owners own each other.
	visited []podstate.Owner
}

func (s *search) visit(owner podstate.Owner) {
	resource, builtIn := podstate.LookUp(owner.Kind)
	if !builtIn || resource.Kind == podstate.Pod || slices.Contains(s.visited, owner) {
		return
	}
	s.visited = append(s.visited, owner)
	switch workload, presence := s.view.Workload(s.namespace, owner); presence {
	case evidence.Found:
		for i := range workload.OwnerReferences {
			s.visit(podstate.OwnerFor(&workload.OwnerReferences[i]))
		}
		s.Marks = append(s.Marks, On(workload.Kind, workload.ObjectMeta)...)
	case evidence.Unknown:
		s.noteUnread(evidence.Request{Kind: evidence.Kind(resource.Kind), Namespace: s.namespace, Name: owner.Name})
	case evidence.Absent:
	}
}

func (s *search) noteUnread(request evidence.Request) {
	s.Unread = append(s.Unread, Unread{request.Kind, s.view.Err(request)})
}
