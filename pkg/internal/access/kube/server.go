package kube

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apimachinery/pkg/version"
)

const versionPath = "/version"

// Version is the server's version, asked for once. It is nil if the server will not say.
func (c *Client) Version(ctx context.Context) (*utilversion.Version, error) {
	if known := c.version.Load(); known != nil {
		return known, nil
	}
	var answer runtime.Unknown
	err := c.Do(ctx, Call{Verb: Get, Path: versionPath}, &answer)
	if Unsettled(err) || ctx.Err() != nil {
		return nil, cmp.Or(err, ctx.Err())
	}
	var info version.Info
	if json.Unmarshal(answer.Raw, &info) == nil {
		parsed, _ := utilversion.ParseGeneric(info.GitVersion)
		c.version.Store(parsed)
	}
	return c.version.Load(), nil
}

// Require returns an error if the server says that the user may not make the call. A server that
// cannot say will judge the call itself.
func (c *Client) Require(ctx context.Context, call Call) error {
	allowed, err := c.review(ctx, call)
	if errors.As(err, new(*LoginError)) {
		return err
	}
	if err != nil || allowed {
		return ctx.Err()
	}
	resource := strings.TrimSuffix(call.Resource+"/"+call.Subresource, "/")
	if call.Namespace == "" {
		return fmt.Errorf("you may not %s %s in all namespaces", call.Verb, resource)
	}
	return fmt.Errorf("you may not %s %s in namespace %s", call.Verb, resource, call.Namespace)
}

// Allowed is true only if the server says so.
func (c *Client) Allowed(ctx context.Context, call Call) bool {
	allowed, _ := c.review(ctx, call)
	return allowed
}

func (c *Client) review(ctx context.Context, call Call) (allowed bool, err error) {
	review := &authorizationv1.SelfSubjectAccessReview{}
	review.Spec.ResourceAttributes = &authorizationv1.ResourceAttributes{
		Verb: string(call.Verb), Group: call.Group, Resource: call.Resource, Subresource: call.Subresource,
		Namespace: call.Namespace, Name: call.Name,
	}
	ask := Call{Verb: Create, GroupVersion: authorizationv1.SchemeGroupVersion, Resource: "selfsubjectaccessreviews", Body: review}
	var answer authorizationv1.SelfSubjectAccessReview
	err = c.Do(ctx, ask, &answer)
	return answer.Status.Allowed, err
}

// RequireAll is Require for many calls of one kind. It asks once for each namespace, and not
// even that if the right holds for the whole cluster.
func (c *Client) RequireAll(ctx context.Context, calls []Call) error {
	type scope struct{ namespace, resource string }
	asked := map[scope]bool{}
	severalNamespaces := slices.ContainsFunc(calls, func(call Call) bool { return call.Namespace != calls[0].Namespace })
	for _, call := range calls {
		here, everywhere := scope{call.Namespace, call.Resource}, scope{"", call.Resource}
		if _, tried := asked[everywhere]; !tried && severalNamespaces {
			wide := call
			wide.Namespace, wide.Name = "", ""
			asked[everywhere] = c.Require(ctx, wide) == nil
		}
		if asked[here] || asked[everywhere] {
			continue
		}
		if err := c.Require(ctx, call); err != nil {
			return err
		}
		asked[here] = true
	}
	return nil
}

// WhoAmI is the user's name at the server, or in the kubeconfig where the server (before 1.28)
// cannot say.
func (c *Client) WhoAmI(ctx context.Context) string {
	var answer authenticationv1.SelfSubjectReview
	ask := Call{Verb: Create, GroupVersion: authenticationv1.SchemeGroupVersion, Resource: "selfsubjectreviews", Body: &authenticationv1.SelfSubjectReview{}}
	if err := c.Do(ctx, ask, &answer); err != nil {
		return cmp.Or(c.User, "a user that the server does not name")
	}
	return answer.Status.UserInfo.Username
}

// Identity tells one cluster from another.
type Identity struct {
	Server string
	// UID is that of the namespace kube-system. It is empty for a user who may not read that.
	UID types.UID
}

// Same goes by the address only where a UID is missing, since a cluster can have many addresses.
func (id Identity) Same(other Identity) bool {
	if id.UID != "" && other.UID != "" {
		return id.UID == other.UID
	}
	return id.Server == other.Server
}

// Identify fails only if the server does not answer.
func (c *Client) Identify(ctx context.Context) (Identity, error) {
	var system corev1.Namespace
	if err := c.Do(ctx, Call{Verb: Get, Resource: "namespaces", Name: metav1.NamespaceSystem}, &system); err != nil && !apierrors.IsForbidden(err) && !Absent(err) {
		return Identity{}, err
	}
	return Identity{c.Server, system.UID}, nil
}
