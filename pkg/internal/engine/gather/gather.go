// Package gather is the one reader of evidence. It reads in bulk what lookups have asked for, and
// never makes a request for each pod.
package gather

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const (
	// idleTimeout ends a read that has made no progress for this long, so that a slow server holds up no scan.
	idleTimeout = 10 * time.Second
	// FewNamespaces are read one by one, since a list for the whole cluster can be very long.
	FewNamespaces = 3
	readsAtOnce   = 8
)

// Reader fills a store from a source.
type Reader struct {
	*evidence.Store
	From source.Source
	// Shared is nil, or has the reads that other readers made a moment ago.
	Shared *Shared
	// prefetching has a slot for each read that Prefetch may make at once.
	prefetching chan struct{}
	// eventsFailed has the first list of events that Prefetch could not read, for any cause but a right.
	eventsFailed atomic.Pointer[evidence.Listing]
}

// New starts with an empty store.
func New(from source.Source) *Reader {
	store := evidence.NewStore()
	store.OfFiles = !source.OfCluster(from)
	store.Masker = from.Masker()
	return &Reader{Store: store, From: from, prefetching: make(chan struct{}, readsAtOnce)}
}

// Settle repeats the lookups until all that they ask for has been read, or has failed. An answer
// may lead to another question, as a claim does to its StorageClass.
func (r *Reader) Settle(ctx context.Context, lookups func()) {
	for !r.Final(lookups) {
		r.ReadPending(ctx)
	}
}

// SettleEach is Settle for many subjects. It goes back only to those that had to wait.
func SettleEach[T any](ctx context.Context, r *Reader, subjects []T, lookups func(T)) {
	waiting := slices.Clone(subjects)
	r.Settle(ctx, func() {
		waiting = slices.DeleteFunc(waiting, func(subject T) bool {
			return r.Final(func() { lookups(subject) })
		})
	})
}

// ReadPending reads what has been asked for, with the kinds side by side.
func (r *Reader) ReadPending(ctx context.Context) {
	byKind := map[evidence.Kind][]evidence.Request{}
	for _, request := range r.TakePending() {
		byKind[request.Kind] = append(byKind[request.Kind], request)
	}
	var mutex sync.Mutex
	put := func(request evidence.Request, listing *evidence.Listing) {
		mutex.Lock()
		defer mutex.Unlock()
		r.Put(request, listing)
	}
	var kinds parallel.Group
	questions := r.TakeQuestions()
	kinds.Go(func() { r.answer(ctx, questions) })
	for _, requests := range byKind {
		kinds.Go(func() { r.readKind(ctx, requests, put) })
	}
	kinds.Wait()
}

// readKind answers requests of one kind with as few reads as the user's rights allow.
func (r *Reader) readKind(ctx context.Context, asked []evidence.Request, put func(evidence.Request, *evidence.Listing)) {
	kind := asked[0].Kind
	answer := func(read evidence.Request, listing *evidence.Listing, asked []evidence.Request) {
		// Only the events of the pods asked about are kept, so that listing answers for no others.
		if kind != evidence.PodEvents {
			asked = []evidence.Request{read}
		}
		for _, request := range asked {
			put(request, listing)
		}
	}
	byNamespace := map[string][]evidence.Request{}
	for _, request := range asked {
		byNamespace[request.Namespace] = append(byNamespace[request.Namespace], request)
	}
	wide := len(byNamespace) > FewNamespaces || r.Shared != nil && r.Shared.AllNamespaces
	if wide && byNamespace[""] == nil && !r.OfFiles {
		everywhere := evidence.Request{Kind: kind}
		listing := r.read(ctx, everywhere, asked)
		if !apierrors.IsForbidden(listing.Err) && !errors.Is(listing.Err, source.ErrNotInFiles) {
			answer(everywhere, listing, asked)
			return
		}
	}
	reads := parallel.Limited(readsAtOnce)
	for namespace, own := range byNamespace {
		read := evidence.Request{Kind: kind, Namespace: namespace}

		if len(own) == 1 {
			read = own[0]
		}
		reads.Go(func() { answer(read, r.read(ctx, read, own), own) })
	}
	reads.Wait()
}

func (r *Reader) read(ctx context.Context, request evidence.Request, asked []evidence.Request) *evidence.Listing {
	if r.Shared != nil && r.Shared.WholeLists && request.Kind != evidence.Pods {
		request.Name = ""
	} else if request.Kind == evidence.PodEvents {
		return r.Read(ctx, request, asked...)
	}
	return r.ReadShared(ctx, request)
}

// Read makes one read. If the events of some pods were asked for, it keeps no others.
func (r *Reader) Read(ctx context.Context, request evidence.Request, asked ...evidence.Request) *evidence.Listing {
	from, listing := r.From, &evidence.Listing{}
	// A dump and a mirror give the same objects to every reader.
	cluster, ownsObjects := from.(*source.Cluster)
	list := from.List
	if ownsObjects && request.Kind == evidence.PodEvents {
		list = cluster.SkimEvents
	}
	if request.Kind == evidence.Pods {
		return readPods(ctx, from, request)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(idleTimeout, func() { cancel(context.DeadlineExceeded) })
	defer watchdog.Stop()
	// No removal goes on without its namespace, so that read is as patient as the removal itself.
	optional := request.Kind != evidence.Namespaces
	if !optional {
		watchdog.Stop()
	}
	wanted := sets.New(asked...)
	err := list(ctx, request, func(object metav1.Object) {
		if optional {
			watchdog.Reset(idleTimeout)
		}
		if event, isEvent := object.(*corev1.Event); isEvent && len(asked) > 0 {
			about := evidence.Request{Kind: request.Kind, Namespace: event.Namespace, Name: event.InvolvedObject.Name}
			if !wanted.Has(about) {
				return
			}
		}
		if workload, isWorkload := object.(*workloadstate.Workload); isWorkload && ownsObjects {
			workload.Pack()
		}
		listing.Add(object)
	})
	return listing.Finish(err)
}

// Prefetch starts to read, beside other work. The function that it returns waits, and gives the answer.
func (r *Reader) Prefetch(ctx context.Context, request evidence.Request) (wait func() *evidence.Listing) {
	var read parallel.Group
	var listing *evidence.Listing
	read.Go(func() { listing = r.readInTurn(ctx, request) })
	return func() *evidence.Listing {
		read.Wait()
		return listing
	}
}

// readInTurn gives up on events once a list of them has failed, since each namespace would take as long to fail.
func (r *Reader) readInTurn(ctx context.Context, request evidence.Request) *evidence.Listing {
	r.prefetching <- struct{}{}
	defer func() { <-r.prefetching }()
	if request.Kind != evidence.PodEvents {
		return r.Read(ctx, request)
	}
	if failed := r.eventsFailed.Load(); failed != nil {
		return new(evidence.Listing).Finish(failed.Err)
	}
	listing := r.Read(ctx, request)
	if listing.Err != nil && !apierrors.IsForbidden(listing.Err) {
		r.eventsFailed.CompareAndSwap(nil, listing)
	}
	return listing
}
