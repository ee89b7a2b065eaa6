package keep_test

import (
	"fmt"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/keep"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestAMarkCountsUpTheChainOfOwners(t *testing.T) {
	const objects = `{kind: Namespace, metadata: {name: default}}
		{kind: ReplicaSet, metadata: {name: r, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web}]}}
		{kind: Deployment, metadata: {name: web, labels: {podgc/keep: '%s'}}}`
	owners := []podstate.Owner{{Kind: podstate.ReplicaSet, Name: "r"}}
	for value, marks := range map[string]int{"true": 1, "false": 0} {
		view := testscene.Scene{Objects: fmt.Sprintf(objects, value)}.Read(t).Store.View()
		if got := keep.Around("default", owners, view); len(got.Marks) != marks || len(got.Unread) > 0 {
			t.Errorf("%s: %+v", value, got)
		}
	}
	if got := keep.Around("default", owners, testscene.Scene{}.Read(t).Store.View()); len(got.Unread) == 0 {
		t.Errorf("with nothing read: %+v", got)
	}
}
