package gather

import (
	"context"
	"sync"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// sharedFor is how long a read serves the re-checks of other pods.
const sharedFor = time.Second

// Shared lets the re-checks of many pods share their reads. It is safe for concurrent use.
type Shared struct {
	// WholeLists reads a list in place of each single object, which pays once there are many pods.
	WholeLists bool
	// AllNamespaces reads each list for the whole cluster, where the user may.
	AllNamespaces bool
	// Sparing reads a slow list less often, so that it takes at most a tenth of the time.
	Sparing bool

	mutex sync.Mutex
	reads map[evidence.Request]*sharedRead
}

type sharedRead struct {
	mutex   sync.Mutex
	listing *evidence.Listing
	expires time.Time
}

// ReadShared is Read, unless another reader has just made the same read.
func (r *Reader) ReadShared(ctx context.Context, request evidence.Request) *evidence.Listing {
	if r.Shared == nil {
		return r.Read(ctx, request)
	}
	read := r.Shared.entry(request)
	read.mutex.Lock()
	defer read.mutex.Unlock()
	if start := time.Now(); read.listing == nil || start.After(read.expires) {
		read.listing = r.Read(ctx, request)
		lifetime := sharedFor
		if r.Shared.Sparing && read.listing.Err == nil {
			lifetime = max(lifetime, 9*time.Since(start))
		}
		read.expires = time.Now().Add(lifetime)
	}
	return read.listing
}

func (s *Shared) entry(request evidence.Request) *sharedRead {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.reads == nil {
		s.reads = map[evidence.Request]*sharedRead{}
	}
	if s.reads[request] == nil {
		s.reads[request] = &sharedRead{}
	}
	return s.reads[request]
}
