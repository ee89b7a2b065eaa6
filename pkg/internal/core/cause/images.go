package cause

import (
	"cmp"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const registryKind = "Registry"

func imageRules() []Rule {
	const sameImage = "a new pod would pull the same image"
	image := []string{"].image"}
	return []Rule{{
		Code: codes.NodeDiskFull, Lives: OnNode, Removal: catalog.MayHelp, Outlook: otherNode,
		Meaning: "its node has no disk space for the image", Fix: "Free the node's disk, or give it a larger one.",
	}, {
		Code: codes.WrongArchitecture, Lives: OnNode, Removal: catalog.MayHelp, Outlook: otherNode, Fields: image,
		Meaning: "its image is not built for its node's CPU", Fix: "Build the image for that architecture, or select nodes by kubernetes.io/arch.",
		Details: describeArchitecture, deepens: byProgram(), rank: narrow,
		inLog: func(s *subject, m match) *Cause { return s.fromLogLine(m, "is not built for its node's CPU") },
	}, {
		Code: codes.ImageRateLimit, Lives: InObject, Removal: catalog.NoHelp, Outlook: "a new pod would only add to the pulls",
		Meaning: "the registry or the kubelet limits the rate of pulls", Fix: "Wait, pull with credentials, or use a mirror.",
		inPod: ofImage(func(_ *subject, image string) *Cause {
			return inRegistry(image, "pulls from registry %s are rate-limited", "")
		}),
	}, {
		Code: codes.ImageDenied, Lives: InTemplate, Removal: catalog.NoHelp, Outlook: sameImage, Fields: []string{"].image", "imagePullSecrets"},
		Meaning: "the registry refuses the pull", Fix: "Check the imagePullSecrets, and that the repository exists.",
		inPod: ofImage(findDeniedImage),
	}, {
		Code: codes.ImageMissing, Lives: InTemplate, Removal: catalog.NoHelp, Outlook: sameImage, Fields: image,
		Meaning: "its image does not exist", Fix: "Correct the image's name or tag, or push it.",
		deepens: []Code{codes.ImageDenied}, rank: narrow, inPod: ofImage(findMissingImage),
	}, {
		Code: codes.RegistryUnreachable, Lives: OnNode, Removal: catalog.MayHelp, Outlook: otherNode, Fields: image,
		Meaning: "its node cannot reach the registry", Fix: "Check the registry's host in the image's name, and the node's DNS, proxy and firewall.",
		inPod: ofImage(func(s *subject, image string) *Cause {
			return inRegistry(image, "registry %s cannot be reached", networkError(s.Quote))
		}),
	}, {
		Code: codes.ImagePull, Lives: Unseen, Removal: catalog.MayHelp, Outlook: sameImage + ", so only if the fault lies in this node", Fields: image,
		Meaning: "its image cannot be pulled, for a cause that podgc does not know", Fix: "Check the image's name, the pull secret and the registry.",
	}, {
		Code: codes.ImagePulling, Lives: Unseen, Traits: Waiting | FixedAdvice, Removal: catalog.NoHelp, Outlook: "a new pod would start the pull again",
		Meaning: "its image is still being pulled", Fix: "Wait, or make the image smaller.",
	}}
}

// ofImage makes a finder that needs the name of the image at fault.
func ofImage(find func(s *subject, image string) *Cause) func(*subject) *Cause {
	return func(s *subject) (c *Cause) {
		image := cmp.Or(s.container.Spec.Image, s.container.Image)
		if image != "" {
			c = find(s, image)
		}
		if c == nil {
			return nil
		}
		return c.about(Facts{Value: image}).citingDiagnosis(s)
	}
}

func registryOf(image string) string {
	if host, _, hasPath := strings.Cut(image, "/"); hasPath && (strings.ContainsAny(host, ".:") || host == "localhost") {
		return host
	}
	return "docker.io"
}

func inRegistry(image, format, how string) *Cause {
	registry := registryOf(image)
	return at(Object{Kind: registryKind, Name: registry}, fmt.Sprintf(format, registry)+how).sharedBy(registry + how)
}

func findMissingImage(s *subject, image string) *Cause {
	// Docker Hub's library has no private image, so there its "or may require authorization" does not apply.
	inLibrary := !strings.Contains(strings.TrimPrefix(strings.TrimPrefix(image, "docker.io/"), "library/"), "/")
	switch {
	case s.container.WaitingReason() == "ErrImageNeverPull":
		return s.own("image " + image + " is not on its node, and imagePullPolicy is Never")
	case s.Code == codes.ImageMissing, inLibrary && text.Mentions(s.Quote, "repository does not exist"):
		return at(s.workload().Object(), "image "+image+" does not exist").sharedBy(image)
	}
	return nil
}

func findDeniedImage(s *subject, image string) *Cause {
	var secrets []string
	for _, secret := range s.pod.Spec.ImagePullSecrets {
		secrets = append(secrets, secret.Name)
	}
	registry, with := registryOf(image), "with no pull secret"
	if len(secrets) > 0 {
		with = "with pull secret " + text.Some(secrets, 3)
	}
	return at(s.workload().Object(), fmt.Sprintf("registry %s refuses the pull of %s, %s", registry, image, with)).sharedBy(registry + " " + with)
}

func describeArchitecture(in Setting) []string {
	if in.Node == nil {
		return nil
	}
	architecture := cmp.Or(in.Node.Status.NodeInfo.Architecture, in.Node.Labels[corev1.LabelArchStable], "of an unknown architecture")
	return []string{"Node " + in.Node.Name + " is " + architecture + "."}
}
