package source

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/url"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/podstream"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

const (
	pageSize = 500
	// streamsLists is the first version that encodes a list item by item. An older server would
	// build the whole answer in its own memory.
	streamsLists = 33
	maxRestarts  = 3
)

// Pods reads from the server's watch cache in one answer where it can, which spares etcd. The
// cache may lag; that is safe because every removal carries preconditions.
func (c *Cluster) Pods(ctx context.Context, query Query, sink Sink) (bool, error) {
	call := kube.Call{Verb: kube.List, Resource: "pods", Namespace: query.Namespace, Query: url.Values{}}
	call.Silence = c.Patience
	if query.Labels != nil && !query.Labels.Empty() {
		call.Query.Set("labelSelector", query.Labels.String())
	}
	if query.Fields != nil && !query.Fields.Empty() {
		call.Query.Set("fieldSelector", query.Fields.String())
	}
	server, err := c.Client.Version(ctx)
	if err != nil {
		return false, err
	}
	limit := pageSize
	if c.ChunkSize != nil {
		limit = *c.ChunkSize
	} else if server != nil && !version.ServerBefore(server, streamsLists) && !query.Fresh {
		limit = 0
	}
	if limit > 0 {
		call.Query.Set("limit", strconv.Itoa(limit))
	} else if !query.Fresh {
		call.Query.Set("resourceVersion", "0")
	}
	return true, c.follow(ctx, call, query.Detail, sink)
}

// follow reads a list to its end, however many pages the server makes of it.
func (c *Cluster) follow(ctx context.Context, call kube.Call, detail podcodec.Detail, sink Sink) error {
	for restarts := 0; ; {
		next, err := c.page(ctx, call, detail, sink)
		var status apierrors.APIStatus
		switch {
		case apierrors.IsResourceExpired(err) && restarts < maxRestarts && errors.As(err, &status):
			// The server offers to go on from the same key in a newer snapshot.
			if next = status.Status().Continue; next == "" {
				sink.Reset()
			}
			restarts++
		case err != nil || next == "":
			return err
		}
		call.Query.Del("resourceVersion")
		call.Query.Set("continue", next)
	}
}

// page reads one answer. The first goes straight to the sink, which a retry resets; a later one
// is held back until it is whole.
func (c *Cluster) page(ctx context.Context, call kube.Call, detail podcodec.Detail, sink Sink) (next string, err error) {
	first := call.Query.Get("continue") == ""
	var heldBack []*corev1.Pod
	var meta metav1.ListMeta
	var silence error
	silences := 0
	err = c.Client.Retry(ctx, func() error {
		if heldBack = nil; first {
			sink.Reset()
		}
		err := c.Client.Stream(ctx, call, func(body io.Reader) (err error) {
			now := c.Now()
			meta, err = podstream.Decode(body, detail, func(pod *corev1.Pod) {
				if c.Masker().Pod(pod); first {
					sink.Add(pod, now)
				} else {
					heldBack = append(heldBack, pod)
				}
			})
			return err
		})
		if neverPage := c.ChunkSize != nil && *c.ChunkSize == 0; kube.TookTooLong(err) && !neverPage {
			askForLess(call.Query)
		}
		if c.Patience > 0 && kube.Silent(err) {
			// The second try asked for a short page, so the server is not just slow.
			if silences++; silences == 2 {
				silence = err
				return nil
			}
		}
		return err
	})
	if err = cmp.Or(silence, err); err != nil {
		return "", err
	}
	now := c.Now()
	for _, pod := range heldBack {
		sink.Add(pod, now)
	}
	return meta.Continue, nil
}

// askForLess turns a whole list into pages, and pages into smaller ones. The server ends any list
// after 60 s, so on a slow link the same request would be cut off again.
func askForLess(query url.Values) {
	const smallestPage = 20
	limit, err := strconv.Atoi(query.Get("limit"))
	if err != nil {
		limit = pageSize
	} else {
		limit = max(min(limit, smallestPage), limit/4)
	}
	query.Set("limit", strconv.Itoa(limit))
	query.Del("resourceVersion") // The watch cache would ignore the limit.
}
