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
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
)

// Save writes the eligible pods of the plans, with all that applying them later needs. The members
// must be identified.
func (v *Visit) Save(ctx context.Context, path string, plans []*sweep.Planned, options sweep.Options) error {
	if len(plans) == 0 {
		return errors.New("no cluster could be read, so no plan was saved")
	}
	document := api.Plan{
		Method:     options.Method,
		CreatedAt:  metav1.NewTime(plans[0].Source.Now()),
		CreatedBy:  plans[0].Client.WhoAmI(ctx),
		Safeguards: options.Safeguards(),
	}
	var items []*plan.Item
	for _, p := range plans {
		m := v.Member(p.Context)
		document.Clusters = append(document.Clusters,
			api.PlanCluster{Context: m.Context, Server: m.Identity.Server, UID: m.Identity.UID, Namespace: m.Namespace})
		items = append(items, plan.Eligible(p.Items())...)
	}
	return userfile.WritePlan(path, document, plans[0].Selection, items)
}

// Resume plans afresh under the saved rules, and shrinks that to the saved pods. The members must
// be identified, and each must be one of the plan's clusters.
func (v *Visit) Resume(ctx context.Context, saved *userfile.SavedPlan, request sweep.Request) ([]*sweep.Planned, error) {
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
	for _, c := range clusters {
		free := func(m Member) bool {
			_, taken := savedContextOf[m.Context]
			return !taken && reaches(m, c)
		}
		// Clusters behind one gateway look alike, so the context's name goes first.
		i := slices.IndexFunc(v.Members, func(m Member) bool { return free(m) && m.Context == c.Context })
		if i < 0 {
			i = slices.IndexFunc(v.Members, free)
		}
		if i < 0 && len(v.Failures) == 0 {
			return nil, fmt.Errorf("the plan also covers the cluster of context %s (%s), which no context given reaches",
				c.Context, c.Server)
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
