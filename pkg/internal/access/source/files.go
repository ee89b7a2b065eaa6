package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dump"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
)

// staleAfter is the age from which a dump's ages and stuck reasons mislead.
const staleAfter = time.Hour

// Files answers from a dump.
type Files struct {
	*dump.Dump
	// Clock is the time that the user has given, or nil.
	Clock   *time.Time
	Secrets mask.Masker
}

// Now implements Source.
func (f *Files) Now() time.Time {
	switch {
	case f.Clock != nil:
		return *f.Clock
	case f.Saved != nil:
		return f.Saved.Time
	}
	return time.Now()
}

// Masker implements Source.
func (f *Files) Masker() mask.Masker { return f.Secrets }

// AtStatedTime is the files at the time that their collector states. It is nil if they state none, or have a clock already.
func (f *Files) AtStatedTime() *Files {
	stated, states := f.Stated()
	if !states || f.Clock != nil || f.Saved != nil {
		return nil
	}
	then := *f
	then.Clock = &stated
	return &then
}

// AsArchived reports whether some pods are judged as of when they were archived.
func (f *Files) AsArchived() bool {
	return f.Clock == nil && (f.Archived() || f.Saved != nil && len(f.Saved.ArchivedAt) > 0)
}

// Stale reports whether the pods are judged long after the dump was made.
func (f *Files) Stale() bool {
	taken, _ := f.Stated()
	return f.Clock == nil && f.Saved == nil && !f.Archived() && !taken.IsZero() && time.Since(taken) > staleAfter
}

// Pods implements Source. An archived pod is judged as of its archiving, unless the clock is set:
// its status stopped moving then.
func (f *Files) Pods(_ context.Context, query Query, sink Sink) (bool, error) {
	now, projection := f.Now(), podstate.NewProjection(query.Detail).SharingSpecs()
	// A dump of a cluster filters as that did, since it has no evidence for the pods that were filtered out.
	filters, wanted := OfCluster(f), rule.Where{Labels: query.Labels, Fields: query.Fields}
	return filters, f.EachPod(query.Namespace, func(encoded []byte, at time.Time) error {
		pod, err := projection.Decode(encoded)
		if err != nil || filters && wanted.Excludes(pod) != 0 {
			return err
		}
		if at.IsZero() || f.Clock != nil {
			at = now
		}
		f.Secrets.Pod(pod)
		sink.Add(pod, at)
		return nil
	})
}

// List implements Source.
func (f *Files) List(_ context.Context, request evidence.Request, visit func(metav1.Object)) error {
	objects, complete := f.Objects(request)
	for _, object := range objects {
		visit(object)
	}
	if f.Saved != nil {
		err := f.savedAnswer(request)
		if !errors.Is(err, ErrNotInFiles) {
			return err
		}
		complete = false
	}
	switch {
	case complete, len(objects) > 0 && request.Name != "" && !request.Kind.IsEvents():
		return nil
	case len(objects) > 0:
		return ErrPartInFiles
	}
	return ErrNotInFiles
}

// Log implements Source.
func (f *Files) Log(_ context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error) {
	log, err := f.Dump.Log(pod, container, previous)
	switch {
	case err != nil && f.Saved != nil:
		return nil, f.savedLogError(api.DumpLogFile(pod, container, previous))
	case err != nil:
		return nil, ErrNotInFiles
	}
	log = []byte(f.Secrets.Output(pod, string(log)))
	all := bytes.SplitAfter(bytes.TrimSuffix(log, []byte("\n")), []byte("\n"))
	return realLog(bytes.Join(all[max(0, len(all)-lines):], nil))
}

// CheckNamespace implements Source. Files without any pod say nothing of a misspelling.
func (f *Files) CheckNamespace(_ context.Context, namespace string) error {
	if !f.Mentions(namespace) && f.HasPods() && (f.Saved == nil || f.Saved.Scope.Namespace != namespace) {
		return fmt.Errorf("the files hold no pod of namespace %q", namespace)
	}
	return nil
}
