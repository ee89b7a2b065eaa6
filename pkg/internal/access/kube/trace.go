package kube

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
)

// The levels of -v at which kubectl starts to show these.
const (
	traceRequests        = 6
	traceRequestHeaders  = 7
	traceResponseHeaders = 8
)

// Trace says how much of the traffic to tell. Bodies are never told, since pods hold secrets.
type Trace struct {
	Level int
	Print func(line string)
}

func (t Trace) request(request *http.Request, response *http.Response, err error, took time.Duration) {
	if t.Level < traceRequests {
		return
	}
	address := *request.URL
	address.User = nil
	outcome := fmt.Sprint(err)
	if err == nil {
		outcome = response.Status
	}
	t.Print(fmt.Sprintf("%s %s: %s in %s", request.Method, &address, outcome, took.Round(time.Millisecond)))
	if t.Level >= traceRequestHeaders {
		t.headers("> ", request.Header)
	}
	if t.Level >= traceResponseHeaders && err == nil {
		t.headers("< ", response.Header)
	}
}

// headers shows only values that are known to be harmless, since a gateway may put a credential in any other.
func (t Trace) headers(prefix string, headers http.Header) {
	harmless := []string{
		"Accept", "Accept-Encoding", "Audit-Id", "Cache-Control", "Content-Encoding", "Content-Length", "Content-Type",
		"Date", "Impersonate-Group", "Impersonate-User", "Retry-After", "Server", "User-Agent", "Via", "Warning",
		"X-Kubernetes-Pf-Flowschema-Uid", "X-Kubernetes-Pf-Prioritylevel-Uid",
	}
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		value := "<masked>"
		if slices.Contains(harmless, name) {
			value = strings.Join(headers[name], ", ")
		}
		t.Print("    " + prefix + name + ": " + value)
	}
}

func (t Trace) login(took time.Duration, err error) {
	// Cached credentials come back in microseconds.
	switch {
	case t.Level < traceRequests:
	case err != nil:
		t.Print("credential plugin: " + err.Error())
	case took > time.Millisecond:
		t.Print("credential plugin: ready in " + took.Round(time.Millisecond).String())
	}
}
