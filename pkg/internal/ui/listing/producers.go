package listing

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const producersShown = 5

func pressuredNodes(items []*plan.Item, pressure clusterplan.Pressure) []string {
	if pressure.Err != nil {
		return []string{"Nodes were not checked for pressure: " + kube.Brief(pressure.Err) + "."}
	}
	var lines []string
	for _, g := range group.By(items, group.Node) {
		if name := g.Values[group.Node]; len(pressure.ByNode[name]) > 0 {
			lines = append(lines, fmt.Sprintf("Node %s is still under %s, so expect more (%s there so far).", name, text.Join(pressure.ByNode[name], " and "), text.Number(len(g.Items))))
		}
	}
	return capped(lines, "under pressure", "node")
}

func producers(items []*plan.Item) []string {
	var lines []string
	for _, g := range group.Producers(items) {
		habit := "had a burst of dead pods"
		if g.Ongoing() {
			habit = "keeps making dead pods"
		}
		lines = append(lines, fmt.Sprintf("%s in %s %s: %s, the latest %s ago.",
			g.Values[group.Owner], g.Values[group.Namespace], habit, text.Number(len(g.Items)), text.Age(g.Last, g.Items[0].At)))
	}
	return capped(lines, "with many dead pods", "owner")
}

func capped(lines []string, trait, noun string) []string {
	if len(lines) <= producersShown {
		return lines
	}
	return append(lines[:producersShown:producersShown], fmt.Sprintf("And %s %s.", text.Count(len(lines)-producersShown, "more "+noun), trait))
}
