package scan

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// spelling watches for the reasons and owner kinds that are real only if some pod shows them.
type spelling struct {
	unseenWords []string
	unseenKinds []podstate.Kind
}

func builtInKinds() []podstate.Kind {
	kinds := []podstate.Kind{podfilter.NoOwner, podstate.Node}
	for _, resource := range podstate.Resources() {
		kinds = append(kinds, resource.Kind)
	}
	return kinds
}

func newSpelling(rules []*podfilter.Rule) (s spelling) {
	for _, r := range rules {
		s.unseenWords = append(s.unseenWords, r.Reasons.Unfamiliar()...)
		s.unseenKinds = slices.Concat(s.unseenKinds, r.OwnerKinds, r.ExcludedOwnerKinds)
	}
	s.unseenKinds = slices.DeleteFunc(s.unseenKinds, func(kind podstate.Kind) bool {
		_, builtIn := text.Find(string(kind), builtInKinds())
		return builtIn
	})
	return s
}

func (s *spelling) see(pod *corev1.Pod, at time.Time) {
	s.unseenWords = slices.DeleteFunc(s.unseenWords, func(word string) bool {
		return podfilter.Shows(pod, selector.ClassifyWith(pod, at, selector.Surroundings{}).Detail, word)
	})
	s.unseenKinds = slices.DeleteFunc(s.unseenKinds, func(kind podstate.Kind) bool { return podfilter.HasOwnerKind(pod, kind) })
}

func (s *spelling) check(observer observe.Observer) error {
	if len(s.unseenWords) > 0 {
		return podfilter.UnknownReason(s.unseenWords[0])
	}
	// A misspelt kind to exclude would widen a removal.
	for _, kind := range s.unseenKinds {
		// TFJob is near Job, but a kind of its own.
		if nearest, found := text.Nearest(string(kind), builtInKinds()); found && !strings.HasSuffix(string(kind), string(nearest)) {
			return fmt.Errorf("no pod has an owner of kind %q; did you mean %s?", kind, nearest)
		}
		observer.Notice(observe.Notice{Kind: observe.NoSuchOwnerKind, Name: string(kind)})
	}
	return nil
}
