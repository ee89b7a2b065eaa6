// Package group boils many pods down to a few lines that show what happened.
package group

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
)

// Key is something to group by.
type Key string

// The keys.
const (
	Context   Key = "context"
	Rule      Key = "rule"
	Namespace Key = "namespace"
	Owner     Key = "owner"
	Node      Key = "node"
	Reason    Key = "reason"
	Diagnosis Key = "diagnosis"
	Cause     Key = "cause"
)

// Keys lists the keys in the order of their columns.
func Keys() []Key { return []Key{Context, Rule, Namespace, Owner, Node, Reason, Diagnosis, Cause} }

// Group is pods that agree in the chosen keys.
type Group struct {
	Values map[Key]string
	Items  []*plan.Item
	// First and Last are zero if no pod has a time.
	First, Last time.Time
}

// By groups the items, largest group first.
func By(items []*plan.Item, keys ...Key) []*Group {
	var groups []*Group
	index := map[string]*Group{}
	for _, item := range items {
		parts := make([]string, len(keys))
		for i, key := range keys {
			parts[i] = value(item, key)
		}
		id := strings.Join(parts, "\x00")
		if index[id] == nil {
			index[id] = &Group{Values: map[Key]string{}}
			for i, key := range keys {
				index[id].Values[key] = parts[i]
			}
			groups = append(groups, index[id])
		}
		index[id].add(item)
	}
	for _, g := range groups {
		if slices.Contains(keys, Cause) {
			g.Values[Cause] = g.CommonCause()
		}
	}
	slices.SortStableFunc(groups, func(a, b *Group) int { return cmp.Compare(len(b.Items), len(a.Items)) })
	return groups
}

func value(item *plan.Item, key Key) string {
	switch key {
	case Context:
		return item.Context
	case Rule:
		return cmp.Or(item.Rule, &podfilter.Rule{}).Name
	case Namespace:
		return item.Namespace
	case Owner:
		return item.Owner.String()
	case Node:
		return item.Node
	case Reason:
		return string(item.Reason)
	case Diagnosis:
		return string(item.Diagnosis.Code)
	default:
		return causeShape(item)
	}
}

func (g *Group) add(item *plan.Item) {
	g.Items = append(g.Items, item)
	if !item.Since.IsZero() && (g.First.IsZero() || item.Since.Before(g.First)) {
		g.First = item.Since
	}
	if item.Since.After(g.Last) {
		g.Last = item.Since
	}
}

// Nodes lists the nodes that the pods are on.
func (g *Group) Nodes() []string {
	nodes := sets.New[string]()
	for _, item := range g.Items {
		nodes.Insert(item.Node)
	}
	return sets.List(nodes.Delete(""))
}

// Timeline counts the pods that died in each of n equal steps from First to Last.
func (g *Group) Timeline(n int) []int {
	counts := make([]int, n)
	span := float64(g.Last.Sub(g.First)) + 1
	for _, item := range g.Items {
		if !item.Since.IsZero() {
			counts[min(n-1, int(float64(item.Since.Sub(g.First))/span*float64(n)))]++
		}
	}
	return counts
}

// Removals lists what removal would do for the group's pods, each answer once.
func (g *Group) Removals() []catalog.Removal {
	return slices.DeleteFunc(catalog.Removals(), func(removal catalog.Removal) bool {
		return !slices.ContainsFunc(g.Items, func(item *plan.Item) bool { return item.Advice.Removal == removal })
	})
}
