package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	// imageOrURL matches the names in a message, whose own words and digits say nothing of the fault.
	imageOrURL  = regexp.MustCompile(`"[^" ]*"|\S+/\S+:\S*`)
	status429   = regexp.MustCompile(`(^|\s)429\b`)
	serverError = regexp.MustCompile(`(^|\s)5\d\d\b`)
)

// pullMessage is a key, since the pods of a workload fail to pull in the same words.
type pullMessage string

func (s subject) imageCode(message string) codes.Code {
	return evidence.Remembered(s.view, pullMessage(message), func(*evidence.View) codes.Code { return imageCode(message) })
}

func imageCode(message string) codes.Code {
	message = imageOrURL.ReplaceAllStringFunc(message, func(name string) string {
		if text.Mentions(name, "i/o") {
			return name
		}
		return ""
	})
	message = strings.Join(strings.Fields(message), " ")
	unreachable := has(codes.RegistryUnreachable, "i/o timeout", "no such host", "connection refused", "network is unreachable", "no route to host",
		"handshake timeout", "server misbehaving", "dial tcp", "name resolution", "connection reset",
		"failed to get sandbox image", "bad gateway", "service unavailable", "gateway timeout")
	// A token request that never got through is no refusal.
	neverAnswered := text.Mentions(message, unreachable.words...) || serverError.MatchString(message)
	if text.Mentions(message, "failed to authorize") && neverAnswered {
		return codes.RegistryUnreachable
	}
	return firstMatch(status429.ReplaceAllString(message, " toomanyrequests"),
		has(codes.NodeDiskFull, "no space left on device"),
		has(codes.WrongArchitecture, "no match for platform", "no matching manifest", "no image found in manifest list", "no image found in image index"),
		has(codes.ImageRateLimit, "toomanyrequests", "too many requests", "pull qps exceeded", "rate limit"),
		has(codes.RuntimeError, "parent snapshot"),
		// Of the errors of several credentials, one that got through to a missing image decides.
		has(codes.ImageMissing, ": not found", "short name mode is enforcing", "was deleted or has expired"),
		has(codes.ImageDenied, "resource is denied", "from registry 403", "access denied", "failed to authorize", "no basic auth credentials", "unauthorized", "403 forbidden", "authentication required", "denied: "),
		has(codes.ImageMissing, "not found", "manifest unknown", "name unknown"),
		unreachable)
}

// image also reads events, because an older kubelet's back-off message does not say why.
func image(c podstate.Container, s subject) answer {
	waiting := c.State.Waiting
	if waiting.Reason == "ErrImageNeverPull" || waiting.Reason == "InvalidImageName" {
		return fromStatus(codes.ImageMissing, waiting.Message)
	}
	a := fromStatus(s.imageCode(waiting.Message), waiting.Message)
	// Without its secret, a private image reads as denied or as missing.
	maybeSecret := len(s.pod.Spec.ImagePullSecrets) > 0 && a.Code == codes.ImageMissing
	if a.Code != "" && !maybeSecret {
		return a
	}
	events := ofContainer(s.events(), c.Name)
	failed := latest(events, func(e *podstate.Event) bool {
		return e.Reason == "Failed" && text.Mentions(e.Message, "failed to pull")
	})
	if a.Code == "" && failed != nil {
		a = fromEvent(s.imageCode(failed.Message), failed, "")
	}
	noSecret := latest(events, withReason("FailedToRetrieveImagePullSecret"))
	if noSecret != nil && (a.Code == "" || a.Code == codes.ImageMissing) {
		return fromEvent(codes.ImageDenied, noSecret, "")
	}
	if a.Code == "" && waiting.Reason == "RegistryUnavailable" {
		a.Code = codes.RegistryUnreachable
	}
	a.Code = cmp.Or(a.Code, codes.ImagePull)
	return a
}

// pulling is the event of a pull that has not ended, or nil.
func pulling(events []*podstate.Event) *podstate.Event {
	start := latest(events, withReason("Pulling"))
	if start == nil {
		return nil
	}
	// One image's Pulled and the next one's Pulling often share a second.
	ended := func(e *podstate.Event) bool {
		name := imageOrURL.FindString(e.Message)
		return withReason("Pulled", "Failed")(e) && (name == "" || name == imageOrURL.FindString(start.Message) || e.LastSeen().After(start.LastSeen()))
	}
	if latest(since(events, start.LastSeen()), ended) != nil {
		return nil
	}
	return start
}

// mayBePulling is true where a cluster's events cannot be read, since only they tell a pull from any other wait.
func mayBePulling(s subject) bool {
	waits := func(c podstate.Container) bool { return c.State.Waiting != nil }
	creating := slices.ContainsFunc(podstate.Containers(s.pod), waits)
	if s.pod.Spec.NodeName == "" || !creating && s.pod.Status.Phase != corev1.PodPending {
		return false
	}
	events, presence := s.view.Events(podstate.Pod, s.pod)
	return creating && presence == evidence.Unknown && len(events) == 0 || pulling(events) != nil
}
