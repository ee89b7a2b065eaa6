// Package filter holds the selection flags as rules that can say why they reject a pod.
package filter

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// NoOwner is the owner kind of a pod that has none.
const NoOwner podstate.Kind = "none"

// Filter is all that list, explain, evict and delete select by.
type Filter struct {
	Scope
	Reasons Reasons
	// OlderThan is nil unless given.
	OlderThan                      *time.Duration
	OwnerKinds, ExcludedOwnerKinds []podstate.Kind
	ExitCodes                      []int32
	MinRestarts                    int32
}

// ParseKind reads an owner kind in any spelling that kubectl takes.
func ParseKind(spelling string) (podstate.Kind, error) {
	if strings.ContainsAny(spelling, "/ \t\n") {
		return "", errors.New("give kinds such as Job, with commas between them; a workload's KIND/NAME is an argument")
	}
	if strings.ContainsAny(spelling, `*?[]^$|()+\`) {
		return "", errors.New("a kind is a plain word such as Job, and no pattern; put commas between several")
	}
	return kindOf(spelling), nil
}

// HasOwnerKind reports whether an owner of that kind, or NoOwner, stands behind the pod.
func HasOwnerKind(pod *corev1.Pod, kind podstate.Kind) bool {
	owners := podstate.Owners(pod)
	if len(owners) == 0 {
		return sameKind(NoOwner, kind)
	}
	return slices.ContainsFunc(owners, func(owner podstate.Owner) bool { return sameKind(owner.Kind, kind) })
}

// Rules starts with the rule of --reason.
func (f Filter) Rules() Rules {
	rules := append(Rules{f.Reasons.rule()}, f.Scope.Rules()...)
	if len(f.OwnerKinds) > 0 {
		rules = append(rules, ownerRule("--owner-kind", "owned by ", f.OwnerKinds, true))
	}
	if len(f.ExcludedOwnerKinds) > 0 {
		rules = append(rules, ownerRule("--exclude-owner-kind", "owned by other than ", f.ExcludedOwnerKinds, false))
	}
	if len(f.ExitCodes) > 0 {
		rules = append(rules, &Rule{
			Flag: "--container-exit-code", Wanted: "with exit code " + text.Or(numerals(f.ExitCodes)),
			passes: func(c Candidate) bool {
				return slices.ContainsFunc(exitCodes(c), func(code int32) bool { return slices.Contains(f.ExitCodes, code) })
			},
			actual: func(c Candidate) string { return "it has " + cmp.Or(text.Some(numerals(exitCodes(c)), 5), "none") },
		})
	}
	if f.MinRestarts > 0 {
		rules = append(rules, &Rule{
			Flag: "--min-restarts", Wanted: "with " + text.Count(int(f.MinRestarts), "restart") + " of one container",
			passes: func(c Candidate) bool { return podstate.MostRestarts(c.Pod) >= f.MinRestarts },
			actual: func(c Candidate) string { return fmt.Sprintf("its highest count is %d", podstate.MostRestarts(c.Pod)) },
		})
	}
	if f.OlderThan != nil {
		rules = append(rules, &Rule{
			Flag: "--older-than", Wanted: "for over " + text.Duration(*f.OlderThan),
			passes: func(c Candidate) bool {
				return *f.OlderThan == 0 || !c.Since.IsZero() && c.At.Sub(c.Since) > *f.OlderThan
			},
			actual: func(c Candidate) string { return "its time as " + string(c.Reason) + " is " + text.Age(c.Since, c.At) },
		})
	}
	return rules
}

func ownerRule(flag, wanted string, kinds []podstate.Kind, include bool) *Rule {
	return &Rule{
		Flag: flag, Wanted: wanted + text.Or(kinds),
		passes: func(c Candidate) bool {
			return slices.ContainsFunc(kinds, func(kind podstate.Kind) bool { return HasOwnerKind(c.Pod, kind) }) == include
		},
		actual: func(c Candidate) string {
			return "its owner is " + cmp.Or(podstate.OwnerOf(c.Pod).String(), string(NoOwner))
		},
	}
}

// exitCodes leaves out the old crashes of a container that is fine now.
func exitCodes(candidate Candidate) []int32 {
	var codes []int32
	for _, c := range podstate.Containers(candidate.Pod) {
		fine := c.State.Running != nil && c.Name != candidate.Container
		if run := c.LastRun(); run != nil && !c.Superseded && !fine {
			codes = append(codes, run.ExitCode)
		}
	}
	return codes
}

func numerals(codes []int32) []string {
	var words []string
	for _, code := range codes {
		words = append(words, strconv.Itoa(int(code)))
	}
	return words
}
