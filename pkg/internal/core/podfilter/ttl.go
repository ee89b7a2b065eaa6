package podfilter

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// TTLKey lets a tenant choose a pod's age, on the pod or on its namespace.
const TTLKey = "podgc/ttl"

// Bounds clamp a tenant's choice.
type Bounds struct{ Min, Max time.Duration }

// minAge is how long a pod that the rule owns must stay. It is nil for no time at all. The namespace may be nil.
func (r *Rule) minAge(pod *corev1.Pod, namespace *metav1.ObjectMeta) (*time.Duration, error) {
	namespace = cmp.Or(namespace, &metav1.ObjectMeta{})
	annotated, annotationErr := ttlsIn(pod.Annotations, namespace.Annotations)
	labelled, labelErr := ttlsIn(pod.Labels, namespace.Labels)
	age, longest := r.OlderThan, time.Duration(math.MaxInt64)
	// Only an annotation can shorten the age, and only under a rule with bounds. The pod's own comes first.
	if r.TTL != nil {
		longest = r.TTL.Max
		if len(annotated) > 0 {
			age = new(min(max(annotated[0], r.TTL.Min), longest))
		}
		annotated = nil
	}
	for _, ttl := range slices.Concat(annotated, labelled) {
		if ttl = min(ttl, longest); ttl > ptr.Deref(age, 0) {
			age = &ttl
		}
	}
	return age, cmp.Or(annotationErr, labelErr)
}

// ttlsIn reads podgc/ttl from each map that has it. Its error is that of the first value.
func ttlsIn(places ...map[string]string) (ttls []time.Duration, err error) {
	for _, marks := range places {
		value, marked := marks[TTLKey]
		if !marked {
			continue
		}
		ttl, parseErr := text.ParseDuration(strings.TrimSpace(value))
		if parseErr != nil && len(ttls) == 0 {
			return nil, parseErr
		}
		ttls = append(ttls, ttl)
	}
	return ttls, nil
}
