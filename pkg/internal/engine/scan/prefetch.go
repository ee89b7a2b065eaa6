package scan

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
)

const (
	// outageFrom is how many live pods in trouble make it worth reading all events while the pods still arrive.
	outageFrom = 200
	// largeOutageFrom is how many make it worth more cores.
	largeOutageFrom = 1000
	// fewNamespaces is the most that a cluster may have for its events to be read by namespace, which is quicker.
	fewNamespaces = 100
)

// prefetcher reads beside the list of pods.
type prefetcher struct {
	// begin starts a read, and gives what ends it. It is nil once all the pods have arrived.
	begin func(evidence.Request) waitForRead
	waits map[evidence.Request]waitForRead
	// certain has the reads that are needed whatever the pods are like.
	certain []evidence.Request
	// troubled counts the live pods that wait for evidence.
	troubled int
	// eventsOf has the namespaces whose events will be needed, of which the first eventsStarted are being read.
	eventsOf      []string
	eventsStarted int
	// selectedIn has the first namespaces in which a Deployment's pod is selected.
	selectedIn []string
}

type waitForRead func() *evidence.Listing

// start makes no read twice.
func (p *prefetcher) start(requests ...evidence.Request) {
	for _, request := range requests {
		if p.begin != nil && p.waits[request] == nil {
			p.waits[request] = p.begin(request)
		}
	}
}

// startPrefetch reads what problems need, whatever state the pods are in.
func (s *scanner) startPrefetch(ctx context.Context, query source.Query) {
	s.prefetch.begin = func(request evidence.Request) waitForRead { return s.reader.Prefetch(ctx, request) }
	s.prefetch.waits = map[evidence.Request]waitForRead{}
	asked, scope := Coverage{Applied: query}, s.selection.Scope
	if s.options.Problems && !asked.SkippedPhase(corev1.PodRunning) && len(scope.Targets) == 0 {
		s.prefetch.certain = problem.Requests(scope)
		s.prefetch.start(s.prefetch.certain...)
	}
}

// noteSelected starts to read the owners and the nodes of a removal, once it is so wide that they will be read whole.
func (s *scanner) noteSelected(match *podfilter.Match) {
	p := &s.prefetch
	if !s.options.Removes || s.reader.OfFiles || match.Owner.Kind != podstate.Deployment {
		return
	}
	if len(p.selectedIn) > gather.FewNamespaces || slices.Contains(p.selectedIn, match.Namespace) {
		return
	}
	p.selectedIn = append(p.selectedIn, match.Namespace)
	if len(p.selectedIn) > gather.FewNamespaces {
		for _, kind := range []evidence.Kind{evidence.Kind(podstate.ReplicaSet), evidence.Kind(podstate.Deployment), evidence.Nodes} {
			p.start(evidence.Request{Kind: kind})
		}
	}
}

// noteWaiting starts to read the lists that many pods in trouble will need.
func (s *scanner) noteWaiting(pod *corev1.Pod) {
	troubled := !podstate.Finished(pod) && podstate.Unsettled(pod)
	if troubled {
		s.prefetch.troubled++
	}
	if s.reader.OfFiles {
		return
	}
	namespace := s.selection.Scope.Namespace
	if troubled && s.prefetch.troubled == outageFrom {
		s.prefetch.start(evidence.Request{Kind: evidence.Kind(podstate.ReplicaSet), Namespace: namespace})
	}
	eventsFrom := outageFrom
	if namespace != "" {
		// The events of two pods take a list of their namespace anyway.
		eventsFrom = 2
	} else if s.readsEventsByNamespace() {
		namespace = pod.Namespace
	}
	s.prefetch.wantEvents(namespace, eventsFrom)
}

// readsEventsByNamespace is false for a mirror, which would keep a watch open for each.
func (s *scanner) readsEventsByNamespace() bool {
	_, direct := s.reader.From.(*source.Cluster)
	count, known := s.reader.CountNamespaces()
	return direct && known && count <= fewNamespaces
}

// wantEvents starts nothing until that many pods are in trouble.
func (p *prefetcher) wantEvents(namespace string, troubled int) {
	if !slices.Contains(p.eventsOf, namespace) {
		p.eventsOf = append(p.eventsOf, namespace)
	}
	for ; p.troubled >= troubled && p.eventsStarted < len(p.eventsOf); p.eventsStarted++ {
		p.start(evidence.Request{Kind: evidence.PodEvents, Namespace: p.eventsOf[p.eventsStarted]})
	}
}

// endPrefetch files the answers.
func (s *scanner) endPrefetch() {
	s.prefetch.begin = nil
	for request, wait := range s.prefetch.waits {
		listing := wait()
		guessed := !slices.Contains(s.prefetch.certain, request)
		// After a refusal for the whole cluster, the lookups try the namespaces one by one.
		if !guessed || request.Namespace != "" || !apierrors.IsForbidden(listing.Err) {
			s.reader.Put(request, listing)
		}
	}
	s.prefetch.waits = nil
}
