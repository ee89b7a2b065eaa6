package source

import (
	"context"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// CustomKind implements Source.
func (c *Cluster) CustomKind(ctx context.Context, spelling string) (kind evidence.Kind, clusterScoped bool, err error) {
	mapping, err := c.Client.Mapping(ctx, spelling)
	if err != nil {
		return "", false, err
	}
	kind = evidence.CustomKind(mapping.GroupVersionKind.GroupVersion().String(), mapping.GroupVersionKind.Kind)
	return kind, mapping.Scope.Name() == meta.RESTScopeNameRoot, nil
}

// CustomKind implements Source. Files know the singular and the plural of the kinds that they hold.
func (f *Files) CustomKind(_ context.Context, spelling string) (kind evidence.Kind, clusterScoped bool, err error) {
	word, group, _ := strings.Cut(strings.ToLower(spelling), ".")
	for _, kind := range f.CustomKinds() {
		row := evidence.RowOf(kind)
		singular, _, _ := strings.Cut(strings.ToLower(string(kind)), ".")
		if (word == singular || word+"."+row.Group == row.Resource) && strings.HasSuffix(group, row.Group[:min(len(group), len(row.Group))]) {
			return kind, false, nil
		}
	}
	return "", false, kube.ErrNoSuchKind
}

// listCall asks the server where a custom kind is served.
func (c *Cluster) listCall(ctx context.Context, request evidence.Request) (kube.Call, error) {
	row := evidence.RowOf(request.Kind)
	call := kube.Call{Verb: kube.List, GroupVersion: row.GroupVersion, Resource: row.Resource, Namespace: request.Namespace}
	call.Query = selectors(request)
	if !request.Kind.IsCustom() {
		return call, nil
	}
	mapping, err := c.Client.Mapping(ctx, string(request.Kind))
	if err != nil {
		return call, err
	}
	call.GroupVersion = mapping.Resource.GroupVersion()
	call.Resource = mapping.Resource.Resource
	call.AsJSON = true
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		call.Namespace = ""
	}
	return call, nil
}

// listCustom reads JSON, since no custom resource is served in protobuf.
func (c *Cluster) listCustom(ctx context.Context, call kube.Call, visit func(metav1.Object)) error {
	call.Query.Set("limit", strconv.Itoa(pageSize))
	for {
		var page struct {
			Metadata metav1.ListMeta
			Items    []*evidence.Custom
		}
		err := c.Client.Retry(ctx, func() error {
			return c.Client.Stream(ctx, call, func(body io.Reader) error { return json.NewDecoder(body).Decode(&page) })
		})
		if err != nil {
			return err
		}
		for _, object := range page.Items {
			c.Masker().Object(object)
			visit(evidence.Keep(object))
		}
		if page.Metadata.Continue == "" {
			return nil
		}
		call.Query.Set("continue", page.Metadata.Continue)
	}
}
