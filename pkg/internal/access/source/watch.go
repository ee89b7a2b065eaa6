package source

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const (
	// watchSeconds is how long one watch lasts, so that a connection that has died is noticed within a minute.
	watchSeconds = 50
	watchSilence = time.Minute
	// relistEvery paces a kind that cannot be watched, and retryRefused one that cannot even be listed.
	relistEvery  = 2 * time.Second
	retryRefused = time.Minute
)

// feed is a copy of one kind in one namespace, or in all, that a Reflector keeps current.
type feed[T any] struct {
	cluster *Cluster
	request evidence.Request
	// list reads all there is, and keep cuts an object of a watch down likewise.
	list func(ctx context.Context, add func(metav1.Object, T)) error
	keep func(evidence.Object) (T, error)
	// changed is told of each change, and deleted of an object's last state.
	changed func()
	deleted func(T)

	stop     context.CancelFunc
	listed   chan struct{}
	announce func()

	mutex   sync.Mutex
	entries map[types.NamespacedName]entry[T]
	err     error
	// idleLooks counts the looks since one last used it.
	idleLooks int
}

type entry[T any] struct {
	version uint64
	kept    T
}

// item carries what is kept of an object through the Reflector, which needs its name and its version.
type item[T any] struct {
	metav1.PartialObjectMetadata
	kept T
}

func newItem[T any](object metav1.Object, kept T) *item[T] {
	made := &item[T]{kept: kept}
	made.Namespace = object.GetNamespace()
	made.Name = object.GetName()
	made.ResourceVersion = object.GetResourceVersion()
	return made
}

type itemList[T any] struct {
	metav1.Status
	Items []*item[T]
}

func versionOf(object metav1.Object) uint64 {
	version, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64)
	return version
}

func nameOf(object metav1.Object) types.NamespacedName {
	return types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}
}

// start runs the feed in the group, until ctx ends or stop is called.
func (f *feed[T]) start(ctx context.Context, group *parallel.Group) {
	// The Reflector would log each break, which the readers of the feed report in their own way.
	ctx, f.stop = context.WithCancel(klog.NewContext(ctx, logr.Discard()))
	f.listed = make(chan struct{})
	f.announce = sync.OnceFunc(func() { close(f.listed) })
	f.err = context.Canceled
	source := listThenWatch{&cache.ListWatch{ListWithContextFunc: f.listItems, WatchFuncWithContext: f.watchItems}}
	pace := &wait.Backoff{Duration: relistEvery, Cap: relistEvery, Factor: 1, Jitter: 0.2}
	reflector := cache.NewReflectorWithOptions(source, nil, f, cache.ReflectorOptions{Name: string(f.request.Kind), Backoff: pace})
	group.Go(func() {
		defer f.announce()
		reflector.RunWithContext(ctx)
	})
}

// listThenWatch keeps the Reflector from streaming its first list, which would come in JSON and take far longer.
type listThenWatch struct{ *cache.ListWatch }

func (listThenWatch) IsWatchListSemanticsUnSupported() bool { return true }

// listItems gives a version from before the list, so that the watch misses nothing.
func (f *feed[T]) listItems(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	var head metav1.PartialObjectMetadataList
	call, err := f.cluster.listCall(ctx, f.request)
	call.AsJSON = true
	call.Query = url.Values{"limit": {"1"}}
	if err == nil {
		err = f.cluster.Client.Stream(ctx, call, func(body io.Reader) error { return json.NewDecoder(body).Decode(&head) })
	}
	list := &itemList[T]{Status: metav1.Status{ListMeta: metav1.ListMeta{ResourceVersion: head.ResourceVersion}}}
	if err == nil {
		err = f.list(ctx, func(object metav1.Object, kept T) {
			list.Items = append(list.Items, newItem(object, f.reuse(object, kept)))
		})
	}
	if err == nil {
		return list, nil
	}
	f.change(func() { f.err = err })
	f.announce()
	if apierrors.IsForbidden(err) {
		kube.Sleep(ctx, retryRefused)
	}
	return nil, err
}

// reuse gives what is kept of an object that has not changed, so that a second list does not double the memory.
func (f *feed[T]) reuse(object metav1.Object, kept T) T {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if known := f.entries[nameOf(object)]; known.version != 0 && known.version == versionOf(object) {
		return known.kept
	}
	return kept
}

// watchItems returns once the server has accepted or refused the watch, so that the Reflector can wait out a 429.
func (f *feed[T]) watchItems(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	call, err := f.cluster.listCall(ctx, f.request)
	if err != nil {
		return nil, err
	}
	call.AsJSON = true
	call.Silence = watchSilence
	call.Query.Set("watch", "true")
	call.Query.Set("allowWatchBookmarks", "true")
	call.Query.Set("resourceVersion", options.ResourceVersion)
	call.Query.Set("timeoutSeconds", strconv.Itoa(watchSeconds))
	body, err := f.cluster.Client.Open(ctx, call)
	if seconds, told := apierrors.SuggestsClientDelay(err); told {
		kube.Sleep(ctx, min(time.Duration(seconds)*time.Second, retryRefused))
	}
	if err != nil {
		return nil, err
	}
	decoder := &eventDecoder[T]{body, json.NewDecoder(body), f}
	return watch.NewStreamWatcherWithLogger(logr.Discard(), decoder, apierrors.NewClientErrorReporter(http.StatusInternalServerError, "GET", "")), nil
}

// eventDecoder is a watch.Decoder that gives items.
type eventDecoder[T any] struct {
	body   io.Closer
	events *json.Decoder
	feed   *feed[T]
}

func (d *eventDecoder[T]) Close() { _ = d.body.Close() }

func (d *eventDecoder[T]) Decode() (watch.EventType, runtime.Object, error) {
	var event metav1.WatchEvent
	if err := d.events.Decode(&event); err != nil {
		return "", nil, err
	}
	if event.Type == string(watch.Error) {
		status := &metav1.Status{}
		return watch.Error, status, json.Unmarshal(event.Object.Raw, status)
	}
	object := evidence.RowOf(d.feed.request.Kind).New()
	if err := json.Unmarshal(event.Object.Raw, object); err != nil {
		return "", nil, err
	}
	kept, err := d.feed.keep(object)
	return watch.EventType(event.Type), newItem(object, kept), err
}

func (f *feed[T]) change(apply func()) {
	f.mutex.Lock()
	apply()
	f.mutex.Unlock()
	f.changed()
}

// Add implements cache.ReflectorStore.
func (f *feed[T]) Add(object any) error { return f.Update(object) }

// Update implements cache.ReflectorStore. The list may be newer than the start of the watch.
func (f *feed[T]) Update(object any) error {
	if one, isItem := object.(*item[T]); isItem {
		f.change(func() {
			if versionOf(one) >= f.entries[nameOf(one)].version {
				f.entries[nameOf(one)] = entry[T]{versionOf(one), one.kept}
			}
		})
	}
	return nil
}

// Delete implements cache.ReflectorStore.
func (f *feed[T]) Delete(object any) error {
	if one, isItem := object.(*item[T]); isItem {
		f.deleted(one.kept)
		f.change(func() {
			if versionOf(one) >= f.entries[nameOf(one)].version {
				delete(f.entries, nameOf(one))
			}
		})
	}
	return nil
}

// Replace implements cache.ReflectorStore.
func (f *feed[T]) Replace(objects []any, _ string) error {
	entries := make(map[types.NamespacedName]entry[T], len(objects))
	for _, object := range objects {
		if one, isItem := object.(*item[T]); isItem {
			entries[nameOf(one)] = entry[T]{versionOf(one), one.kept}
		}
	}
	f.change(func() {
		f.entries = entries
		f.err = nil
	})
	f.announce()
	return nil
}

// Resync implements cache.ReflectorStore.
func (f *feed[T]) Resync() error { return nil }

// snapshot waits for the first list, and gives the entries of a namespace, or of all, by name. It
// first forgets those that are stale, if that is given.
func (f *feed[T]) snapshot(namespace string, stale func(T) bool) ([]T, error) {
	<-f.listed
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.idleLooks = 0
	if f.err != nil {
		return nil, f.err
	}
	var names []types.NamespacedName
	for name, e := range f.entries {
		if stale != nil && stale(e.kept) {
			delete(f.entries, name)
		} else if namespace == "" || name.Namespace == namespace || name.Namespace == "" {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b types.NamespacedName) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	all := make([]T, len(names))
	for i, name := range names {
		all[i] = f.entries[name].kept
	}
	return all, nil
}

// endUnused ends the feeds that no look has used for a while. It reports whether more are on their way to that.
func endUnused[K comparable, T any](feeds map[K]*feed[T]) (moreToEnd bool) {
	const mostIdleLooks = 4
	for key, f := range feeds {
		f.mutex.Lock()
		f.idleLooks++
		idle := f.idleLooks
		f.mutex.Unlock()
		if idle > mostIdleLooks {
			f.stop()
			delete(feeds, key)
		} else if idle > 1 {
			moreToEnd = true
		}
	}
	return moreToEnd
}
