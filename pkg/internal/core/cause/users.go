package cause

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

func userFields() []string {
	return []string{"securityContext.runAs", "securityContext.fsGroup", "capabilities"}
}

// userRules are for a program that cannot work as the user that it runs as.
func userRules() []Rule {
	return []Rule{{
		Code: "wrong-user", Lives: InTemplate, Traits: Lasting, Fields: userFields(),
		Meaning: "it refuses its user, or the owner or mode of a file", Fix: "Set runAsUser to the user that the program asks for.",
		deepens: byProgram(), rank: underlying, inLog: findWrongUser,
	}, {
		Code: "port-privileged", Lives: InTemplate, Traits: Lasting, Fields: userFields(),
		Meaning: "it may not bind a port under 1024", Fix: "Have it listen on a port from 1024 up, and point the Service's targetPort there.",
		deepens: byProgram(), rank: underlying, inLog: findPrivilegedPort,
	}}
}

// user is who a container runs as. Its id and fsGroup are nil unless the spec has them.
type user struct {
	id, fsGroup *int64
	dropsAll    bool
	// constraint is the SCC of OpenShift that admitted the pod, or empty.
	constraint string
}

func (s *subject) user() user {
	pod := cmp.Or(s.pod.Spec.SecurityContext, &corev1.PodSecurityContext{})
	own := cmp.Or(s.container.Spec.SecurityContext, &corev1.SecurityContext{})
	dropsAll := slices.ContainsFunc(cmp.Or(own.Capabilities, &corev1.Capabilities{}).Drop, func(dropped corev1.Capability) bool {
		return strings.EqualFold(string(dropped), "all")
	})
	return user{cmp.Or(own.RunAsUser, pod.RunAsUser), pod.FSGroup, dropsAll, s.pod.Annotations["openshift.io/scc"]}
}

func (u user) lacksCapabilities() bool { return u.dropsAll && u.id != nil && *u.id == 0 }

func (u user) name() string {
	switch {
	case u.lacksCapabilities():
		return "root, with its capabilities dropped"
	case u.id != nil:
		return fmt.Sprint("user ", *u.id)
	}
	return "its image's user"
}

// String is "as user 1000, with no fsGroup".
func (u user) String() string {
	words := "as " + u.name()
	switch {
	case u.lacksCapabilities():
	case u.fsGroup != nil:
		words += fmt.Sprint(", with fsGroup ", *u.fsGroup)
	default:
		words += ", with no fsGroup"
	}
	if u.constraint != "" {
		words += ", under SCC " + u.constraint
	}
	return words
}

func findWrongUser(s *subject, m match) *Cause {
	file := s.fileIn(m)
	if !text.Mentions(m.line, "permissions", "owner", "owned", "world access") {
		return s.fromLogLine(m, "refuses to run as "+s.user().name())
	}
	c := s.fromPath(m, "rejects an owner or a mode, "+s.user().String()+",")
	switch {
	case file.Secret != nil || file.ConfigMap != nil || file.Projected != nil:
		mode := cmp.Or(cmp.Or(file.Secret, &corev1.SecretVolumeSource{}).DefaultMode, cmp.Or(file.ConfigMap, &corev1.ConfigMapVolumeSource{}).DefaultMode)
		return c.fixedBy(fmt.Sprintf("The volume of %s has the defaultMode %#o. Set the mode that the program asks for; an fsGroup adds the group's rights.",
			file.Describe(), ptr.Deref(mode, corev1.SecretVolumeSourceDefaultMode)))
	case file.mounted():
		return c.fixedBy("Keep its data in a folder below the mount at " + file.MountPath + ", which the program then owns. " +
			"An fsGroup makes the mount's own folder writable for the group.")
	}
	return c.fixedBy("Give the path the owner and the mode that the program asks for.")
}

func findPrivilegedPort(s *subject, m match) *Cause {
	const firstUnprivileged = 1024
	port := cmp.Or(m.port, s.portBound())
	if number, _ := strconv.Atoi(port); number >= firstUnprivileged {
		return nil
	}
	which := "its port"
	if port != "" {
		which = "port " + port
	}
	c := s.fromLogLine(m, "may not bind "+which+" as "+s.user().name()).about(Facts{Port: port}).ofSettings()
	if s.pod.Spec.HostNetwork {
		return c.fixedBy("Have it listen on a port from 1024 up, or give it the capability NET_BIND_SERVICE.")
	}
	return c.fixedBy("Have it listen on a port from 1024 up, or set the pod's sysctl net.ipv4.ip_unprivileged_port_start to 0.")
}
