package cause

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// addressSubject is an address in a workload's environment or in an Ingress.
type addressSubject struct {
	namedAddress
	*wiring
	namespace string
	// source says where it stands. Caller is nil for an Ingress.
	source    string
	caller    *workloadstate.Workload
	container string
	// others are all the addresses of the same workload.
	others []namedAddress
	// made is when its Ingress was created.
	made time.Time
}

// cutsByAddress goes through the workloads that have a pod, and the Ingresses.
func (t *Tracer) cutsByAddress(namespace string, view *evidence.View) (cuts []Cut) {
	try := func(a *addressSubject) {
		c, _ := strongest(t.rules.all, func(rule *Rule) *Cause {
			if rule.inAddress == nil {
				return nil
			}
			return rule.inAddress(a)
		})
		if c != nil {
			cuts = append(cuts, a.cut(c))
		}
	}
	view = view.Optional()
	for _, kind := range []podstate.Kind{podstate.Deployment, podstate.StatefulSet, podstate.DaemonSet} {
		workloads, _ := view.Workloads(kind, namespace)
		for _, w := range workloads {
			for _, a := range addressesOf(w, view) {
				try(a)
			}
		}
	}
	ingresses, _ := evidence.List[networkingv1.Ingress](view, namespace)
	for _, ingress := range ingresses {
		for _, backend := range BackendsOf(ingress) {
			a := &addressSubject{wiring: wiringOf(ingress.Namespace, view), namespace: ingress.Namespace, source: "Ingress " + ingress.Name}
			a.host = backend.Name
			a.made = ingress.CreationTimestamp.Time
			if backend.Port.Number != 0 {
				a.port = strconv.Itoa(int(backend.Port.Number))
			}
			try(a)
		}
	}
	return cuts
}

// BackendsOf lists the Services and ports to which an Ingress sends.
func BackendsOf(ingress *networkingv1.Ingress) (backends []networkingv1.IngressServiceBackend) {
	add := func(backend *networkingv1.IngressBackend) {
		if backend != nil && backend.Service != nil && !slices.Contains(backends, *backend.Service) {
			backends = append(backends, *backend.Service)
		}
	}
	add(ingress.Spec.DefaultBackend)
	for _, rule := range ingress.Spec.Rules {
		for _, route := range cmp.Or(rule.HTTP, &networkingv1.HTTPIngressRuleValue{}).Paths {
			add(&route.Backend)
		}
	}
	return backends
}

func addressesOf(w *workloadstate.Workload, view *evidence.View) (all []*addressSubject) {
	if families, _ := view.FamiliesOf(w.Namespace, w.AsOwner()); len(families) == 0 {
		return nil
	}
	spec := w.Addressing()
	var addresses []namedAddress
	for i := range spec.Containers {
		for _, named := range addressesInEnv(&spec.Containers[i]) {
			_, notAnIP := netip.ParseAddr(named.host)
			isAlias := slices.ContainsFunc(spec.HostAliases, func(alias corev1.HostAlias) bool { return slices.Contains(alias.Hostnames, named.host) })
			if notAnIP == nil || isAlias || named.host == "localhost" {
				continue
			}
			addresses = append(addresses, named)
			all = append(all, &addressSubject{
				namedAddress: named, wiring: wiringOf(w.Namespace, view), namespace: w.Namespace,
				source: named.variable + " of " + w.AsOwner().String(), caller: w, container: spec.Containers[i].Name,
			})
		}
	}
	for _, a := range all {
		a.others = addresses
	}
	return all
}

func (a *addressSubject) cut(c *Cause) Cut {
	var workloads []WorkloadRef
	isMissing := c.Object.Kind == serviceKind || c.Object.Kind == quotaKind
	if isMissing {
		workloads = workloadsOf(a.named[a.localName()])
	}
	if a.caller != nil {
		workloads = append(workloads, WorkloadRef{a.namespace, a.caller.AsOwner()})
	}
	edited := a.made
	if service := serviceNamed(a.host, a.namespace, a.view); service != nil {
		edited, _ = evidence.LastEdit(service)
	}
	cut := newCut(c, workloads, edited, a.view)
	cut.MayBeLater = isMissing
	if c.edit != nil {
		c.then(c.edit.Steps(edit.Target{Owner: a.caller, Container: a.container, Masker: a.view.Masker()})...)
	}
	return cut
}

// localName is the Service of its own namespace that the address would name, or empty.
func (a *addressSubject) localName() string {
	host, _, _ := strings.Cut(a.host+".", ".svc.")
	name, namespace, _ := strings.Cut(strings.TrimSuffix(host, "."), ".")
	if namespace != "" && namespace != a.namespace {
		return ""
	}
	return name
}

// namesNoService is true only if the list of Services is complete.
func (a *addressSubject) namesNoService() bool {
	_, presence := evidence.Get[corev1.Service](a.view, a.namespace, a.localName())
	return a.known && a.localName() != "" && presence == evidence.Absent
}

// lacksService reports whether a workload of the address's name has Ready pods, and no Service selects them.
func (a *addressSubject) lacksService() bool {
	groups := a.named[a.localName()]
	// A workload often has its own name in a variable, as the host that it reports.
	isItself := a.caller != nil && a.caller.Name == a.localName()
	return len(groups) > 0 && !isItself && !slices.ContainsFunc(groups, a.served.Has) && a.namesNoService()
}

func findMissingService(a *addressSubject) *Cause {
	if !a.lacksService() {
		return nil
	}
	name, group := a.localName(), a.named[a.localName()][0]
	summary := fmt.Sprintf("Service %s/%s does not exist, though %s names it and %s has Ready pods", a.namespace, name, a.source, group.Owner)
	c := at(Object{serviceKind, a.namespace, name}, summary).proved().fixedBy("Create Service " + name + " for the pods of " + group.Owner.String() + ".")
	owner, _ := a.view.Workload(a.namespace, group.Owner)
	if owner == nil || owner.Kind != podstate.Deployment || owner.Manager() != "" || len(group.Ports) != 1 {
		return c
	}
	own := strconv.Itoa(int(group.Ports[0].ContainerPort))
	return c.then(command.Change("Create it", command.To("create", "services", a.namespace), command.Words("expose"), command.Object(group.Owner),
		command.Option("--port=", cmp.Or(a.port, own)), command.Option("--target-port=", own)))
}

func findServiceOverQuota(a *addressSubject) *Cause {
	if !a.lacksService() {
		return nil
	}
	quotas, _ := evidence.List[corev1.ResourceQuota](a.view, a.namespace)
	for _, quota := range quotas {
		for _, limited := range []corev1.ResourceName{corev1.ResourceServices, "count/services"} {
			if hard, isLimited := quota.Status.Hard[limited]; isLimited && hard.Cmp(quota.Status.Used[limited]) <= 0 {
				summary := fmt.Sprintf("Service %s does not exist, and quota %s/%s leaves no room for it: it allows %s %s, with %s in use",
					a.localName(), quota.Namespace, quota.Name, &hard, limited, new(quota.Status.Used[limited]))
				return at(Object{quotaKind, quota.Namespace, quota.Name}, summary).proved().fixedBy("Raise the quota, then create the Service.")
			}
		}
	}
	return nil
}

// finding is about the caller, whose variable is what has to be fixed.
func (a *addressSubject) finding(clause string, meant address) *Cause {
	c := inWorkload(WorkloadRef{a.namespace, a.caller.AsOwner()}, a.variable+" names "+a.String()+", "+clause).proved()
	c.about(Facts{Container: a.container, Variable: a.variable, Host: a.host, Port: a.port})
	if meant.host == "" {
		return c
	}
	what := "Set " + a.variable + " to name " + meant.String()
	return c.fixedBy(what+".").curedBy(what, func(_ *corev1.PodSpec, container *corev1.Container) {
		for i, variable := range container.Env {
			if variable.Name == a.variable {
				container.Env[i].Value = strings.Replace(variable.Value, a.String(), meant.String(), 1)
			}
		}
	})
}

func findPortBesideService(a *addressSubject) *Cause {
	if a.caller == nil || a.port == "" {
		return nil
	}
	service := serviceNamed(a.host, a.namespace, a.view)
	if service == nil || !lacksPort(service, a.port) {
		return nil
	}
	var meant address
	if ports := slices.Compact(portsOf(service)); len(ports) == 1 {
		meant = address{a.host, ports[0]}
	}
	return a.finding(fmt.Sprintf("and Service %s/%s has only port %s", service.Namespace, service.Name, text.Some(portsOf(service), 4)), meant)
}

func findNameBesideService(a *addressSubject) *Cause {
	if a.caller == nil || a.port == "" || strings.Contains(a.host, ".") || a.lacksService() || !a.namesNoService() {
		return nil
	}
	for _, service := range a.services {
		butForSuffix := strings.HasPrefix(a.host, service.Name) || strings.HasPrefix(service.Name, a.host)
		isNamed := func(other namedAddress) bool {
			return other.host == service.Name || strings.HasPrefix(other.host, service.Name+".")
		}
		if (butForSuffix || nearNamesake(a.host, []string{service.Name}) != "") && slices.Contains(portsOf(service), a.port) && !slices.ContainsFunc(a.others, isNamed) {
			return a.finding("which is no Service; there is a Service "+service.Name+" with that port", address{service.Name, a.port}).sharedBy(a.String())
		}
	}
	return nil
}
