package source

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

const (
	// watchSeconds is how long one watch lasts, so that a connection that has died is noticed within a minute.
	watchSeconds = 50
	watchSilence = time.Minute
	// relistEvery paces a kind that cannot be watched, and retryRefused one that cannot even be listed.
	relistEvery  = 2 * time.Second
	retryRefused = time.Minute
)

// feed is a copy of one kind in one namespace, or in all, that a watch keeps current.
type feed[T any] struct {
	row     evidence.Row
	request evidence.Request
	list    func(context.Context, func(evidence.Object, T)) error
	keep    func(evidence.Object) (T, error)
	listed  chan struct{}
	mutex   sync.Mutex
	entries map[types.NamespacedName]entry[T]
	err     error
}

type entry[T any] struct {
	version uint64
	kept    T
}

func versionOf(object metav1.Object) uint64 {
	version, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64)
	return version
}

func nameOf(object metav1.Object) types.NamespacedName {
	return types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}
}

// run lists and watches until ctx ends. After any break it lists again, which also answers a 410.
func (f *feed[T]) run(ctx context.Context, client *kube.Client, changed func()) {
	announce := sync.OnceFunc(func() { close(f.listed) })
	defer announce()
	for pause := time.Duration(0); kube.Sleep(ctx, pause); {
		version, err := f.relist(ctx, client)
		announce()
		changed()
		pause = relistEvery
		if apierrors.IsForbidden(err) {
			pause = retryRefused
		}
		for err == nil {
			version, err = f.watch(ctx, client, version, changed)
		}
	}
}

// relist gives a version from before the list, so that the watch misses nothing.
func (f *feed[T]) relist(ctx context.Context, client *kube.Client) (version string, err error) {
	var head metav1.PartialObjectMetadataList
	call := f.call()
	call.Query = url.Values{"limit": {"1"}}
	err = client.Stream(ctx, call, func(body io.Reader) error { return json.NewDecoder(body).Decode(&head) })
	entries := map[types.NamespacedName]entry[T]{}
	if err == nil {
		err = f.list(ctx, func(object evidence.Object, kept T) { entries[nameOf(object)] = f.entryFor(object, kept) })
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.entries = entries
	f.err = err
	return head.ResourceVersion, err
}

// entryFor reuses the entry of an object that has not changed, so that a second list does not double the memory.
func (f *feed[T]) entryFor(object evidence.Object, kept T) entry[T] {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	version := versionOf(object)
	if known := f.entries[nameOf(object)]; version != 0 && known.version == version {
		return known
	}
	return entry[T]{version, kept}
}

func (f *feed[T]) call() kube.Call {
	return kube.Call{Verb: kube.List, GroupVersion: f.row.GroupVersion, Resource: f.row.Resource, Namespace: f.request.Namespace, AsJSON: true}
}

// watch returns the version to go on from.
func (f *feed[T]) watch(ctx context.Context, client *kube.Client, version string, changed func()) (string, error) {
	call := f.call()
	call.Silence = watchSilence
	call.Query = selectors(f.request)
	call.Query.Set("watch", "true")
	call.Query.Set("allowWatchBookmarks", "true")
	call.Query.Set("resourceVersion", version)
	call.Query.Set("timeoutSeconds", strconv.Itoa(watchSeconds))
	began, from := time.Now(), version
	err := client.Stream(ctx, call, func(body io.Reader) error {
		for events := json.NewDecoder(body); ; {
			var event metav1.WatchEvent
			object := f.row.New()
			if err := events.Decode(&event); err != nil {
				return err
			}
			if event.Type == string(watch.Error) || json.Unmarshal(event.Object.Raw, object) != nil {
				return errors.New("the watch has expired")
			}
			if version = object.GetResourceVersion(); event.Type != string(watch.Bookmark) {
				f.apply(watch.EventType(event.Type), object)
				changed()
			}
		}
	})
	// The server ends a watch that falls behind in a burst. One that ends at once with no news would be opened again without pause.
	if errors.Is(err, io.EOF) && (version != from || time.Since(began) > relistEvery) {
		return version, nil
	}
	return version, err
}

func (f *feed[T]) apply(change watch.EventType, object evidence.Object) {
	name, version := nameOf(object), versionOf(object)
	kept, err := f.keep(object)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	switch {
	case version < f.entries[name].version:
		// The list was newer than the start of the watch.
	case change == watch.Deleted:
		delete(f.entries, name)
	case err == nil:
		f.entries[name] = entry[T]{version, kept}
	}
}

// snapshot waits for the first list, and gives the entries of a namespace, or of all, by name. It
// first forgets those that are stale, if that is given.
func (f *feed[T]) snapshot(namespace string, stale func(T) bool) ([]T, error) {
	<-f.listed
	f.mutex.Lock()
	defer f.mutex.Unlock()
	var names []types.NamespacedName
	for name, e := range f.entries {
		if stale != nil && stale(e.kept) {
			delete(f.entries, name)
		} else if namespace == "" || name.Namespace == namespace {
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
	return all, f.err
}
