package parallel_test

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

func TestAPanicReachesTheCaller(t *testing.T) {
	var done atomic.Int32
	err := parallel.Recover(func() error {
		workers := parallel.Limited(1)
		workers.Go(func() { panic("on purpose") })
		workers.Go(func() { done.Add(1) })
		workers.Wait()
		return nil
	})
	var panicked *parallel.PanicError
	if !errors.As(err, &panicked) || panicked.Message != "on purpose" || done.Load() != 1 {
		t.Fatalf("got %v after %d other functions", err, done.Load())
	}
	if !strings.Contains(panicked.Stack, "TestAPanicReachesTheCaller.func") {
		t.Errorf("the stack is not that of the panic:\n%s", panicked.Stack)
	}
}
