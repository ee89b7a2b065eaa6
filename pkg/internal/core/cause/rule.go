package cause

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/logline"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// Code names a diagnosis or a root cause. The values are a contract.
type Code = codes.Code

// Rule recognises one root cause. A diagnosis is a rule too, which package diagnose picks first.
type Rule struct {
	Code Code
	// Meaning says what is wrong, and Fix what to do where a finding has nothing more exact.
	Meaning, Fix string
	// FixIfNoHelp is set where the fix is a new pod. It takes that fix's place once a new pod is known to fail too.
	FixIfNoHelp string
	// Lives is where the fault is, unless a finding knows better.
	Lives  Place
	Traits Trait
	// Removal is set only for a diagnosis. It is the advice when no other evidence decides.
	Removal catalog.Removal
	// Outlook completes "Removal will not help: ..." or its like.
	Outlook string
	// Fields are parts of the paths of the template's fields that can cause the fault.
	Fields []string
	// Agents are parts of the names of the node's agents on which the failed step rests.
	Agents []string
	// Details gives facts of the pod that the fix needs. It may be nil.
	Details func(Setting) []string

	// deepens lists the diagnoses under which a root cause is tried. A diagnosis is tried under itself.
	deepens []Code
	rank    rank
	// reads lists the other codes whose log signatures the rule takes, beside its own.
	reads []Code
	// readsEarlier lets it take a line outside the failure, for a finding that the cluster proves.
	readsEarlier bool
	// A rule has one finder for each kind of subject that it applies to. Each gives nil where the rule does not fire.
	inPod     func(*subject) *Cause
	inLog     func(*subject, match) *Cause
	inNode    func(*nodeSubject) *Cause
	inRefusal func(*refusal) *Cause
	inService func(*serviceSubject) *Cause
	inAddress func(*addressSubject) *Cause
}

// Place is where a fault is, which decides what a removal does.
type Place uint8

// The places.
const (
	// InTemplate is the pod's spec or its image.
	InTemplate Place = iota + 1
	// InObject is another object of the cluster.
	InObject
	OnNode
	// InPod is a fault that goes with this pod.
	InPod
	// Unseen is something that podgc cannot see.
	Unseen
)

// Strength is how good a finding's evidence is. The strongest finding wins.
type Strength uint8

// The strengths.
const (
	// Hinted is too little for a root cause, and becomes a note.
	Hinted Strength = iota
	// Stated is said by the kubelet, the scheduler or the program's last words.
	Stated
	// Proved is shown by the objects of the cluster.
	Proved
)

// rank decides between findings of equal strength. The higher is the more specific.
type rank uint8

const (
	// lastResort says no more than which object has the fault.
	lastResort rank = iota + 1
	// loose fits a symptom that has many causes.
	loose
	// usual is the rank of a rule that states none.
	usual
	// narrow is a special case of a usual rule.
	narrow
	// underlying is a cause of which the others are symptoms.
	underlying
	// decisive makes the pod fail whatever else is true.
	decisive
)

// Trait is what code outside the rules may ask about one. A Trait can hold several.
type Trait uint16

// The traits.
const (
	// Unscheduled says why a pod has no node.
	Unscheduled Trait = 1 << iota
	// LostNode is a pod whose node is not Ready or is gone.
	LostNode
	// Outdated is a pod whose owner has corrected what failed.
	Outdated
	// Waiting is work in progress, in which nothing has failed yet.
	Waiting
	// FixedAdvice is a diagnosis whose advice no other evidence changes.
	FixedAdvice
	// LastWords is a fault that only the end of the program's log can explain.
	LastWords
	// SilentLog is a fault on which the log has no bearing.
	SilentLog
	// Killed is a container that the kubelet stops for a probe or a hook.
	Killed
	// Watched is a probe that goes on once the container has started.
	Watched
	// Local is a fault of one pod or node, so a sibling that fails alike says nothing of the next pod.
	Local
	// SpeaksForOrigin words the problem of the workload behind it, which many others need.
	SpeaksForOrigin
	// NeedsRollout is a fault that nobody can put right without a new template.
	NeedsRollout
	// Lasting is a fault that a program states, and that it would meet again with the same spec and config.
	Lasting
	// Recurring is an end that a new pod meets too, so that two in a short time are no leftover.
	Recurring
	// ByLimitRange is a cause that an edit of the namespace's LimitRange can bring about.
	ByLimitRange
)

// Is reports whether the rule has any of the traits.
func (r *Rule) Is(traits Trait) bool { return r.Traits&traits != 0 }

// IsDiagnosis is false for a rule that only a root cause can have.
func (r *Rule) IsDiagnosis() bool { return r.Removal != "" }

// Setting is what a rule's Details are read from. Node and Owner may be nil.
type Setting struct {
	Pod       *corev1.Pod
	Container *corev1.Container
	Node      *corev1.Node
	Owner     *workloadstate.Workload
	// Quote is the message that decided the diagnosis.
	Quote  string
	Masker mask.Masker
}

// QuoteFrom is the line of the log that speaks for the fault, or empty.
func (r *Rule) QuoteFrom(log logline.Log) string {
	switch {
	case r.Is(SilentLog):
		return ""
	case r.Is(LastWords):
		return cmp.Or(log.Telling(), log.LastWords)
	}
	return log.Telling()
}
