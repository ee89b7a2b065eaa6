package cause

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const serviceKind = "Service"

// serviceRules are for a Service that cannot reach pods which are Ready. A Service with no endpoint is common and
// harmless, so each rule needs two witnesses.
func serviceRules() []Rule {
	return []Rule{{
		Code: "service-selector", Lives: InObject,
		Meaning: "a Service's selector misses the Ready pods that it is meant for", Fix: "Give the Service the pods' own labels as its selector.",
		inService: findWrongSelector,
	}, {
		Code: "service-port", Lives: InObject,
		Meaning: "a Service sends to a port on which its pods do not listen", Fix: "Set the Service's targetPort to the pods' own port.",
		inService: findWrongTargetPort,
	}, {
		Code: "service-protocol", Lives: InObject,
		Meaning: "a Service uses another protocol than its pods", Fix: "Set the protocol of the Service's port to the pods' own.",
		rank: narrow, inService: findWrongServiceProtocol,
	}, {
		Code: "service-missing", Lives: InObject,
		Meaning: "a Service that something calls does not exist", Fix: "Create the Service.",
		inAddress: findMissingService,
	}}
}

// Cut is a fault that keeps traffic from workloads whose pods have nothing wrong.
type Cut struct {
	*Cause
	Workloads []WorkloadRef
	// Since is the later of the object's last edit and the workloads' last rollout, since either may have broken the link.
	Since time.Time
	// MayBeLater is for a Service that does not exist, whose deletion leaves no time behind.
	MayBeLater bool
}

func newCut(c *Cause, workloads []WorkloadRef, edited time.Time, view *evidence.View) Cut {
	cut := Cut{Cause: c, Workloads: workloads, Since: edited}
	for _, ref := range workloads {
		families, _ := view.FamiliesOf(ref.Namespace, ref.Owner)
		for _, family := range families {
			began := family.Peers[len(family.Peers)-1].Created()
			if family.Controller.Kind == podstate.ReplicaSet {
				if set, _ := view.Optional().Workload(ref.Namespace, family.Controller); set != nil && !set.CreationTimestamp.IsZero() {
					began = set.CreationTimestamp.Time
				}
			}
			if began.After(cut.Since) {
				cut.Since = began
			}
		}
	}
	return cut
}

// serviceSubject is a Service with what it selects.
type serviceSubject struct {
	*corev1.Service
	*wiring
	// ready are the selected groups that have a Ready pod, and meant those that its selector should have selected.
	selected, ready, meant []*evidence.Group
	// lone has each first witness that lacks a second.
	lone []string
}

// wiring is the Services and the pods of one namespace.
type wiring struct {
	view     *evidence.View
	services []*corev1.Service
	groups   *evidence.ByLabel[*evidence.Group]
	// known says that the lists of both are complete.
	known bool
	// served are the groups that a Service selects, and unserved the others that have a Ready pod.
	served sets.Set[*evidence.Group]
	// reached are those to one of whose declared ports a Service leads.
	reached  sets.Set[*evidence.Group]
	unserved *evidence.ByLabel[*evidence.Group]
	// named has the groups with a Ready pod, by their workload's name and by its serviceName.
	named map[string][]*evidence.Group
}

func wiringOf(namespace string, view *evidence.View) *wiring {
	type key struct{ wiringOf string }
	return evidence.Remembered(view.Optional(), key{namespace}, func(view *evidence.View) *wiring {
		services, hasServices := evidence.List[corev1.Service](view, namespace)
		groups, hasPods := view.Groups(namespace)
		w := &wiring{view: view, services: services, groups: groups, served: sets.New[*evidence.Group](), named: map[string][]*evidence.Group{}}
		w.known = hasPods == evidence.Found && hasServices == evidence.Found
		w.reached = sets.New[*evidence.Group]()
		for _, service := range services {
			if len(service.Spec.Selector) > 0 {
				w.noteServed(service)
			}
		}
		ready := withReadyPods(groups.All)
		for _, group := range ready {
			w.named[group.Owner.Name] = append(w.named[group.Owner.Name], group)
			if name := serviceNameOf(group, view); name != "" && name != group.Owner.Name {
				w.named[name] = append(w.named[name], group)
			}
		}
		w.unserved = evidence.NewByLabel(slices.DeleteFunc(ready, w.served.Has), func(g *evidence.Group) map[string]string { return g.Labels })
		return w
	})
}

func (w *wiring) noteServed(service *corev1.Service) {
	for _, group := range w.groups.Having(service.Spec.Selector) {
		w.served.Insert(group)
		for _, port := range service.Spec.Ports {
			if slices.ContainsFunc(group.Ports, func(own corev1.ContainerPort) bool { return leadsTo(port, own) }) {
				w.reached.Insert(group)
			}
		}
	}
}

// withReadyPods leaves out a Job's pods too, which are not there to serve.
func withReadyPods(groups []*evidence.Group) []*evidence.Group {
	return slices.DeleteFunc(slices.Clone(groups), func(g *evidence.Group) bool { return !g.HasReady() || g.Controller.Kind == podstate.Job })
}

func serviceNameOf(group *evidence.Group, view *evidence.View) string {
	if group.Owner.Kind != podstate.StatefulSet {
		return ""
	}
	owner, _ := view.Workload(group.Namespace, group.Owner)
	set, _ := cmp.Or(owner, &workloadstate.Workload{}).Object.(*appsv1.StatefulSet)
	return cmp.Or(set, &appsv1.StatefulSet{}).Spec.ServiceName
}

// isMoved is true of a label that an operator moves between pods, such as a role or a revision's hash.
func isMoved(key, value string) bool {
	roles := []string{"primary", "master", "leader", "replica", "slave", "standby", "active"}
	return text.Mentions(key, "role", "hash", "revision", "leader", "primary", "master", "active", "pod-name", "pod-index") || slices.Contains(roles, value)
}

// traceService gives a nil cause for a Service that is sound, or of which only one witness speaks.
func (t *Tracer) traceService(service *corev1.Service, view *evidence.View) (*Cause, *serviceSubject) {
	s := &serviceSubject{Service: service, wiring: wiringOf(service.Namespace, view)}
	if service.Spec.Type == corev1.ServiceTypeExternalName || len(service.Spec.Selector) == 0 {
		return nil, s
	}
	s.selected = s.groups.Having(service.Spec.Selector)
	s.ready = withReadyPods(s.selected)
	for key, value := range service.Spec.Selector {
		if isMoved(key, value) {
			return nil, s
		}
	}
	c, _ := strongest(t.rules.all, func(rule *Rule) *Cause {
		if rule.inService == nil {
			return nil
		}
		return rule.inService(s)
	})
	return c, s
}

// misrouted is the fault of a Service that keeps a call to that port from its pods, or nil. Only explain looks for one.
func (t *Tracer) misrouted(service *corev1.Service, port string, view *evidence.View) *Cause {
	type key struct{ misrouted *corev1.Service }
	if !view.Explaining() {
		return nil
	}
	c := evidence.Remembered(view, key{service}, func(view *evidence.View) *Cause {
		found, _ := t.traceService(service, view)
		return found
	})
	if c == nil || c.Facts.Port != "" && port != "" && c.Facts.Port != port {
		return nil
	}
	return c
}

// Cuts lists the faults of the Services of a namespace, or of all, and of the addresses that are meant for them.
func (t *Tracer) Cuts(namespace string, view *evidence.View) (cuts []Cut) {
	services, _ := evidence.List[corev1.Service](view.Optional(), namespace)
	for _, service := range services {
		if c, s := t.traceService(service, view); c != nil {
			since, _ := evidence.LastEdit(service)
			cuts = append(cuts, newCut(c, workloadsOf(slices.Concat(s.ready, s.meant)), since, view))
		}
	}
	return append(cuts, t.cutsByAddress(namespace, view)...)
}

// BehindService lists the pods that a Service selects or is meant for, and the workloads whose pods it would select.
// The notes have what speaks against it and makes no problem.
func (t *Tracer) BehindService(service *corev1.Service, view *evidence.View) (groups []*evidence.Group, workloads []*workloadstate.Workload, notes []string) {
	_, s := t.traceService(service, view)
	if len(service.Spec.Selector) > 0 {
		workloads = view.Templates(service.Namespace).Having(service.Spec.Selector)
	}
	return slices.Concat(s.selected, s.meant), workloads, s.lone
}

func workloadsOf(groups []*evidence.Group) (refs []WorkloadRef) {
	for _, group := range groups {
		if ref := (WorkloadRef{group.Namespace, group.Owner}); !slices.Contains(refs, ref) {
			refs = append(refs, ref)
		}
	}
	return refs
}

func (s *serviceSubject) finding(clause string) *Cause {
	object := Object{serviceKind, s.Namespace, s.Name}
	return at(object, "Service "+s.Namespace+"/"+s.Name+" "+clause).proved()
}

// patched adds the step that sets one field, which a test first pins to the value that was seen.
func (s *serviceSubject) patched(c *Cause, what, path string, from, to []byte) *Cause {
	if workloadstate.ManagerOf(s.Service) != "" {
		return c.then(command.Step{What: what + ", " + edit.Source(s.Service), Effect: command.Changes})
	}
	patch := fmt.Sprintf(`[{"op":"test","path":%q,"value":%s},{"op":"replace","path":%[1]q,"value":%[3]s}]`, path, from, to)
	return c.then(command.Change(what, command.To("patch", "services", s.Namespace), command.Words("patch"),
		command.Object(podstate.Owner{Kind: serviceKind, Name: s.Name}), command.Words("--type=json"), command.Option("-p", patch)))
}

func asJSON[T any](value T) []byte {
	encoded, _ := json.Marshal(value) // Labels, ports and words always encode.
	return encoded
}

func findWrongSelector(s *serviceSubject) *Cause {
	wanted := s.Spec.Selector
	if len(s.selected) > 0 || !s.known && !s.view.OfFiles() || len(s.view.Templates(s.Namespace).Having(wanted)) > 0 {
		return nil
	}
	if s.meant = s.named[s.Name]; len(s.meant) == 0 {
		s.meant = s.nearlySelected()
	}
	if _, hasPods := s.view.Groups(s.Namespace); len(s.meant) == 0 || hasPods != evidence.Found {
		s.meant = nil
		s.lone = append(s.lone, "No pod and no workload has the labels "+labels.FormatLabels(wanted)+" that it selects.")
		return nil
	}
	group, own := s.meant[0], map[string]string{}
	var has []string
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		ownKey := cmp.Or(nearNamesake(key, slices.Collect(maps.Keys(group.Labels))), key)
		if _, hasKey := group.Labels[key]; hasKey {
			ownKey = key
		}
		value, hasKey := group.Labels[ownKey]
		if hasKey {
			own[ownKey] = value
		}
		if !hasKey {
			has = append(has, "no "+key)
		} else if ownKey != key || value != wanted[key] {
			has = append(has, ownKey+"="+value)
		}
	}
	c := s.finding(fmt.Sprintf("selects no pod: it asks for %s, and the pods of %s have %s", labels.FormatLabels(wanted), group.Owner, text.Some(has, 3)))
	// Fewer labels could take in the pods of another workload.
	if len(own) == 0 || len(workloadsOf(s.groups.Having(own))) > 1 {
		owner, _ := s.view.Workload(s.Namespace, group.Owner)
		own = cmp.Or(cmp.Or(owner, &workloadstate.Workload{}).Selector, &metav1.LabelSelector{}).MatchLabels
	}
	if len(own) == 0 {
		return c
	}
	return s.patched(c, "Set its selector to "+labels.FormatLabels(own), "/spec/selector", asJSON(wanted), asJSON(own))
}

// nearlySelected finds the one workload that no Service selects, and whose pods miss the selector by just one label.
func (s *serviceSubject) nearlySelected() (near []*evidence.Group) {
	for key, value := range s.Spec.Selector {
		others := maps.Clone(s.Spec.Selector)
		delete(others, key)
		for _, group := range s.unserved.Having(others) {
			own, hasKey := group.Labels[key]
			misspelt := hasKey && nearNamesake(value, []string{own}) != ""
			for ownKey, ownValue := range group.Labels {
				misspelt = misspelt || !hasKey && ownValue == value && nearNamesake(key, []string{ownKey}) != ""
			}
			// Another name or component is another program of the same release.
			isOtherProgram := hasKey && (text.Mentions(path.Base(key), "name", "component", "instance", "release") || strings.HasSuffix(key, "app"))
			if misspelt || len(others) > 0 && !isOtherProgram {
				near = append(near, group)
			}
		}
	}
	if len(workloadsOf(near)) != 1 {
		return nil
	}
	return near
}

// declared lists the ports of the Ready pods that it selects.
func (s *serviceSubject) declared() (ports []corev1.ContainerPort) {
	for _, group := range s.ready {
		for _, port := range group.Ports {
			if !slices.Contains(ports, port) {
				ports = append(ports, port)
			}
		}
	}
	return ports
}

func targetOf(port corev1.ServicePort) intstr.IntOrString {
	if port.TargetPort == (intstr.IntOrString{}) {
		return intstr.FromInt32(port.Port)
	}
	return port.TargetPort
}

func leadsTo(port corev1.ServicePort, declared corev1.ContainerPort) bool {
	target := targetOf(port)
	return target.Type == intstr.String && target.StrVal == declared.Name || target.Type == intstr.Int && target.IntVal == declared.ContainerPort
}

// probedPorts are those on which the Ready pods pass a probe.
func (s *serviceSubject) probedPorts() (ports []int32) {
	for _, ref := range workloadsOf(s.ready) {
		owner, _ := s.view.Workload(ref.Namespace, ref.Owner)
		if owner == nil {
			continue
		}
		for _, container := range owner.Template().Spec.Containers {
			for _, probe := range []*corev1.Probe{container.ReadinessProbe, container.LivenessProbe} {
				if port := portOf(probe, &container); port != 0 {
					ports = append(ports, port)
				}
			}
		}
	}
	return ports
}

func findWrongTargetPort(s *serviceSubject) *Cause {
	declared := s.declared()
	reaches := func(port corev1.ServicePort) bool {
		return slices.ContainsFunc(declared, func(own corev1.ContainerPort) bool { return leadsTo(port, own) })
	}
	for i, port := range s.Spec.Ports {
		if len(s.ready) == 0 || reaches(port) {
			continue
		}
		target, probed := targetOf(port), s.probedPorts()
		isProbed := func(other corev1.ServicePort) bool { return slices.Contains(probed, targetOf(other).IntVal) }
		// A headless Service's callers pick the port themselves.
		servesElsewhere := len(declared) > 0 && len(probed) > 0 && !slices.ContainsFunc(s.Spec.Ports, reaches) &&
			!slices.ContainsFunc(s.Spec.Ports, isProbed) && s.Spec.ClusterIP != corev1.ClusterIPNone
		// A second Service, as for metrics, often leads to a port that the pods do not declare.
		isSecond := s.reached.HasAll(s.ready...) && s.Name != s.ready[0].Owner.Name
		if target.Type == intstr.Int && (!servesElsewhere || isSecond) {
			s.lone = append(s.lone, "Its pods do not declare its target port "+target.String()+", which they need not do.")
			continue
		}
		var numbers []string
		for _, own := range declared {
			numbers = append(numbers, strconv.Itoa(int(own.ContainerPort)))
		}
		c := s.finding(fmt.Sprintf("sends port %d to targetPort %s, and the pods of %s declare %s",
			port.Port, &target, s.ready[0].Owner, cmp.Or(text.Some(numbers, 4), "no port")))
		return s.withRightTarget(c.about(Facts{Port: strconv.Itoa(int(port.Port))}), i, probed)
	}
	return nil
}

// withRightTarget offers the one declared port to which no port of the Service leads, or of several the one that is probed.
func (s *serviceSubject) withRightTarget(c *Cause, index int, probed []int32) *Cause {
	free := slices.DeleteFunc(s.declared(), func(own corev1.ContainerPort) bool {
		return slices.ContainsFunc(s.Spec.Ports, func(port corev1.ServicePort) bool { return leadsTo(port, own) })
	})
	if len(free) > 1 {
		free = slices.DeleteFunc(free, func(own corev1.ContainerPort) bool { return !slices.Contains(probed, own.ContainerPort) })
	}
	if len(free) != 1 {
		return c
	}
	what := fmt.Sprint("Set its targetPort to ", free[0].ContainerPort)
	return s.patched(c, what, fmt.Sprintf("/spec/ports/%d/targetPort", index), asJSON(targetOf(s.Spec.Ports[index])), asJSON(free[0].ContainerPort))
}

func findWrongServiceProtocol(s *serviceSubject) *Cause {
	protocolOf := func(port corev1.ServicePort) corev1.Protocol { return cmp.Or(port.Protocol, corev1.ProtocolTCP) }
	for i, port := range s.Spec.Ports {
		there := slices.DeleteFunc(s.declared(), func(own corev1.ContainerPort) bool { return !leadsTo(port, own) })
		isReached := func(own corev1.ContainerPort) bool {
			return slices.ContainsFunc(s.Spec.Ports, func(other corev1.ServicePort) bool { return leadsTo(other, own) && protocolOf(other) == own.Protocol })
		}
		if len(there) == 0 || slices.ContainsFunc(there, isReached) {
			continue
		}
		own := there[0]
		c := s.finding(fmt.Sprintf("sends port %d by %s, and the pods of %s declare port %d as %s",
			port.Port, protocolOf(port), s.ready[0].Owner, own.ContainerPort, own.Protocol)).about(Facts{Port: strconv.Itoa(int(port.Port))})
		return s.patched(c, "Set its protocol to "+string(own.Protocol), fmt.Sprintf("/spec/ports/%d/protocol", i), asJSON(protocolOf(port)), asJSON(own.Protocol))
	}
	return nil
}
