package source

import (
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// collection holds objects from files, each once however often it was dumped.
type collection[T metav1.Object] struct {
	items    []T
	position map[identity]int
}

type identity struct {
	kind, namespace, name string
	uid                   types.UID
}

// add keeps the later of two sightings of one object.
func (c *collection[T]) add(kind string, object T) {
	id := identity{kind, object.GetNamespace(), object.GetName(), object.GetUID()}
	i, seen := c.position[id]
	switch {
	case !seen:
		if c.position == nil {
			c.position = map[identity]int{}
		}
		c.position[id] = len(c.items)
		c.items = append(c.items, object)
	case revision(object) >= revision(c.items[i]):
		c.items[i] = object
	}
}

func revision(object metav1.Object) uint64 {
	number, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64)
	return number
}

func (c *collection[T]) matching(namespace, name string) []T {
	var found []T
	for _, item := range c.items {
		if (namespace == "" || item.GetNamespace() == namespace) && (name == "" || item.GetName() == name) {
			found = append(found, item)
		}
	}
	return found
}
