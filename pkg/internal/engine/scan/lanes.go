package scan

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

// These are fixed, so that no answer can depend on the machine.
const laneCount, podsPerLane = 4, 100

// lane is what one goroutine needs to judge pods.
type lane struct {
	store *evidence.Store
	judge *judge.Judge
	// last is the pod before, whose words the next one usually has too.
	last podfilter.Candidate
	// room has the next matches in one block. Apart, they would lie among garbage, which leaves the heap full of holes.
	room []podfilter.Match
}

func newLane(store *evidence.Store) lane { return lane{store: store, judge: judge.New(store)} }

func (l *lane) newMatch() (match *podfilter.Match) {
	if len(l.room) == 0 {
		return &podfilter.Match{}
	}
	match, l.room = &l.room[0], l.room[1:]
	return match
}

// judgeSideBySide files the pods whose evidence has all been read, in their order. The others go on waiting.
func (s *scanner) judgeSideBySide(ctx context.Context) {
	var forks [laneCount]*evidence.Store
	for i := range forks {
		forks[i] = s.reader.Fork()
	}
	var judged [laneCount * podsPerLane]struct {
		match *podfilter.Match
		// pod stays unpacked until it has been filed.
		pod *corev1.Pod
	}
	for batch := range slices.Chunk(s.waiting, len(judged)) {
		if ctx.Err() != nil {
			break
		}
		var group parallel.Group
		for number, fork := range forks {
			// A judge holds on to the pods that it has seen, so it serves for one batch.
			l := newLane(fork)
			group.Go(func() {
				l.room = make([]podfilter.Match, podsPerLane)
				for i := number * podsPerLane; i < min(len(batch), (number+1)*podsPerLane); i++ {
					judged[i].pod = batch[i].ref.Pod()
					judged[i].match = s.match(&l, batch[i].ref, batch[i].at)
				}
			})
		}
		group.Wait()
		for i, w := range batch {
			if judged[i].match != nil {
				s.file(judged[i].match)
				w.ref = nil
			}
		}
	}
	for _, fork := range forks {
		s.reader.Join(fork)
	}
}
