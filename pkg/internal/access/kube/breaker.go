package kube

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
)

// maxFailuresInARow ends a run on a server that calls itself ready but fails every change.
const maxFailuresInARow = 100

// Breaker ends a run of many changes early when the server is plainly down.
type Breaker struct {
	client  *Client
	cancel  context.CancelFunc
	inARow  atomic.Int32
	tripped atomic.Pointer[error]
}

// Guard returns a context that the breaker cancels when it trips.
func (c *Client) Guard(ctx context.Context) (context.Context, *Breaker) {
	ctx, cancel := context.WithCancel(ctx)
	return ctx, &Breaker{client: c, cancel: cancel}
}

// Note takes the final error of one change, after its retries.
func (b *Breaker) Note(ctx context.Context, err error) {
	if errors.As(err, new(*LoginError)) {
		b.trip(err)
	}
	if !Transient(err) {
		b.inARow.Store(0)
		return
	}
	// One pod's failure, such as a broken webhook in its namespace, must not stop the others.
	probe := b.client.Once(ctx, Call{Verb: Get, Path: "/readyz"}, &runtime.Unknown{})
	down := Transient(probe) || apierrors.IsTooManyRequests(err) || b.inARow.Add(1) >= maxFailuresInARow
	if down && ctx.Err() == nil {
		b.trip(err)
	}
}

func (b *Breaker) trip(err error) {
	b.tripped.CompareAndSwap(nil, new(fmt.Errorf("stopped early: %w", err)))
	b.cancel()
}

// Close returns why the breaker tripped, if it did.
func (b *Breaker) Close() error {
	b.cancel()
	if err := b.tripped.Load(); err != nil {
		return *err
	}
	return nil
}
