package clusterplan

import (
	"cmp"
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
)

// deepen judges the pods again, with what only explain or a plan can learn. That may take a pod out
// of the selection, and never puts one in.
func (p *Planned) deepen(ctx context.Context, depth evidence.Depth, onlySelected bool) {
	pods := slices.Clone(p.Selected)
	if !onlySelected {
		pods = p.allKept()
	}
	pods = slices.DeleteFunc(pods, func(m *podfilter.Match) bool {
		return m.Ref == nil || m.Diagnosis.Code == "" || m.Finished && onlySelected
	})
	p.Evidence.Deepen(depth)
	for _, m := range pods {
		if p.Scope.Names(m.Name) {
			p.Evidence.WantOwnLog(m.Pod())
		}
	}
	deep, dropped := judge.New(p.Evidence.Store), sets.New[*podfilter.Match]()
	unchanged := sets.New[alike]()
	judgeAgain := func(m *podfilter.Match) {
		var verdict judge.Verdict
		if !p.Evidence.Final(func() { verdict = deep.Pod(m.Pod(), m.At) }) {
			return
		}
		if m.Root != nil && verdict.Root != nil && verdict.Root.SameAs(m.Root) && verdict.Advice == m.Advice {
			unchanged.Insert(alikeOf(m))
		}
		if !p.refine(m, verdict) {
			dropped.Insert(m)
		}
	}
	examples, others := p.pickExamples(pods)
	slices.SortStableFunc(examples, worstFirst)
	gather.SettleEach(ctx, p.Evidence, examples, judgeAgain)
	others = slices.DeleteFunc(others, func(m *podfilter.Match) bool { return unchanged.Has(alikeOf(m)) })
	slices.SortStableFunc(others, worstFirst)
	var roots podfilter.RootSharer
	gather.SettleEach(ctx, p.Evidence, others, func(m *podfilter.Match) {
		if judgeAgain(m); !p.tellsOfEach {
			roots.Share(&m.Candidate)
		}
	})
	p.Selected = slices.DeleteFunc(p.Selected, func(m *podfilter.Match) bool {
		if dropped.Has(m) {
			p.drop(m)
		}
		return dropped.Has(m)
	})
}

// alike is equal for the pods of one workload that have the same answers so far.
type alike struct {
	workload cause.WorkloadRef
	code     cause.Code
	advice   catalog.Removal
}

func alikeOf(m *podfilter.Match) alike {
	return alike{cause.WorkloadRef{Namespace: m.Namespace, Owner: m.Owner}, m.Diagnosis.Code, m.Advice.Removal}
}

// pickExamples takes all the pods, unless they are very many. Then one of each kind goes first, and the
// others follow only if it has learnt something.
func (p *Planned) pickExamples(pods []*podfilter.Match) (examples, others []*podfilter.Match) {
	const many = 1000
	if len(pods) <= many || p.keepsAll {
		return pods, nil
	}
	first := map[alike]*podfilter.Match{}
	for _, m := range pods {
		kind := alikeOf(m)
		if before := first[kind]; before == nil || worstFirst(m, before) < 0 {
			first[kind] = m
		}
	}
	for _, m := range pods {
		if first[alikeOf(m)] == m || p.Scope.Names(m.Name) {
			examples = append(examples, m)
		} else {
			others = append(others, m)
		}
	}
	return examples, others
}

// worstFirst is the order in which logs are asked for, since their time may run out.
func worstFirst(a, b *podfilter.Match) int {
	if order := cmp.Or(urgency(a)-urgency(b), b.Since.Compare(a.Since)); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
}

func urgency(m *podfilter.Match) int {
	return slices.Index([]bool{m.IsProblem && !m.Finished, !m.Finished, true}, true)
}

// refine gives the pod its deeper verdict, and reports whether it is as selected as it was.
func (p *Planned) refine(m *podfilter.Match, verdict judge.Verdict) bool {
	m.Advice = verdict.Advice
	m.Root = verdict.Root
	if verdict.Diagnosis.Source == diagnose.FromLog {
		m.Diagnosis = verdict.Diagnosis
	}
	if !m.Selected() {
		return true
	}
	again := p.Selection.Match(m.Candidate)
	if again.Selected() && again.Rule == m.Rule {
		return true
	}
	// It still counts towards its rule's limits and brakes, so that no other pod goes in its place.
	m.MightOwn = append(m.MightOwn, m.Rule)
	m.Rejection = cmp.Or(again.Rejection, podfilter.Rejection{Criterion: podfilter.NoRule})
	m.Rule = nil
	return false
}

func (p *Planned) drop(m *podfilter.Match) {
	p.Unselected = append(p.Unselected, m)
	if p.Scope.Names(m.Name) || p.keepsAll {
		p.Rejected = append(p.Rejected, m)
	} else {
		p.Dropped[m.Rejection]++
	}
}

// setAside takes out the problems that the selection flags leave out, and then those that are muted.
func (p *Planned) setAside(narrows bool) {
	p.Problems = slices.DeleteFunc(p.Problems, func(found *problem.Problem) bool {
		switch {
		case narrows && !found.Matches(p.Selection):
			p.LeftOut++
		case found.Muted:
			p.Muted = append(p.Muted, found)
		default:
			return false
		}
		return true
	})
}

// findProblems comes last, since it joins the final verdicts.
func (p *Planned) findProblems(ctx context.Context, mutes bool) {
	seen := problem.Scan{
		Scope: p.Scope, Context: p.Context, Now: p.Source.Now(), ReadyOn: p.ReadyOn, Mutes: mutes,
		Pods: slices.Concat(p.Selected, p.Unselected), SawLivePods: !p.SkippedPhase(corev1.PodRunning),
	}
	tracer := cause.NewTracer()
	p.Evidence.Settle(ctx, func() { p.Problems, p.Undecided = problem.Find(seen, tracer, p.Evidence.View()) })
	if p.InScope == 0 && (p.Scope.Labels != nil || p.Scope.Fields != nil) {
		p.Evidence.Settle(ctx, func() { p.MatchedNothing = !problem.HasWorkload(p.Scope, p.Evidence.Optional()) })
	}
	p.MatchedNothing = p.MatchedNothing || p.Scope.ChoseNoNamespace()
	p.ReadyOn = nil
	p.SoughtProblems = true
}
