package evidence

import (
	"io"
	"slices"
	"testing"
)

func TestAForkHandsBackItsGapsAndNothingElse(t *testing.T) {
	t.Parallel()
	store := NewStore()
	store.Put(Request{Kind: Nodes}, new(Listing).Finish(io.ErrUnexpectedEOF))
	fork := store.Fork()
	if !fork.Final(func() { fork.View().Node("a") }) {
		t.Error("the fork waited for nodes that had been tried")
	}
	if fork.Final(func() { fork.View().Families("shop") }) {
		t.Error("the fork did not wait for pods that were never read")
	}
	store.Join(fork)
	if gaps := store.Gaps(); !slices.Equal(gaps, []Gap{{Kind: Nodes, Err: io.ErrUnexpectedEOF}}) {
		t.Errorf("gaps: %v", gaps)
	}
	if pending := store.TakePending(); len(pending) > 0 {
		t.Errorf("pending: %v", pending)
	}
}
