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
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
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
	// The server's limitBytes would keep the start of the log, not its end.
	end := text.Tail{Limit: maxLogBytes}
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
	return realLog([]byte(c.Masker().Output(pod, string(end.Bytes()))))
}
