package cause

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	dependencyDown    Code = "dependency-down"
	nameUnresolved    Code = "name-unresolved"
	connectionRefused Code = "connection-refused"
)

// dependencyRules are for a program that cannot reach what it needs.
func dependencyRules() []Rule {
	unreached := []Code{nameUnresolved, connectionRefused, dependencyDown}
	return []Rule{{
		Code: dependencyDown, Lives: InObject,
		Meaning: "a Service that it needs has no ready pod", Fix: "Bring up the pods behind that Service.",
		deepens: byProgram(), rank: narrow, reads: unreached, readsEarlier: true, inLog: ofService(findServiceDown),
	}, {
		Code: "dependency-port", Lives: Unseen,
		Meaning: "it calls a port that the Service does not have", Fix: "Correct the port in its config, or in the Service.",
		deepens: byProgram(), rank: narrow, reads: unreached, readsEarlier: true, inLog: ofService(findWrongPort), inAddress: findPortBesideService,
	}, {
		Code: nameUnresolved, Lives: Unseen,
		Meaning: "a host name does not resolve", Fix: "Correct the name, create its Service, or check the cluster's DNS.",
		deepens: byProgram(), inAddress: findNameBesideService,
		inLog: func(s *subject, m match) *Cause { return s.cannotReach(m, "cannot resolve", "fails in a DNS lookup") },
	}, {
		Code: connectionRefused, Lives: Unseen,
		Meaning: "an address refuses it or does not answer", Fix: "Check the address, what listens there, and any NetworkPolicy or firewall.",
		deepens: byProgram(), rank: loose, inLog: findRefusedConnection,
	}, {
		Code: "proxy-not-ready", Lives: InTemplate,
		Meaning: "its program starts before its mesh's proxy",
		Fix:     "Start the proxy first: as a native sidecar, or with holdApplicationUntilProxyStarts.",
		deepens: byProgram(), reads: []Code{connectionRefused}, inLog: findLateProxy,
	}, {
		Code: "ordered-ready", Lives: InTemplate,
		Meaning: "a StatefulSet's first pod waits for peers that OrderedReady will not create",
		Fix:     "Make the StatefulSet again with podManagementPolicy Parallel.",
		deepens: append(byProbe(), codes.AppError), rank: decisive, inPod: findWaitForPeers,
	}}
}

// ofService makes a finder that tries each Service that the failure names.
func ofService(find func(*subject, *corev1.Service, address) *Cause) func(*subject, match) *Cause {
	return func(s *subject, m match) *Cause {
		// Only an init container waits by design. Any other program says so while it starts.
		if m.code == dependencyDown && s.Code != codes.InitRunning {
			return nil
		}
		addresses := s.addressesNear(m.line)
		if len(addresses) == 0 {
			addresses = s.onlyAddressInEnv()
		}
		for _, a := range addresses {
			if service := s.serviceAt(a.host); service != nil {
				if c := find(s, service, a); c != nil {
					return c
				}
			}
		}
		return nil
	}
}

// lacksPort is false for a headless Service, which passes any port on.
func lacksPort(service *corev1.Service, port string) bool {
	passesAny := service.Spec.ClusterIP == corev1.ClusterIPNone || service.Spec.Type == corev1.ServiceTypeExternalName
	return port != "" && !passesAny && len(service.Spec.Ports) > 0 && !slices.Contains(portsOf(service), port)
}

func portsOf(service *corev1.Service) (ports []string) {
	for _, port := range service.Spec.Ports {
		ports = append(ports, strconv.Itoa(int(port.Port)))
	}
	return ports
}

func findWrongPort(s *subject, service *corev1.Service, a address) *Cause {
	if !lacksPort(service, a.port) {
		return nil
	}
	clause := fmt.Sprintf("%s calls %s, and Service %s/%s has only port %s",
		s.container.Name, a, service.Namespace, service.Name, text.Some(portsOf(service), 4))
	return s.own(clause).about(s.factsOf(a)).provedIf(len(s.frozenConfig()) == 0)
}

// findServiceDown is nil for a Service that has had ready pods all along, or that selects none.
func findServiceDown(s *subject, service *corev1.Service, a address) (c *Cause) {
	object, name := Object{"Service", service.Namespace, service.Name}, "Service "+service.Namespace+"/"+service.Name
	backends := s.tracer.backendsOf(service, s.view)
	switch run, misrouted := s.container.LastRun(), s.tracer.misrouted(service, a.port, s.view); {
	case lacksPort(service, a.port), !backends.known, slices.Contains(backends.workloads, s.workload()):
		return nil
	case misrouted != nil:
		c = misrouted.clone()
	case backends.readySince.IsZero():
		c = cmp.Or(s.tracer.behindService(service, backends, s.now, s.view), at(object, name+" has no ready pod"+backends.whyNone))
	case run != nil && s.container.State.Waiting != nil && backends.readySince.After(run.FinishedAt.Time):
		c = at(object, name+" had no ready pod when its callers last ran, and has one now").sharedBy(service.Name + " is back").
			fixedBy("Wait for the next restart, or remove the pods to skip their back-off.")
		c.Gone = true
	default:
		return nil
	}
	c.Symptom = "cannot reach " + a.String()
	return c.proved().ranked(narrow)
}

func findRefusedConnection(s *subject, m match) *Cause {
	// Drivers say "could not connect" of a database that does not exist too.
	if s.logMatches(schemaMissing) {
		return nil
	}
	// A time-out that names no address can be anything.
	if len(s.addressesNear(m.line)) == 0 && !text.Mentions(m.line, "connection refused", "econnrefused", "socket") {
		return nil
	}
	return s.cannotReach(m, "cannot reach", "cannot connect")
}

// cannotReach names only an address that the failure has. One from the pod's variables is a guess until the cluster proves it.
func (s *subject) cannotReach(m match, verb, withoutAddress string) *Cause {
	addresses := s.addressesNear(m.line)
	if len(addresses) == 0 {
		return s.fromLogLine(m, withoutAddress)
	}
	a := addresses[0]
	c := s.fromLogLine(m, verb+" "+a.String()).about(s.factsOf(a))
	c.Symptom = "cannot reach " + a.String()
	if a.host != "127.0.0.1" && a.host != "localhost" {
		c.sharedBy(a.String())
	}
	return c
}

// findLateProxy finds a program that ended for want of a network before its proxy had started.
func findLateProxy(s *subject, m match) *Cause {
	run := s.container.State.Terminated
	if run == nil || s.container.RestartPolicy != corev1.RestartPolicyNever {
		return nil
	}
	for _, proxy := range podstate.Containers(s.pod) {
		startedLater := proxy.State.Running != nil && !proxy.State.Running.StartedAt.Before(&run.StartedAt)
		if proxy.Role == podstate.RoleApp && diagnose.IsProxy(proxy.Name) && startedLater {
			return s.fromLogLine(m, "ran before "+proxy.Name+" was up").proved()
		}
	}
	return nil
}

// findWaitForPeers finds a first pod that waits for a peer which its StatefulSet will not make until it is Ready.
func findWaitForPeers(s *subject) *Cause {
	if s.workload().Kind != podstate.StatefulSet {
		return nil
	}
	owner, _ := s.view.Workload(s.pod.Namespace, s.workload().Owner)
	if owner == nil || ptr.Deref(owner.Replicas, 1) <= max(1, owner.Created) {
		return nil
	}
	set, _ := owner.Object.(*appsv1.StatefulSet)
	ordinal, _ := owner.Ordinal(s.pod.Name)
	peer := fmt.Sprintf("%s-%d", owner.Name, ordinal+1)
	lines := s.lines()
	i := slices.IndexFunc(lines, func(line string) bool {
		return text.Mentions(line, peer, "quorum", "waiting for peer", "not enough peers")
	})
	if i < 0 || set.Spec.PodManagementPolicy == appsv1.ParallelPodManagement {
		return nil
	}
	return s.own(s.pod.Name+" waits for its peers, which podManagementPolicy OrderedReady makes only once it is Ready").
		proved().citing(FromLog, s.podObject(), lines[i])
}
