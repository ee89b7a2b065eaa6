package evidence

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

// Store is all that one run has read of one cluster. It is not safe for concurrent use.
type Store struct {
	// OfFiles says that it is of a dump, from which no pod can be removed.
	OfFiles bool
	// Masker is for what rules quote from a spec. Messages and logs come masked from their source.
	Masker mask.Masker

	listings map[Kind]*shelf
	pending  sets.Set[Request]
	gaps     map[Request]error
	// waits counts the lookups that had to wait for a read.
	waits int
	// unread is empty, and stands for each listing that has yet to be read.
	unread Listing
	// remembered has what many pods would each work out alike. Each type of key has its own type of value.
	remembered map[any]any

	depth   Depth
	answers answers
}

// shelf has the listings of one kind. Lookups are very many, and this way most hash only their kind.
type shelf struct {
	all         *Listing
	byNamespace map[string]*Listing
	byName      map[objectName]*Listing
}

// NewStore knows nothing.
func NewStore() *Store {
	return &Store{listings: map[Kind]*shelf{}, pending: sets.New[Request](), gaps: map[Request]error{}, remembered: map[any]any{}}
}

// Fork is for lookups in another goroutine, while nothing is Put. It is not deepened, and nobody reads what it lacks.
func (s *Store) Fork() *Store {
	fork := NewStore()
	fork.OfFiles = s.OfFiles
	fork.Masker = s.Masker
	fork.listings = s.listings
	return fork
}

// Join takes over the gaps that a fork has met.
func (s *Store) Join(fork *Store) { maps.Copy(s.gaps, fork.gaps) }

// Put files the answer to a request.
func (s *Store) Put(request Request, listing *Listing) {
	of := s.listings[request.Kind]
	if of == nil {
		of = &shelf{byNamespace: map[string]*Listing{}, byName: map[objectName]*Listing{}}
		s.listings[request.Kind] = of
	}
	switch {
	case request.Name != "":
		of.byName[objectName{request.Namespace, request.Name}] = listing
	case request.Namespace != "":
		of.byNamespace[request.Namespace] = listing
	default:
		of.all = listing
	}
}

// TakePending returns what lookups have asked for and nobody has read yet, and forgets it.
func (s *Store) TakePending() []Request {
	var requests []Request
	for request := range s.pending {
		if s.find(request) == nil {
			requests = append(requests, request)
		}
	}
	clear(s.pending)
	return requests
}

// Final runs the lookups, and reports whether none of them had to wait for a read.
func (s *Store) Final(lookups func()) bool {
	before := s.waits
	lookups()
	return s.waits == before
}

// find returns the narrowest listing that covers the request, or nil.
func (s *Store) find(request Request) *Listing {
	of := s.listings[request.Kind]
	if of == nil {
		return nil
	}
	return cmp.Or(of.byName[objectName{request.Namespace, request.Name}], of.byNamespace[request.Namespace], of.all)
}

// Gap is a kind that a lookup needed, and that could not be read in that namespace.
type Gap struct {
	Kind      Kind
	Namespace string
	Err       error
}

// Gaps come in the order of the table, and then by namespace.
func (s *Store) Gaps() (gaps []Gap) {
	for request, err := range s.gaps {
		gaps = append(gaps, Gap{request.Kind, request.Namespace, err})
	}
	place := func(gap Gap) int {
		if gap.Kind.IsCustom() {
			return len(sharedTable())
		}
		return slices.IndexFunc(sharedTable(), func(row Row) bool { return row.Kind == gap.Kind })
	}
	slices.SortFunc(gaps, func(a, b Gap) int {
		return cmp.Or(place(a)-place(b), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace))
	})
	return gaps
}

// Namespace returns a namespace that has been read, or nil. Unlike a lookup, it asks for nothing.
func (s *Store) Namespace(name string) *corev1.Namespace {
	listing := s.find(Request{Kind: Namespaces, Name: name})
	if listing == nil {
		return nil
	}
	namespace, _ := listing.byName[objectName{name: name}].(*corev1.Namespace)
	return namespace
}

// CountNamespaces is known if all of them have been read. Unlike a lookup, it asks for nothing.
func (s *Store) CountNamespaces() (count int, known bool) {
	listing := s.find(Request{Kind: Namespaces})
	if listing == nil || listing.Err != nil {
		return 0, false
	}
	return len(listing.all), true
}
