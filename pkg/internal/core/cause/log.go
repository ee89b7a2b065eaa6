package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	absolutePath = regexp.MustCompile(`(?:^|[\s'"(=\[‘])(/[\w.@+-]+(?:/[\w.@+-]+)*)`)
	forbidden    = regexp.MustCompile(`User \\?"system:serviceaccount:([\w.-]+):([\w.-]+)\\?" cannot (\w+) resource \\?"([\w/.-]+)`)
	unsetName    = regexp.MustCompile(`\b([A-Z][A-Z0-9_]{2,})\b["'\x60]?:? (?:environment variable |env var )?(?:is |was )?` +
		`(?:not set|unset|not defined|undefined|required|missing|must be set|parameter (?:null or )?not set|unbound variable)` +
		`|(?i:missing|required|undefined)\b[\w ]{0,30}(?i:env|variable|setting)\w*:? ["'\x60]?([A-Z][A-Z0-9_]{2,})\b` +
		`|KeyError: '([A-Z][A-Z0-9_]{2,})'|Could not resolve placeholder '([\w.-]+)'`)
	portNumber = regexp.MustCompile(`(?i)(?::|port )(\d{2,5})\b`)
)

// inLog is nil unless the log names a cause.
func (s *subject) inLog() *Cause {
	byProgram := []catalog.Code{
		catalog.AppError, catalog.ExitsZero, catalog.InitRunning, catalog.HookFailed,
		catalog.ReadinessProbe, catalog.LivenessProbe, catalog.StartupProbe,
	}
	if len(s.log.Lines) == 0 || !slices.Contains(byProgram, s.Code) {
		return nil
	}
	if c := s.staleScratch(); c != nil {
		return c
	}
	for _, line := range s.log.Suspects() {
		if c := cmp.Or(s.refusedBy(line), s.ofPath(line), s.ofSetting(line), s.ofAddress(line)); c != nil {
			c.Evidence = slices.Insert(c.Evidence, 0, Evidence{FromLog, s.podObject(), line})
			return c
		}
	}
	return nil
}

// saying is a cause in the pod's own workload, for which the line speaks.
func (s *subject) saying(code catalog.Code, clause, line string) *Cause {
	return s.own(code, s.container.Name+" "+clause+"; its log says: "+quote(line))
}

// refusedBy finds a server that answers, and says no.
func (s *subject) refusedBy(line string) *Cause {
	if match := forbidden.FindStringSubmatch(line); match != nil && match[1] == s.pod.Namespace {
		summary := fmt.Sprintf("ServiceAccount %s/%s may not %s %s", match[1], match[2], match[3], match[4])
		return New(catalog.APIForbidden, Object{accountKind, match[1], match[2]}, summary)
	}
	switch {
	case text.Mentions(line, "exec format error"):
		return s.saying(catalog.WrongArchitecture, "is not built for its node's CPU", line)
	case text.Mentions(line, "too many connections", "too many clients", "connection slots are reserved", "max number of clients",
		"max_user_connections", "max_connections"):
		host := s.hostInLog()
		return s.saying(catalog.ConnectionsExhausted, "gets no connection from "+cmp.Or(host, "its server"), line).
			sharedBy(s.pod.Namespace + " " + host)
	case text.Mentions(line, "access denied for user", "authentication failed", "wrongpass", "noauth ", "invalid password",
		"login failed for user", "access_refused", "invalid credentials", "401 unauthorized", "invalidclienttokenid",
		"failed to refresh cached credentials", "nocredentialproviders", "unable to locate credentials", "credentialunavailable"):
		return s.saying(catalog.CredentialsRefused, "has no credentials that "+cmp.Or(s.hostInLog(), "its server")+" accepts", line)
	case text.Mentions(line, "x509:", "certificate_verify_failed", "certificate verify failed", "pkix path", "certificate has expired",
		"self-signed certificate", "self signed certificate", "unable to find valid certification path"):
		return s.saying(catalog.Certificate, "does not accept the certificate of "+cmp.Or(s.hostInLog(), "its server"), line)
	}
	return nil
}

// mountNamedIn finds the last path of the line that lies in a mount. Without one it gives the last path.
func (s *subject) mountNamedIn(line string) (path string, mount podstate.Mount, mounted bool) {
	for _, match := range slices.Backward(absolutePath.FindAllStringSubmatch(line, -1)) {
		path = cmp.Or(path, match[1])
		if mount, mounted = podstate.MountOf(s.pod, s.container.Spec, match[1]); mounted {
			return match[1], mount, true
		}
	}
	return path, mount, false
}

func (s *subject) ofPath(line string) *Cause {
	path, mount, mounted := s.mountNamedIn(line)
	place := cmp.Or(path, "a path")
	if mounted {
		place += ", on " + mount.Describe()
	}
	switch {
	case text.Mentions(line, diagnose.DeadMountWords()...):
		return s.saying(catalog.StaleMount, "finds a dead mount at "+place, line)
	case text.Mentions(line, "read-only file system", "erofs"):
		c := s.saying(catalog.ReadOnlyPath, "cannot write to "+place, line)
		security := cmp.Or(s.container.Spec.SecurityContext, &corev1.SecurityContext{})
		if !mounted && path != "" && ptr.Deref(security.ReadOnlyRootFilesystem, false) {
			return c.standing().fixedBy("It has readOnlyRootFilesystem, so mount an emptyDir there.")
		}
		if mounted && (mount.ReadOnly || mount.ConfigMap != nil || mount.Secret != nil) {
			return c.standing().fixedBy("That mount is read-only, so write elsewhere, or mount a writable volume there.")
		}
		return c.fixedBy("Check whether its volume has turned read-only after an error. A new pod mounts it afresh.")
	case text.Mentions(line, "no space left", "enospc", "disk quota exceeded", "low-disk", "disk is full", "disk full", "not enough disk space"):
		return s.volumeFull(line, mount, path)
	case text.Mentions(line, "permission denied", "eacces", "accessdeniedexception: /", "operation not permitted") && !text.Mentions(line, "rpc error"):
		return s.saying(catalog.PermissionDenied, "may not use "+place+" "+s.user(), line)
	case text.Mentions(line, "no such file") && mounted && mount.HostPath != nil:
		return s.saying(catalog.AppError, "lacks "+place+" of node "+s.pod.Spec.NodeName, line).
			fixedBy("Put that file on the node, or keep the pod off it.")
	}
	return nil
}

func (s *subject) volumeFull(line string, mount podstate.Mount, path string) *Cause {
	claim := ""
	if claims := podstate.Claims(s.pod); mount.PersistentVolumeClaim != nil {
		claim = mount.PersistentVolumeClaim.ClaimName
	} else if path == "" && len(claims) > 0 {
		claim = claims[0]
	}
	if claim == "" {
		return s.saying(catalog.VolumeFull, "has no space left for "+cmp.Or(path, "its files"), line)
	}
	summary := fmt.Sprintf("claim %s/%s is full; the log of %s says: %s", s.pod.Namespace, claim, s.container.Name, quote(line))
	return New(catalog.VolumeFull, Object{claimKind, s.pod.Namespace, claim}, summary).standing()
}

// user is "as user 1000, with no fsGroup".
func (s *subject) user() string {
	pod := cmp.Or(s.pod.Spec.SecurityContext, &corev1.PodSecurityContext{})
	user, group := "as its image's user", ", with no fsGroup"
	if id := cmp.Or(cmp.Or(s.container.Spec.SecurityContext, &corev1.SecurityContext{}).RunAsUser, pod.RunAsUser); id != nil {
		user = fmt.Sprint("as user ", *id)
	}
	if pod.FSGroup != nil {
		group = fmt.Sprint(", with fsGroup ", *pod.FSGroup)
	}
	if constraint := s.pod.Annotations["openshift.io/scc"]; constraint != "" {
		group += ", under SCC " + constraint
	}
	return user + group
}

func (s *subject) ofSetting(line string) *Cause {
	if text.Mentions(line, "address already in use", "eaddrinuse", "address in use", "was already in use", "is already in use") {
		return s.portInUse(line)
	}
	name := text.Group(unsetName, line)
	if name == "" || slices.Contains([]string{"ERROR", "FATAL", "WARN"}, name) {
		return nil
	}
	c := s.saying(catalog.SettingMissing, "needs "+name, line).fixedBy("Set " + name + " in the pod template.")
	isSet := slices.ContainsFunc(s.container.Spec.Env, func(v corev1.EnvVar) bool { return v.Name == name })
	// A variable can also come from envFrom, or from a file that the program reads.
	if !isSet && len(s.container.Spec.EnvFrom) == 0 && len(s.frozenConfig()) == 0 {
		c.standing()
	}
	return c
}

func (s *subject) portInUse(line string) *Cause {
	port := "its port"
	for _, suspect := range s.log.Suspects() {
		if number := text.Group(portNumber, suspect); number != "" && text.Mentions(suspect, "in use", "bind", "listen") {
			port = "port " + number
			break
		}
	}
	var others []string
	for _, c := range podstate.Containers(s.pod) {
		if c.Name != s.container.Name && c.State.Running != nil {
			others = append(others, c.Name)
		}
	}
	switch {
	case s.pod.Spec.HostNetwork:
		return s.saying(catalog.PortInUse, "finds "+port+" taken on node "+s.pod.Spec.NodeName, line)
	case len(others) > 0:
		return s.saying(catalog.PortInUse, "finds "+port+" taken, and shares the pod with "+text.Some(others, 3), line).standing()
	}
	return s.saying(catalog.PortInUse, "finds "+port+" taken", line)
}
