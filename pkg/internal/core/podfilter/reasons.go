package podfilter

import (
	"fmt"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// ReasonWords are the words for a reason that are known without seeing a pod.
func ReasonWords() []string {
	return slices.Concat(text.Strings(catalog.AllReasons()), podstate.ImageErrors(), []string{
		"all", "finished", "stuck", "Completed", "Error", "OOMKilled", "ContainerStatusUnknown", "StartError", "ContainerCannotRun",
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

// Reasons is the reasons that a rule selects. The zero value is the default five.
type Reasons struct {
	Named []selector.Reason
	// Words are STATUS words such as OOMKilled. They select only among the default five.
	Words []string
}

// Select reports whether the candidate has one of the reasons.
func (r Reasons) Select(c *Candidate) bool {
	if slices.Contains(r.Named, c.Reason) {
		return true
	}
	return catalog.ReasonRow(c.Reason).Default &&
		(!r.Given() || slices.ContainsFunc(r.Words, func(word string) bool { return Shows(c.Pod(), c.Detail, word) }))
}

// phases says whether the reasons can select live pods, and finished ones.
func (r Reasons) phases() (live, finished bool) {
	if !r.Given() || len(r.Words) > 0 || slices.Contains(r.Named, selector.TerminatingStuck) {
		return true, true
	}
	for _, reason := range r.Named {
		dead := catalog.ReasonRow(reason).Class == catalog.Dead
		live, finished = live || !dead, finished || dead
	}
	return live, finished
}

// ParseReasons sorts the values into reasons' names and other words.
func ParseReasons(values []string) Reasons {
	var r Reasons
	for _, value := range values {
		switch reason, isReason := text.Find(value, catalog.AllReasons()); {
		case isReason:
			r.Named = append(r.Named, reason)
		case text.Fold(value) == "finished":
			r.Named = append(r.Named, catalog.ReasonsWhere(func(row catalog.Reason) bool { return row.Default && row.Class == catalog.Dead })...)
		case text.Fold(value) == "stuck":
			r.Named = append(r.Named, catalog.ReasonsWhere(func(row catalog.Reason) bool { return row.Class == catalog.Stuck })...)
		case text.Fold(value) == "all":
			r.Named = append(r.Named, catalog.DefaultReasons()...)
		default:
			r.Words = append(r.Words, value)
		}
	}
	return r
}

// Given reports whether the user chose any.
func (r Reasons) Given() bool { return len(r.Named)+len(r.Words) > 0 }

// Unfamiliar lists the words that are real only if some pod shows them.
func (r Reasons) Unfamiliar() []string {
	return slices.DeleteFunc(slices.Clone(r.Words), func(word string) bool {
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
	return fmt.Errorf("unknown reason %q; try %s, or a STATUS that kubectl get pods shows", word, text.Join(catalog.DefaultReasons(), ", "))
}

// Shows reports whether the pod has the word as its STATUS, status.reason or detail.
func Shows(pod *corev1.Pod, detail, word string) bool {
	word = text.Fold(word)
	if word == "completed" || word == "succeeded" {
		return pod.Status.Phase == corev1.PodSucceeded
	}
	return word != "" && (word == text.Fold(detail) || word == text.Fold(pod.Status.Reason) || word == text.Fold(podstate.KubectlStatus(pod)))
}
