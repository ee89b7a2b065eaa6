package cause

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// Changed is an object that was made or edited shortly before a problem began.
type Changed struct {
	Object
	At time.Time
	// By is the field manager, or empty.
	By string
}

// ChangedBefore looks at the config that the spec uses, and at what the cause points to. The newest comes first. The spec may be nil.
func ChangedBefore(c *Cause, namespace string, spec *corev1.PodSpec, began time.Time, view *evidence.View) (all []Changed) {
	// The times of a problem's start are estimates, and may lie a little before the edit that caused it.
	const before, slack = 30 * time.Minute, time.Minute
	add := func(kind string, object metav1.Object) {
		at, by := evidence.LastEdit(object)
		changed := Changed{Object{kind, object.GetNamespace(), object.GetName()}, at, by}
		if !at.Before(began.Add(-before)) && !at.After(began.Add(slack)) && !slices.Contains(all, changed) {
			all = append(all, changed)
		}
	}
	for _, ref := range configRefs(cmp.Or(spec, &corev1.PodSpec{})) {
		// Every pod has the cluster's own certificate, which comes with its namespace.
		if *ref.name == "kube-root-ca.crt" || *ref.name == "openshift-service-ca.crt" {
			continue
		}
		if config, _ := view.Config(ref.kind, namespace, *ref.name); config != nil {
			add(string(ref.kind), config)
		}
	}
	if service := servicePointedTo(c, namespace, view); service != nil {
		add(serviceKind, service)
	}
	if c.Object.Kind == quotaKind {
		if quota, _ := evidence.Get[corev1.ResourceQuota](view, c.Object.Namespace, c.Object.Name); quota != nil {
			add(quotaKind, quota)
		}
	}
	if c.Is(ByLimitRange) {
		ranges, _ := evidence.List[corev1.LimitRange](view, namespace)
		for _, limits := range ranges {
			add("LimitRange", limits)
		}
	}
	slices.SortStableFunc(all, func(a, b Changed) int { return b.At.Compare(a.At) })
	return all
}

func servicePointedTo(c *Cause, namespace string, view *evidence.View) (service *corev1.Service) {
	if c.Object.Kind == serviceKind {
		service, _ = evidence.Get[corev1.Service](view, c.Object.Namespace, c.Object.Name)
	} else if _, notAnIP := netip.ParseAddr(c.Facts.Host); notAnIP != nil && c.Facts.Host != "" {
		service = serviceNamed(c.Facts.Host, namespace, view)
	}
	return service
}
