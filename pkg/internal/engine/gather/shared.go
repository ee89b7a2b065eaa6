package gather

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

const (
	// sharedFor is how long a read serves the re-checks of other pods.
	sharedFor = time.Second
	// renewAhead is how long before its end one reader makes a read again, so that the others need not stop for it.
	renewAhead = 250 * time.Millisecond
)

// Shared lets the re-checks of many pods share their reads. It is safe for concurrent use.
type Shared struct {
	// WholeLists reads a list in place of each single object, which pays once there are many pods.
	WholeLists bool
	// AllNamespaces reads each list for the whole cluster, where the user may.
	AllNamespaces bool
	// Sparing reads a slow list less often, so that it takes about a tenth of the time.
	Sparing bool

	mutex sync.Mutex
	reads map[evidence.Request]*sharedRead
}

type sharedRead struct {
	// reading is held for as long as the read is being made.
	reading sync.Mutex
	latest  atomic.Pointer[sharedAnswer]
}

type sharedAnswer struct {
	listing *evidence.Listing
	expires time.Time
}

// validFor is nil unless the latest answer holds for that much longer.
func (s *sharedRead) validFor(span time.Duration) *evidence.Listing {
	if answer := s.latest.Load(); answer != nil && time.Until(answer.expires) >= span {
		return answer.listing
	}
	return nil
}

// ReadShared is Read, unless another reader has just made the same read.
func (r *Reader) ReadShared(ctx context.Context, request evidence.Request) *evidence.Listing {
	if r.Shared == nil {
		return r.Read(ctx, request)
	}
	read := r.Shared.entry(request)
	if !read.reading.TryLock() {
		if listing := read.validFor(0); listing != nil {
			return listing
		}
		read.reading.Lock()
	}
	defer read.reading.Unlock()
	if listing := read.validFor(renewAhead); listing != nil {
		return listing
	}
	start := time.Now()
	listing := r.Read(ctx, request)
	lifetime := sharedFor
	if r.Shared.Sparing && listing.Err == nil {
		lifetime = max(lifetime, 9*time.Since(start))
	}
	read.latest.Store(&sharedAnswer{listing, time.Now().Add(lifetime)})
	return listing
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
