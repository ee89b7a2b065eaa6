package document

import (
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Problems words the problems for programs. Without an explanation, their steps lead to one.
func Problems(v view.View, problems []*problem.Problem, explained *explain.Report) []api.Problem {
	rows := make([]api.Problem, len(problems))
	for i, p := range problems {
		row := api.Problem{
			ID: p.ID(), Muted: p.Muted, Context: p.Context, RootCause: p.Code, Severity: p.Severity, Since: p.Since.UTC().Truncate(time.Second),
			Object: api.Object(p.Object), Summary: text.Sentence(text.Capital(p.Summary)), Notes: p.Notes,
			Fix:     p.Fix,
			Removal: p.Advice.Removal, RemovalWhy: p.Advice.Why, Change: changeOf(p.Rollout),
			Pods: []string{}, Evidence: []api.Evidence{},
			Next: append([]api.Step{}, v.Commands.ForProblem(p, explained)...),
		}
		for _, w := range p.Workloads {
			row.Workloads = append(row.Workloads, api.ProblemWorkload{Namespace: w.Namespace, Name: w.String(), Ready: w.Ready, Desired: w.Desired, ManagedBy: w.ManagedBy.String()})
			for _, pod := range w.Pods {
				row.Pods = append(row.Pods, pod.Key())
			}
			for _, name := range w.Stale {
				row.Pods = append(row.Pods, w.Namespace+"/"+name)
			}
		}
		for _, edit := range p.Edits {
			row.Changed = append(row.Changed, api.Changed{Object: api.Object(edit.Object), At: edit.At.UTC(), By: edit.By})
		}
		for _, e := range p.Evidence {
			object := e.Object.Kind + "/" + e.Object.Name
			row.Evidence = append(row.Evidence, api.Evidence{Source: e.Source, Object: object, Text: text.KeepEnd(e.Text, view.QuoteLength)})
		}
		rows[i] = row
	}
	return rows
}

func changeOf(rollout *change.Rollout) *api.Change {
	if rollout == nil {
		return nil
	}
	changed := &api.Change{Revision: rollout.Revision, Previous: rollout.Previous, At: rollout.At.UTC()}
	for _, field := range rollout.Fields {
		changed.Fields = append(changed.Fields, api.ChangedField(field))
	}
	return changed
}
