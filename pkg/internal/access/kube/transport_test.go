package kube

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
)

// The first request's timeout closes the connection under the second.
func TestRequestsOnASilentConnectionReportNoAnswer(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	flags := genericclioptions.NewConfigFlags(false)
	flags.KubeConfig, flags.APIServer, flags.Insecure, flags.Timeout = new(os.DevNull), &server.URL, new(true), new("2s")
	flags.BearerToken = new("token")
	client, err := Connect(flags, Options{})
	if err != nil {
		t.Fatal(err)
	}
	var requests sync.WaitGroup
	for _, delay := range []time.Duration{0, 500 * time.Millisecond} {
		requests.Go(func() {
			time.Sleep(delay)
			err := client.Send(t.Context(), Call{Verb: Get, Path: "/readyz"}, &runtime.Unknown{})
			if !Transient(err) || !MayHaveActed(err) || !strings.HasPrefix(err.Error(), "no answer from "+server.URL) {
				t.Errorf("the request sent after %s gave: %v", delay, err)
			}
		})
	}
	requests.Wait()
}
