package fleet

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
)

// Save writes the eligible pods of the plans, with all that applying them later needs. The members
// must be identified. With a lifetime of 0 the plan never expires.
func (v *Visit) Save(ctx context.Context, path string, lifetime time.Duration, plans []*clusterplan.Planned, options clusterplan.Options) (*api.Plan, error) {
	if len(plans) == 0 {
		return nil, errors.New("no cluster could be read, so no plan was saved")
	}
	document := &api.Plan{
		Method:     options.Method,
		CreatedAt:  metav1.NewTime(plans[0].Source.Now()),
		CreatedBy:  plans[0].Client.WhoAmI(ctx),
		Safeguards: options.Safeguards(),
	}
	if lifetime > 0 {
		document.ExpiresAt = new(metav1.NewTime(time.Now().Add(lifetime)))
	}
	var items []*plan.Item
	for _, p := range plans {
		m := v.Member(p.Context)
		document.Clusters = append(document.Clusters,
			api.PlanCluster{Context: m.Context, Server: m.Identity.Server, UID: m.Identity.UID, Namespace: m.Namespace})
		items = append(items, plan.Eligible(p.Items())...)
	}
	return document, userfile.WritePlan(path, document, plans[0].Selection, items)
}

// Resume plans afresh under the saved rules, and shrinks that to the saved pods. The members must
// be identified, and each must be one of the plan's clusters.
func (v *Visit) Resume(ctx context.Context, saved *userfile.SavedPlan, request clusterplan.Request) ([]*clusterplan.Planned, error) {
	savedContextOf, err := v.pairClusters(saved.Clusters)
	if err != nil {
		return nil, err
	}
	request.Selection.Scope = saved.Selection.Scope
	request.Selection.Rules = saved.Selection.Rules
	request.Scan.Checked = true
	request.Scan.Watch = sets.New[string]()
	for _, item := range saved.Items {
		request.Scan.Watch.Insert(item.Name)
	}
	plans, err := v.Plan(ctx, request)
	for i, p := range plans {
		elsewhere := func(item api.PlanItem) bool { return item.Context != savedContextOf[p.Context] }
		plans[i] = p.OnlySaved(slices.DeleteFunc(slices.Clone(saved.Items), elsewhere))
	}
	return plans, err
}

// pairClusters keeps one member for each cluster of a plan. The reviewer's contexts may have other
// names than the author's, so it returns a map from the one to the other.
func (v *Visit) pairClusters(clusters []api.PlanCluster) (map[string]string, error) {
	reaches := func(m Member, c api.PlanCluster) bool {
		return m.Identity.Same(kube.Identity{Server: c.Server, UID: c.UID})
	}
	for _, m := range v.Members {
		if !slices.ContainsFunc(clusters, func(c api.PlanCluster) bool { return reaches(m, c) }) {
			return nil, fmt.Errorf("the plan is for another cluster than %s (%s): it was made for %s",
				m.Client.Place(), m.Client.Server, clusters[0].Server)
		}
	}
	var paired []Member
	savedContextOf := map[string]string{}
	// Clusters behind one gateway look alike, so those whose contexts have kept their names go first.
	unnamed := func(c api.PlanCluster) int {
		if slices.ContainsFunc(v.Members, func(m Member) bool { return m.Client.Context == c.Context && reaches(m, c) }) {
			return 0
		}
		return 1
	}
	clusters = slices.Clone(clusters)
	slices.SortStableFunc(clusters, func(a, b api.PlanCluster) int { return unnamed(a) - unnamed(b) })
	for _, c := range clusters {
		free := func(m Member) bool {
			_, taken := savedContextOf[m.Context]
			return !taken && reaches(m, c)
		}
		i := slices.IndexFunc(v.Members, func(m Member) bool { return free(m) && m.Client.Context == c.Context })
		if i < 0 {
			i = slices.IndexFunc(v.Members, free)
		}
		if i < 0 && len(v.Failures) == 0 {
			v.LeftForLater = append(v.LeftForLater, c)
		}
		if i >= 0 {
			m := v.Members[i]
			m.Namespace = c.Namespace
			savedContextOf[m.Context] = c.Context
			paired = append(paired, m)
		}
	}
	v.Members = paired
	return savedContextOf, nil
}
