package source

import (
	"cmp"
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

func failureOf(err error) api.DumpFailure {
	kind := api.FailureOther
	switch {
	case err == nil:
		return api.DumpFailure{}
	case apierrors.IsForbidden(err):
		kind = api.FailureForbidden
	case errors.Is(err, ErrPartInFiles):
		kind = api.FailurePartial
	case errors.Is(err, ErrNotInFiles):
		kind = api.FailureAbsent
	case errors.Is(err, context.DeadlineExceeded):
		kind = api.FailureTimeout
	}
	return api.DumpFailure{Failure: kind, Error: err.Error()}
}

// errorOf is the inverse of failureOf.
func errorOf(saved api.DumpFailure) error {
	switch saved.Failure {
	case "":
		return nil
	case api.FailureForbidden:
		return &apierrors.StatusError{ErrStatus: metav1.Status{Reason: metav1.StatusReasonForbidden, Message: saved.Error}}
	case api.FailurePartial:
		return ErrPartInFiles
	case api.FailureAbsent:
		return ErrNotInFiles
	case api.FailureTimeout:
		return savedTimeout(saved.Error)
	default:
		return errors.New(saved.Error)
	}
}

type savedTimeout string

func (e savedTimeout) Error() string { return string(e) }
func (savedTimeout) Unwrap() error   { return context.DeadlineExceeded }

// savedAnswer is nil if the saving run read all that the request asks for. Else it is that run's error, or ErrNotInFiles.
func (f *Files) savedAnswer(request evidence.Request) error {
	err := ErrNotInFiles
	for _, read := range f.Saved.Reads {
		covers := read.Kind == request.Kind &&
			(read.Namespace == "" || read.Namespace == request.Namespace) && (read.Name == "" || read.Name == request.Name)
		if !covers {
			continue
		}
		// A refusal in all namespaces says nothing of one of them.
		if read.Failure == "" {
			return nil
		} else if read.Namespace == request.Namespace || read.Failure != api.FailureForbidden {
			err = errorOf(read.DumpFailure)
		}
	}
	return err
}

// savedLogError is why a saved dump lacks a log.
func (f *Files) savedLogError(file string) error {
	for _, unread := range f.Saved.UnreadLogs {
		if unread.File == file {
			return cmp.Or(errorOf(unread.DumpFailure), ErrNotInFiles)
		}
	}
	return ErrNotInFiles
}

// MayCreate implements Source.
func (f *Files) MayCreate(context.Context, string) bool { return true }

// TryCreate implements Source. Only a saved dump has answers of a server.
func (f *Files) TryCreate(_ context.Context, pod *corev1.Pod) evidence.Admission {
	for _, saved := range cmp.Or(f.Saved, &api.DumpRecord{}).Admissions {
		if saved.For == api.AdmissionKey(pod) {
			return evidence.Admission{Pod: saved.Pod, Refusal: f.Secrets.Text(saved.Refusal)}
		}
	}
	return evidence.Admission{}
}

// Version is known only of a saved dump.
func (f *Files) Version(context.Context) *utilversion.Version {
	server, _ := utilversion.ParseGeneric(cmp.Or(f.Saved, &api.DumpRecord{}).ServerVersion)
	return server
}
