package scan

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
)

// waitingPod is judged once its evidence is read.
type waitingPod struct {
	// ref is nil once it has been judged.
	ref *podcodec.Ref
	at  time.Time
	// scout goes ahead of the others in an outage.
	scout bool
}

// scoutKey is equal for pods that are likely to need the same lists.
type scoutKey struct {
	namespace, status string
	controller        podstate.Kind
}

func (s *scanner) await(pod *corev1.Pod, at time.Time) {
	w := &waitingPod{ref: s.census.Pack(pod), at: at}
	controller := podstate.Controller(pod)
	key := scoutKey{pod.Namespace, podstate.KubectlStatus(pod), controller.Kind}
	// One scout would have its own objects read by name, and two have the whole lists read.
	if scouted := s.scouted[key]; len(scouted) < 2 && !slices.Contains(scouted, controller.Name) {
		s.scouted[key] = append(scouted, controller.Name)
		w.scout = true
	}
	s.waiting = append(s.waiting, w)
	s.noteWaiting(pod)
}

func (s *scanner) judgeWaiting(ctx context.Context) {
	judge := func(w *waitingPod) {
		if w.ref != nil && ctx.Err() == nil && s.fileIfFinal(w.ref, w.at) {
			w.ref = nil
		}
	}
	// Each read sends the pods that wait for it through the rules again. So in an outage a few go ahead,
	// and have read what the others will need.
	if s.prefetch.troubled >= outageFrom {
		scouts := slices.DeleteFunc(slices.Clone(s.waiting), func(w *waitingPod) bool { return !w.scout })
		gather.SettleEach(ctx, s.reader, scouts, func(w *waitingPod) { s.lane.judge.Pod(w.ref.Pod(), w.at) })
	}
	if s.prefetch.troubled >= largeOutageFrom {
		s.judgeSideBySide(ctx)
	}
	gather.SettleEach(ctx, s.reader, s.waiting, judge)
	// Reading nodes from a dump is free, so there they are all checked.
	if !source.IsFiles(s.reader.From) && len(s.waiting) == 0 && !s.options.Problems {
		return
	}
	s.reader.Settle(ctx, func() {
		for node, pods := range s.readyOn {
			if diagnose.StateOfNode(s.reader.View(), node).Lost() {
				s.report.StaleOn[node] = pods
			}
		}
	})
}

// fileIfFinal judges the pod, and files it unless its evidence has yet to be read.
func (s *scanner) fileIfFinal(ref *podcodec.Ref, at time.Time) bool {
	match := s.match(&s.lane, ref, at)
	if match != nil {
		s.file(match)
	}
	return match != nil
}

// match is nil if the pod's evidence has yet to be read. It changes nothing but the lane.
func (s *scanner) match(l *lane, ref *podcodec.Ref, at time.Time) *podfilter.Match {
	pod := ref.Pod()
	var verdict judge.Verdict
	if !l.store.Final(func() { verdict = l.judge.Pod(pod, at) }) {
		return nil
	}
	candidate := NewCandidate(l.store, pod, verdict, at, s.options.Context)
	candidate.ShareWords(&l.last)
	l.last = candidate
	match := s.selection.MatchInto(l.newMatch(), candidate)
	match.Ref = ref
	return match
}
