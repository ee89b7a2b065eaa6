package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	missingObject = regexp.MustCompile(`(?i)(secret|configmap|serviceaccount)s? "?([\w.-]+)"? not found`)
	missingKey    = regexp.MustCompile(`(?i)couldn't find key (\S+) in (secret|configmap) (?:[\w-]+/)?([\w.-]+)`)
)

// named gives a diagnosis the object and the values that it is about.
func (s *subject) named() (c *Cause) {
	switch code := s.Code; code {
	case catalog.ConfigMissing:
		c = s.missingConfig()
	case catalog.ImageMissing, catalog.ImageDenied, catalog.ImageRateLimit, catalog.RegistryUnreachable:
		c = s.image()
	case catalog.OutOfMemory:
		c = s.outOfMemory()
	case catalog.VolumeInUse:
		c = s.volumeInUse()
	case catalog.OldRevision:
		c = s.own(code, fmt.Sprintf("%s; its template has changed since, where %s", s.Cause, s.Quote))
	case catalog.InjectionMissed:
		c = s.own(code, "its pod was "+s.Cause)
	default:
	}
	if c != nil {
		c.citingDiagnosis(s)
	}
	return c
}

func configKind(word string) string {
	kind, _ := text.Find(word, []string{"Secret", "ConfigMap", "ServiceAccount"})
	return kind
}

func (s *subject) missingConfig() *Cause {
	if match := missingKey.FindStringSubmatch(s.Quote); match != nil {
		object := Object{configKind(match[2]), s.pod.Namespace, match[3]}
		summary := fmt.Sprintf("%s %s/%s has no key %s", object.Kind, object.Namespace, object.Name, match[1])
		return New(catalog.ConfigMissing, object, summary).standing().
			fixedBy("Add that key to the " + object.Kind + ", or correct its name. The pod then starts by itself.")
	}
	if match := missingObject.FindStringSubmatch(s.Quote); match != nil {
		object := Object{configKind(match[1]), s.pod.Namespace, match[2]}
		return New(catalog.ConfigMissing, object, fmt.Sprintf("%s %s/%s is not found", object.Kind, object.Namespace, object.Name)).
			standing().fixedBy("Create that " + object.Kind + ", or correct its name. The pod then starts by itself.")
	}
	return nil
}

func registryOf(image string) string {
	if host, _, hasPath := strings.Cut(image, "/"); hasPath && (strings.ContainsAny(host, ".:") || host == "localhost") {
		return host
	}
	return "docker.io"
}

func (s *subject) image() *Cause {
	code, image := s.Code, cmp.Or(s.container.Spec.Image, s.container.Image)
	if image == "" {
		return nil
	}
	registry, object := registryOf(image), s.workload().Object()
	switch code {
	case catalog.ImageMissing:
		if s.container.WaitingReason() == "ErrImageNeverPull" {
			return s.own(code, "image "+image+" is not on its node, and imagePullPolicy is Never")
		}
		return New(code, object, "image "+image+" does not exist").sharedBy(image)
	case catalog.ImageDenied:
		// Docker Hub's library has no private image, so no secret would get it.
		inLibrary := !strings.Contains(strings.TrimPrefix(strings.TrimPrefix(image, "docker.io/"), "library/"), "/")
		if inLibrary && text.Mentions(s.Quote, "403 forbidden", "repository does not exist") {
			return New(catalog.ImageMissing, object, "image "+image+" is not in Docker Hub's library, or not in its mirror").sharedBy(image)
		}
		var secrets []string
		for _, secret := range s.pod.Spec.ImagePullSecrets {
			secrets = append(secrets, secret.Name)
		}
		with := "with no pull secret"
		if len(secrets) > 0 {
			with = "with pull secret " + text.Some(secrets, 3)
		}
		return New(code, object, fmt.Sprintf("registry %s refuses the pull of %s, %s", registry, image, with)).
			sharedBy(s.pod.Namespace + " " + registry + " " + with)
	case catalog.ImageRateLimit:
		return New(code, Object{Kind: "Registry", Name: registry}, "pulls from registry "+registry+" are rate-limited")
	default:
		how := networkError(s.Quote)
		return New(code, Object{Kind: "Registry", Name: registry}, "registry "+registry+" cannot be reached"+how).sharedBy(registry + how)
	}
}

// lastError is the end of a chain of wrapped errors.
func lastError(message string) string {
	parts := strings.Split(message, ": ")
	return quote(strings.Join(parts[max(0, len(parts)-2):], ": "))
}

func (s *subject) outOfMemory() *Cause {
	spec := s.container.Spec
	if spec.Name == "" && len(s.pod.Spec.Containers) > 0 {
		spec = &s.pod.Spec.Containers[0]
	}
	limit := spec.Resources.Limits.Memory()
	if limit.IsZero() {
		return s.own(catalog.OutOfMemory, spec.Name+" ran out of memory, with no limit of its own").
			fixedBy("Set a memory request that matches its use, or find what grows.")
	}
	c := s.own(catalog.OutOfMemory, fmt.Sprintf("%s ran out of memory at its limit of %s", spec.Name, limit))
	if strings.HasSuffix(limit.String(), "m") {
		c.Fix = "Write the limit with Mi: m means a thousandth of a byte."
	}
	return c
}

// volumeInUse names the pod that holds the volume, if it is of the same workload.
func (s *subject) volumeInUse() *Cause {
	claims := podstate.Claims(s.pod)
	families, _ := s.view.FamiliesOf(s.pod.Namespace, s.workload().Owner)
	for _, family := range families {
		for _, peer := range family.Peers {
			if !peer.Ready() || peer.Node == s.pod.Spec.NodeName || s.workload().Kind != podstate.Deployment {
				continue
			}
			c := s.own(catalog.VolumeInUse, fmt.Sprintf("its new pod waits for claim %s, which pod %s holds on node %s",
				text.Some(claims, 2), peer.Name, peer.Node))
			return c.fixedBy("A volume for one node needs one replica and strategy Recreate.")
		}
	}
	return nil
}
