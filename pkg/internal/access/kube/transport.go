package kube

import (
	"context"
	"maps"
	"net"
	"net/http"
	"net/http/httptrace"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// connections dials, and remembers when each of its connections last received anything.
type connections struct {
	mutex sync.Mutex
	open  map[*connection]struct{}
	// givenUp counts the connections that closeSilent has closed.
	givenUp atomic.Int64
}

type connection struct {
	net.Conn
	pool     *connections
	lastRead atomic.Pointer[time.Time]
}

func (p *connections) dial(ctx context.Context, network, address string) (net.Conn, error) {
	const patience = 30 * time.Second // client-go's own setting
	raw, err := (&net.Dialer{Timeout: patience, KeepAlive: patience}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	conn := &connection{Conn: raw, pool: p}
	conn.lastRead.Store(new(time.Now()))
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.open == nil {
		p.open = map[*connection]struct{}{}
	}
	p.open[conn] = struct{}{}
	return conn, nil
}

// closeSilent makes the next request dial again. HTTP/2 would go on using a dead connection for
// longer than podgc retries.
func (p *connections) closeSilent(silence time.Duration) {
	p.mutex.Lock()
	open := slices.Collect(maps.Keys(p.open))
	p.mutex.Unlock()
	for _, conn := range open {
		if time.Since(*conn.lastRead.Load()) >= silence {
			p.givenUp.Add(1)
			_ = conn.Close() // The connection is given up, so its last words do not matter.
		}
	}
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.lastRead.Store(new(time.Now()))
	}
	return n, err
}

func (c *connection) Close() error {
	c.pool.mutex.Lock()
	delete(c.pool.open, c)
	c.pool.mutex.Unlock()
	return c.Conn.Close()
}

// headerReader looks at the headers of every answer, which client-go does not pass on.
type headerReader struct {
	next   http.RoundTripper
	client *Client
}

// WrappedRoundTripper lets client-go reach the transport to close its idle connections.
func (h headerReader) WrappedRoundTripper() http.RoundTripper { return h.next }

func (h headerReader) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Context().Value(loginOnly{}) != nil {
		return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody, Request: request}, nil
	}
	began := time.Now()
	// The round trip is timed from when there is a connection, since a handshake takes several.
	connected := began
	timed := httptrace.WithClientTrace(request.Context(), &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected = time.Now() }})
	response, err := h.next.RoundTrip(request.WithContext(timed))
	h.client.trace.request(request, response, err, time.Since(began))
	if err == nil && turnsIntoGet(request, response) {
		_ = response.Body.Close()
		return nil, &ForeignAnswerError{Server: h.client.Server, Redirect: response.StatusCode}
	}
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		return response, err
	}
	if time.Since(connected) < nearRoundTrip {
		h.client.near.Store(true)
	}
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		_ = response.Body.Close()
		return nil, &ForeignAnswerError{Server: h.client.Server}
	}
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		h.client.clock.observe(date)
	}
	return response, nil
}

// turnsIntoGet reports whether Go would follow the redirect of a change with a GET, whose 200
// would pass for success.
func turnsIntoGet(request *http.Request, response *http.Response) bool {
	dropsMethod := []int{http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther}
	return request.Method != http.MethodGet && slices.Contains(dropsMethod, response.StatusCode)
}
