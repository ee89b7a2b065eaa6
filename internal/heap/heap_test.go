package heap

import (
	"context"
	"testing"
)

func TestGarbageFillsTheBudget(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		liveMiB int
		outage  bool
		want    int
	}{
		{0, false, 100}, {25, false, 60}, {50, false, 25}, {60, false, 100},
		{50, true, 100}, {100, true, 55}, {1000, true, 25},
	} {
		l := &limiter{}
		if c.outage {
			ExpectOutage(context.WithValue(t.Context(), limiterKey{}, l))
		}
		if got := l.percent(c.liveMiB << 20); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
