package kube

import (
	"sync/atomic"
	"time"
)

// clock follows the server's time by the Date header of its answers.
type clock struct {
	// ahead is how far the local clock is ahead of the server's, in nanoseconds.
	ahead  atomic.Int64
	warned atomic.Bool
	warn   func(ahead time.Duration)
}

func (c *clock) observe(date time.Time) {
	// The header has whole seconds, so the server's time is up to a second later than it says.
	ahead := time.Since(date.Add(time.Second))
	c.ahead.Store(int64(ahead))
	if ahead.Abs() > time.Minute && c.warn != nil && !c.warned.Swap(true) {
		c.warn(ahead)
	}
}

// Now is the earlier of the local time and the server's, so that a wrong clock makes no pod
// look older than it is.
func (c *Client) Now() time.Time {
	return time.Now().Add(-time.Duration(max(0, c.clock.ahead.Load())))
}
