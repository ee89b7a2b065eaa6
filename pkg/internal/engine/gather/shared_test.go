package gather_test

import (
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
)

func TestASharedReadServesWhileItIsRenewedAndNeverPastItsSecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := scripted.New()
		server.Set("namespaces")
		var requests atomic.Int32
		answer := make(chan struct{})
		server.Before = func(http.ResponseWriter, *http.Request) bool {
			if requests.Add(1) > 1 {
				<-answer
			}
			return false
		}
		cluster, err := server.Cluster()
		if err != nil {
			t.Fatal(err)
		}
		shared := &gather.Shared{}
		read := func() *evidence.Listing {
			reader := gather.New(cluster.Source)
			reader.Shared = shared
			return reader.ReadShared(t.Context(), evidence.Request{Kind: evidence.Namespaces})
		}

		first := read()
		time.Sleep(700 * time.Millisecond)
		if first.Err != nil || read() != first {
			t.Fatalf("a young read is not shared: %v", first.Err)
		}
		time.Sleep(100 * time.Millisecond)
		renewed := make(chan *evidence.Listing, 1)
		go func() { renewed <- read() }()
		synctest.Wait()
		if requests.Load() != 2 || read() != first {
			t.Errorf("after %d requests, the read does not serve beside its renewal", requests.Load())
		}
		time.Sleep(201 * time.Millisecond)
		go close(answer)
		if late := read(); late == first || late != <-renewed || requests.Load() != 2 {
			t.Errorf("after %d requests, a reader did not wait for the renewal of a read that had ended", requests.Load())
		}
	})
}
