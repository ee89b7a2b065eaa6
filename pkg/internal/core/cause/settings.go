package cause

import (
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// settingRules are for a program that cannot start with what it was given.
func settingRules() []Rule {
	return []Rule{{
		Code: "port-in-use", Lives: Unseen,
		Meaning: "its port is taken", Fix: "Give one of the two another port.",
		deepens: byProgram(), rank: narrow, inLog: findPortInUse,
	}, {
		Code: "setting-missing", Lives: Unseen,
		Meaning: "a setting that it needs is not set", Fix: "Set it in the pod template.",
		deepens: byProgram(), inLog: findMissingSetting,
	}}
}

func findMissingSetting(s *subject, m match) *Cause {
	if slices.Contains([]string{"ERROR", "FATAL", "WARN"}, m.name) {
		return nil
	}
	isSet := slices.ContainsFunc(s.container.Spec.Env, func(v corev1.EnvVar) bool { return v.Name == m.name })
	// A variable can also come from envFrom, or from a file that the program reads.
	unset := !isSet && len(s.container.Spec.EnvFrom) == 0 && len(s.frozenConfig()) == 0
	return s.fromLogLine(m, "needs "+m.name).about(Facts{Variable: m.name}).provedIf(unset).fixedBy("Set " + m.name + " in the pod template.")
}

var portNumber = regexp.MustCompile(`(?i)(?::|port )(\d{2,5})\b`)

// portBound is the port that the failure says the program tried to listen on, or empty.
func (s *subject) portBound() string {
	for _, line := range s.log.Failure {
		if number := text.Group(portNumber, line); number != "" && text.Mentions(line, "in use", "bind", "listen") {
			return number
		}
	}
	return ""
}

func findPortInUse(s *subject, m match) *Cause {
	clause, facts := "finds its port taken", Facts{Port: s.portBound()}
	if facts.Port != "" {
		clause = "finds port " + facts.Port + " taken"
	}
	var others []string
	for _, c := range podstate.Containers(s.pod) {
		if c.Name != s.container.Name && c.State.Running != nil {
			others = append(others, c.Name)
		}
	}
	switch {
	case s.pod.Spec.HostNetwork:
		return s.fromLogLine(m, clause+" on node "+s.pod.Spec.NodeName).about(facts)
	case len(others) > 0:
		return s.fromLogLine(m, clause+", and shares the pod with "+text.Some(others, 3)).about(facts).proved()
	}
	return s.fromLogLine(m, clause).about(facts)
}
