package kube

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// NoAnswerError is a request that the server never answered in full.
type NoAnswerError struct {
	message string
	cause   error
	// Midway says that the answer had begun.
	Midway bool
}

func (e *NoAnswerError) Error() string { return e.message }
func (e *NoAnswerError) Unwrap() error { return e.cause }

var errSilent = errors.New("the connection went silent")

// judge notes a success, and words a failure for people.
func (c *Client) judge(err error, timeout time.Duration) error {
	var status apierrors.APIStatus
	var foreign *ForeignAnswerError
	// A webhook's refusal may quote the pod.
	if refusal := (*apierrors.StatusError)(nil); errors.As(err, &refusal) {
		refusal.ErrStatus.Message = c.Masker.Text(refusal.ErrStatus.Message)
	}
	switch {
	case errors.As(err, &foreign):
		return foreign
	case asLoginError(err) != nil:
		return asLoginError(err)
	case err == nil:
		c.lastSuccess.Store(new(time.Now()))
		return nil
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf("%s does not accept your credentials, which may have expired; log in again (%w)", c.Server, err)
	case errors.As(err, &status):
		return err
	case errors.Is(err, context.DeadlineExceeded):
		return &NoAnswerError{message: fmt.Sprintf("no answer from %s within %s", c.Server, text.Duration(timeout)), cause: err}
	case errors.Is(err, errSilent):
		return &NoAnswerError{message: fmt.Sprintf("no answer from %s: %v", c.Server, errSilent), cause: err}
	case errors.Is(err, context.Canceled):
		return &NoAnswerError{message: "interrupted before " + c.Server + " answered", cause: err}
	}
	cause := err
	if transport := (*url.Error)(nil); errors.As(err, &transport) {
		cause = transport.Err
	}
	return &NoAnswerError{message: fmt.Sprintf("cannot reach the API server at %s: %v", c.Server, cause), cause: err}
}

// NoAnswerWithin is the error of a server that stayed silent.
func NoAnswerWithin(server string, timeout time.Duration) error {
	return &NoAnswerError{message: fmt.Sprintf("no answer from %s within %s", server, text.Duration(timeout)), cause: context.DeadlineExceeded}
}

// RefusedByBudget reports whether an eviction was turned down over PodDisruptionBudgets. Two of
// the refusals have nothing but their wording to tell them by.
func RefusedByBudget(err error) bool {
	return apierrors.HasStatusCause(err, policyv1.DisruptionBudgetCause) ||
		statusCode(err) == http.StatusInternalServerError && strings.Contains(err.Error(), "more than one PodDisruptionBudget") ||
		apierrors.IsForbidden(err) && strings.HasPrefix(err.Error(), "poddisruptionbudget.policy ")
}

// Transient reports whether the same request may yet succeed.
func Transient(err error) bool {
	return !refused(err) && (apierrors.IsTooManyRequests(err) || apierrors.IsUnauthorized(err) || faulted(err))
}

// MayHaveActed reports whether a change may have taken effect although it returned err.
func MayHaveActed(err error) bool {
	var network *net.OpError
	neverSent := errors.As(err, &network) && network.Op == "dial"
	return faulted(err) && !neverSent && !refused(err)
}

// refused is a considered no. A webhook picks its own status code, which may look like throttling.
func refused(err error) bool {
	return RefusedByBudget(err) || statusCode(err) != 0 && strings.Contains(err.Error(), "denied the request")
}

// CutShort reports whether err means only that the run ended before the work could.
func CutShort(ctx context.Context, err error) bool {
	return ctx.Err() != nil && (Transient(err) || errors.Is(err, context.Canceled))
}

func faulted(err error) bool {
	var silence *NoAnswerError
	return errors.As(err, &silence) || statusCode(err) >= http.StatusInternalServerError
}

func statusCode(err error) int32 {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status().Code
	}
	return 0
}

// Brief says in a few words why an optional read failed.
func Brief(err error) string {
	switch {
	case apierrors.IsForbidden(err):
		return "you are not allowed to read them"
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, errSilent):
		return "no answer in time"
	}
	return text.OneLine(err.Error(), 200)
}

// Absent reports whether the server says that the object is not there. A gateway's own 404, or
// one for a whole API, says no such thing.
func Absent(err error) bool {
	var status apierrors.APIStatus
	return apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) &&
		errors.As(err, &status) && status.Status().Details != nil && status.Status().Details.Name != ""
}

// TookTooLong reports whether a list was cut off or timed out, so that a shorter one may succeed.
func TookTooLong(err error) bool {
	var silence *NoAnswerError
	return errors.As(err, &silence) && (silence.Midway || errors.Is(err, context.DeadlineExceeded)) || statusCode(err) == http.StatusGatewayTimeout
}

// Unsettled reports whether the request got no verdict from the API server, so that a later run may get one.
func Unsettled(err error) bool {
	return Transient(err) || errors.As(err, new(*ForeignAnswerError)) || errors.As(err, new(*LoginError))
}

// Silent reports whether the server sent nothing at all within the timeout.
func Silent(err error) bool {
	var silence *NoAnswerError
	return errors.As(err, &silence) && !silence.Midway && errors.Is(err, context.DeadlineExceeded)
}
