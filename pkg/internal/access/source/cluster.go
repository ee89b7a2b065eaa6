package source

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Cluster reads from an API server.
type Cluster struct {
	Client *kube.Client
	// ChunkSize is the size of a page of pods, 0 for no paging, or nil to choose.
	ChunkSize *int
}

// Now is the earlier of the local time and the server's.
func (c *Cluster) Now() time.Time { return c.Client.Now() }

// Version implements Source.
func (c *Cluster) Version(ctx context.Context) *utilversion.Version {
	server, _ := c.Client.Version(ctx)
	return server
}

func listCall(resource, namespace, name string) kube.Call {
	call := kube.Call{Verb: kube.List, Resource: resource, Namespace: namespace, Query: url.Values{"limit": {strconv.Itoa(pageSize)}}}
	if name != "" {
		call.Query.Set("fieldSelector", fields.OneTermEqualSelector("metadata.name", name).String())
	}
	return call
}

type pagedList[L any] interface {
	*L
	runtime.Object
	GetContinue() string
}

func eachPage[L any, P pagedList[L]](ctx context.Context, client *kube.Client, call kube.Call, visit func(P)) error {
	for {
		page := P(new(L))
		if err := client.Do(ctx, call, page); err != nil {
			return err
		}
		visit(page)
		if page.GetContinue() == "" {
			return nil
		}
		call.Query.Set("continue", page.GetContinue())
	}
}

// Budgets implements Source.
func (c *Cluster) Budgets(ctx context.Context, namespace string) (all []policyv1.PodDisruptionBudget, err error) {
	call := listCall("poddisruptionbudgets", namespace, "")
	call.GroupVersion = policyv1.SchemeGroupVersion
	err = eachPage(ctx, c.Client, call, func(page *policyv1.PodDisruptionBudgetList) { all = append(all, page.Items...) })
	return all, err
}

// Nodes implements Source.
func (c *Cluster) Nodes(ctx context.Context, name string) (all []corev1.Node, err error) {
	err = eachPage(ctx, c.Client, listCall("nodes", "", name), func(page *corev1.NodeList) {
		for _, node := range page.Items {
			node.ManagedFields, node.Status.Images = nil, nil // most of a node's size
			all = append(all, node)
		}
	})
	return all, err
}

// Workloads implements Source.
func (c *Cluster) Workloads(ctx context.Context, resource podstate.Resource, namespace, name string) ([]podstate.Workload, error) {
	call := listCall(resource.Plural(), namespace, name)
	call.GroupVersion = resource.GroupVersion
	var all []podstate.Workload
	for {
		var answer runtime.Unknown
		if err := c.Client.Do(ctx, call, &answer); err != nil {
			return nil, err
		}
		var page struct {
			Metadata metav1.ListMeta     `json:"metadata"`
			Items    []podstate.Workload `json:"items"`
		}
		if err := json.Unmarshal(answer.Raw, &page); err != nil {
			return nil, fmt.Errorf("cannot read the list of %s: %w", resource.Plural(), err)
		}
		for _, workload := range page.Items {
			workload.Kind = string(resource.Kind)
			all = append(all, workload)
		}
		if page.Metadata.Continue == "" {
			return all, nil
		}
		call.Query.Set("continue", page.Metadata.Continue)
	}
}

// Events implements Source.
func (c *Cluster) Events(ctx context.Context, query EventQuery, visit func(*corev1.Event)) error {
	about := fields.Set{"involvedObject.kind": string(query.Kind), "involvedObject.name": query.Name}
	maps.DeleteFunc(about, func(_, value string) bool { return value == "" })
	call := listCall("events", query.Namespace, "")
	call.Query.Set("fieldSelector", about.AsSelector().String())
	return eachPage(ctx, c.Client, call, func(page *corev1.EventList) {
		for _, event := range page.Items {
			visit(&event) // A copy, so that keeping it does not keep the page.
		}
	})
}

// Namespaces implements Source. One namespace is fetched by name, which a Role in it can allow.
func (c *Cluster) Namespaces(ctx context.Context, name string) (all []metav1.ObjectMeta, err error) {
	if name != "" {
		var one corev1.Namespace
		if err := c.Client.Do(ctx, kube.Call{Verb: kube.Get, Resource: "namespaces", Name: name}, &one); !apierrors.IsForbidden(err) {
			return []metav1.ObjectMeta{one.ObjectMeta}, err
		}
	}
	err = eachPage(ctx, c.Client, listCall("namespaces", "", name), func(page *corev1.NamespaceList) {
		for i := range page.Items {
			all = append(all, page.Items[i].ObjectMeta)
		}
	})
	return all, err
}

// CheckNamespace implements Source.
func (c *Cluster) CheckNamespace(ctx context.Context, namespace string) error {
	err := c.Client.Once(ctx, kube.Call{Verb: kube.Get, Resource: "namespaces", Name: namespace}, nil)
	if kube.Absent(err) {
		return fmt.Errorf("namespace %q does not exist in %s", namespace, c.Client.Place())
	}
	return nil
}
