// Package kube talks to the API server: one connection, requests that time out, and retries that
// podgc itself controls.
package kube

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/flowcontrol"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

const (
	defaultRequestTimeout = 20 * time.Second
	// A server can take long to begin a list of the whole cluster.
	defaultStreamSilence = 60 * time.Second
	// nearRoundTrip shows a server on the same network, which takes longer to compress a list than to send it.
	nearRoundTrip = 5 * time.Millisecond
)

// Client is a connection to one cluster. It is safe for concurrent use.
type Client struct {
	// Context and User are the kubeconfig's names, and empty inside a pod.
	Context, User string
	Server        string
	// Namespace is the one that -n, the context or the surrounding pod gives.
	Namespace string
	// Masker has been applied to the server's errors and warnings.
	Masker mask.Masker

	// Many small requests share one HTTP/2 connection. Large answers come over HTTP/1.1, which
	// costs the server far less to write.
	small, large *rest.RESTClient
	shared       connections
	clock        clock
	// login is nil without a credential plugin.
	login *login
	trace Trace
	// mapper is built only once a custom resource is asked for.
	mapper func() (meta.RESTMapperWithContext, error)

	limiter        flowcontrol.RateLimiter
	requestTimeout time.Duration
	streamSilence  time.Duration
	lastSuccess    atomic.Pointer[time.Time]
	version        atomic.Pointer[utilversion.Version]
	// near is set once the server has answered within nearRoundTrip.
	near atomic.Bool
}

// Options tune a connection.
type Options struct {
	// QPS caps the requests a second. 0 leaves the pace to the server.
	QPS float32
	// Context, if set, takes the place of the one that the flags or the kubeconfig name.
	Context string
	// Warn receives the server's warnings.
	Warn func(string)
	// ClockSkew is told, once, how far the local clock is ahead if the two differ by over a minute.
	ClockSkew func(ahead time.Duration)
	Trace     Trace
	Masker    mask.Masker
	// Transport, if set, takes the place of the network.
	Transport http.RoundTripper
}

// Connect reads the configuration. It sends no request.
func Connect(flags *genericclioptions.ConfigFlags, options Options) (*Client, error) {
	timeout, err := clientcmd.ParseTimeout(*flags.Timeout)
	if err != nil || timeout < 0 {
		return nil, fmt.Errorf("--request-timeout %q is not a duration such as 30s or 2m", *flags.Timeout)
	}
	// Left in place it would cut long lists short, and switch off the in-cluster configuration.
	typedTimeout, typedContext, chosen := flags.Timeout, flags.Context, cmp.Or(options.Context, *flags.Context)
	flags.Timeout, flags.Context = nil, &chosen
	loader := flags.ToRawKubeConfigLoader()
	flags.Timeout, flags.Context = typedTimeout, typedContext

	config, err := loader.ClientConfig()
	if err != nil && !clientcmd.IsEmptyConfig(err) {
		return nil, fmt.Errorf("cannot use the kubeconfig: %w", err)
	}
	kubeconfig, _ := loader.RawConfig() // loaded above
	c := &Client{
		Context:        cmp.Or(chosen, kubeconfig.CurrentContext),
		Masker:         options.Masker,
		trace:          options.Trace,
		limiter:        flowcontrol.NewFakeAlwaysRateLimiter(),
		requestTimeout: cmp.Or(timeout, defaultRequestTimeout),
		streamSilence:  cmp.Or(timeout, defaultStreamSilence),
	}
	clusterName := *flags.ClusterName
	if current := kubeconfig.Contexts[c.Context]; current != nil {
		c.User, clusterName = cmp.Or(*flags.AuthInfoName, current.AuthInfo), cmp.Or(clusterName, current.Cluster)
	}
	// client-go falls back on localhost:8080, where anything at all may listen.
	if err != nil || config.Host == clientcmd.ClusterDefaults.Server && *flags.APIServer == "" && kubeconfig.Clusters[clusterName] == nil {
		if len(kubeconfig.Contexts) > 0 {
			return nil, errors.New("the kubeconfig has no current context with a cluster; pass --context")
		}
		return nil, errors.New("no kubeconfig found; set KUBECONFIG, pass --kubeconfig, or read a dump with -f")
	}
	if c.Namespace, _, err = loader.Namespace(); err != nil {
		return nil, fmt.Errorf("cannot use the kubeconfig: %w", err)
	}
	if options.QPS > 0 {
		c.limiter = flowcontrol.NewTokenBucketRateLimiter(options.QPS, 1)
	}
	if config.ExecProvider != nil {
		c.login = &login{}
		if config.ExecProvider.PluginPolicy, err = pluginPolicy(options.Warn); err != nil {
			return nil, err
		}
	}
	c.Server = config.Host
	if address, err := url.Parse(config.Host); err == nil {
		c.Server = address.Redacted()
	}

	config.UserAgent = "kubectl-podgc/" + version.String()
	config.QPS = -1
	config.GroupVersion = &corev1.SchemeGroupVersion
	config.NegotiatedSerializer = scheme.Codecs.WithoutConversion()
	config.WarningHandlerWithContext = rest.WarningHandlerWithContext(&warnings{warn: options.Warn, masker: options.Masker})
	c.clock.warn, config.Dial = options.ClockSkew, c.shared.dial
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return headerReader{cmp.Or(options.Transport, next), c}
	})
	forDiscovery := rest.CopyConfig(config)
	c.mapper = sync.OnceValues(func() (meta.RESTMapperWithContext, error) { return newMapper(forDiscovery) })
	if c.small, err = rest.RESTClientFor(config); err == nil {
		config.NextProtos, config.Dial = []string{"http/1.1"}, nil
		c.large, err = rest.RESTClientFor(config)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the kubeconfig: %w", err)
	}
	return c, nil
}

// Place names the cluster in a sentence.
func (c *Client) Place() string {
	if c.Context == "" {
		return "cluster " + c.Server
	}
	return "context " + c.Context
}

// warnings passes on the server's warnings, without repeating one for every pod.
type warnings struct {
	warn   func(string)
	masker mask.Masker
	last   atomic.Value
}

func (w *warnings) HandleWarningHeaderWithContext(_ context.Context, _ int, _, message string) {
	if w.warn != nil && w.last.Swap(message) != message {
		w.warn(w.masker.Text(message))
	}
}
