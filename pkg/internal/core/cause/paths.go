package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const volumeFull Code = "volume-full"

// pathRules are for a program that cannot use a file.
func pathRules() []Rule {
	return []Rule{{
		Code: "permission-denied", Lives: Unseen,
		Meaning: "its user may not use a path", Fix: "Set fsGroup or runAsUser to match the path's owner.",
		deepens: byProgram(), inLog: findDeniedPath,
	}, {
		Code: "read-only-path", Lives: Unseen,
		Meaning: "it writes to a path that is read-only", Fix: "Mount a writable volume there.",
		deepens: byProgram(), rank: narrow, inLog: findReadOnlyPath,
	}, {
		Code: volumeFull, Lives: Unseen,
		Meaning: "a volume is full", Fix: "Enlarge the volume, or free space on it.",
		deepens: byProgram(), rank: narrow, inLog: findFullVolume,
	}}
}

var absolutePath = regexp.MustCompile(`(?:^|[\s'"(=\[‘])(/[\w.@+-]+(?:/[\w.@+-]+)*)`)

// file is a path that a log names, with the mount that holds it. Both may be empty.
type file struct {
	path string
	podstate.Mount
}

func (f file) mounted() bool { return f.Name != "" }

// String is "/data/x, on claim files".
func (f file) String() string {
	if f.mounted() {
		return f.path + ", on " + f.Describe()
	}
	return f.path
}

// fileIn finds the last path of the line that lies in a mount. Without one it gives the last path.
func (s *subject) fileIn(m match) (found file) {
	for _, groups := range slices.Backward(absolutePath.FindAllStringSubmatch(m.line, -1)) {
		found.path = cmp.Or(found.path, groups[1])
		if mount, mounted := podstate.MountOf(s.pod, s.container.Spec, groups[1]); mounted {
			return file{groups[1], mount}
		}
	}
	return found
}

// fromPath is fromLogLine with the line's file after the clause, if it names one.
func (s *subject) fromPath(m match, clause string) *Cause {
	file := s.fileIn(m)
	if file.path != "" {
		clause += " at " + file.String()
	}
	return s.fromLogLine(m, clause).about(Facts{File: file.path})
}

func findReadOnlyPath(s *subject, m match) *Cause {
	file, c := s.fileIn(m), s.fromPath(m, "cannot write")
	security := cmp.Or(s.container.Spec.SecurityContext, &corev1.SecurityContext{})
	switch {
	case !file.mounted() && file.path != "" && ptr.Deref(security.ReadOnlyRootFilesystem, false):
		return c.proved().fixedBy("It has readOnlyRootFilesystem, so mount an emptyDir there.")
	case file.ReadOnly || file.ConfigMap != nil || file.Secret != nil:
		return c.proved().fixedBy("That mount is read-only, so write elsewhere, or mount a writable volume there.")
	}
	return c.fixedBy("Check whether its volume has turned read-only after an error. A new pod mounts it afresh.")
}

func findFullVolume(s *subject, m match) *Cause {
	file, claim := s.fileIn(m), ""
	if claims := podstate.Claims(s.pod); file.PersistentVolumeClaim != nil {
		claim = file.PersistentVolumeClaim.ClaimName
	} else if file.path == "" && len(claims) > 0 {
		claim = claims[0]
	}
	if claim == "" {
		return s.fromPath(m, "has no space left")
	}
	summary := fmt.Sprintf("claim %s/%s is full; the log of %s says: %s", s.pod.Namespace, claim, s.container.Name, quote(m.line))
	return at(Object{claimKind, s.pod.Namespace, claim}, summary).proved()
}

func findDeniedPath(s *subject, m match) *Cause {
	// A server's refusal over gRPC has the same words.
	if text.Mentions(m.line, "rpc error") {
		return nil
	}
	return s.fromPath(m, "is denied "+s.user())
}

func findFileMissingOnNode(s *subject, m match) *Cause {
	if file := s.fileIn(m); file.HostPath != nil {
		return s.fromLogLine(m, "lacks "+file.String()+" of node "+s.pod.Spec.NodeName).fixedBy("Put that file on the node, or keep the pod off it.")
	}
	return nil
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
