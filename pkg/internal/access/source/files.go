package source

import (
	"bytes"
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dump"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// staleAfter is the age from which a dump's ages and stuck reasons mislead.
const staleAfter = time.Hour

// Files answers from a dump.
type Files struct {
	*dump.Dump
	// Clock is the time of the files, or nil for the wall clock.
	Clock *time.Time
}

// Now implements Source.
func (f *Files) Now() time.Time {
	if f.Clock != nil {
		return *f.Clock
	}
	return time.Now()
}

// AsArchived reports whether some pods are judged as of when they were archived.
func (f *Files) AsArchived() bool { return f.Clock == nil && f.Archived() }

// Stale reports whether the pods are judged long after the dump was made.
func (f *Files) Stale() bool {
	return f.Clock == nil && !f.Archived() && !f.Newest.IsZero() && time.Since(f.Newest) > staleAfter
}

// Version is unknown.
func (f *Files) Version(context.Context) *utilversion.Version { return nil }

// Pods implements Source. An archived pod is judged as of its archiving, unless the clock is set:
// its status stopped moving then.
func (f *Files) Pods(_ context.Context, query Query, sink Sink) (bool, error) {
	now, projection := f.Now(), podstate.NewProjection(query.Detail)
	for _, saved := range f.Dump.Pods.Matching(query.Namespace, "") {
		pod, err := projection.Decode(saved.Encoded)
		if err != nil {
			return false, err
		}
		if at := f.ArchivedAt(saved); !at.IsZero() && f.Clock == nil {
			sink.Add(pod, at)
		} else {
			sink.Add(pod, now)
		}
	}
	return false, nil
}

// List implements Source.
func (f *Files) List(_ context.Context, request evidence.Request, visit func(metav1.Object)) error {
	objects, complete := f.Objects(request)
	for _, object := range objects {
		visit(object)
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
	if err != nil {
		return nil, ErrNotInFiles
	}
	all := bytes.SplitAfter(bytes.TrimSuffix(log, []byte("\n")), []byte("\n"))
	return realLog(bytes.Join(all[max(0, len(all)-lines):], nil))
}

// CheckNamespace implements Source. Files without any pod say nothing of a misspelling.
func (f *Files) CheckNamespace(_ context.Context, namespace string) error {
	if !f.Mentions(namespace) && f.HasPods() {
		return fmt.Errorf("the files hold no pod of namespace %q", namespace)
	}
	return nil
}
