package podstate

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MuteKey is the label or annotation that keeps a known problem out of the way.
const MuteKey = "podgc/mute"

// Mute is the value of that mark, or empty.
func Mute(object metav1.Object) string {
	return cmp.Or(object.GetAnnotations()[MuteKey], object.GetLabels()[MuteKey])
}
