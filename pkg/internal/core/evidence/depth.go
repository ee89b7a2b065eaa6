package evidence

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Depth says which lookups beyond the table are answered. A list has the zero Depth.
type Depth struct {
	// Explain answers logs, and the rows that only explain reads.
	Explain bool
	// Admission answers what the server would make of a new pod.
	Admission bool
	// Load answers what the pods on each node request.
	Load bool
}

// Question is a lookup that no list can answer. Its reader sets the answer's fields.
type Question[A any] struct {
	Pod    *corev1.Pod
	Answer *A
}

// Admission is the server's answer to a dry-run creation. With neither field it gave none.
type Admission struct {
	Pod     *corev1.Pod
	Refusal string
}

// Load has what the pods on each node request. It is nil if they could not be read.
type Load struct {
	ByNode map[string]corev1.ResourceList
}

// Questions are the lookups that wait for an answer.
type Questions struct {
	Logs       []Question[Log]
	Admissions []Question[Admission]
	Load       *Load
}

type logKey struct {
	namespace, pod, container string
	previous                  bool
}

type troubleKey struct {
	FamilyKey
	trouble, container string
	previous           bool
}

// answers has an entry for each question that has been asked.
type answers struct {
	open         Questions
	waiting      sets.Set[any]
	logs         map[logKey]*Log
	examples     map[troubleKey]*Log
	ownLogs      sets.Set[*corev1.Pod]
	admissions   map[FamilyKey]*Admission
	admissionsIn map[string]int
	load         *Load
}

// Deepen lets lookups ask for more from now on.
func (s *Store) Deepen(depth Depth) {
	s.depth = depth
	clear(s.remembered)
	s.answers = answers{
		waiting: sets.New[any](), logs: map[logKey]*Log{}, examples: map[troubleKey]*Log{},
		ownLogs: sets.New[*corev1.Pod](), admissions: map[FamilyKey]*Admission{}, admissionsIn: map[string]int{},
	}
}

// WantOwnLog keeps another pod's log from standing in for this one's.
func (s *Store) WantOwnLog(pod *corev1.Pod) { s.answers.ownLogs.Insert(pod) }

// TakeQuestions returns the open questions. The caller must answer them before the next lookup.
func (s *Store) TakeQuestions() Questions {
	open := s.answers.open
	s.answers.open = Questions{}
	clear(s.answers.waiting)
	return open
}

// UnreadLogs lists the logs that were asked for in vain.
func (s *Store) UnreadLogs() (unread []*Log) {
	for _, log := range s.answers.logs {
		if log.Err != nil {
			unread = append(unread, log)
		}
	}
	slices.SortFunc(unread, func(a, b *Log) int { return cmp.Compare(a.Pod, b.Pod) })
	return unread
}

// answered is nil while the answer has yet to be read.
func answered[A any](s *Store, answer *A, isNew bool) *A {
	if isNew {
		s.answers.waiting.Insert(answer)
	}
	if s.answers.waiting.Has(answer) {
		s.waits++
		return nil
	}
	return answer
}

// Explaining reports whether logs, and the rows that only explain reads, are answered.
func (v *View) Explaining() bool { return v.store.depth.Explain }

// Log looks up a container's log. It is nil unless the view is Explaining.
func (v *View) Log(pod *corev1.Pod, container string, previous bool) *Log {
	if !v.Explaining() {
		return nil
	}
	a, key := &v.store.answers, logKey{pod.Namespace, pod.Name, container, previous}
	log, asked := a.logs[key]
	if !asked {
		log = &Log{Pod: pod.Name, Container: container, Previous: previous, AskedPrevious: previous}
		a.logs[key] = log
		a.open.Logs = append(a.open.Logs, Question[Log]{pod, log})
	}
	return answered(v.store, log, !asked)
}

// SharedLog is Log, where the first pod's log stands for all of its family that have the same trouble.
func (v *View) SharedLog(pod *corev1.Pod, trouble, container string, previous bool) *Log {
	if !v.Explaining() {
		return nil
	}
	a, key := &v.store.answers, troubleKey{FamilyKeyOf(pod), trouble, container, previous}
	example := a.examples[key]
	if example != nil && !a.ownLogs.Has(pod) {
		return answered(v.store, example, false)
	}
	own := v.Log(pod, container, previous)
	a.examples[key] = cmp.Or(example, a.logs[logKey{pod.Namespace, pod.Name, container, previous}])
	return own
}

const (
	// mostAdmissions is how many dry runs one run sends, so that an outage does not flood the webhooks.
	mostAdmissions = 64
	// ownAdmissions is how many a namespace gets even then, so that one tenant cannot use up those of the others.
	ownAdmissions = 2
)

// Admission looks up what the server would make of the pod's replacement, once for its family. It may be nil.
func (v *View) Admission(pod *corev1.Pod, replacement func() *corev1.Pod) *Admission {
	if !v.store.depth.Admission {
		return nil
	}
	a, key := &v.store.answers, FamilyKeyOf(pod)
	admission, asked := a.admissions[key]
	if !asked && len(a.admissions) >= mostAdmissions && a.admissionsIn[pod.Namespace] >= ownAdmissions {
		return nil
	}
	if !asked {
		admission = &Admission{}
		a.admissions[key] = admission
		a.admissionsIn[pod.Namespace]++
		a.open.Admissions = append(a.open.Admissions, Question[Admission]{replacement(), admission})
	}
	return answered(v.store, admission, !asked)
}

// Load looks up what the pods on each node request. It is nil if that is not known.
func (v *View) Load() map[string]corev1.ResourceList {
	if !v.store.depth.Load {
		return nil
	}
	a := &v.store.answers
	isNew := a.load == nil
	if isNew {
		a.load = &Load{}
		a.open.Load = a.load
	}
	return cmp.Or(answered(v.store, a.load, isNew), &Load{}).ByNode
}
