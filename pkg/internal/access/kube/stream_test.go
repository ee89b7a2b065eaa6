package kube

import (
	"crypto/tls"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"k8s.io/cli-runtime/pkg/genericclioptions"
)

// askedEncoding gives what the second list asks for, of a server that is this slow to shake hands and to answer.
func askedEncoding(t *testing.T, handshake, answer time.Duration) string {
	t.Helper()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(answer)
		_, _ = io.WriteString(w, r.Header.Get("Accept-Encoding"))
	}))
	server.TLS = &tls.Config{GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
		time.Sleep(handshake)
		return nil, nil
	}}
	server.StartTLS()
	defer server.Close()
	flags := genericclioptions.NewConfigFlags(false)
	flags.KubeConfig, flags.APIServer, flags.Insecure, flags.BearerToken = new(os.DevNull), &server.URL, new(true), new("token")
	client, err := Connect(flags, Options{})
	if err != nil {
		t.Fatal(err)
	}
	var asked []byte
	for range 2 {
		err := client.Stream(t.Context(), Call{Verb: List, Resource: "pods"}, func(body io.Reader) (err error) {
			asked, err = io.ReadAll(body)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return string(asked)
}

func TestListsFromAFarServerAreCompressed(t *testing.T) {
	t.Parallel()
	if asked := askedEncoding(t, 0, 2*nearRoundTrip); asked != "gzip" {
		t.Errorf("asked for %q", asked)
	}
}

// A busy machine can delay any one answer, so there are many tries.
func TestAHandshakeDoesNotMakeAServerFar(t *testing.T) {
	t.Parallel()
	for range 200 {
		if askedEncoding(t, 2*nearRoundTrip, 0) == "identity" {
			return
		}
	}
	t.Error("every list was asked for compressed")
}
