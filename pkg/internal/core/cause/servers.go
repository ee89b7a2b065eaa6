package cause

import (
	"cmp"
	"fmt"
	"regexp"
)

// serverRules are for a server that answers, and says no.
func serverRules() []Rule {
	return []Rule{{
		Code: "credentials-refused", Lives: Unseen,
		Meaning: "its credentials are refused or missing", Fix: "Correct the credentials.",
		deepens: byProgram(), rank: narrow,
		inLog: func(s *subject, m match) *Cause { return s.fromServer(m, "is refused its login", " by ") },
	}, {
		Code: "connections-exhausted", Lives: Unseen,
		Meaning: "a server has no connection left", Fix: "Raise the server's limit, or shrink its clients' pools.",
		deepens: byProgram(), rank: narrow,
		inLog: func(s *subject, m match) *Cause {
			c := s.fromServer(m, "gets no connection", " from ")
			return c.sharedBy("host " + c.Facts.Host)
		},
	}, {
		Code: "certificate", Lives: Unseen,
		Meaning: "a certificate is not trusted or not valid", Fix: "Renew the certificate, or supply its authority.",
		deepens: byProgram(), rank: narrow,
		inLog: func(s *subject, m match) *Cause { return s.fromServer(m, "does not accept the certificate", " of ") },
	}, {
		Code: "api-missing", Lives: Unseen,
		Meaning: "the API server has no such kind", Fix: "Install that kind's CRD, or run a version that fits the cluster's API.",
		deepens: byProgram(), rank: narrow,
		inLog: func(s *subject, m match) *Cause {
			return s.fromLogLine(m, "finds no "+cmp.Or(m.name, "such kind")+" in the API server, as when a CRD is not installed")
		},
	}, {
		Code: "api-forbidden", Lives: Unseen,
		Meaning: "its ServiceAccount lacks a right", Fix: "Grant that right with a Role and a RoleBinding.",
		deepens: byProgram(), rank: narrow, inLog: findMissingRight,
	}}
}

// fromServer is fromLogLine with the server's host after the clause, if the failure names one.
func (s *subject) fromServer(m match, clause, preposition string) *Cause {
	var facts Facts
	if all := s.addressesNear(m.line); len(all) > 0 {
		facts.Host = all[0].host
		clause += preposition + facts.Host
	}
	return s.fromLogLine(m, clause).about(facts)
}

var forbidden = regexp.MustCompile(`system:serviceaccount:([\w.-]+):([\w.-]+)\\?" cannot (\w+) resource \\?"([\w/.-]+)`)

// findMissingRight takes only an account of the pod's own namespace, since any log can name another's.
func findMissingRight(s *subject, m match) *Cause {
	groups := forbidden.FindStringSubmatch(m.line)
	if groups == nil || groups[1] != s.pod.Namespace {
		return nil
	}
	summary := fmt.Sprintf("ServiceAccount %s/%s may not %s %s", groups[1], groups[2], groups[3], groups[4])
	return at(Object{accountKind, groups[1], groups[2]}, summary)
}
