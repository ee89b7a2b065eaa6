package explanation

import (
	"cmp"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// guidesOf has a guide to each topic that was named, or else to each reason that was found.
func guidesOf(report *explain.Report) (guides []api.Guide) {
	topics := report.Topics
	for _, g := range group.By(report.Items(), group.Reason) {
		topics = append(topics, explain.Topic{Reason: g.Items[0].Reason})
	}
	for _, topic := range topics {
		guide := api.Guide{Reason: topic.Reason, Code: topic.Code, Removal: topic.Removal, Meaning: topic.Removal.Meaning()}
		if topic.Reason != "" {
			row := catalog.ReasonRow(topic.Reason)
			guide = api.Guide{Reason: topic.Reason, Meaning: row.Meaning, WhyLeft: row.WhyLeft, Prevention: row.Prevention}
		} else if topic.Code != "" {
			row := cause.RuleOf(topic.Code)
			guide = api.Guide{Code: topic.Code, Meaning: row.Meaning, Fix: row.Fix, Removal: cause.RuleOf(topic.Code).Removal}
		}
		guides = append(guides, guide)
	}
	return guides
}

func printGuides(v view.View, guides []api.Guide) {
	for i, guide := range guides {
		if i > 0 {
			v.Out.Blank()
		}
		v.Out.Line(console.Strong, cmp.Or(string(guide.Reason), string(guide.Code), string(guide.Removal)))
		v.Out.Field("Means", guide.Meaning)
		v.Out.Field("Why left", guide.WhyLeft)
		v.Out.Field("To prevent", guide.Prevention)
		v.Out.Field("Fix", guide.Fix)
		if guide.Code != "" && guide.Removal != "" {
			v.Out.Field("Removal", string(guide.Removal)+", unless the pod's owner or its siblings show otherwise")
		}
	}
}
