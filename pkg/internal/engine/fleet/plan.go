package fleet

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

// Plan scans each member, and plans once for each cluster. A context that only repeats an earlier one is dropped.
func (v *Visit) Plan(ctx context.Context, request clusterplan.Request) ([]*clusterplan.Planned, error) {
	scans, err := Read(ctx, v, func(m Member, observer observe.Observer) (*clusterplan.Planned, error) {
		own := request
		own.Selection.Scope.Namespace = m.Namespace
		return clusterplan.Scan(ctx, m.Cluster, own, observer)
	})
	if err != nil {
		return nil, err
	}
	var plans []*clusterplan.Planned
	var clusters [][]*clusterplan.Planned
	for _, p := range scans {
		i := slices.IndexFunc(clusters, func(cluster []*clusterplan.Planned) bool {
			return slices.ContainsFunc(cluster, func(other *clusterplan.Planned) bool { return v.sameCluster(p, other) })
		})
		repeats := func(other *clusterplan.Planned) bool {
			return other.Scope.Namespace == p.Scope.Namespace && other.Scanned == p.Scanned && (p.Scanned == 0 || p.SharesPods(other.Coverage))
		}
		switch {
		case i < 0:
			clusters = append(clusters, []*clusterplan.Planned{p})
		case slices.ContainsFunc(clusters[i], repeats) && !hasOwnPods(p, clusters[i]):
			continue
		default:
			clusters[i] = append(clusters[i], p)
		}
		plans = append(plans, p)
	}
	for _, cluster := range clusters {
		clusterplan.Join(cluster)
	}
	return plans, nil
}

// sameCluster lets pods decide where they can. A gateway may give many clusters one address, and a
// restored etcd gives two clusters one kube-system.
func (v *Visit) sameCluster(a, b *clusterplan.Planned) bool {
	first, second := v.Member(a.Context).Identity, v.Member(b.Context).Identity
	if first.UID != "" && second.UID != "" && first.UID != second.UID {
		return false
	}
	if a.SharesPods(b.Coverage) {
		return true
	}
	sameNamespaces := a.Scope.Namespace == b.Scope.Namespace
	wouldShare := sameNamespaces && a.Scanned > 0 && b.Scanned > 0
	return first.Same(second) && !wouldShare
}

func hasOwnPods(p *clusterplan.Planned, others []*clusterplan.Planned) bool {
	known := sets.New[types.UID]()
	for _, other := range others {
		for _, m := range slices.Concat(other.Selected, other.Unselected) {
			known.Insert(m.UID)
		}
	}
	isNew := func(m *podfilter.Match) bool { return !known.Has(m.UID) }
	return slices.ContainsFunc(p.Selected, isNew) || slices.ContainsFunc(p.Unselected, isNew)
}
