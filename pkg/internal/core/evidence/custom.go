package evidence

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// CustomKind names the row of a custom resource, as in Rollout.argoproj.io. It is empty for a kind that is built in.
func CustomKind(apiVersion, kind string) Kind {
	group, _, hasGroup := strings.Cut(apiVersion, "/")
	if !hasGroup || kind == "" || !strings.Contains(group, ".") || isBuiltInGroup(group) {
		return ""
	}
	return Kind(kind + "." + group)
}

// isBuiltInGroup tells networking.k8s.io from gateway.networking.k8s.io, which CRDs serve.
func isBuiltInGroup(group string) bool {
	name, isOfKubernetes := strings.CutSuffix(group, ".k8s.io")
	return isOfKubernetes && (!strings.Contains(name, ".") || strings.HasSuffix(name, ".apiserver") || name == "rbac.authorization")
}

// IsCustom reports whether the kind is one that CustomKind gives.
func (k Kind) IsCustom() bool { return strings.Contains(string(k), ".") }

// customRow has no version, and only a guess at the resource. A cluster asks its server for both.
func customRow(kind Kind) Row {
	name, group, _ := strings.Cut(string(kind), ".")
	resource, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: name})
	return Row{
		Kind: kind, GroupVersion: schema.GroupVersion{Group: group}, Resource: resource.Resource + "." + group, Need: ForExplain,
		New: func() Object { return &Custom{} },
	}
}

// Custom is all that is read of a custom resource. Its spec is not, since that can hold anything.
type Custom struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            CustomStatus `json:"status,omitzero"`
}

// CustomStatus has the fields that controllers have in common.
type CustomStatus struct {
	// Written says that there is a status, of whatever shape.
	Written bool `json:"-"`
	// ObservedGeneration is nil unless it is a number, or a string that holds one.
	ObservedGeneration *int64            `json:"observedGeneration,omitempty"`
	Phase              string            `json:"phase,omitempty"`
	Message            string            `json:"message,omitempty"`
	Conditions         []CustomCondition `json:"conditions,omitempty"`
}

// CustomCondition is one condition of a custom resource.
type CustomCondition struct {
	Type    string                 `json:"type"`
	Status  corev1.ConditionStatus `json:"status"`
	Reason  string                 `json:"reason,omitempty"`
	Message string                 `json:"message,omitempty"`
}

// UnmarshalJSON takes each field that has the usual type, and passes over the others.
func (s *CustomStatus) UnmarshalJSON(data []byte) error {
	type plain CustomStatus
	var read struct {
		plain
		ObservedGeneration json.RawMessage `json:"observedGeneration"`
	}
	_ = json.Unmarshal(data, &read) // It reads on past a field of another type.
	*s = CustomStatus(read.plain)
	s.Written = string(data) != "null" && string(data) != "{}"
	if generation, err := strconv.ParseInt(strings.Trim(string(read.ObservedGeneration), `"`), 10, 64); err == nil {
		s.ObservedGeneration = &generation
	}
	return nil
}

// Marshal implements Object.
func (c *Custom) Marshal() ([]byte, error) { return json.Marshal(c) }

// Unmarshal implements Object.
func (c *Custom) Unmarshal(data []byte) error { return json.Unmarshal(data, c) }

// DeepCopyObject implements runtime.Object.
func (c *Custom) DeepCopyObject() runtime.Object {
	duplicate := &Custom{TypeMeta: c.TypeMeta, ObjectMeta: *c.DeepCopy(), Status: c.Status}
	duplicate.Status.Conditions = slices.Clone(c.Status.Conditions)
	return duplicate
}

// Complaint is the condition that says most plainly that the resource fails, or empty.
func (c *Custom) Complaint() string {
	for _, condition := range c.Status.Conditions {
		bad := text.Mentions(condition.Type, "degraded", "stalled", "fail", "error", "invalid")
		good := text.Mentions(condition.Type, "ready", "available", "healthy", "synced", "reconciled", "succeeded") && !bad
		timedOut := condition.Type == "Progressing" && condition.Reason == "ProgressDeadlineExceeded"
		if bad && condition.Status == corev1.ConditionTrue || good && condition.Status == corev1.ConditionFalse || timedOut {
			return strings.TrimSuffix(fmt.Sprintf("%s is %s: %s", condition.Type, condition.Status, cmp.Or(condition.Message, condition.Reason)), ": ")
		}
	}
	if text.Mentions(c.Status.Phase, "degraded", "fail", "error") {
		return strings.TrimSuffix("its phase is "+c.Status.Phase+": "+c.Status.Message, ": ")
	}
	return ""
}

// Custom looks a custom resource up in the list of its kind. One that has no namespace is found from any.
func (v *View) Custom(kind Kind, namespace, name string) (*Custom, Presence) {
	request := Request{Kind: kind, Namespace: namespace}
	listing, complete := v.listing(request)
	switch object := cmp.Or(listing.byName[objectName{namespace: namespace, name: name}], listing.byName[objectName{name: name}]); {
	case object != nil:
		return object.(*Custom), Found
	case complete:
		return nil, Absent
	}
	return nil, v.noteUnknown(request, listing)
}

// Customs lists the custom resources of a kind in all namespaces, as far as they are known.
func (v *View) Customs(kind Kind) []*Custom {
	all, _ := listOf[Custom](v, Request{Kind: kind})
	return all
}

// Link is one owner in a chain of ownerReferences.
type Link struct {
	podstate.Owner
	// CustomKind is empty for an owner that is built in, and Object is nil for one that was not read.
	CustomKind Kind
	Object     metav1.Object
}

// OwnersOf follows the object's controller, or else its first owner, up to the top. The nearest comes first.
func (v *View) OwnersOf(object metav1.Object) (chain []Link) {
	const longestChain = 10
	namespace := object.GetNamespace()
	for object != nil && len(object.GetOwnerReferences()) > 0 && len(chain) < longestChain {
		ref := cmp.Or(metav1.GetControllerOfNoCopy(object), &object.GetOwnerReferences()[0])
		link := Link{Owner: podstate.OwnerFor(ref), CustomKind: CustomKind(ref.APIVersion, ref.Kind)}
		if link.CustomKind != "" {
			if custom, _ := v.Custom(link.CustomKind, namespace, ref.Name); custom != nil {
				link.Object = custom
			}
		} else if workload, _ := v.Workload(namespace, link.Owner); workload != nil {
			link.Object = workload
		}
		chain = append(chain, link)
		object = link.Object
	}
	return chain
}
