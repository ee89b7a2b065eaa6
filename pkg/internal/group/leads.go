package group

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	manyDeadPods = 5
	leadsShown   = 5
	nodesTimeout = 10 * time.Second
)

// Leads point at what will make more dead pods: nodes still under pressure, and owners that
// keep leaving them.
func Leads(ctx context.Context, from source.Source, items []*plan.Item) []string {
	if len(items) == 0 {
		return nil
	}
	return append(pressuredNodes(ctx, from, items), prolificOwners(items)...)
}

func pressuredNodes(ctx context.Context, from source.Source, items []*plan.Item) []string {
	ctx, cancel := context.WithTimeout(ctx, nodesTimeout)
	defer cancel()
	nodes, err := from.Nodes(ctx, "")
	if err != nil && !errors.Is(err, source.ErrNotInFiles) {
		return []string{"Nodes were not checked for pressure: " + kube.Brief(err) + "."}
	}
	pressure := map[string]string{}
	for i := range nodes {
		pressure[nodes[i].Name] = text.Join(podstate.NodePressure(&nodes[i]), " and ")
	}
	var leads []string
	for _, g := range By(items, Node) {
		if name := g.Values[Node]; pressure[name] != "" {
			leads = append(leads, fmt.Sprintf("Node %s is still under %s, so expect more (%s there so far).", name, pressure[name], text.Number(len(g.Items))))
		}
	}
	return capped(leads, "under pressure", "node")
}

func prolificOwners(items []*plan.Item) []string {
	dead := plan.Where(items, func(item *plan.Item) bool {
		return podstate.Finished(item.Pod) && item.Reason != selector.CompletedOwned && podstate.Managed(item.Pod)
	})
	var leads []string
	for _, g := range By(dead, Namespace, Owner) {
		if len(g.Items) < manyDeadPods {
			continue
		}
		habit, now := "keeps making dead pods", g.Items[0].At
		// A burst is over once the quiet has lasted longer than it did.
		if now.Sub(g.Last) > max(time.Hour, g.Last.Sub(g.First)) {
			habit = "had a burst of dead pods"
		}
		leads = append(leads, fmt.Sprintf("%s in %s %s: %s, the latest %s ago.",
			g.Values[Owner], g.Values[Namespace], habit, text.Number(len(g.Items)), text.Age(g.Last, now)))
	}
	return capped(leads, "with many dead pods", "owner")
}

func capped(leads []string, trait, noun string) []string {
	if len(leads) <= leadsShown {
		return leads
	}
	return append(leads[:leadsShown:leadsShown], fmt.Sprintf("And %s %s.", text.Count(len(leads)-leadsShown, "more "+noun), trait))
}
