package kube

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
)

// MaxConflicts bounds the chase after an object that changes between every read and write.
const MaxConflicts = 5

const (
	firstPause  = 200 * time.Millisecond
	longestWait = 5 * time.Second

	// Faults are retried for long enough to outlast a restart of the API server.
	faultTries    = 9
	faultPatience = 30 * time.Second
	// A credential plugin renews its token at the first 401.
	credentialTries = 3
	// Throttling is no fault, so it is borne while any request still gets through.
	throttleSilence  = time.Minute
	throttlePatience = 10 * time.Minute
)

// Retry repeats try while it fails for a passing reason, within bounds. It returns try's last
// error, and starts no try after ctx ends.
func (c *Client) Retry(ctx context.Context, try func() error) error {
	start, faults := time.Now(), 0
	for {
		err := try()
		if !Transient(err) {
			return err
		}
		lastSuccess := c.lastSuccess.Load()
		pause := min(firstPause<<faults, longestWait)
		if seconds, told := apierrors.SuggestsClientDelay(err); told {
			pause = max(pause, min(time.Duration(seconds)*time.Second, faultPatience))
		}
		if apierrors.IsTooManyRequests(err) {
			quietSince := start
			if lastSuccess != nil && lastSuccess.After(start) {
				quietSince = *lastSuccess
			}
			if time.Since(quietSince) > throttleSilence || time.Since(start) > throttlePatience {
				return fmt.Errorf("the API server kept throttling: %w", err)
			}
			pause = max(pause, time.Second)
		} else if faults++; faults >= triesFor(err, lastSuccess != nil) || faults > 2 && time.Since(start) > faultPatience {
			return err
		}
		if !Sleep(ctx, wait.Jitter(pause, 0.2)) {
			return err
		}
	}
}

// triesFor gives up sooner on a server that has never answered: a wrong address is likelier than
// a fault, and the user is waiting.
func triesFor(err error, everAnswered bool) int {
	switch {
	case apierrors.IsUnauthorized(err):
		return credentialTries
	case everAnswered || statusCode(err) != 0:
		return faultTries
	}
	return 2
}

// Sleep reports whether d passed before ctx ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return ctx.Err() == nil
	}
}
