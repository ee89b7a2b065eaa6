package cause

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/logline"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// subject is a pod in trouble, with the way to its evidence.
type subject struct {
	tracer *Tracer
	pod    *corev1.Pod
	diagnose.Trouble
	diagnosis *Rule
	// container has an empty Spec and no status if no container is at fault.
	container podstate.Container
	now       time.Time
	view      *evidence.View
	// The log is that of the container, or its termination message.
	readLines
	logRead *evidence.Log
}

// readLines is a log with the signatures that its failure matches.
type readLines struct {
	// unpack gives the lines. It is nil if there are none.
	unpack  func() []string
	log     logline.Log
	matches []match
	// unproven are the matches outside the failure, which count only if the cluster proves them.
	unproven []match
}

func (r readLines) lines() []string {
	if r.unpack == nil {
		return nil
	}
	return r.unpack()
}

func workloadOf(pod *corev1.Pod) WorkloadRef {
	return WorkloadRef{pod.Namespace, evidence.WorkloadOf(pod)}
}

func (s *subject) workload() WorkloadRef { return workloadOf(s.pod) }

func (s *subject) podObject() Object {
	return Object{string(podstate.Pod), s.pod.Namespace, s.pod.Name}
}

// own starts a finding in the pod's own workload. The clause follows its name.
func (s *subject) own(clause string) *Cause { return inWorkload(s.workload(), clause) }

// fromLogLine starts a finding in the pod's own workload, which quotes the line.
func (s *subject) fromLogLine(m match, clause string) *Cause {
	return s.own(strings.TrimSpace(s.container.Name+" "+clause) + "; its log says: " + m.quote())
}

func (s *subject) citeLog(c *Cause, m match) {
	c.distance = m.distance
	c.Facts.LogLine = m.line
	c.Evidence = append(s.failureAsEvidence(m.line), c.Evidence...)
}

// failureAsEvidence is the line, and then the first few others of the failure.
func (s *subject) failureAsEvidence(line string) (all []Evidence) {
	const mostLines = 5
	for _, words := range append([]string{line}, s.log.Failure...) {
		cited := Evidence{FromLog, s.podObject(), words}
		if words != "" && len(all) < mostLines && !slices.Contains(all, cited) {
			all = append(all, cited)
		}
	}
	return all
}

func (c *Cause) citingDiagnosis(s *subject) *Cause {
	if s.Source == diagnose.FromEvents {
		return c.citing(FromEvent, s.podObject(), s.Quote)
	}
	return c.citing(FromStatus, s.podObject(), cmp.Or(s.Quote, s.Cause))
}

func (s *subject) events() []*podstate.Event {
	events, _ := s.view.Events(podstate.Pod, s.pod)
	return events
}

// logMatches reports whether the log's failure matches a signature of any of the codes.
func (s *subject) logMatches(wanted ...Code) bool {
	return slices.ContainsFunc(s.matches, func(m match) bool { return slices.Contains(wanted, m.code) })
}

func (s *subject) findContainer() {
	var found bool
	if s.Code == codes.InitRunning {
		s.container, found = podstate.RunningInit(s.pod)
	} else {
		s.container, found = podstate.FindContainer(s.pod, s.Container)
	}
	if !found {
		s.container = podstate.Container{ContainerStatus: &corev1.ContainerStatus{}, Spec: &corev1.Container{}}
	}
}

// wantsPrevious is true unless the container's current or last run is the one that failed.
func (s *subject) wantsPrevious() bool {
	stuck := s.Reason == selector.PendingStuck || s.Reason == selector.UnreadyStuck
	return s.container.State.Terminated == nil && s.container.LastRun() != nil && (!stuck || s.container.State.Running == nil)
}

// readLog reads one log for each kind of trouble. Without one, the termination message serves.
func (s *subject) readLog() {
	if !s.container.EverStarted() || s.diagnosis.Is(LostNode) {
		return
	}
	if run := s.container.LastRun(); run != nil && run.Reason != "StartError" && run.Message != "" {
		type terminationMessage string
		s.readLines = parseOnce(s.view, terminationMessage(run.Message), func() []string { return strings.Split(run.Message, "\n") })
	}
	if !s.view.Explaining() {
		return
	}
	s.takeLog(s.view.SharedLog(s.pod, string(s.Code)+" "+s.Detail, s.container.Name, s.wantsPrevious()))
	// A leftover is in one pod alone, so no other pod's log can show it.
	if s.logRead != nil && s.logRead.Pod != s.pod.Name && s.try(s.tracer.rules.byCode[staleScratch]) != nil {
		s.readLines = readLines{}
		s.takeLog(s.view.Log(s.pod, s.container.Name, s.wantsPrevious()))
	}
}

func (s *subject) takeLog(log *evidence.Log) {
	if s.logRead = log; log != nil && !log.Empty() {
		s.readLines = parseOnce(s.view, s.logRead, s.logRead.Lines)
	}
}

// parseOnce spares the many pods that share one log from matching it again.
func parseOnce[K comparable](view *evidence.View, key K, lines func() []string) readLines {
	return evidence.Remembered(view, key, func(*evidence.View) readLines {
		const earlierLines = 10
		read := readLines{unpack: lines, log: ReadLog(lines())}
		if read.matches = matchesIn(read.log.Suspects()); len(read.matches) == 0 {
			read.unproven = matchesIn(read.log.Earlier[:min(len(read.log.Earlier), earlierLines)])
		}
		read.log.Earlier = nil
		return read
	})
}

// ReadLog finds the failure in a log.
func ReadLog(lines []string) logline.Log { return logline.Read(lines, namesFault) }
