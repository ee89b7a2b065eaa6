package change

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// culprits lists the parts of a path that can cause the fault.
func culprits(code catalog.Code) []string {
	switch code {
	case catalog.ImageDenied:
		return []string{"].image", "imagePullSecrets"}
	case catalog.ImageMissing, catalog.ImagePull, catalog.RegistryUnreachable, catalog.WrongArchitecture:
		return []string{"].image"}
	case catalog.BadCommand, catalog.ExitsZero, catalog.AppError, catalog.InitRunning:
		return []string{"].command", "].args", "].image"}
	case catalog.OutOfMemory:
		return []string{"resources.limits.memory"}
	case catalog.LivenessProbe:
		return []string{"livenessProbe", "startupProbe"}
	case catalog.StartupProbe:
		return []string{"startupProbe"}
	case catalog.ReadinessProbe:
		return []string{"readinessProbe"}
	case catalog.HookFailed:
		return []string{"lifecycle.postStart"}
	case catalog.SecurityContext:
		return []string{"securityContext.runAs", "].image"}
	case catalog.ConfigMissing:
		return []string{"KeyRef", "].envFrom", "].secret.", "].configMap.", "].projected."}
	case catalog.InsufficientResources:
		return []string{"resources.requests"}
	case catalog.UntoleratedTaint:
		return []string{"tolerations"}
	case catalog.NodeSelector:
		return []string{"nodeSelector", "nodeAffinity"}
	case catalog.PodAffinity:
		return []string{"podAffinity", "podAntiAffinity", "topologySpread"}
	case catalog.NoScheduler:
		return []string{"schedulerName"}
	case catalog.ClaimMissing, catalog.ClaimUnbound:
		return []string{"claimName"}
	default:
		return nil
	}
}

// BearsOn reports whether the field can cause that fault in that container. An empty container is any.
func (f Field) BearsOn(code catalog.Code, container string) bool {
	_, rest, ofContainer := strings.Cut(f.Path, "ontainers[")
	if ofContainer && container != "" && !strings.HasPrefix(rest, container+"]") {
		return false
	}
	return !strings.HasSuffix(f.Path, "imagePullPolicy") &&
		slices.ContainsFunc(culprits(code), func(part string) bool { return strings.Contains(f.Path, part) })
}

var lastKey = regexp.MustCompile(`\[([^\]]{3,})\]\.[^\[]*$`)

// NamedIn reports whether the message names the field's variable, or one of its values.
func (f Field) NamedIn(message string) bool {
	const telling = 4
	names := func(word string) bool { return len(word) >= telling && strings.Contains(message, word) }
	return strings.Contains(f.Path, "env[") && strings.Contains(message, cmp.Or(text.Group(lastKey, f.Path), f.Path)) ||
		names(f.To) || names(f.From)
}

// CulpritFirst sorts the fields by how likely each is to have caused the fault that the message describes.
func CulpritFirst(fields []Field, code catalog.Code, container, message string) {
	rank := func(f Field) int {
		return slices.Index([]bool{
			f.NamedIn(message) && (f.BearsOn(code, container) || f.To == ""),
			f.NamedIn(message),
			f.BearsOn(code, container),
			!strings.HasPrefix(f.Path, "metadata."),
			true,
		}, true)
	}
	slices.SortStableFunc(fields, func(a, b Field) int { return rank(a) - rank(b) })
}

// Corrects reports whether the change, from a failing pod to its replacement, could end the fault.
func (f Field) Corrects(code catalog.Code, container, message string) bool {
	switch {
	case !f.BearsOn(code, container):
		return false
	case strings.HasSuffix(f.Path, "].image"):
		return f.To != "" && f.From != "" && !sameImage(f.From, f.To)
	case strings.Contains(f.Path, "imagePullSecrets"):
		return f.From == ""
	case code == catalog.OutOfMemory:
		return f.From != "" && (f.To == "" || compare(f.To, f.From) > 0)
	case code == catalog.InsufficientResources:
		name := f.Path[strings.LastIndex(f.Path, "requests.")+len("requests."):]
		return f.To != "" && compare(f.To, f.From) < 0 && strings.Contains(message, "Insufficient "+name)
	case code == catalog.ConfigMissing:
		return f.From != "" && !strings.HasSuffix(f.Path, "defaultMode") && sharesName(f.From, message)
	case code == catalog.UntoleratedTaint:
		return f.To != ""
	}
	return true
}

func compare(a, b string) int {
	first, _ := resource.ParseQuantity(a)
	second, _ := resource.ParseQuantity(b)
	return first.Cmp(second)
}

// sameImage allows for webhooks that send a pull through a mirror, or pin it to a digest.
func sameImage(ofPod, ofTemplate string) bool {
	unpinned, _, _ := strings.Cut(ofPod, "@")
	return unpinned == ofTemplate || strings.HasSuffix(unpinned, "/"+ofTemplate)
}

var quotedName = regexp.MustCompile(`"([\w.-]+)"|find key (\S+)`)

func sharesName(value, message string) bool {
	return slices.ContainsFunc(quotedName.FindAllStringSubmatch(message, -1), func(match []string) bool {
		name := match[1] + match[2]
		return value == name || strings.Contains(value, `"`+name+`"`)
	})
}
