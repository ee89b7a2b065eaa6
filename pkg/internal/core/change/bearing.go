package change

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// BearsOn reports whether the field's path has one of the parts, in that container. An empty container is any.
func (f Field) BearsOn(parts []string, container string) bool {
	_, rest, ofContainer := strings.Cut(f.Path, "ontainers[")
	if ofContainer && container != "" && !strings.HasPrefix(rest, container+"]") {
		return false
	}
	return !strings.HasSuffix(f.Path, "imagePullPolicy") &&
		slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(f.Path, part) })
}

var lastKey = regexp.MustCompile(`\[([^\]]{3,})\]\.[^\[]*$`)

// Variable is the name of the environment variable that the field belongs to, or empty.
func (f Field) Variable() string {
	if !strings.Contains(f.Path, "].env[") {
		return ""
	}
	return text.Group(lastKey, f.Path)
}

// namedIn reports whether the message names the field's variable, or one of its values.
func (f Field) namedIn(message string) bool {
	const telling = 4
	names := func(word string) bool { return len(word) >= telling && strings.Contains(message, word) }
	return f.Variable() != "" && strings.Contains(message, f.Variable()) || names(f.To) || names(f.From)
}

// CulpritFirst sorts the fields by how likely each is to have caused the fault that the message describes.
func CulpritFirst(fields []Field, parts []string, container, message string) {
	rank := func(f Field) int {
		return slices.Index([]bool{
			f.namedIn(message) && (f.BearsOn(parts, container) || f.To == ""),
			f.namedIn(message),
			f.BearsOn(parts, container),
			!strings.HasPrefix(f.Path, "metadata."),
			true,
		}, true)
	}
	slices.SortStableFunc(fields, func(a, b Field) int { return rank(a) - rank(b) })
}

// Corrects reports whether the change, from a failing pod to its replacement, could end the fault.
func (f Field) Corrects(parts []string, container, message string) bool {
	switch {
	case !f.BearsOn(parts, container):
		return false
	case strings.HasSuffix(f.Path, "].image"):
		return f.To != "" && f.From != "" && !sameImage(f.From, f.To)
	case strings.Contains(f.Path, "imagePullSecrets"):
		return f.From == ""
	case strings.Contains(f.Path, "limits.memory"):
		return f.From != "" && (f.To == "" || compare(f.To, f.From) > 0)
	case strings.Contains(f.Path, "resources.requests"):
		name := f.Path[strings.LastIndex(f.Path, "requests.")+len("requests."):]
		return f.To != "" && compare(f.To, f.From) < 0 && strings.Contains(message, "Insufficient "+name)
	case text.Mentions(f.Path, "keyref", "].envfrom", "].secret.", "].configmap.", "].projected."):
		return f.From != "" && !strings.HasSuffix(f.Path, "defaultMode") && sharesName(f.From, message)
	case strings.HasPrefix(f.Path, "tolerations"):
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
