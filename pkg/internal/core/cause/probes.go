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
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var listensOn = regexp.MustCompile(`(?i)(?:listen(?:ing)?|serving|started|running)\b.{0,30}?(?:\bon|\bat|\bport)\b.{0,30}?(?:port(?:\(s\))?:? ?|:)(\d{2,5})\b|listening on (?:port )?(\d{2,5})\b[^.:]?$`)

func byProbe() []Code { return []Code{codes.ReadinessProbe, codes.LivenessProbe, codes.StartupProbe} }

// probeRules are for a container that runs, and is not ready.
func probeRules() []Rule {
	const sameProbe = "a new pod has the same probe"
	return []Rule{{
		Code: codes.Starting, Lives: Unseen, Traits: Waiting | FixedAdvice | SilentLog, Removal: catalog.NoHelp,
		Outlook: "a new pod would begin its start again",
		Meaning: "it is still starting, within the time that its startup probe allows", Fix: "Wait.",
	}, {
		Code: codes.LivenessProbe, Lives: InTemplate, Traits: Killed | Watched, Removal: catalog.NoHelp, Outlook: sameProbe,
		Meaning: "the kubelet kills a container that fails its liveness probe",
		Fix:     "Run what the probe runs, and correct what fails. A slow start needs a startup probe.",
		Fields:  []string{"livenessProbe", "startupProbe"}, Details: describeProbe(codes.LivenessProbe), inPod: findFailingAnswer,
	}, {
		Code: codes.StartupProbe, Lives: InTemplate, Traits: Killed, Removal: catalog.NoHelp, Outlook: sameProbe,
		Meaning: "the kubelet kills a container that fails its startup probe", Fix: "Run what the probe runs, and correct what fails. A slow start needs a higher failureThreshold.",
		Fields: []string{"startupProbe"}, Details: describeProbe(codes.StartupProbe), inPod: findFailingAnswer,
	}, {
		Code: codes.ReadinessProbe, Lives: Unseen, Traits: Watched, Removal: catalog.MayHelp, Outlook: afresh,
		Meaning: "a container fails its readiness probe", Fix: "Run what the probe runs, and correct what fails.",
		Fields: []string{"readinessProbe"}, Details: describeProbe(codes.ReadinessProbe), inPod: findFailingAnswer,
	}, {
		Code: codes.ReadinessGate, Lives: InObject, Removal: catalog.MayHelp, Outlook: "a new pod waits for the same gate, which its controller may then set",
		Meaning: "a readiness gate is not met", Fix: "Check the controller that sets the gate, often a load balancer's.", Details: describeGates,
	}, {
		Code: codes.NotReady, Lives: Unseen, Removal: catalog.MayHelp, Outlook: afresh,
		Meaning: "it is not Ready, and no probe or gate accounts for that", Fix: "Look at its conditions, and at its node.",
	}, {
		Code: "probe-port", Lives: InTemplate,
		Meaning: "a probe asks a port on which the program does not listen", Fix: "Correct the probe's port.",
		deepens: byProbe(), rank: decisive, inPod: findWrongProbePort,
	}, {
		Code: "probe-protocol", Lives: InTemplate,
		Meaning: "a probe speaks another protocol than its port", Fix: "Correct the probe's kind or scheme.",
		deepens: byProbe(), rank: decisive, inPod: findWrongProtocol,
	}, {
		Code: "probe-too-early", Lives: InTemplate,
		Meaning: "a probe kills the program before it has started", Fix: "Add a startup probe, or give the probe more time.",
		deepens: []Code{codes.LivenessProbe, codes.StartupProbe}, rank: loose, inPod: findEarlyProbe,
	}}
}

func describeProbe(code Code) func(Setting) []string {
	return func(in Setting) []string {
		if probe := diagnose.ProbeFor(code, in.Container); probe != nil {
			return []string{"The " + probeName(code) + " is " + quote(podstate.DescribeProbe(probe, in.Masker))}
		}
		return nil
	}
}

func describeGates(in Setting) (gates []string) {
	for _, gate := range in.Pod.Spec.ReadinessGates {
		if met := podstate.Condition(in.Pod, gate.ConditionType); met == nil || met.Status != corev1.ConditionTrue {
			gates = append(gates, "Gate "+string(gate.ConditionType)+" is not True.")
		}
	}
	return gates
}

func (s *subject) probe() *corev1.Probe { return diagnose.ProbeFor(s.Code, s.container.Spec) }

// probeName is "liveness probe" or its like.
func probeName(code Code) string { return strings.ReplaceAll(string(code), "-", " ") }

// probeAnswer is how the probe at fault last failed. It is empty if no event says.
func (s *subject) probeAnswer() string {
	failure := diagnose.LatestEvent(s.events(), s.container.Name, "Unhealthy", probeName(s.Code))
	if failure == nil {
		return ""
	}
	return failure.Message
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

// ofProbe starts a finding about what the probe asks.
func (s *subject) ofProbe(asks string) *Cause {
	return s.own(fmt.Sprintf("the %s of %s asks %s", probeName(s.Code), s.container.Name, asks)).
		citing(FromEvent, s.podObject(), s.probeAnswer()).
		citing(FromSpec, s.podObject(), podstate.DescribeProbe(s.probe(), s.view.Masker()))
}

func speaksOtherProtocol(answer string) bool {
	return text.Mentions(answer, "malformed http", "response to https client", "look like a tls", "server preface", "unimplemented",
		"http request to an https server", "wrong version number")
}

func findWrongProtocol(s *subject) *Cause {
	if s.probe() == nil || !speaksOtherProtocol(s.probeAnswer()) || s.passesInSiblings() {
		return nil
	}
	answer := s.probeAnswer()
	c := s.ofProbe(fmt.Sprintf("port %d in a protocol that it does not speak: %s", portOf(s.probe(), s.container.Spec), lastError(answer))).proved()
	scheme := corev1.URISchemeHTTP
	switch {
	case s.probe().HTTPGet == nil:
		return c
	case text.Mentions(answer, "http request to an https server", `\x15\x03`):
		scheme = corev1.URISchemeHTTPS
	case !text.Mentions(answer, "response to https client"):
		return c
	}
	return s.withProbeEdit(c, "Set the probe's scheme to "+string(scheme), func(probe *corev1.Probe) {
		cmp.Or(probe.HTTPGet, &corev1.HTTPGetAction{}).Scheme = scheme
	})
}

// withProbeEdit changes the probe at fault, and any other of the container that asks the same.
func (s *subject) withProbeEdit(c *Cause, what string, change func(*corev1.Probe)) *Cause {
	port := portOf(s.probe(), s.container.Spec)
	return c.fixedBy(what+".").curedBy(what, func(_ *corev1.PodSpec, container *corev1.Container) {
		for _, probe := range []*corev1.Probe{container.StartupProbe, container.LivenessProbe, container.ReadinessProbe} {
			if probe != nil && probe.Exec == nil && portOf(probe, container) == port {
				change(probe)
			}
		}
	})
}

// withRightPort offers the port on which the program says that it listens, or else the one that the container declares.
func (s *subject) withRightPort(c *Cause) *Cause {
	ports := s.listeningPorts()
	declared := declaredPorts(s.container.Spec)
	if both := slices.DeleteFunc(slices.Clone(ports), func(port string) bool { return !slices.Contains(declared, port) }); len(both) > 0 {
		ports = both
	} else if len(ports) == 0 {
		ports = declared
	}
	if len(ports) != 1 {
		return c
	}
	right := intstr.Parse(ports[0])
	return s.withProbeEdit(c, "Set the probe's port to "+ports[0], func(probe *corev1.Probe) {
		cmp.Or(probe.HTTPGet, &corev1.HTTPGetAction{}).Port = right
		cmp.Or(probe.TCPSocket, &corev1.TCPSocketAction{}).Port = right
		cmp.Or(probe.GRPC, &corev1.GRPCAction{}).Port = right.IntVal
	})
}

// wasRefused is true of gRPC's words for it too.
func wasRefused(answer string) bool { return text.Mentions(answer, "refused", "failed to connect") }

// isMeshPort is true of the ports to which Istio and Linkerd rewrite a probe.
func isMeshPort(port int32) bool { return port == 15020 || port == 15021 || port == 4191 }

// findWrongProbePort finds a probe that could never pass. Its weaker signs rank below what a log proves.
func findWrongProbePort(s *subject) *Cause {
	probe, spec, answer := s.probe(), s.container.Spec, s.probeAnswer()
	if probe == nil || probe.Exec != nil || speaksOtherProtocol(answer) || text.Mentions(answer, "statuscode", "service unhealthy") || s.passesInSiblings() {
		return nil
	}
	port := portOf(probe, spec)
	switch listening := s.listeningPorts(); {
	case port == 0 && text.Mentions(answer, "strconv", "port"):
		return s.withRightPort(s.ofProbe("a port whose name the container does not declare").proved())
	case port == 0, !wasRefused(answer), isMeshPort(port), s.othersUse(port), slices.Contains(listening, strconv.Itoa(int(port))):
	case len(spec.Ports) > 0 && !s.declares(port):
		c := s.ofProbe(fmt.Sprintf("port %d, and the container declares %s", port, text.Some(declaredPorts(spec), 4))).proved()
		if !s.otherProbeAsksDeclared() && len(listening) == 0 {
			c.ranked(loose)
		}
		return s.withRightPort(c)
	case len(listening) > 0:
		c := s.ofProbe(fmt.Sprintf("port %d, and its log says that it listens on %s", port, text.Some(listening, 3)))
		// Config that it read once may have been corrected since.
		if len(s.frozenConfig()) > 0 {
			return s.withRightPort(c.ranked(narrow)).fixedBy("Correct the probe's port, or the port in the program's config.")
		}
		return s.withRightPort(c.proved())
	}
	return nil
}

// passesInSiblings is true if the same probe has let this pod or one like it run for long.
func (s *subject) passesInSiblings() bool {
	peers, _ := s.view.Siblings(s.pod)
	longEnough := 3*podstate.ProbeWait(s.probe()) + time.Minute
	return slices.ContainsFunc(peers, func(peer evidence.Peer) bool {
		return peer.Settled() && (s.Code != codes.LivenessProbe || s.now.Sub(peer.ReadySince()) > longEnough)
	})
}

// listeningPorts goes through a log once for all the pods that it stands for.
func (s *subject) listeningPorts() []string {
	type key struct{ portsIn *evidence.Log }
	if s.logRead == nil || s.logRead.Empty() {
		return listeningPortsIn(s.lines())
	}
	return evidence.Remembered(s.view, key{s.logRead}, func(*evidence.View) []string { return listeningPortsIn(s.lines()) })
}

func listeningPortsIn(lines []string) (ports []string) {
	for _, line := range lines {
		if !text.Mentions(line, "listen", "serving", "started", "running") {
			continue
		}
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

func declaredPorts(container *corev1.Container) (ports []string) {
	for _, port := range container.Ports {
		ports = append(ports, strconv.Itoa(int(port.ContainerPort)))
	}
	return ports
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

// findEarlyProbe finds a container that is killed at the probe's first chance, before it listens.
func findEarlyProbe(s *subject) *Cause {
	probe, run, answer := s.probe(), s.container.LastRun(), s.probeAnswer()
	if probe == nil || run == nil || len(s.matches) > 0 || s.passesInSiblings() {
		return nil
	}
	const slack = 15 * time.Second
	wait := podstate.ProbeWait(probe)
	grace := time.Duration(ptr.Deref(s.pod.Spec.TerminationGracePeriodSeconds, corev1.DefaultTerminationGracePeriodSeconds)) * time.Second
	// A program that says that it listens may have done so after the kill was decided, if the probe gave it little time.
	saysItListens := slices.Contains(s.listeningPorts(), strconv.Itoa(int(portOf(probe, s.container.Spec))))
	cameTooLate := wait <= slack && !text.Mentions(strings.Join(s.lines(), "\n"), "127.0.0.1", "localhost", "[::1]")
	notUpYet := wasRefused(answer) && (!saysItListens || cameTooLate)
	afterStartup := s.Code == codes.LivenessProbe && s.container.Spec.StartupProbe != nil
	if !notUpYet || afterStartup || podstate.RunLength(run) > wait+grace+slack || text.Mentions(s.log.Telling(), "fatal", "panic") {
		return nil
	}
	clause := fmt.Sprintf("the %s kills %s after %s, before it listens", probeName(s.Code), s.container.Name, text.Duration(wait))
	return withStartupProbe(s.own(clause).citing(FromEvent, s.podObject(), answer), wait)
}

// withStartupProbe allows five minutes for the start, or three times what it had.
func withStartupProbe(c *Cause, had time.Duration) *Cause {
	const period = 10 * time.Second
	allowed := max(5*time.Minute, 3*had).Round(period)
	return c.curedBy("Give it "+text.Duration(allowed)+" to start, with a startup probe", func(_ *corev1.PodSpec, container *corev1.Container) {
		if from := cmp.Or(container.StartupProbe, container.LivenessProbe); from != nil {
			container.StartupProbe = &corev1.Probe{
				ProbeHandler: from.ProbeHandler, TimeoutSeconds: from.TimeoutSeconds, SuccessThreshold: from.SuccessThreshold,
				PeriodSeconds: int32(period.Seconds()), FailureThreshold: int32(allowed / period),
			}
		}
	})
}
