package source

import (
	"context"
	"errors"
	"io"
	"net/url"
	"reflect"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/podstream"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// evidencePageSize is far larger than a page of pods, since each page of events costs a round trip to etcd.
const evidencePageSize = 10_000

// List implements Source.
func (c *Cluster) List(ctx context.Context, request evidence.Request, visit func(metav1.Object)) error {
	return c.list(ctx, request, c.objectDecoder, visit)
}

// SkimEvents is a quicker List for events. Each has only the fields that rules read, and is valid only during the call.
func (c *Cluster) SkimEvents(ctx context.Context, request evidence.Request, visit func(metav1.Object)) error {
	return c.list(ctx, request, c.eventDecoder, visit)
}

func (c *Cluster) list(ctx context.Context, request evidence.Request, decoderFor func(evidence.Row) decoder, visit func(metav1.Object)) error {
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
	call, err := c.listCall(ctx, request)
	switch {
	case errors.Is(err, kube.ErrNoSuchKind):
		return nil
	case err != nil:
		return err
	case request.Kind.IsCustom():
		return c.listCustom(ctx, call, visit)
	}
	// Most events are about pods, and the server takes half as long again to test each than to send it.
	if request.Kind == evidence.PodEvents && request.Name == "" {
		call.Query.Del("fieldSelector")
		visit = onlyAboutPods(visit)
	}
	call.Query.Set("limit", strconv.Itoa(evidencePageSize))
	call.MetadataOnly = request.Kind.MetadataOnly()
	for {
		next, err := c.listPage(ctx, call, row, decoderFor(row), visit)
		if err != nil || next == "" {
			return err
		}
		call.Query.Set("continue", next)
	}
}

func onlyAboutPods(visit func(metav1.Object)) func(metav1.Object) {
	return func(object metav1.Object) {
		if event, isEvent := object.(*corev1.Event); isEvent && event.InvolvedObject.Kind == string(podstate.Pod) {
			visit(event)
		}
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

// listPage passes each object on as it arrives, and none of them again after a retry.
func (c *Cluster) listPage(ctx context.Context, call kube.Call, row evidence.Row, decode decoder, visit func(metav1.Object)) (next string, err error) {
	var meta metav1.ListMeta
	listKind := reflect.TypeOf(row.New()).Elem().Name() + "List"
	newItem := func() podstream.Message { return row.New() }
	var passed []types.NamespacedName
	var beforeRetry sets.Set[types.NamespacedName]
	keep := func(item []byte) error {
		object, err := decode(item)
		if object == nil || err != nil || beforeRetry.Has(nameOf(object)) {
			return err
		}
		passed = append(passed, nameOf(object))
		visit(evidence.Keep(object))
		return nil
	}
	err = c.Client.Retry(ctx, func() error {
		beforeRetry = sets.New(passed...)
		err := c.Client.Stream(ctx, call, func(body io.Reader) (err error) {
			meta, err = podstream.DecodeItems(body, listKind, newItem, keep)
			return err
		})
		if kube.TookTooLong(err) {
			askForLess(call.Query)
		}
		return err
	})
	return meta.Continue, err
}
