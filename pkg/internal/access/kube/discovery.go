package kube

import (
	"context"
	"errors"
	"strings"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"k8s.io/klog/v2"
)

// ErrNoSuchKind is a kind that the server does not serve.
var ErrNoSuchKind = errors.New("the server has no such kind")

// newMapper reads the server's kinds at the first question, once.
func newMapper(config *rest.Config) (meta.RESTMapperWithContext, error) {
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	cached := memory.NewMemCacheClientWithContext(client)
	return restmapper.NewShortcutExpanderWithContext(restmapper.NewDeferredDiscoveryRESTMapperWithContext(cached), cached, nil), nil
}

// Mapping finds a kind under any spelling that kubectl takes, such as ro, rollouts or Rollout.argoproj.io.
func (c *Client) Mapping(ctx context.Context, spelling string) (*meta.RESTMapping, error) {
	mapper, err := c.mapper()
	if err != nil {
		return nil, err
	}
	// The library logs each API group that does not answer, which is no concern of the user's.
	ctx, cancel := context.WithTimeout(klog.NewContext(ctx, logr.Discard()), c.requestTimeout)
	defer cancel()
	withVersion, withoutVersion := schema.ParseResourceArg(strings.ToLower(spelling))
	kind, err := mapper.KindForWithContext(ctx, withoutVersion.WithVersion(""))
	if meta.IsNoMatchError(err) && withVersion != nil {
		kind, err = mapper.KindForWithContext(ctx, *withVersion)
	}
	switch {
	case meta.IsNoMatchError(err):
		return nil, ErrNoSuchKind
	case err != nil:
		return nil, c.judge(err, c.requestTimeout)
	}
	return mapper.RESTMappingWithContext(ctx, kind.GroupKind(), kind.Version)
}
