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

// Log implements Source.
func (c *Cluster) Log(ctx context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error) {
	call := logCall(pod, container, previous)
	call.Query.Set("tailLines", strconv.Itoa(lines))
	// The server's limitBytes would keep the start of the log, not its end.
	end := text.Tail{Limit: maxLogBytes}
	if err := c.streamLog(ctx, call, &end); err != nil {
		return nil, err
	}
	return realLog([]byte(c.Masker().Output(pod, string(end.Bytes()))))
}

// CopyLog writes all of a log as it arrives, with its secrets. After an error, what was written is no log.
func (c *Cluster) CopyLog(ctx context.Context, pod *corev1.Pod, container string, previous bool, to io.Writer) error {
	// A kubelet's excuse for a missing log is one short line, so the end of a longer log never passes for one.
	end := text.Tail{Limit: 4 << 10}
	if err := c.streamLog(ctx, logCall(pod, container, previous), io.MultiWriter(to, &end)); err != nil || len(end.Bytes()) == end.Limit {
		return err
	}
	_, err := realLog(end.Bytes())
	return err
}

func logCall(pod *corev1.Pod, container string, previous bool) kube.Call {
	return kube.Call{
		Verb: kube.Get, Resource: "pods", Subresource: "log", Namespace: pod.Namespace, Name: pod.Name, Silence: logSilence,
		Query: url.Values{"container": {container}, "previous": {strconv.FormatBool(previous)}},
	}
}

// streamLog retries only throttling: the usual failure is a node that is gone.
func (c *Cluster) streamLog(ctx context.Context, call kube.Call, to io.Writer) (failure error) {
	_ = c.Client.Retry(ctx, func() error {
		failure = c.Client.Stream(ctx, call, func(body io.Reader) error {
			_, err := io.Copy(to, body)
			return err
		})
		if apierrors.IsTooManyRequests(failure) {
			return failure
		}
		return nil
	})
	return failure
}
