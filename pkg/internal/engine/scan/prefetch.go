package scan

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
)

const (
	// outageFrom is how many live pods in trouble make it worth reading all events while the pods still arrive.
	outageFrom = 200
	// largeOutageFrom is how many make it worth more cores.
	largeOutageFrom = 1000
)

// prefetcher reads beside the list of pods.
type prefetcher struct {
	// start begins a read, and waits has what ends each.
	start func(...evidence.Request)
	waits []func() map[evidence.Request]*evidence.Listing
	// troubled counts the live pods that wait for evidence.
	troubled int
}

// startPrefetch reads what problems need, whatever state the pods are in.
func (s *scanner) startPrefetch(ctx context.Context, query source.Query) {
	s.prefetch.start = func(requests ...evidence.Request) {
		s.prefetch.waits = append(s.prefetch.waits, s.reader.Prefetch(ctx, requests...))
	}
	asked, scope := Coverage{Applied: query}, s.selection.Scope
	if s.options.Problems && !asked.SkippedPhase(corev1.PodRunning) && len(scope.Targets) == 0 {
		s.prefetch.start(problem.Requests(scope)...)
	}
}

// noteTrouble starts to read the lists that many pods in trouble will need.
func (s *scanner) noteTrouble() {
	s.prefetch.troubled++
	namespace, eventsFrom := s.selection.Scope.Namespace, outageFrom
	// The events of two pods take a list of their namespace anyway.
	if namespace != "" {
		eventsFrom = 2
	}
	if s.prefetch.troubled == eventsFrom && !s.reader.OfFiles {
		s.prefetch.start(evidence.Request{Kind: evidence.PodEvents, Namespace: namespace})
	}
	if s.prefetch.troubled == outageFrom && !s.reader.OfFiles {
		s.prefetch.start(evidence.Request{Kind: evidence.Kind(podstate.ReplicaSet), Namespace: namespace})
	}
}

// endPrefetch files the answers. Of the events it keeps those of the pods that wait.
func (s *scanner) endPrefetch() {
	for _, wait := range s.prefetch.waits {
		for request, listing := range wait() {
			guessed := request.Kind == evidence.PodEvents || request.Kind == evidence.Kind(podstate.ReplicaSet)
			switch {
			case guessed && request.Namespace == "" && apierrors.IsForbidden(listing.Err):
				// The lookups will try the namespaces one by one.
			case request.Kind == evidence.PodEvents:
				s.putEvents(listing)
			default:
				s.reader.Put(request, listing)
			}
		}
	}
	s.prefetch.waits = nil
}

func (s *scanner) putEvents(listing *evidence.Listing) {
	wanted := make(sets.Set[types.NamespacedName], len(s.waiting))
	for _, w := range s.waiting {
		wanted.Insert(types.NamespacedName{Namespace: w.namespace, Name: w.name})
	}
	listing.KeepEventsOf(func(namespace, pod string) bool {
		return wanted.Has(types.NamespacedName{Namespace: namespace, Name: pod})
	})
	for _, w := range s.waiting {
		s.reader.Put(evidence.Request{Kind: evidence.PodEvents, Namespace: w.namespace, Name: w.name}, listing)
	}
}
