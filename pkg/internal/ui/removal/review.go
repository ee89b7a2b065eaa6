package removal

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// PrintForReview writes a saved plan as Markdown with no cluster, and says why there is none.
func PrintForReview(v view.View, saved *api.Plan, why error) error {
	v.Now = nil
	return markdown.Print(v, markdown.Heading{Subcommand: string(saved.Method)}, func(md view.View) error {
		md.Now = time.Now
		md.Out.Field("Plan", fmt.Sprintf("%s %s", saved.Method, text.Count(len(saved.Items), "pod")))
		describeSaved(md, saved)
		md.Out.Line(console.Strong, "This is the plan as it was saved. It was not checked against a cluster: "+
			text.Sentence(text.OneLine(why.Error(), view.ErrorLength)))
		md.Out.Heading("Pods")
		column := console.TextColumn[api.PlanItem]
		console.Table[api.PlanItem]{Rows: saved.Items, Columns: slices.Concat(
			view.Optional(saved.Clusters[0].Context != "", column("CONTEXT", func(item api.PlanItem) string { return item.Context })),
			[]console.Column[api.PlanItem]{
				column("NAMESPACE", func(item api.PlanItem) string { return item.Namespace }),
				column("NAME", func(item api.PlanItem) string { return item.Name }),
				column("OWNER", func(item api.PlanItem) string { return item.Owner }),
				column("REASON", func(item api.PlanItem) string { return string(item.Reason) }),
				column("DIAGNOSIS", func(item api.PlanItem) string { return string(item.Diagnosis) }),
				column("REMOVAL", func(item api.PlanItem) string { return string(item.Removal) }),
				column("RULE", func(item api.PlanItem) string { return item.Rule }),
			},
		)}.Print(md.Out)
		return nil
	})
}

// describeSaved has all that a reviewer approves beside the pods.
func describeSaved(md view.View, saved *api.Plan) {
	out := md.Out
	out.Field("Author", saved.CreatedBy)
	out.Field("Made", text.Age(saved.CreatedAt.Time, md.Now())+" ago, at "+text.Timestamp(saved.CreatedAt.Time))
	out.Field("Expires", describeExpiry(saved, md.Now()))
	for _, cluster := range saved.Clusters {
		out.Field("Cluster", view.In(cluster.Context)+cluster.Server+", "+coverage.NamespacesOf(podfilter.Scope{Namespace: cluster.Namespace}))
	}
	out.Field("Scope", keysAndValues(saved.Scope))
	for _, r := range saved.Rules {
		out.Field("Rule", keysAndValues(r))
	}
	out.Field("Safeguards", cmp.Or(keysAndValues(saved.Safeguards), "none"))
}

func describeExpiry(saved *api.Plan, now time.Time) string {
	switch {
	case saved.ExpiresAt == nil:
		return "never"
	case saved.ExpiresAt.After(now):
		return "in " + text.Age(now, saved.ExpiresAt.Time) + ", at " + text.Timestamp(saved.ExpiresAt.Time)
	}
	return "at " + text.Timestamp(saved.ExpiresAt.Time) + ", which has passed, so it cannot be applied"
}

// keysAndValues spells every field that is set as the file does, so that none can go unreviewed.
func keysAndValues[T api.Rule | api.PlanScope | api.Safeguards](part T) string {
	encoded, _ := json.Marshal(part) // It was decoded from JSON, or is about to be written as that.
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(encoded, &fields)
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		pairs = append(pairs, key+": "+strings.ReplaceAll(string(fields[key]), `"`, ""))
	}
	return strings.Join(pairs, "; ")
}
