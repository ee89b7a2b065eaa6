package kube

import (
	"context"
	"os"
	"strings"
	"sync"
	"time"

	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/kubectl/pkg/kuberc"
)

// loginRetryAfter is how long a failed credential plugin is left alone.
const loginRetryAfter = 5 * time.Second

// LoginError is a credential plugin that failed. The request that needed it was never sent.
type LoginError struct{ cause string }

func (e *LoginError) Error() string { return "cannot log in: " + e.cause }

// login runs the kubeconfig's credential plugin ahead of a request. client-go would run it inside
// the request, where a slow login uses up the timeout and a failed one looks like the network.
type login struct {
	mutex    sync.Mutex
	failure  error
	failedAt time.Time
}

// loginOnly marks a request that is answered locally, once it has passed client-go's credentials.
type loginOnly struct{}

// Login returns once there are credentials, however long that takes. They are cached, so it is
// usually free.
func (c *Client) Login(ctx context.Context) error {
	if c.login == nil {
		return nil
	}
	c.login.mutex.Lock()
	defer c.login.mutex.Unlock()
	if c.login.failure != nil && time.Since(c.login.failedAt) < loginRetryAfter {
		return c.login.failure
	}
	start := time.Now()
	request := c.small.Get().AbsPath(versionPath).MaxRetries(0)
	err := request.Do(context.WithValue(context.WithoutCancel(ctx), loginOnly{}, true)).Error()
	c.login.failure = asLoginError(err)
	c.login.failedAt = time.Now()
	c.trace.login(time.Since(start), c.login.failure)
	return c.login.failure
}

// asLoginError is nil for any other error. client-go gives this one no type.
func asLoginError(err error) error {
	if err == nil || statusCode(err) != 0 {
		return nil
	}
	if _, cause, found := strings.Cut(err.Error(), "getting credentials: "); found {
		return &LoginError{cause}
	}
	return nil
}

// pluginPolicy is the kuberc's rule for which credential plugins may run.
func pluginPolicy(warn func(string)) (clientcmdapi.PluginPolicy, error) {
	var policy clientcmdapi.PluginPolicy
	if os.Getenv("KUBECTL_KUBERC") == "false" {
		return policy, nil
	}
	var warnings strings.Builder
	preference, err := kuberc.DefaultGetPreferences("", &warnings)
	if warnings.Len() > 0 && warn != nil {
		warn(warnings.String())
	}
	if err != nil || preference == nil {
		return policy, err
	}
	policy.PolicyType = clientcmdapi.PolicyType(preference.CredentialPluginPolicy)
	for _, entry := range preference.CredentialPluginAllowlist {
		policy.Allowlist = append(policy.Allowlist, clientcmdapi.AllowlistEntry(entry))
	}
	return policy, nil
}
