// Package source reads pods, and what explains them, from a cluster or from files.
package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

var (
	// ErrNotInFiles is the answer of files to a question that only a cluster could answer.
	ErrNotInFiles = errors.New("the files hold none")
	// ErrPartInFiles is an ErrNotInFiles that comes with some objects, which prove nothing of the others.
	ErrPartInFiles error = partInFiles{}
)

type partInFiles struct{}

func (partInFiles) Error() string { return "the files may hold only some" }
func (partInFiles) Unwrap() error { return ErrNotInFiles }

// Source is a cluster or a set of files.
type Source interface {
	// Pods passes the pods to sink. It reports whether it applied the query's selectors.
	Pods(ctx context.Context, query Query, sink Sink) (filtered bool, err error)
	// List passes each object of another row to visit, as evidence.Keep leaves it. The list is
	// complete only if the error is nil.
	List(ctx context.Context, request evidence.Request, visit func(metav1.Object)) error
	// CustomKind finds a kind by any of its spellings. It is empty for one that is built in, and kube.ErrNoSuchKind for none.
	CustomKind(ctx context.Context, spelling string) (kind evidence.Kind, clusterScoped bool, err error)
	// Log returns the last lines of a container's current or previous run.
	Log(ctx context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error)
	// MayCreate reports whether the user may create pods in the namespace, or in all.
	MayCreate(ctx context.Context, namespace string) bool
	// TryCreate asks what admission would make of the pod, with a dry run. A refusal is admission's own only if MayCreate.
	TryCreate(ctx context.Context, pod *corev1.Pod) evidence.Admission
	// Load sums up what the live pods on each node request. It is nil if they cannot be read.
	Load(ctx context.Context) map[string]corev1.ResourceList
	// Masker has been applied to every message and log that the source gives.
	Masker() mask.Masker
	// CheckNamespace fails only for a namespace that is known not to exist.
	CheckNamespace(ctx context.Context, namespace string) error
	// Version is the server's version, or nil if unknown.
	Version(ctx context.Context) *utilversion.Version
	Now() time.Time
}

// FilesOf is the dump behind the source, or nil for a cluster.
func FilesOf(from Source) *Files {
	if recorder, records := from.(*Recorder); records {
		from = recorder.Source
	}
	files, _ := from.(*Files)
	return files
}

// IsFiles reports whether the source is a dump, where reading costs nothing and nothing can be removed.
func IsFiles(from Source) bool { return FilesOf(from) != nil }

// OfCluster is also true of a dump that podgc saved from a cluster, which answers as that did.
func OfCluster(from Source) bool {
	files := FilesOf(from)
	return files == nil || files.Saved != nil && !files.Saved.OfFiles
}

// HasAllPods reports whether the source can give every live pod of the request.
func HasAllPods(from Source, request evidence.Request) bool {
	switch files := FilesOf(from); {
	case files == nil:
		return true
	case files.Saved != nil:
		return files.savedAnswer(request) == nil
	default:
		return files.HasAllPods(request.Namespace)
	}
}

// List reads objects of one type. An empty namespace or name means all. An error may come with some objects.
func List[T any](ctx context.Context, from Source, namespace, name string) ([]*T, error) {
	return collect[T](ctx, from, evidence.Request{Kind: evidence.KindOf[T](), Namespace: namespace, Name: name})
}

// Workloads is List for a kind of workload.
func Workloads(ctx context.Context, from Source, kind podstate.Kind, namespace, name string) ([]*workloadstate.Workload, error) {
	request := evidence.Request{Kind: evidence.Kind(kind), Namespace: namespace, Name: name}
	return collect[workloadstate.Workload](ctx, from, request)
}

func collect[T any](ctx context.Context, from Source, request evidence.Request) (all []*T, err error) {
	err = from.List(ctx, request, func(object metav1.Object) { all = append(all, any(object).(*T)) })
	return all, err
}

// Query narrows what is fetched. A source may ignore the selectors, so callers apply them too.
type Query struct {
	Namespace string
	Labels    labels.Selector
	Fields    fields.Selector
	// Fresh asks for a read that no cache delays.
	Fresh  bool
	Detail podcodec.Detail
}

// Sink receives pods as they are read.
type Sink interface {
	// Add takes a pod and the time as of which to judge it.
	Add(pod *corev1.Pod, at time.Time)
	// Reset forgets all pods so far, because the list starts over.
	Reset()
}

var excuseForLog = regexp.MustCompile(`(?i)\A(unable to retrieve container logs for |failed to try resolving symlinks in path |Request log error: |Error from server \(\w+\): )[^\n]*\s*\z`)

// realLog turns the one line that a kubelet or kubectl gives in place of a missing log into an error.
func realLog(log []byte) ([]byte, error) {
	if excuseForLog.Match(log) {
		return nil, fmt.Errorf("the log is missing (%s)", bytes.TrimSpace(log))
	}
	return log, nil
}
