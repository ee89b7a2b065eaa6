package cause

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const volumeFull Code = "volume-full"

// pathRules are for a program that cannot use a file.
func pathRules() []Rule {
	return []Rule{{
		Code: "file-missing", Lives: InTemplate, Traits: Lasting, Fields: []string{"].volumeMounts[", "volumes["},
		Meaning: "a file or folder that it needs is absent", Fix: "Mount that file, put it in the image, or correct the path.",
		deepens: byProgram(), inLog: findMissingFile,
	}, {
		Code: "permission-denied", Lives: InTemplate, Traits: Lasting, Fields: userFields(),
		Meaning: "its user may not use a path", Fix: "Run it as the path's owner, or give its user that path.",
		deepens: byProgram(), inLog: findDeniedPath,
	}, {
		Code: "read-only-path", Lives: InTemplate, Traits: Lasting, Fields: []string{"readOnly"},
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
	paths := pathsIn(m.line)
	if m.path != "" {
		paths = []string{m.path}
	}
	for _, candidate := range slices.Backward(paths) {
		found.path = cmp.Or(found.path, candidate)
		if mount, mounted := podstate.MountOf(s.pod, s.container.Spec, candidate); mounted {
			return file{candidate, mount}
		}
	}
	return found
}

// whereInCode is the part of a line that names the script which failed, and not what it failed on.
var whereInCode = regexp.MustCompile(`^\S+: (?:line )?\d+: |^/\S+:\d+:in |(?: in| at) /\S+\.(?:php|pl|pm)(?::| (?:on )?line )\d+| in /\S+:\d+$|^/\S+: (?:can't open|error while)`)

func pathsIn(line string) (paths []string) {
	for _, groups := range absolutePath.FindAllStringSubmatch(whereInCode.ReplaceAllString(line, " "), -1) {
		paths = append(paths, strings.TrimRight(groups[1], "."))
	}
	return paths
}

// fromPath is fromLogLine with the line's file after the clause, if it names one.
func (s *subject) fromPath(m match, clause string) *Cause {
	file := s.fileIn(m)
	if file.path != "" {
		clause += " at " + file.String()
	}
	return s.fromLogLine(m, clause).about(Facts{File: file.path}).ofFiles()
}

func findReadOnlyPath(s *subject, m match) *Cause {
	file, c := s.fileIn(m), s.fromPath(m, "cannot write")
	security := cmp.Or(s.container.Spec.SecurityContext, &corev1.SecurityContext{})
	switch {
	case !file.mounted() && file.path != "" && ptr.Deref(security.ReadOnlyRootFilesystem, false):
		return withScratchFor(c.proved().fixedBy("It has readOnlyRootFilesystem, so mount an emptyDir there."), file.path, m.line)
	case file.ReadOnly || file.ConfigMap != nil || file.Secret != nil:
		return c.proved().fixedBy("That mount is read-only, so write elsewhere, or mount a writable volume there.")
	}
	if file.mounted() {
		c.fixedBy("Check whether " + file.Describe() + " has turned read-only after an error. A new pod mounts it afresh.")
	}
	return c
}

// scratchFolder matches the folders that hold nothing but what a program writes, all of which one emptyDir can serve.
var scratchFolder = regexp.MustCompile(`^(/tmp|/run|/var/run|/var/tmp|/var/(?:cache|log|lib)/[^/]+)(?:/|$)`)

// withScratchFor offers no emptyDir that could hide files of the image, such as one at /app or /etc/nginx.
func withScratchFor(c *Cause, written, line string) *Cause {
	folder := text.Group(scratchFolder, path.Dir(written))
	switch {
	case folder != "":
	case text.Mentions(line, "mkdir", "create directory", "create dir"):
		folder = written
	case text.Mentions(path.Base(path.Dir(written)), "tmp", "temp", "cache", "log", "data", "run", "upload"):
		folder = path.Dir(written)
	default:
		return c
	}
	name := "scratch" + strings.ToLower(notInName.ReplaceAllString(folder, "-"))
	name = strings.TrimRight(name[:min(len(name), validation.DNS1123LabelMaxLength)], "-")
	return c.curedBy("Mount an emptyDir at "+folder, func(spec *corev1.PodSpec, container *corev1.Container) {
		if !slices.ContainsFunc(spec.Volumes, func(volume corev1.Volume) bool { return volume.Name == name }) {
			spec.Volumes = append(spec.Volumes, corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}})
		}
		if !slices.ContainsFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool { return mount.MountPath == folder }) {
			container.VolumeMounts = append(container.VolumeMounts, corev1.VolumeMount{Name: name, MountPath: folder})
		}
	})
}

var notInName = regexp.MustCompile(`[^a-zA-Z0-9]+`)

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

// notOfAFile matches the refusals of servers, which have the words of a file's.
var notOfAFile = regexp.MustCompile(`(?i)rpc error|permission denied (?:for|to) (?:table|schema|database|relation|sequence|create)|code: 403|\(publickey`)

func findDeniedPath(s *subject, m match) *Cause {
	if notOfAFile.MatchString(m.line) {
		return nil
	}
	file, user := s.fileIn(m), s.user()
	c := s.fromPath(m, "is denied "+user.String())
	switch {
	case user.lacksCapabilities():
		c.fixedBy("Root has no special rights once its capabilities are dropped. Run it as the path's owner, " +
			"or add the one capability that it needs, such as DAC_OVERRIDE or CHOWN.")
	case file.HostPath != nil:
		c.living(OnNode).fixedBy("Give its user " + file.HostPath.Path + " on the node. fsGroup has no effect on a hostPath.")
	case file.mounted() && holdsData(file.Mount):
		c.living(Unseen).fixedBy("Set the pod's fsGroup, or run it as the owner of the files on " + file.Describe() + ".")
	case file.mounted():
		c.fixedBy("Give the volume of " + file.Describe() + " a defaultMode that lets its user read it. Such a volume cannot be written to.")
	case file.path != "":
		c.fixedBy("That path is in the image, where fsGroup has no effect. Run it as the path's owner, or mount an emptyDir there.")
	case !text.Mentions(m.line, "file", "dir", "errno", "eacces", "open"):
		// With no sign of a path, it may be any server that refuses.
		c.living(Unseen)
	}
	if user.constraint != "" {
		c.Unsure = "SCC " + user.constraint + " chose its user, and a new pod may be admitted under another"
	}
	return c
}

// findMissingFile names the mount that should hold the file, or that hides it.
func findMissingFile(s *subject, m match) *Cause {
	file := s.fileIn(m)
	if text.Mentions(file.path, ".sock", ".s.pgsql") || text.Mentions(m.line, "dial unix") {
		return nil
	}
	if file.path == "" {
		return s.fromLogLine(m, "lacks a file").ofFiles().ofSettings()
	}
	c := s.fromLogLine(m, "lacks "+file.String()).about(Facts{File: file.path}).ofFiles()
	switch {
	case file.HostPath != nil:
		c = s.fromLogLine(m, "lacks "+file.String()+" of node "+s.pod.Spec.NodeName).about(c.Facts).living(OnNode)
		return c.fixedBy("Put that file on the node, or keep the pod off it.")
	case file.mounted() && holdsData(file.Mount):
		return c.living(Unseen).fixedBy("Put it on " + file.Describe() + ", which is mounted at " + file.MountPath + " and hides what the image has there.")
	case file.mounted():
		return c.fixedBy(file.Describe() + " is mounted at " + file.MountPath + " and hides what the image has there. " +
			"Add the key " + path.Base(file.path) + " to it, correct the path, or mount its files by subPath.")
	}
	// Its config may be what names the path.
	return c.ofSettings().fixedBy("Nothing is mounted at " + file.path + ". Mount it, put it in image " + s.container.Spec.Image + ", or correct the path.")
}
