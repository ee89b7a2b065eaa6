package dump

import (
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Collection holds objects in the order in which they were first seen.
type Collection[T any] struct {
	entries  []entry[T]
	position map[identity]int
}

type identity struct {
	kind, namespace, name string
	uid                   types.UID
}

type entry[T any] struct {
	identity
	revision uint64
	// deleted is set when a watch has seen the object go.
	deleted bool
	value   T
}

func newEntry[T any](kind string, object metav1.Object, value T, deleted bool) entry[T] {
	revision, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64)
	return entry[T]{identity{text.Intern(kind), text.Intern(object.GetNamespace()), object.GetName(), object.GetUID()}, revision, deleted, value}
}

// add keeps the later of two sightings of one object.
func (c *Collection[T]) add(e entry[T]) {
	i, seen := c.position[e.identity]
	switch {
	case !seen:
		if c.position == nil {
			c.position = map[identity]int{}
		}
		c.position[e.identity] = len(c.entries)
		c.entries = append(c.entries, e)
	case e.revision >= c.entries[i].revision:
		c.entries[i] = e
	}
}

// Matching lists the objects of a namespace and a name, either of which may be empty for any.
func (c *Collection[T]) Matching(namespace, name string) (found []T) {
	for _, e := range c.entries {
		if !e.deleted && (namespace == "" || e.namespace == namespace) && (name == "" || e.name == name) {
			found = append(found, e.value)
		}
	}
	return found
}
