package taint

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
)

// Edit is what podgc did to one entry of a list. Before is nil for an entry that it added.
type Edit struct {
	Before *corev1.Toleration `json:"before"`
	After  corev1.Toleration  `json:"after"`
}

// Taint is the taint that the entry is for. It is empty for an edit that podgc cannot have made.
func (e Edit) Taint() Taint {
	for _, taint := range Taints() {
		isFor := func(t corev1.Toleration) bool { return t.Key == taint.Key() && t.Effect == corev1.TaintEffectNoExecute }
		if isFor(e.After) && isFor(*cmp.Or(e.Before, &e.After)) {
			return taint
		}
	}
	return ""
}

func same(a, b corev1.Toleration) bool { return equality.Semantic.DeepEqual(a, b) }

// Chain adds the later edits, which were made to the list, to the earlier ones. An entry that is
// edited again keeps its first Before, even if someone else changed it in between.
func Chain(earlier, later []Edit, list []corev1.Toleration) []Edit {
	chain := slices.Clone(earlier)
	for _, edit := range later {
		superseded := func(old Edit) bool {
			intact := slices.ContainsFunc(list, func(t corev1.Toleration) bool { return same(t, old.After) })
			return old.Taint() == edit.Taint() && (!intact || edit.Before != nil && same(*edit.Before, old.After))
		}
		if i := slices.IndexFunc(chain, superseded); i >= 0 {
			chain[i].After = edit.After
		} else {
			chain = append(chain, edit)
		}
	}
	return chain
}

// Undone is a list with edits taken back.
type Undone struct {
	List []corev1.Toleration
	// Edited are the taints whose entry someone else has changed or removed since. It stays as it is.
	Edited []Taint
	// Kept are the taints whose added entry a running pod cannot drop. It gets the seconds that
	// the pod would have without it.
	Kept []Taint
}

// Undo takes the edits back, the latest first.
func Undo(list []corev1.Toleration, edits []Edit, running bool) Undone {
	u := Undone{List: append([]corev1.Toleration{}, list...)}
	for _, edit := range slices.Backward(edits) {
		i := slices.IndexFunc(u.List, func(t corev1.Toleration) bool { return t.MatchToleration(&edit.After) })
		// An entry whose operator or effect was edited no longer matches, but still has the key.
		dropped := !slices.ContainsFunc(u.List, func(t corev1.Toleration) bool { return t.Key == edit.After.Key })
		switch {
		case dropped && edit.Before == nil, i >= 0 && edit.Before != nil && same(u.List[i], *edit.Before):
			// It is as it was already.
		case i < 0 || !same(u.List[i], edit.After):
			u.Edited = append(u.Edited, edit.Taint())
		case edit.Before != nil:
			u.List[i] = *edit.Before
		case running:
			u.List[i].TolerationSeconds = nil
			if stay := SecondsUnder(slices.Delete(slices.Clone(u.List), i, i+1), edit.Taint().onNode()); stay != Forever {
				u.List[i].TolerationSeconds = new(int64(stay))
			}
			u.Kept = append(u.Kept, edit.Taint())
		default:
			u.List = slices.Delete(u.List, i, i+1)
		}
	}
	slices.Sort(u.Edited)
	slices.Sort(u.Kept)
	return u
}
