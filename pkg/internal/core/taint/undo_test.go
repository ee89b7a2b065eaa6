package taint_test

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"pgregory.net/rapid"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
)

func anyList(t *rapid.T) []corev1.Toleration {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) corev1.Toleration {
		return corev1.Toleration{
			Key:               rapid.SampledFrom([]string{"", taint.NotReady.Key(), taint.Unreachable.Key(), "example.test/other"}).Draw(t, "key"),
			Operator:          rapid.SampledFrom([]corev1.TolerationOperator{"", corev1.TolerationOpExists, corev1.TolerationOpEqual}).Draw(t, "operator"),
			Value:             rapid.SampledFrom([]string{"", "x"}).Draw(t, "value"),
			Effect:            rapid.SampledFrom([]corev1.TaintEffect{"", corev1.TaintEffectNoExecute, corev1.TaintEffectNoSchedule}).Draw(t, "effect"),
			TolerationSeconds: rapid.Ptr(rapid.Int64Range(-1, 3), true).Draw(t, "seconds"),
		}
	}), 0, 5).Draw(t, "list")
}

func TestUndoRestoresTheFirstListAfterAnySettings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := anyList(t)
		list := first
		var record []taint.Edit
		for range rapid.IntRange(1, 4).Draw(t, "settings") {
			taints := rapid.SampledFrom([][]taint.Taint{taint.Taints(), {taint.NotReady}, {taint.Unreachable}}).Draw(t, "taints")
			next, edits := taint.Rewrite(list, taints, taint.Seconds(rapid.IntRange(0, 3).Draw(t, "stay")))
			list, record = next, taint.Chain(record, edits, list)
		}
		if undone := taint.Undo(list, record, false); !equality.Semantic.DeepEqual(undone.List, first) || len(undone.Edited) > 0 {
			t.Fatalf("%v became %+v", first, undone)
		}
		running := taint.Undo(list, record, true)
		if len(running.List) != len(list) || taint.SecondsOf(running.List) != taint.SecondsOf(first) {
			t.Fatalf("on a running pod, %v became %+v", first, running)
		}
	})
}

func TestUndoReportsAnyEditOfAnEntry(t *testing.T) {
	for name, edit := range map[string]func(*corev1.Toleration){
		"seconds":  func(t *corev1.Toleration) { t.TolerationSeconds = nil },
		"operator": func(t *corev1.Toleration) { t.Operator = corev1.TolerationOpEqual },
		"effect":   func(t *corev1.Toleration) { t.Effect = "" },
	} {
		list, edits := taint.Rewrite(nil, taint.Taints(), 30)
		edit(&list[0])
		if undone := taint.Undo(list, edits, false); !equality.Semantic.DeepEqual(undone.List, list[:1]) || !slices.Equal(undone.Edited, []taint.Taint{taint.NotReady}) {
			t.Errorf("after an edit of its %s: %+v", name, undone)
		}
	}
}
