package podfilter

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

var (
	neverInAName = regexp.MustCompile(`[^a-z0-9.*?\[\]^-]`)
	wildcard     = regexp.MustCompile(`\*|\?|\[[^\]]*\]`)
	alternatives = regexp.MustCompile(`^([^()]*)\(([^()]*)\)([^()]*)$`)
)

func matchesAny(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		matched, _ := path.Match(glob, name) // The globs have been checked.
		return matched
	})
}

// IsGlob reports whether the pattern can match more than its own text.
func IsGlob(pattern string) bool { return strings.ContainsAny(pattern, `*?[\`) }

// CheckGlob refuses what is neither a name nor a glob.
func CheckGlob(glob string) error {
	if _, err := path.Match(glob, ""); err != nil || neverInAName.MatchString(glob) {
		return fmt.Errorf("%q is not a name or a glob such as kube-*; put commas between several", glob)
	}
	return nil
}

// CheckNamespaceGlob refuses a pattern that no namespace can match, since it would protect nothing.
func CheckNamespaceGlob(glob string) error {
	if canMatchNamespace(glob) {
		return nil
	}
	if globs := globsForRegexp(glob); !slices.ContainsFunc(globs, func(glob string) bool { return !canMatchNamespace(glob) }) {
		return fmt.Errorf("no namespace can match %q, which reads as a regular expression; write the glob '%s'", glob, strings.Join(globs, ","))
	}
	return cmp.Or(CheckGlob(glob), fmt.Errorf("no namespace can match %q; a glob such as kube-* stands for lower-case letters, digits and inner hyphens", glob))
}

// canMatchNamespace fills in each wildcard, and checks the name that results.
func canMatchNamespace(glob string) bool {
	name := wildcard.ReplaceAllStringFunc(glob, func(part string) string {
		for _, letter := range strings.Split("abcdefghijklmnopqrstuvwxyz0123456789-", "") {
			if matchesAny([]string{part}, letter) {
				return letter
			}
		}
		return part
	})
	return CheckGlob(glob) == nil && len(validation.IsDNS1123Label(name)) == 0
}

func globsForRegexp(pattern string) []string {
	pattern = strings.NewReplacer(".*", "*", ".+", "?*", "]+", "]*", `\d+`, "[0-9]*", `\d`, "[0-9]", "[^", "[^", "^", "", "$", "").Replace(pattern)
	parts := alternatives.FindStringSubmatch(pattern)
	if parts == nil {
		return strings.Split(pattern, "|")
	}
	var globs []string
	for choice := range strings.SplitSeq(parts[2], "|") {
		globs = append(globs, parts[1]+choice+parts[3])
	}
	return globs
}
