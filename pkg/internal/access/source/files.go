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
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
)

// Files answers from a dump.
type Files struct {
	*dump.Dump
	Clock   Clock
	Secrets mask.Masker
}

// NewFiles takes the time that the user has given, or nil.
func NewFiles(files *dump.Dump, now *time.Time, secrets mask.Masker) *Files {
	return &Files{Dump: files, Clock: clockOf(files, now), Secrets: secrets}
}

// Now implements Source.
func (f *Files) Now() time.Time { return f.Clock.At }

// Masker implements Source.
func (f *Files) Masker() mask.Masker { return f.Secrets }

// AsArchived reports whether some pods are judged as of when they were archived.
func (f *Files) AsArchived() bool {
	return f.Clock.Basis != GivenByUser && (f.Archived() || f.Saved != nil && len(f.Saved.ArchivedAt) > 0)
}

// Pods implements Source. An archived pod is judged as of its archiving, unless the clock is set:
// its status stopped moving then.
func (f *Files) Pods(_ context.Context, query Query, sink Sink) (bool, error) {
	now, projection := f.Now(), podcodec.NewProjection(query.Detail).SharingSpecs()
	// A dump of a cluster filters as that did, since it has no evidence for the pods that were filtered out.
	filters, wanted := OfCluster(f), podfilter.Where{Labels: query.Labels, Fields: query.Fields}
	return filters, f.EachPod(query.Namespace, func(encoded []byte, at time.Time) error {
		pod, err := projection.Decode(encoded)
		if err != nil || filters && wanted.Excludes(pod) != 0 {
			return err
		}
		if at.IsZero() || f.Clock.Basis == GivenByUser {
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
