package dump

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/s2"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// span is a known name in a path.
type span struct {
	word       string
	start, end int
}

// spansOf finds the known names that stand between separators, from the left and the longest first.
// So the pod web is not found in the log of web-1.
func spansOf(name string, known func(string) bool) (spans []span) {
	const longestName = 253
	boundary := func(at int) bool { return at < 0 || at == len(name) || isSeparator(rune(name[at])) }
	for start := 0; start < len(name); start++ {
		if !boundary(start-1) || boundary(start) {
			continue
		}
		segment, _, _ := strings.Cut(name[start:min(len(name), start+longestName)], "/")
		for end := start + len(segment); end > start; end-- {
			if boundary(end) && known(name[start:end]) {
				spans = append(spans, span{name[start:end], start, end})
				start = end
				break
			}
		}
	}
	return spans
}

var (
	clusterInfoHeader = regexp.MustCompile(`^container (\S+) of pod (\S+)$`)
	previousRun       = regexp.MustCompile(`(?i)(^|[^a-z])(prev|previous|exited)([^a-z]|$)|\.log\.1(\.[a-z]\w*)?$`)
	notALog           = regexp.MustCompile(`(?i)(^|[^a-z])(describe|events|errors|rotated)([^a-z]|$)|\.log\.([2-9]|\d\d)`)
	// kubeletRun matches the kubelet's own files, which are named for the count of restarts.
	kubeletRun = regexp.MustCompile(`^/(\d+)\.log$`)
)

// partName is a path with the names of a section's header.
func partName(file, header string) string {
	if match := clusterInfoHeader.FindStringSubmatch(header); match != nil {
		return path.Join(match[2], match[1]+".log")
	}
	return path.Join(file, header)
}

// logOf is what a path says of its log.
type logOf struct {
	// ofPod is false for a path that names another pod, or a namesake in another namespace.
	ofPod bool
	// container is empty if the path names none.
	container string
	// before and after are the path around those names.
	before, after string
}

func (x *logIndex) readName(name string, pod *corev1.Pod) (of logOf) {
	isContainer := func(word string) bool { return podstate.SpecOf(&pod.Spec, word).Name != "" }
	pods := spansOf(name, x.isPod)
	onlyOwn := !slices.ContainsFunc(pods, func(s span) bool { return s.word != pod.Name && s.word != pod.Namespace })
	for i, own := range pods {
		if own.word != pod.Name || !x.inNamespaceOf(name, own, pod) {
			continue
		}
		rest := name[own.end:]
		containers := spansOf(rest, isContainer)
		if len(containers) == 0 {
			if !of.ofPod && onlyOwn {
				of = logOf{ofPod: true, before: name[:own.start], after: rest}
			}
			continue
		}
		if first := containers[0]; i+1 == len(pods) || pods[i+1].start >= own.end+first.start {
			of = logOf{true, first.word, name[:own.start] + rest[:first.start], rest[first.end:]}
		}
	}
	return of
}

func (x *logIndex) inNamespaceOf(name string, own span, pod *corev1.Pod) bool {
	before := spansOf(name[:own.start], x.namespaces.Has)
	if len(before) > 0 && before[len(before)-1].end == own.start-1 {
		return before[len(before)-1].word == pod.Namespace
	}
	named := func(s span) bool { return s.word == pod.Namespace }
	namesakes := slices.ContainsFunc(x.podsNamed[pod.Name], func(e *entry[savedPod]) bool { return e.namespace != pod.Namespace })
	return !namesakes || slices.ContainsFunc(slices.Concat(before, spansOf(name[own.end:], x.namespaces.Has)), named)
}

// rank is 0 for a part that is not the log that was asked for. It prefers one that is not empty, and then one that names its container.
func (of logOf) rank(pod *corev1.Pod, container string, previous bool, part logPart) int {
	onlyContainer := len(pod.Spec.Containers)+len(pod.Spec.InitContainers) == 1
	if !of.ofPod || of.container != container && (of.container != "" || !onlyContainer) {
		return 0
	}
	// A namespace or a pod may have any of the telling words in its name.
	names := strings.NewReplacer(pod.Name, "", pod.Namespace, "", container, "")
	after := of.after
	if of.container != "" {
		after = strings.ReplaceAll(after, "/"+container+"/", "/")
	}
	before := names.Replace(path.Base(path.Dir("/"+of.before+"x")) + "/" + path.Base("/"+of.before+"x"))
	isPrevious := previousRun.MatchString(after) || previousRun.MatchString(before)
	if run := text.Group(kubeletRun, after); run != "" {
		c, _ := podstate.FindContainer(pod, container)
		isPrevious = run == strconv.Itoa(int(c.RestartCount)-1) && c.State.Running != nil
		if !isPrevious && run != strconv.Itoa(int(c.RestartCount)) {
			return 0
		}
	}
	if isPrevious != previous || notALog.MatchString(after) || notALog.MatchString(before) {
		return 0
	}
	rank := 1
	if size, _ := s2.DecodedLen(part.tail); size > 0 {
		rank += 2
	}
	if of.container != "" {
		rank++
	}
	return rank
}
