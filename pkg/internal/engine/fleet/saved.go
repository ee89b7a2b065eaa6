package fleet

import (
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Save writes the eligible pods of the plans, with all that applying them later needs. The members
// must be identified.
func Save(ctx context.Context, path string, members []Member, plans []*sweep.Planned, options sweep.Options) error {
	if len(plans) == 0 {
		return errors.New("no cluster could be read, so no plan was saved")
	}
	document := api.Plan{
		Method: options.Method, CreatedAt: metav1.NewTime(plans[0].Source.Now()), CreatedBy: plans[0].Client.WhoAmI(ctx),
		Safeguards: api.Safeguards{Archive: options.Archive, ArchiveLogs: options.ArchiveLogs, RecordEvents: options.RecordEvents, GracePeriodSeconds: options.GracePeriod},
	}
	if options.Timeout > 0 {
		document.Safeguards.Timeout = text.Duration(options.Timeout)
	}
	var items []*plan.Item
	for _, p := range plans {
		m := members[slices.IndexFunc(members, func(m Member) bool { return m.Context == p.Context })]
		document.Clusters = append(document.Clusters, api.PlanCluster{Context: m.Context, Server: m.Identity.Server, UID: m.Identity.UID, Namespace: m.Namespace})
		items = append(items, plan.Eligible(p.Items())...)
	}
	return userfile.WritePlan(path, document, plans[0].Selection, items)
}

// Resume plans afresh under the saved rules, and shrinks that to the saved pods. The members must
// be identified, and each must be one of the plan's clusters. Those in down could not be reached.
func Resume(ctx context.Context, members []Member, down []Failure, saved *userfile.SavedPlan, request sweep.Request, observer observe.Observer) ([]*sweep.Planned, []Failure, error) {
	clusterOf, members, err := pairClusters(members, down, saved.Clusters)
	if err != nil {
		return nil, nil, err
	}
	request.Scan.Watch, request.Scan.Checked = sets.New[string](), true
	for _, item := range saved.Items {
		request.Scan.Watch.Insert(item.Name)
	}
	plans, failures := Plan(ctx, members, request, observer)
	for i, p := range plans {
		plans[i] = p.OnlySaved(slices.DeleteFunc(slices.Clone(saved.Items), func(item api.PlanItem) bool { return item.Context != clusterOf[p.Context] }))
	}
	return plans, failures, nil
}

// pairClusters finds a member for each cluster of a plan. The reviewer's contexts may have other
// names than the author's, so clusterOf maps the one to the other.
func pairClusters(members []Member, down []Failure, clusters []api.PlanCluster) (clusterOf map[string]string, paired []Member, err error) {
	isOf := func(m Member, c api.PlanCluster) bool {
		return m.Identity.Same(kube.Identity{Server: c.Server, UID: c.UID})
	}
	for _, m := range members {
		if !slices.ContainsFunc(clusters, func(c api.PlanCluster) bool { return isOf(m, c) }) {
			return nil, nil, fmt.Errorf("the plan is for another cluster than %s (%s): it was made for %s", m.Client.Place(), m.Client.Server, clusters[0].Server)
		}
	}
	clusterOf = map[string]string{}
	for _, c := range clusters {
		i := slices.IndexFunc(members, func(m Member) bool {
			_, taken := clusterOf[m.Context]
			return !taken && isOf(m, c)
		})
		if i < 0 && len(down) == 0 {
			return nil, nil, fmt.Errorf("the plan also covers the cluster of context %s (%s), which no context given reaches", c.Context, c.Server)
		}
		if i >= 0 {
			m := members[i]
			m.Namespace, clusterOf[m.Context] = c.Namespace, c.Context
			paired = append(paired, m)
		}
	}
	return clusterOf, paired, nil
}
