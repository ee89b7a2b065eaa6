package cause

import (
	"cmp"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

var (
	// hostAndPort matches pg:5432, pg/10.0.0.1:5432, "pg" (10.0.0.1), port 5432 and host='pg', port=5432.
	hostAndPort = regexp.MustCompile(`(?i)\b([a-z0-9][a-z0-9.-]*[a-z0-9])(?:/[\d.]*|/<unresolved>)?` +
		`(?::|['"]?(?: \([\d.]+\))?,? (?:on )?port[ =]|\)?\(port=)(\d{2,5})\b`)
	// loneHost matches a host that a message names without its port.
	loneHost = regexp.MustCompile(`(?i)(?:lookup|UnknownHostException:|ENOTFOUND|EAI_AGAIN|resolve(?: host| address| name)?:?|` +
		`host name|bad address|can't find|not found in upstream|server host|server on|unknown host:?|connect(?:ing)? to(?: remote host)?|waiting for)` +
		` ['"(]?([a-z0-9][a-z0-9.-]*[a-z0-9])`)
	sourceFile = regexp.MustCompile(`\.(go|py|js|ts|java|rb|cs|rs|c|cc|cpp|php|conf|yaml)$|^\d+$|^\d{4}-\d\d`)
)

// address is a host that a log names. Its port may be empty.
type address struct{ host, port string }

func (a address) String() string { return strings.TrimSuffix(a.host+":"+a.port, ":") }

func addressesIn(line string) (all []address) {
	for _, match := range hostAndPort.FindAllStringSubmatch(line, -1) {
		// Port 53 is the name server that was asked.
		if !sourceFile.MatchString(match[1]) && match[2] != "53" {
			all = append(all, address{strings.ToLower(match[1]), match[2]})
		}
	}
	for _, match := range loneHost.FindAllStringSubmatch(line, -1) {
		if !slices.Contains([]string{"the", "host", "server", "remote", "database", "address"}, strings.ToLower(match[1])) {
			all = append(all, address{host: strings.ToLower(match[1])})
		}
	}
	return all
}

// addressesNear lists the addresses of the line, or else of the lines around it, or else of the pod's variables.
func (s *subject) addressesNear(line string) []address {
	for _, near := range append([]string{line}, s.log.Suspects()...) {
		if all := addressesIn(near); len(all) > 0 {
			return all
		}
	}
	return s.addressesInEnv()
}

// addressesInEnv pairs variables such as DB_HOST and DB_PORT. It is empty unless there is just one address.
func (s *subject) addressesInEnv() (all []address) {
	values := map[string]string{}
	for _, variable := range s.container.Spec.Env {
		values[variable.Name] = AddressPart(variable)
	}
	for _, variable := range s.container.Spec.Env {
		host, port, hasPort := strings.Cut(values[variable.Name], ":")
		if prefix, isHost := strings.CutSuffix(variable.Name, "HOST"); isHost && host != "" && !hasPort {
			all = append(all, address{host, values[prefix+"PORT"]})
		} else if hasPort {
			all = append(all, address{host, port})
		}
	}
	if all = slices.Compact(all); len(all) != 1 {
		return nil
	}
	return all
}

// AddressPart is the host, the port or both that a variable holds, or empty. No rule reads any other part of a value.
func AddressPart(variable corev1.EnvVar) string {
	value := mask.Masker{}.Named(variable.Name, variable.Value)
	isHost := len(validation.IsDNS1123Subdomain(value)) == 0
	_, notPort := strconv.ParseUint(value, 10, 16)
	if strings.HasSuffix(variable.Name, "HOST") && isHost || strings.HasSuffix(variable.Name, "PORT") && notPort == nil {
		return value
	}
	if match := hostAndPort.FindStringSubmatch(value); match != nil && text.Mentions(variable.Name, "host", "addr", "url", "dsn") {
		return match[1] + ":" + match[2]
	}
	return ""
}

func (s *subject) hostInLog() string {
	if all := s.addressesNear(s.log.Telling()); len(all) > 0 {
		return all[0].host
	}
	return ""
}

func (s *subject) ofAddress(line string) *Cause {
	unresolved := text.Mentions(line, "no such host", "name resolution", "could not resolve", "enotfound", "unknownhostexception",
		"name or service not known", "could not translate host name", "bad address", "host not found", "nxdomain", "eai_again",
		"name does not resolve", "unknown mysql server host", "server misbehaving", "failed to resolve", "can't resolve")
	unreached := text.Mentions(line, "refused", "i/o timeout", "timed out", "etimedout", "no route to host", "unreachable",
		"cannot reach", "can't connect", "cannot connect", "could not connect", "unable to connect", "failed to connect",
		"communications link failure", "connect timeout")
	waits := s.Code == catalog.InitRunning && text.Mentions(line, "waiting for")
	if !unresolved && !unreached && !waits {
		return nil
	}
	addresses := s.addressesNear(line)
	for _, a := range addresses {
		if service := s.serviceAt(a.host); service != nil {
			if c := s.dependency(service, a); c != nil {
				return c
			}
		}
	}
	host := "its server"
	if len(addresses) > 0 {
		host = addresses[0].String()
	}
	var c *Cause
	switch {
	case unresolved:
		c = s.saying(catalog.NameUnresolved, "cannot resolve "+host, line)
	case unreached && (len(addresses) > 0 || text.Mentions(line, "connection refused", "econnrefused")):
		c = s.saying(catalog.ConnectionRefused, "cannot reach "+host, line)
	default:
		return nil
	}
	c.Symptom = "cannot reach " + host
	if len(addresses) > 0 && !text.Mentions(host, "127.0.0.1", "localhost") {
		c.sharedBy(s.pod.Namespace + " " + host)
	}
	return c
}

// serviceAt finds the Service that a name or a cluster IP stands for, or nil.
func (s *subject) serviceAt(host string) *corev1.Service {
	if ip, err := netip.ParseAddr(host); err == nil {
		if !ip.IsPrivate() && !strings.HasPrefix(host, "100.") && !strings.HasPrefix(host, "34.118.") {
			return nil
		}
		for _, namespace := range []string{s.pod.Namespace, ""} {
			services, _ := evidence.List[corev1.Service](s.view.Optional(), namespace)
			if i := slices.IndexFunc(services, func(service *corev1.Service) bool { return service.Spec.ClusterIP == host }); i >= 0 {
				return services[i]
			}
		}
		return nil
	}
	host, _, _ = strings.Cut(host+".", ".svc.")
	parts := strings.Split(strings.TrimSuffix(host, "."), ".")
	// The forms are SERVICE, SERVICE.NAMESPACE, and either of them behind a pod's name.
	last := len(parts) - 1
	if last > 2 {
		return nil
	}
	service, _ := evidence.Get[corev1.Service](s.view.Optional(), s.pod.Namespace, parts[last])
	if last > 0 && (service == nil || service.Spec.ClusterIP != corev1.ClusterIPNone) {
		service, _ = evidence.Get[corev1.Service](s.view.Optional(), parts[last], parts[last-1])
	}
	// Only a headless Service has names below its own, so api.example.com is no Service of a namespace called com.
	if last == 2 && service != nil && service.Spec.ClusterIP != corev1.ClusterIPNone {
		return nil
	}
	return service
}

// dependency is nil for a Service that has the port and has had ready pods all along, or that selects none.
func (s *subject) dependency(service *corev1.Service, a address) *Cause {
	object, name := Object{"Service", service.Namespace, service.Name}, "Service "+service.Namespace+"/"+service.Name
	var ports []string
	for _, port := range service.Spec.Ports {
		ports = append(ports, strconv.Itoa(int(port.Port)))
	}
	// A headless Service passes any port on.
	if a.port != "" && len(ports) > 0 && !slices.Contains(ports, a.port) && service.Spec.ClusterIP != corev1.ClusterIPNone &&
		service.Spec.Type != corev1.ServiceTypeExternalName {
		c := s.own(catalog.DependencyPort, fmt.Sprintf("%s calls %s, and %s has only port %s", s.container.Name, a, name, text.Some(ports, 4)))
		if len(s.frozenConfig()) == 0 {
			c.standing()
		}
		return c
	}
	backends := s.tracer.backendsOf(service, s.view)
	if slices.Contains(backends.workloads, s.workload()) {
		return nil
	}
	var c *Cause
	switch run := s.container.LastRun(); {
	case !backends.known:
		return nil
	case backends.readySince.IsZero():
		c = cmp.Or(s.tracer.behindService(service, backends, s.now, s.view),
			New(catalog.DependencyDown, object, name+" has no ready pod"+backends.whyNone).standing())
	case run != nil && s.container.State.Waiting != nil && backends.readySince.After(run.FinishedAt.Time):
		c = New(catalog.DependencyDown, object, name+" had no ready pod when its callers last ran, and has one now").
			sharedBy(service.Name + " is back").
			fixedBy("Wait for the next restart, or remove the pods to skip their back-off.")
		c.Standing = Gone
	default:
		return nil
	}
	c.Symptom = "cannot reach " + a.String()
	return c
}

// backends is what a Service selects.
type backends struct {
	known     bool
	workloads []WorkloadRef
	unready   []*corev1.Pod
	// readySince is how long it has had a ready pod. It is zero if it has none.
	readySince time.Time
	// whyNone completes "has no ready pod", or is empty.
	whyNone string
}

func (t *Tracer) backendsOf(service *corev1.Service, view *evidence.View) (b backends) {
	if len(service.Spec.Selector) == 0 {
		return b
	}
	wanted := labels.SelectorFromSet(service.Spec.Selector)
	families, presence := view.Families(service.Namespace)
	for _, family := range families {
		for _, peer := range family.Peers {
			if !wanted.Matches(labels.Set(peer.Labels)) {
				continue
			}
			if workload := (WorkloadRef{family.Namespace, family.Owner}); !slices.Contains(b.workloads, workload) {
				b.workloads = append(b.workloads, workload)
			}
			// A container that crashes reads Ready for a moment on each start.
			if !peer.Ready() || !peer.Settled() && selector.Classify(peer.Pod(), podstate.LatestTime(peer.Pod())).Reason != "" {
				b.unready = append(b.unready, peer.Pod())
			} else if b.readySince.IsZero() || peer.ReadySince().Before(b.readySince) {
				b.readySince = peer.ReadySince()
			}
		}
	}
	b.known = presence == evidence.Found || len(b.workloads) > 0
	if len(b.workloads) == 0 {
		b.whyNone = ": no pod has the labels " + wanted.String()
	}
	return b
}

// behindService is the cause of the workload that should serve, or nil if that has none.
func (t *Tracer) behindService(service *corev1.Service, b backends, now time.Time, view *evidence.View) *Cause {
	for _, pod := range b.unready[:min(len(b.unready), 5)] {
		if c := t.follow(pod, now, view); c != nil && !c.Passing {
			return c
		}
	}
	wanted := labels.SelectorFromSet(service.Spec.Selector)
	for _, kind := range []podstate.Kind{podstate.Deployment, podstate.StatefulSet, podstate.DaemonSet} {
		workloads, _ := view.Workloads(kind, service.Namespace)
		for _, w := range workloads {
			if len(b.unready) > 0 || !wanted.Matches(labels.Set(w.PodMeta().Labels)) {
				continue
			}
			if ptr.Deref(w.Replicas, 1) == 0 {
				summary := fmt.Sprintf("Service %s/%s has no pod, because %s is scaled to 0", service.Namespace, service.Name, w.AsOwner())
				return New(catalog.DependencyDown, WorkloadRef{w.Namespace, w.AsOwner()}.Object(), summary).standing().fixedBy("Scale it up.").
					then(command.Change("Scale it up", command.ToWorkload("patch", w.Kind, w.Namespace),
						command.Words("scale"), command.Object(w.AsOwner()), command.Words("--replicas=1")))
			}
			if c := t.Refusal(w, now, view); c != nil {
				return behind(c, WorkloadRef{w.Namespace, w.AsOwner()})
			}
		}
	}
	return nil
}

// proxyNotReady finds a program that ended for want of a network before its proxy had started.
func (s *subject) proxyNotReady(inLog *Cause) *Cause {
	run := s.container.State.Terminated
	if run == nil || inLog == nil || inLog.Code != catalog.ConnectionRefused || s.container.RestartPolicy != corev1.RestartPolicyNever {
		return nil
	}
	for _, proxy := range podstate.Containers(s.pod) {
		if proxy.Role == podstate.RoleApp && diagnose.IsProxy(proxy.Name) && proxy.State.Running != nil &&
			!proxy.State.Running.StartedAt.Before(&run.StartedAt) {
			c := s.saying(catalog.ProxyNotReady, "ran before "+proxy.Name+" was up", s.log.Telling())
			return c.standing().citing(FromLog, s.podObject(), s.log.Telling())
		}
	}
	return nil
}

// orderedReady finds a first pod that waits for a peer which its StatefulSet will not make until it is Ready.
func (s *subject) orderedReady() *Cause {
	if s.workload().Kind != podstate.StatefulSet || !slices.Contains(mayBeOfNode(), s.Code) {
		return nil
	}
	owner, _ := s.view.Workload(s.pod.Namespace, s.workload().Owner)
	if owner == nil || ptr.Deref(owner.Replicas, 1) <= max(1, owner.Created) {
		return nil
	}
	set, _ := owner.Object.(*appsv1.StatefulSet)
	ordinal, _ := owner.Ordinal(s.pod.Name)
	peer := fmt.Sprintf("%s-%d", owner.Name, ordinal+1)
	waits := func(line string) bool {
		return text.Mentions(line, peer, "quorum", "waiting for peer", "not enough peers")
	}
	i := slices.IndexFunc(s.log.Lines, waits)
	if i < 0 || set.Spec.PodManagementPolicy == appsv1.ParallelPodManagement {
		return nil
	}
	return s.own(catalog.OrderedReady, s.pod.Name+" waits for its peers, which podManagementPolicy OrderedReady makes only once it is Ready").
		standing().citing(FromLog, s.podObject(), s.log.Lines[i])
}
