package main

import (
	"context"
	"net"
	"net/url"
	"time"
)

// delayed returns the address of a loopback relay to server that adds a round trip, as between a
// laptop and a cloud cluster. It lasts until ctx ends.
func delayed(ctx context.Context, server string, roundTrip time.Duration) (string, error) {
	target, err := url.Parse(server)
	if err != nil {
		return "", err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := new(net.Dialer).DialContext(ctx, "tcp", target.Host)
			if err != nil {
				_ = near.Close()
				continue
			}
			go relay(near, far, roundTrip/2)
			go relay(far, near, roundTrip/2)
		}
	}()
	return "https://" + listener.Addr().String(), nil
}

// relay delays each chunk without holding up the next, so it adds latency and no bandwidth limit.
func relay(from, to net.Conn, delay time.Duration) {
	type chunk struct {
		data []byte
		due  time.Time
	}
	inFlight := make(chan chunk, 4096)
	defer close(inFlight)
	go func() {
		defer to.Close()
		for c := range inFlight {
			time.Sleep(time.Until(c.due))
			_, _ = to.Write(c.data) // the other direction sees the close
		}
	}()
	buffer := make([]byte, 256<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		inFlight <- chunk{append([]byte(nil), buffer[:n]...), time.Now().Add(delay)}
	}
}
