package filter

import (
	"fmt"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// ReasonFlag is the flag of the rule that every Filter has.
const ReasonFlag = "--reason"

func finishedReasons() []selector.Reason {
	return []selector.Reason{selector.Evicted, selector.Failed, selector.CompletedBare}
}

func liveReasons() []selector.Reason {
	return []selector.Reason{selector.CrashLoopBackOff, selector.ContainerError}
}

// DefaultReasons are the five that need no opting in.
func DefaultReasons() []selector.Reason { return append(finishedReasons(), liveReasons()...) }

// ReasonWords are the values of --reason that are known without seeing a pod.
func ReasonWords() []string {
	return slices.Concat(text.Strings(selector.Reasons()), podstate.ImageErrors(), []string{
		"all", "finished", "Completed", "Error", "OOMKilled", "ContainerStatusUnknown", "StartError", "ContainerCannotRun",
		"CreateContainerConfigError", "CreateContainerError", "RunContainerError",
		"PreCreateHookError", "PreStartHookError", "PostStartHookError",
		"Init:Error", "Init:CrashLoopBackOff", "OutOfcpu", "OutOfmemory", "OutOfpods",
		"Terminated", "NodeShutdown", "Shutdown", "Preempting", "DeadlineExceeded", "NodeLost",
		"NodeAffinity", "NodeName", "NodePorts", "TaintToleration", "UnexpectedAdmissionError", "TopologyAffinityError",
		"SMTAlignmentError", "AppArmor", "SysctlForbidden", "VolumeAttachmentLimitExceeded",
		"Succeeded", "Pending", "Running", "Unknown", "NotReady", "Terminating", "ContainerCreating", "PodInitializing",
	})
}

var (
	initPrefix    = regexp.MustCompile(`(?i)^init:`)
	openEndedWord = regexp.MustCompile(`^(outof.+|exitcode:\d+|signal:\d+)$`)
)

// Reasons is the value of --reason. The zero value is the default five.
type Reasons struct {
	named []selector.Reason
	words []string
}

// ParseReasons sorts the values into reasons' names and other words.
func ParseReasons(values []string) Reasons {
	var r Reasons
	for _, value := range values {
		switch reason, isReason := text.Find(value, selector.Reasons()); {
		case isReason:
			r.named = append(r.named, reason)
		case text.Fold(value) == "finished":
			r.named = append(r.named, finishedReasons()...)
		case text.Fold(value) == "all":
			r.named = append(r.named, DefaultReasons()...)
		default:
			r.words = append(r.words, value)
		}
	}
	return r
}

// Given reports whether the user chose any.
func (r Reasons) Given() bool { return len(r.named)+len(r.words) > 0 }

// HasWords reports whether any value is not a reason's name.
func (r Reasons) HasWords() bool { return len(r.words) > 0 }

// String completes "14 are ...".
func (r Reasons) String() string {
	if !r.Given() || len(r.words) == 0 && slices.Equal(r.named, DefaultReasons()) {
		return "dead or broken"
	}
	return text.Or(append(text.Strings(r.named), r.words...))
}

// Unfamiliar lists the words that are real only if some pod shows them.
func (r Reasons) Unfamiliar() []string {
	return slices.DeleteFunc(slices.Clone(r.words), func(word string) bool {
		word = initPrefix.ReplaceAllString(word, "")
		_, known := text.Find(word, ReasonWords())
		return known || openEndedWord.MatchString(text.Fold(word))
	})
}

// UnknownReason is the error for an unfamiliar word that no pod showed.
func UnknownReason(word string) error {
	if nearest, found := text.Nearest(word, ReasonWords()); found {
		return fmt.Errorf("unknown reason %q; did you mean %s?", word, nearest)
	}
	return fmt.Errorf("unknown reason %q; try %s, or a STATUS that kubectl get pods shows", word, text.Join(DefaultReasons(), ", "))
}

// Shows reports whether the pod has the word as its STATUS, status.reason or detail.
func Shows(c Candidate, word string) bool {
	word = text.Fold(word)
	if word == "completed" || word == "succeeded" {
		return c.Pod.Status.Phase == corev1.PodSucceeded
	}
	return word != "" && (word == text.Fold(c.Detail) || word == text.Fold(c.Pod.Status.Reason) || word == text.Fold(podstate.KubectlStatus(c.Pod)))
}

func (r Reasons) rule() *Rule {
	defaults := DefaultReasons()
	wanted := r.String()
	if !r.Given() {
		wanted = text.Or(defaults)
	}
	return &Rule{
		Flag: ReasonFlag, Wanted: "that are " + wanted,
		passes: func(c Candidate) bool {
			if slices.Contains(r.named, c.Reason) {
				return true
			}
			return slices.Contains(defaults, c.Reason) &&
				(!r.Given() || slices.ContainsFunc(r.words, func(word string) bool { return Shows(c, word) }))
		},
		actual: func(c Candidate) string { return "it is " + string(c.Reason) },
	}
}

// PhaseTerms rule out the phases that no chosen reason can have. The server ANDs its terms, so
// only != can name several.
func (r Reasons) PhaseTerms() []fields.Selector {
	if !r.Given() || len(r.words) > 0 || slices.Contains(r.named, selector.TerminatingStuck) {
		return nil
	}
	isLive := func(reason selector.Reason) bool { return slices.Contains(liveReasons(), reason) }
	isFinished := func(reason selector.Reason) bool { return !isLive(reason) }
	var unwanted []corev1.PodPhase
	switch {
	case !slices.ContainsFunc(r.named, isLive):
		unwanted = []corev1.PodPhase{corev1.PodPending, corev1.PodRunning}
	case !slices.ContainsFunc(r.named, isFinished):
		unwanted = []corev1.PodPhase{corev1.PodSucceeded, corev1.PodFailed}
	}
	return WithoutPhases(unwanted...)
}

// WithoutPhases are the field selector terms that leave those phases out.
func WithoutPhases(phases ...corev1.PodPhase) []fields.Selector {
	var terms []fields.Selector
	for _, phase := range phases {
		terms = append(terms, fields.OneTermNotEqualSelector("status.phase", string(phase)))
	}
	return terms
}
