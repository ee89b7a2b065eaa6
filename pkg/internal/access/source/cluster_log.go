package source

import (
	"context"
	"io"
	"net/url"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
)

const (
	// maxLogBytes is how much of a log's end is kept, however long its lines are.
	maxLogBytes = 1 << 20
	logSilence  = 10 * time.Second
)

// Log implements Source. Only throttling is retried: the usual failure is a node that is gone.
func (c *Cluster) Log(ctx context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error) {
	call := kube.Call{
		Verb: kube.Get, Resource: "pods", Subresource: "log", Namespace: pod.Namespace, Name: pod.Name, Silence: logSilence,
		Query: url.Values{"container": {container}, "previous": {strconv.FormatBool(previous)}, "tailLines": {strconv.Itoa(lines)}},
	}
	var end tail
	var failure error
	_ = c.Client.Retry(ctx, func() error {
		failure = c.Client.Stream(ctx, call, func(body io.Reader) error {
			_, err := io.Copy(&end, body)
			return err
		})
		if apierrors.IsTooManyRequests(failure) {
			return failure
		}
		return nil
	})
	if failure != nil {
		return nil, failure
	}
	return realLog(end.bytes())
}

// tail keeps the last maxLogBytes written to it. The server's limitBytes would keep the first.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	if t.kept = append(t.kept, p...); len(t.kept) > 2*maxLogBytes {
		t.kept = append(t.kept[:0], t.bytes()...)
	}
	return len(p), nil
}

func (t *tail) bytes() []byte { return t.kept[max(0, len(t.kept)-maxLogBytes):] }
