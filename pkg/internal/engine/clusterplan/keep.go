package clusterplan

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/keep"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
)

// protect holds the pods whose owners or namespaces have podgc/keep. It comes after the scan, so that
// a backlog need not wait in memory for its owners to be read.
func (p *Planned) protect(ctx context.Context) {
	// Siblings come in a row, and the first one's answer serves them all.
	var first *podfilter.Match
	var around keep.Status
	troubled := slices.DeleteFunc(p.allKept(), (*podfilter.Match).Untroubled)
	gather.SettleEach(ctx, p.Evidence, troubled, func(m *podfilter.Match) {
		if first == nil || first.Namespace != m.Namespace || !slices.Equal(first.Owners, m.Owners) {
			marks, final := p.marksAround(&m.Candidate, p.Evidence)
			if !final {
				return
			}
			first, around = m, marks
		}
		p.Selection.Protect(m, around)
	})
}

// marksAround is not final while an owner has yet to be read. Files need not hold every owner, so nothing in them is unread.
func (p *Planned) marksAround(pod *podfilter.Candidate, reader *gather.Reader) (around keep.Status, final bool) {
	if pod.Untroubled() {
		return around, true
	}
	final = reader.Final(func() { around = keep.Around(pod.Namespace, pod.Owners, reader.Optional()) })
	if source.IsFiles(p.Source) {
		around.Unread = nil
	}
	return around, final
}

// UnreadMarks lists, once for each kind and namespace, the places where podgc/keep could not be looked for.
func UnreadMarks(items []*plan.Item) (gaps []evidence.Gap) {
	seen := sets.New[evidence.Request]()
	for _, item := range items {
		for _, unread := range item.Keep().Unread {
			place := evidence.Request{Kind: unread.Kind, Namespace: item.Namespace}
			if unread.Kind == evidence.Namespaces {
				place.Namespace = ""
			}
			if !seen.Has(place) {
				seen.Insert(place)
				gaps = append(gaps, evidence.Gap{Kind: place.Kind, Namespace: place.Namespace, Err: unread.Err})
			}
		}
	}
	return gaps
}
