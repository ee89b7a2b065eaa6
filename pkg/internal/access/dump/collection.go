package dump

import (
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// collection holds objects in the order in which they were first seen.
type collection[T any] struct {
	entries []entry[T]
	// position is nil once all files are read.
	position map[identity]int
}

type identity struct {
	namespace, name string
	uid             types.UID
}

type entry[T any] struct {
	identity
	revision uint64
	created  int64
	// gone is set when a watch has seen the object go, or a newer one has taken its name.
	gone  bool
	value T
}

func newEntry[T any](object metav1.Object, value T, gone bool) entry[T] {
	revision, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64)
	id := identity{text.Intern(object.GetNamespace()), object.GetName(), object.GetUID()}
	return entry[T]{id, revision, object.GetCreationTimestamp().Unix(), gone, value}
}

// add keeps the later of two sightings of one object.
func (c *collection[T]) add(e entry[T]) {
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

// finish drops each object that a newer one of its name has replaced. Only objects of one lineage can
// replace each other, since two clusters may both have a pod db-0.
func (c *collection[T]) finish(lineage func(entry[T]) string) {
	c.position = nil
	newest := map[identity]int{}
	for i, e := range c.entries {
		if e.gone {
			continue
		}
		key := identity{e.namespace, e.name, types.UID(lineage(e))}
		switch earlier, seen := newest[key]; {
		case !seen:
			newest[key] = i
		case e.created > c.entries[earlier].created:
			c.entries[earlier].gone = true
			newest[key] = i
		case e.created < c.entries[earlier].created:
			c.entries[i].gone = true
		}
	}
	c.entries = slices.DeleteFunc(c.entries, func(e entry[T]) bool { return e.gone })
}

// matching lists the objects of a namespace and a name, either of which may be empty for any.
func (c *collection[T]) matching(namespace, name string) (found []T) {
	for _, e := range c.entries {
		if (namespace == "" || e.namespace == namespace) && (name == "" || e.name == name) {
			found = append(found, e.value)
		}
	}
	return found
}
