package source

import (
	"context"
	"io"
	"net/url"
	"reflect"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/podstream"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// evidencePageSize is larger than a page of pods, since each page of events costs a round trip to etcd.
const evidencePageSize = 2000

// List implements Source.
func (c *Cluster) List(ctx context.Context, request evidence.Request, visit func(metav1.Object)) error {
	row := evidence.RowOf(request.Kind)
	// A Role in a namespace can allow a get of that namespace, but never a list.
	if request.Kind == evidence.Namespaces && request.Name != "" {
		var namespace corev1.Namespace
		err := c.Client.Do(ctx, kube.Call{Verb: kube.Get, Resource: row.Resource, Name: request.Name}, &namespace)
		switch {
		case err == nil:
			visit(evidence.Keep(&namespace))
			return nil
		case kube.Absent(err):
			return nil
		case !apierrors.IsForbidden(err):
			return err
		}
	}
	call := kube.Call{Verb: kube.List, GroupVersion: row.GroupVersion, Resource: row.Resource, Namespace: request.Namespace}
	call.Query = selectors(request)
	call.Query.Set("limit", strconv.Itoa(evidencePageSize))
	call.MetadataOnly = request.Kind.MetadataOnly()
	for {
		objects, next, err := c.listPage(ctx, call, row)
		if err != nil {
			return err
		}
		for _, object := range objects {
			visit(object)
		}
		if next == "" {
			return nil
		}
		call.Query.Set("continue", next)
	}
}

func selectors(request evidence.Request) url.Values {
	query := url.Values{"fieldSelector": {fieldSelector(request)}}
	if request.Kind == evidence.BareReplicaSets {
		query.Set("labelSelector", "!"+appsv1.DefaultDeploymentUniqueLabelKey)
	}
	return query
}

func fieldSelector(request evidence.Request) string {
	var terms []fields.Selector
	name := "metadata.name"
	switch request.Kind {
	case evidence.PodEvents:
		name = "involvedObject.name"
		terms = append(terms, fields.OneTermEqualSelector("involvedObject.kind", string(podstate.Pod)))
	case evidence.OtherEvents:
		terms = append(terms, fields.OneTermNotEqualSelector("involvedObject.kind", string(podstate.Pod)))
	default:
	}
	if request.Name != "" {
		terms = append(terms, fields.OneTermEqualSelector(name, request.Name))
	}
	return fields.AndSelectors(terms...).String()
}

// listPage holds a page back until it is whole, so that a retry shows no object twice.
func (c *Cluster) listPage(ctx context.Context, call kube.Call, row evidence.Row) ([]metav1.Object, string, error) {
	var objects []metav1.Object
	var meta metav1.ListMeta
	listKind := reflect.TypeOf(row.New()).Elem().Name() + "List"
	newItem := func() podstream.Message { return row.New() }
	keep := func(item []byte) error {
		object := row.New()
		err := object.Unmarshal(item)
		c.Masker().Object(object)
		objects = append(objects, evidence.Keep(object))
		return err
	}
	err := c.Client.Retry(ctx, func() error {
		objects = nil
		return c.Client.Stream(ctx, call, func(body io.Reader) (err error) {
			meta, err = podstream.DecodeItems(body, listKind, newItem, keep)
			return err
		})
	})
	return objects, meta.Continue, err
}
