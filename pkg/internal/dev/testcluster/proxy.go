package testcluster

import (
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
)

// Fault stands between a client and the API server. It passes a request on by calling server.
type Fault func(w http.ResponseWriter, r *http.Request, server http.Handler)

// Proxy is a front to the API server that misbehaves on demand and records every request.
type Proxy struct {
	*httptest.Server
	// Config connects through the proxy, which acts as the administrator.
	Config *rest.Config

	mutex    sync.Mutex
	requests []*http.Request
}

// NewProxy serves on loopback for as long as the test lasts. A nil fault only records.
func (c *Cluster) NewProxy(t testing.TB, fault Fault) *Proxy {
	t.Helper()
	target, err := url.Parse(c.Config.Host)
	Must(t, err)
	transport, err := rest.TransportFor(c.Config)
	Must(t, err)
	quiet := log.New(io.Discard, "", 0)
	server := &httputil.ReverseProxy{Transport: transport, ErrorLog: quiet, FlushInterval: -1, Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.Out.Header.Del("Authorization")
	}}

	p := &Proxy{}
	p.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.mutex.Lock()
		p.requests = append(p.requests, r.Clone(r.Context()))
		p.mutex.Unlock()
		if fault == nil {
			server.ServeHTTP(w, r)
		} else {
			fault(w, r, server)
		}
	}))
	p.Server.Config.ErrorLog, p.EnableHTTP2 = quiet, true
	p.StartTLS()
	t.Cleanup(p.Kill)
	p.Config = &rest.Config{Host: p.URL, BearerToken: "unchecked"}
	p.Config.CAData = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.Certificate().Raw})
	return p
}

// Kill stops listening and resets every connection.
func (p *Proxy) Kill() {
	_ = p.Listener.Close() // may be closed already
	p.CloseClientConnections()
}

// Requests lists the requests so far that pass the test.
func (p *Proxy) Requests(test func(*http.Request) bool) []*http.Request {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(p.requests), func(r *http.Request) bool { return !test(r) })
}
