// Package scan runs a selection over a source. It keeps the pods that are in trouble, and only a
// small record of the rest.
package scan

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Options say how much to keep.
type Options struct {
	// Context labels the pods, in a run over several clusters.
	Context string
	// Explain keeps each pod that is found, with the fields that an explanation quotes.
	Explain bool
	// KeepAll keeps every pod in scope that is not selected, as if it were named.
	KeepAll bool
	// Watch has the names of pods that are kept whatever state they are in, though not named.
	Watch sets.Set[string]
	// Checked says that the words of the rules were real when a plan was saved with them.
	Checked bool
	// Problems keeps and reads what it takes to find every problem in scope.
	Problems bool
	// Examples keeps the newest failed pod of each owner whole.
	Examples bool
	// AllPhases fetches even the pods that no rule can select.
	AllPhases bool
	// Removes starts to read what the plan of a removal will need, if that becomes plain during the scan.
	Removes bool
}

// Report is what a scan saw.
type Report struct {
	Coverage
	Selected []*podfilter.Match
	// Unselected are the other pods in scope that are in trouble or may be.
	Unselected []*podfilter.Match
	// Rejected are the pods that were asked about but are not selected.
	Rejected []*podfilter.Match
	// Stuck are the stuck pods in scope that are not selected.
	Stuck []*podfilter.Match
	// Dropped counts the other pods that have a wanted reason, by what rejected them.
	Dropped map[podfilter.Rejection]int
	// Others counts the dead and broken pods in scope whose reason was not asked for.
	Others map[selector.Reason]int
	// InScope counts the pods that the scope's filters let through.
	InScope int
	// Live counts the live pods in scope that a node runs, by namespace.
	Live map[string]int
	// StaleOn counts, for each lost node, the pods that still read Ready.
	StaleOn map[string]int
	// ReadyOn has the pods with nothing wrong, by node. It is filled only for Problems.
	ReadyOn map[string][]problem.ReadyPod
	// BadTTL names the pods that stay because their podgc/ttl cannot be read.
	BadTTL []string
}

// Run scans, and reads the evidence that the pods in trouble need. The reader must have the
// namespaces. A word for a reason that is neither known nor seen is an error.
func Run(
	ctx context.Context, reader *gather.Reader, observer observe.Observer, selection *podfilter.Selection, options Options,
) (Report, error) {
	scope := selection.Scope
	s := &scanner{reader: reader, lane: newLane(reader.Store), selection: selection, options: options}
	s.Reset()
	query := s.query()
	prefetching, stop := context.WithCancel(ctx)
	defer stop()
	s.startPrefetch(prefetching, query)
	coverage, err := Walk(ctx, reader.From, observer, scope, query, s)
	if err != nil {
		stop()
	}
	s.endPrefetch()
	if err == nil && !options.Checked {
		err = s.spelling.check(observer)
	}
	if err != nil {
		return Report{}, err
	}
	s.report.Coverage = coverage
	s.report.uids = s.uids
	// A narrower scan leaves it to the lookups to read the siblings, so that a pod gets the same
	// answer however it was asked for.
	live := evidence.Request{Kind: evidence.Pods, Namespace: scope.Namespace}
	if coverage.SawAllLivePods() && (reader.OfFiles || source.HasAllPods(reader.From, live)) {
		reader.Put(live, s.census.Listing(reader.From, live, nil))
	}
	s.judgeWaiting(ctx)
	return s.report, ctx.Err()
}

type scanner struct {
	reader    *gather.Reader
	lane      lane
	prefetch  prefetcher
	selection *podfilter.Selection
	options   Options

	spelling spelling
	census   gather.Census
	waiting  []*waitingPod
	// scouted has the controllers of the scouts.
	scouted map[scoutKey][]string
	roots   podfilter.RootSharer
	// readyOn counts the healthy pods of each node.
	readyOn  map[string]int
	uids     sets.Set[uint64]
	examples map[cause.WorkloadRef]*podfilter.Match
	report   Report
}

func (s *scanner) query() source.Query {
	scope := s.selection.Scope
	query := Query(scope, s.selection.UnwantedPhases()...)
	if s.options.KeepAll || s.options.AllPhases {
		query = Query(scope)
	}
	if s.options.Watch != nil {
		query = source.Query{Namespace: scope.Namespace, Fresh: true}
	}
	if s.options.Explain {
		query.Detail = podcodec.Evidence
	}
	return query
}

func (s *scanner) Reset() {
	s.census.Reset()
	s.spelling = newSpelling(s.selection.Rules)
	s.waiting = nil
	s.scouted = map[scoutKey][]string{}
	s.readyOn = map[string]int{}
	s.uids = sets.New[uint64]()
	s.examples = map[cause.WorkloadRef]*podfilter.Match{}
	s.report = Report{
		Dropped: map[podfilter.Rejection]int{}, Others: map[selector.Reason]int{},
		Live: map[string]int{}, StaleOn: map[string]int{}, ReadyOn: map[string][]problem.ReadyPod{},
	}
}

// See takes every pod that was fetched, and Add then those that the scope's names cover.
func (s *scanner) See(pod *corev1.Pod, at time.Time) {
	s.census.Add(pod, at)
	if s.options.Context != "" {
		s.uids.Insert(hashOf(pod.UID))
	}
}

func (s *scanner) Add(pod *corev1.Pod, at time.Time) {
	s.spelling.see(pod, at)
	inScope := s.selection.Scope.Excludes(pod) == 0
	if inScope {
		s.report.InScope++
	}
	if inScope && podstate.RunByNode(pod) {
		s.report.Live[pod.Namespace]++
	}
	if s.fine(pod, at) {
		if inScope && pod.Spec.NodeName != "" {
			s.noteReady(pod)
		}
		if !s.askedAbout(pod) {
			return
		}
	}
	// A finished pod is judged at once where it can be, so that a backlog is never held in memory.
	if !podstate.Finished(pod) || !s.fileIfFinal(podcodec.RefTo(pod), at) {
		s.await(pod, at)
	}
}

// fine reports whether a live pod is Ready and has not restarted lately.
func (s *scanner) fine(pod *corev1.Pod, at time.Time) bool {
	if podstate.Finished(pod) || !podstate.Ready(pod) || pod.DeletionTimestamp != nil {
		return false
	}
	return !podstate.Unsettled(pod) ||
		at.Sub(podstate.LatestTime(pod)) > time.Hour && selector.Classify(pod, at).Reason == ""
}

func (s *scanner) askedAbout(pod *corev1.Pod) bool {
	scope := s.selection.Scope
	return scope.Names(pod.Name) || s.options.Watch.Has(pod.Name) || s.options.KeepAll && scope.Excludes(pod) == 0
}

// NewCandidate joins a judged pod with its namespace, which the store must have tried to read.
func NewCandidate(store *evidence.Store, pod *corev1.Pod, verdict judge.Verdict, at time.Time, context string) podfilter.Candidate {
	c := podfilter.NewCandidate(pod, verdict, at)
	c.Context = context
	if namespace := store.Namespace(pod.Namespace); namespace != nil {
		c.NamespaceMeta = &namespace.ObjectMeta
	}
	return c
}
