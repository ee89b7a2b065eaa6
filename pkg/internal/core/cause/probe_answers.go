package cause

import (
	"fmt"
	"regexp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	probeFailure = regexp.MustCompile(`^\w+ probe (?:failed|errored)[^:]*:\s*`)
	statusCode   = regexp.MustCompile(`statuscode: (\d+)`)
)

// findFailingAnswer quotes how the probe failed, and goes by that for the fix.
func findFailingAnswer(s *subject) *Cause {
	probe, answer := s.probe(), probeFailure.ReplaceAllString(s.probeAnswer(), "")
	if probe == nil || answer == "" {
		return nil
	}
	asks := quote(podstate.DescribeProbe(probe, s.view.Masker()))
	clause := fmt.Sprintf("%s fails its %s, %s: %s", s.container.Name, probeName(s.Code), asks, quote(answer))
	says := s.log.Telling()
	if says != "" {
		clause += "; its log says: " + quote(says)
	}
	c := s.own(clause).ranked(lastResort).about(Facts{LogLine: says}).citing(FromEvent, s.podObject(), s.probeAnswer())
	c.Evidence = append(c.Evidence, s.failureAsEvidence(says)...)
	status := text.Group(statusCode, answer)
	if status == "404" && !s.wasReady() && !s.passesInSiblings() {
		c.Recurs = "the program has never served that path, and a new pod has the same probe"
	}
	return c.fixedBy(s.fixForAnswer(probe, answer, status))
}

func (s *subject) fixForAnswer(probe *corev1.Probe, answer, status string) string {
	switch {
	case status == "404" && probe.HTTPGet != nil:
		return "The program does not serve " + quote(s.view.Masker().Text(probe.HTTPGet.Path)) + ". Set the probe's path to one that it serves."
	case status == "401", status == "403":
		return "That path wants a login or another host. Probe one that does not, or give the probe httpHeaders."
	case status == "400":
		return "The program rejects the request. Check the probe's scheme, and whether the program wants a Host header."
	case status != "":
		return "The program answers its probe with an error, so correct what it complains of."
	case probe.Exec != nil && text.Mentions(answer, "executable file not found", ": not found", "no such file"):
		return "Correct the probe's command, or add what it runs to the image."
	case wasRefused(answer) && probe.Exec == nil:
		return fmt.Sprintf("Nothing listens on port %d of the pod's address. Have the program listen there on 0.0.0.0, or correct the probe's port.",
			portOf(probe, s.container.Spec))
	case text.Mentions(answer, "timeout", "timed out", "deadline exceeded") && s.wasReady():
		return "It had been Ready and no longer answers, so it probably hangs. Find what blocks it, which a new pod may meet too."
	case text.Mentions(answer, "timeout", "timed out", "deadline exceeded"):
		return fmt.Sprintf("It takes longer to answer than the probe's timeoutSeconds of %d. Raise that, or make the check quicker.", max(1, probe.TimeoutSeconds))
	case probe.GRPC != nil && text.Mentions(answer, "unknown service"):
		return "Set the probe's grpc.service to a service that the server has registered, or leave it out."
	}
	return "Correct what the probe's answer names."
}

// wasReady goes by the Ready condition, which changes for the first time when a pod becomes Ready.
func (s *subject) wasReady() bool {
	const statusLag = 5 * time.Second
	firstStart := s.lastStart()
	if s.container.RestartCount > 0 {
		firstStart = s.podStart()
	}
	return podstate.Ready(s.pod) || podstate.NotReadySince(s.pod).After(firstStart.Add(statusLag))
}
