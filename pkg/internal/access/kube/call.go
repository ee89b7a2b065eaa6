package kube

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
)

// Verb is an API verb, as RBAC names it.
type Verb string

// The verbs that podgc uses.
const (
	Get    Verb = "get"
	List   Verb = "list"
	Create Verb = "create"
	Patch  Verb = "patch"
	Delete Verb = "delete"
)

// interruptGrace is how long a change that is already on its way may take to be answered after
// an interrupt, so that its result is known.
const interruptGrace = 5 * time.Second

const preferProtobuf = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON

// Call is one request. The zero GroupVersion is the core group.
type Call struct {
	Verb Verb
	schema.GroupVersion
	Resource, Subresource string
	Namespace, Name       string
	// Path replaces all of the above for what is no resource, such as /version.
	Path  string
	Query url.Values
	// Body is sent as JSON, and as a merge patch for Patch.
	Body runtime.Object
	// Silence is how long a stream may send nothing, if not the default.
	Silence time.Duration
	// MetadataOnly asks the server to leave out all but each object's metadata.
	MetadataOnly bool
	// AsJSON asks for a stream in JSON alone.
	AsJSON bool
}

func (call Call) request(via *rest.RESTClient, accept string) (*rest.Request, error) {
	methods := map[Verb]string{Create: http.MethodPost, Patch: http.MethodPatch, Delete: http.MethodDelete}
	// client-go's own retries would sit on a budget's 429 for 100 s, and hide lost answers.
	request := via.Verb(cmp.Or(methods[call.Verb], http.MethodGet)).MaxRetries(0).SetHeader("Accept", accept)
	switch {
	case call.Path != "":
		request.AbsPath(call.Path)
	case call.Group == "":
		request.AbsPath("api", "v1").Resource(call.Resource)
	default:
		request.AbsPath("apis", call.Group, call.Version).Resource(call.Resource)
	}
	request.NamespaceIfScoped(call.Namespace, call.Namespace != "")
	if call.Name != "" {
		request.Name(call.Name)
	}
	if call.Subresource != "" {
		request.SubResource(call.Subresource)
	}
	for key := range call.Query {
		if value := call.Query.Get(key); value != "" {
			request.Param(key, value)
		}
	}
	if call.Body == nil {
		return request, request.Error()
	}
	contentType := runtime.ContentTypeJSON
	if call.Verb == Patch {
		contentType = string(types.MergePatchType)
	}
	body, err := json.Marshal(call.Body)
	return request.SetHeader("Content-Type", contentType).Body(body), cmp.Or(err, request.Error())
}

// AwaitTurn waits for the --qps limiter and for a login. Once and Do call it. A caller of Send
// calls it earlier, before the read that its change relies on.
func (c *Client) AwaitTurn(ctx context.Context) error {
	if err := cmp.Or(c.limiter.Wait(ctx), ctx.Err()); err != nil {
		return err
	}
	return c.Login(ctx)
}

// Once sends the call one time and decodes the answer. If into is nil, the answer is only checked.
func (c *Client) Once(ctx context.Context, call Call, into runtime.Object) error {
	if err := c.AwaitTurn(ctx); err != nil {
		return err
	}
	return c.Send(ctx, call, into)
}

// Do is Once with retries, for calls that may be repeated.
func (c *Client) Do(ctx context.Context, call Call, into runtime.Object) error {
	return c.Retry(ctx, func() error { return c.Once(ctx, call, into) })
}

// Send is Once without the wait for a turn. An answer into *runtime.Unknown stays raw JSON.
func (c *Client) Send(ctx context.Context, call Call, into runtime.Object) error {
	_, wantsJSON := into.(*runtime.Unknown)
	accept := preferProtobuf
	if wantsJSON {
		accept = runtime.ContentTypeJSON
	}
	request, err := call.request(c.small, accept)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}

	parent := ctx
	if call.Verb != Get && call.Verb != List {
		parent = context.WithoutCancel(ctx)
	}
	limited, cancel := context.WithTimeout(parent, c.requestTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(interruptGrace, cancel) })()

	givenUp := c.shared.givenUp.Load()
	result := request.Do(limited)
	err = result.Error()
	if err != nil && limited.Err() == nil && statusCode(err) == 0 && c.shared.givenUp.Load() > givenUp {
		// Another request's timeout closed the connection, so the cause is the server's silence.
		err = errors.Join(errSilent, err)
	}
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		c.shared.closeSilent(c.requestTimeout / 2)
		utilnet.CloseIdleConnectionsFor(c.large.Client.Transport)
	}
	if body, _ := result.Raw(); err == nil && !decodeAnswer(call, body, into) {
		err = &ForeignAnswerError{Server: c.Server}
	}
	return c.judge(err, c.requestTimeout)
}
