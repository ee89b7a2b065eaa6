package gather

import (
	"context"
	"sync"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// sharedFor is how long a read serves the re-checks of other pods.
const sharedFor = time.Second

// Shared lets the re-checks of many pods share their reads. It is safe for concurrent use.
type Shared struct {
	mutex sync.Mutex
	reads map[evidence.Request]*sharedRead
}

type sharedRead struct {
	mutex   sync.Mutex
	listing *evidence.Listing
	at      time.Time
}

// Read is the package's Read, unless another has just made the same read. A nil Shared always reads.
func (s *Shared) Read(ctx context.Context, from source.Source, request evidence.Request) *evidence.Listing {
	if s == nil {
		return Read(ctx, from, request)
	}
	read := s.entry(request)
	read.mutex.Lock()
	defer read.mutex.Unlock()
	if read.listing == nil || time.Since(read.at) > sharedFor {
		read.listing = Read(ctx, from, request)
		read.at = time.Now()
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
