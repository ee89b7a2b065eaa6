package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var listensOn = regexp.MustCompile(`(?i)(?:listen(?:ing)?|serving|started|running)\b.{0,30}?(?:\bon|\bat|\bport)\b.{0,30}?(?:port(?:\(s\))?:? ?|:)(\d{2,5})\b|listening on (?:port )?(\d{2,5})\b[^.:]?$`)

func (s *subject) probe() *corev1.Probe { return diagnose.ProbeFor(s.Code, s.container.Spec) }

// probeName is "liveness probe" or its like.
func (s *subject) probeName() string { return strings.ReplaceAll(string(s.Code), "-", " ") }

// probeFailure is nil unless a probe is at fault and an event says how it failed.
func (s *subject) probeFailure() *podstate.Event {
	if s.probe() == nil {
		return nil
	}
	return diagnose.LatestEvent(s.events(), s.container.Name, "Unhealthy", s.probeName())
}

// portOf is 0 for a probe that asks no port, or a name that no port has.
func portOf(probe *corev1.Probe, container *corev1.Container) int32 {
	var port intstr.IntOrString
	switch {
	case probe == nil:
	case probe.HTTPGet != nil:
		port = probe.HTTPGet.Port
	case probe.TCPSocket != nil:
		port = probe.TCPSocket.Port
	case probe.GRPC != nil:
		return probe.GRPC.Port
	}
	for _, declared := range container.Ports {
		if port.Type == intstr.String && declared.Name == port.StrVal {
			return declared.ContainerPort
		}
	}
	return int32(port.IntValue())
}

// wrongProbe finds a probe that could never pass. Where the log tells another story, only sure signs count.
func (s *subject) wrongProbe(logIsSilent bool) *Cause {
	probe, spec := s.probe(), s.container.Spec
	if probe == nil || s.passesInSiblings() {
		return nil
	}
	answer := cmp.Or(s.probeFailure(), &podstate.Event{}).Message
	port := portOf(probe, spec)
	asks := fmt.Sprintf("the %s of %s asks", s.probeName(), spec.Name)
	var c *Cause
	switch listening := s.listeningPorts(); {
	case text.Mentions(answer, "malformed http", "response to https client", "look like a tls", "server preface", "unimplemented",
		"http request to an https server", "wrong version number"):
		c = s.own(catalog.ProbeProtocol, fmt.Sprintf("%s port %d in a protocol that it does not speak: %s", asks, port, lastError(answer)))
	case text.Mentions(answer, "statuscode", "service unhealthy"), port == 0 && !text.Mentions(answer, "strconv", "port"):
		return nil
	case port == 0:
		c = s.own(catalog.ProbePort, asks+" a port whose name the container does not declare")
	case s.othersUse(port) || slices.Contains(listening, strconv.Itoa(int(port))):
		return nil
	case len(spec.Ports) > 0 && !s.declares(port) && (logIsSilent || s.otherProbeAsksDeclared()):
		c = s.own(catalog.ProbePort, fmt.Sprintf("%s port %d, and the container declares %s", asks, port, declaredPorts(spec)))
	case len(listening) > 0 && logIsSilent && !s.declares(port) || len(listening) > 0 && text.Mentions(answer, "refused"):
		c = s.own(catalog.ProbePort, fmt.Sprintf("%s port %d, and its log says that it listens on %s", asks, port, text.Some(listening, 3)))
		// Config that it read once may have been corrected since.
		if len(s.frozenConfig()) > 0 {
			return c.citing(FromEvent, s.podObject(), answer).fixedBy("Correct the probe's port, or the port in the program's config.")
		}
	default:
		return nil
	}
	return c.standing().citing(FromEvent, s.podObject(), answer).citing(FromSpec, s.podObject(), podstate.DescribeProbe(probe, s.view.Masker()))
}

// passesInSiblings is true if the same probe has let this pod or one like it run for long.
func (s *subject) passesInSiblings() bool {
	peers, _ := s.view.Siblings(s.pod)
	longEnough := 3*podstate.ProbeWait(s.probe()) + time.Minute
	return slices.ContainsFunc(peers, func(peer evidence.Peer) bool {
		return peer.Settled() && (s.Code != catalog.LivenessProbe || s.now.Sub(peer.ReadySince()) > longEnough)
	})
}

func (s *subject) listeningPorts() (ports []string) {
	for _, line := range s.log.Lines {
		if port := text.Group(listensOn, line); port != "" && !slices.Contains(ports, port) {
			ports = append(ports, port)
		}
	}
	return ports
}

// declares looks at every container, since they share one network.
func (s *subject) declares(port int32) bool {
	return slices.ContainsFunc(slices.Concat(s.pod.Spec.Containers, s.pod.Spec.InitContainers), func(c corev1.Container) bool {
		return slices.ContainsFunc(c.Ports, func(declared corev1.ContainerPort) bool { return declared.ContainerPort == port })
	})
}

func declaredPorts(container *corev1.Container) string {
	var ports []string
	for _, port := range container.Ports {
		ports = append(ports, strconv.Itoa(int(port.ContainerPort)))
	}
	return text.Some(ports, 4)
}

func (s *subject) otherProbes() []*corev1.Probe {
	spec := s.container.Spec
	return slices.DeleteFunc([]*corev1.Probe{spec.StartupProbe, spec.LivenessProbe, spec.ReadinessProbe},
		func(other *corev1.Probe) bool { return other == nil || other == s.probe() })
}

// othersUse reports whether another probe asks the port too, which makes a slip unlikely.
func (s *subject) othersUse(port int32) bool {
	asksIt := func(other *corev1.Probe) bool { return portOf(other, s.container.Spec) == port }
	return slices.ContainsFunc(s.otherProbes(), asksIt) && len(s.listeningPorts()) == 0
}

func (s *subject) otherProbeAsksDeclared() bool {
	return slices.ContainsFunc(s.otherProbes(), func(other *corev1.Probe) bool { return s.declares(portOf(other, s.container.Spec)) })
}

// earlyProbe finds a container that is killed at the probe's first chance, before it listens.
func (s *subject) earlyProbe() *Cause {
	probe, run, failure := s.probe(), s.container.LastRun(), s.probeFailure()
	if probe == nil || run == nil || failure == nil || s.Code == catalog.ReadinessProbe || s.passesInSiblings() {
		return nil
	}
	const slack = 15 * time.Second
	wait := podstate.ProbeWait(probe)
	grace := time.Duration(ptr.Deref(s.pod.Spec.TerminationGracePeriodSeconds, corev1.DefaultTerminationGracePeriodSeconds)) * time.Second
	notUpYet := text.Mentions(failure.Message, "connection refused", "failed to connect")
	afterStartup := s.Code == catalog.LivenessProbe && s.container.Spec.StartupProbe != nil
	if !notUpYet || afterStartup || podstate.RunLength(run) > wait+grace+slack || len(s.log.Suspects()) > 1 && s.log.Telling() != "" && s.saysFatal() {
		return nil
	}
	clause := fmt.Sprintf("the %s kills %s after %s, before it listens", s.probeName(), s.container.Name, text.Duration(wait))
	return s.own(catalog.ProbeTooEarly, clause).citing(FromEvent, s.podObject(), failure.Message)
}

func (s *subject) saysFatal() bool { return text.Mentions(s.log.Telling(), "fatal", "panic") }
