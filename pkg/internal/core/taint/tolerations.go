// Package taint works out how long pods stay on a failed node, and how to change that.
package taint

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"
)

// Taint is one of the two taints of a failed node, by its short name.
type Taint string

// The taints.
const (
	NotReady    Taint = "not-ready"
	Unreachable Taint = "unreachable"
)

// Taints lists both.
func Taints() []Taint { return []Taint{NotReady, Unreachable} }

// Key is the taint's full key.
func (t Taint) Key() string { return "node.kubernetes.io/" + string(t) }

func (t Taint) onNode() corev1.Taint {
	return corev1.Taint{Key: t.Key(), Effect: corev1.TaintEffectNoExecute}
}

// entry is the toleration that admission adds.
func (t Taint) entry(stay Seconds) corev1.Toleration {
	return corev1.Toleration{Key: t.Key(), Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: new(int64(stay))}
}

// Seconds is how long a pod stays on a tainted node.
type Seconds int64

// Forever is the stay of a pod that is never deleted.
const Forever Seconds = math.MaxInt64

func secondsOf(t corev1.Toleration) Seconds {
	if t.TolerationSeconds == nil {
		return Forever
	}
	return Seconds(max(0, *t.TolerationSeconds))
}

func (s Seconds) String() string {
	if s == Forever {
		return "never"
	}
	return strconv.FormatInt(int64(s), 10) + "s"
}

// MarshalJSON writes Forever as null.
func (s Seconds) MarshalJSON() ([]byte, error) {
	if s == Forever {
		return []byte("null"), nil
	}
	return json.Marshal(int64(s))
}

// Duration is capped at a century, so that sums cannot overflow.
func (s Seconds) Duration() time.Duration {
	const century = 100 * 365 * 24 * 60 * 60
	return time.Duration(min(s, century)) * time.Second
}

func tolerates(t corev1.Toleration, taint corev1.Taint) bool {
	// A server stores Gt and Lt only where it also honours them.
	return t.ToleratesTaint(klog.Logger{}, &taint, true)
}

// firstMatch is the entry that counts, or -1. Later matches are ignored, however short.
func firstMatch(list []corev1.Toleration, taint corev1.Taint) int {
	return slices.IndexFunc(list, func(t corev1.Toleration) bool { return tolerates(t, taint) })
}

// SecondsUnder is what the taint-eviction controller does with a pod under these taints.
func SecondsUnder(list []corev1.Toleration, taints ...corev1.Taint) Seconds {
	shortest := Forever
	for _, taint := range taints {
		if taint.Effect != corev1.TaintEffectNoExecute {
			continue
		}
		i := firstMatch(list, taint)
		if i < 0 {
			return 0
		}
		shortest = min(shortest, secondsOf(list[i]))
	}
	return shortest
}

// PerTaint has a stay for each of the two taints.
type PerTaint struct {
	NotReady    Seconds
	Unreachable Seconds
}

// SecondsOf reads a pod's tolerations.
func SecondsOf(list []corev1.Toleration) PerTaint {
	return PerTaint{SecondsUnder(list, NotReady.onNode()), SecondsUnder(list, Unreachable.onNode())}
}

// For picks one taint's stay.
func (s PerTaint) For(taint Taint) Seconds {
	if taint == NotReady {
		return s.NotReady
	}
	return s.Unreachable
}

// LongerThan reports whether either stay is.
func (s PerTaint) LongerThan(d time.Duration) bool {
	return max(s.NotReady, s.Unreachable).Duration() > d
}

// suppressesDefault is admission's test, which looks at neither operator nor value.
func suppressesDefault(t corev1.Toleration, taint Taint) bool {
	return (t.Key == taint.Key() || t.Key == "") && (t.Effect == corev1.TaintEffectNoExecute || t.Effect == "")
}

// Admitted is a template's list as its pods will have it.
func Admitted(list []corev1.Toleration, defaults PerTaint) []corev1.Toleration {
	list = slices.Clone(list)
	for _, taint := range Taints() {
		if !slices.ContainsFunc(list, func(t corev1.Toleration) bool { return suppressesDefault(t, taint) }) {
			list = append(list, taint.entry(defaults.For(taint)))
		}
	}
	return list
}

// Rewrite makes these the effective seconds for the taints, and says what it edited. It only adds entries
// and changes seconds, which is all that a running pod allows, and it leaves what other taints meet as it was.
func Rewrite(list []corev1.Toleration, taints []Taint, stay Seconds) (rewritten []corev1.Toleration, edits []Edit) {
	list = slices.Clone(list)
	for _, taint := range taints {
		edit := Edit{After: taint.entry(stay)}
		switch i := firstMatch(list, taint.onNode()); {
		case i < 0:
			list = append(list, edit.After)
		case secondsOf(list[i]) == stay:
			continue
		case list[i].Key == taint.Key() && list[i].Effect == corev1.TaintEffectNoExecute:
			edit.Before = new(list[i])
			list[i].TolerationSeconds = new(int64(stay))
			edit.After = list[i]
		default:
			list = slices.Insert(list, i, edit.After)
		}
		edits = append(edits, edit)
	}
	return list, edits
}

// Gives reports whether entries of the list, and not the lack of one, give those seconds under each taint.
func Gives(list []corev1.Toleration, taints []Taint, seconds Seconds) bool {
	return !slices.ContainsFunc(taints, func(taint Taint) bool {
		i := firstMatch(list, taint.onNode())
		return i < 0 || secondsOf(list[i]) != seconds
	})
}

// Tolerated reports whether any entry of the list tolerates the taint.
func Tolerated(list []corev1.Toleration, taint corev1.Taint) bool {
	return firstMatch(list, taint) >= 0
}
