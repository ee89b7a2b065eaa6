package cause

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/logline"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// longestChain bounds how many workloads a cause is followed through.
const longestChain = 6

// Tracer traces the pods of one cluster. It is not safe for concurrent use.
type Tracer struct {
	diagnose.Examiner
	traced map[*corev1.Pod]*Cause
	// path has the pods whose trace led here.
	path []*corev1.Pod
	// webhooks has those whose pods are being traced.
	webhooks []string
}

// subject is a pod in trouble, with the way to its evidence.
type subject struct {
	tracer *Tracer
	pod    *corev1.Pod
	diagnose.Trouble
	// container has an empty Spec and no status if no container is at fault.
	container podstate.Container
	now       time.Time
	view      *evidence.View
	// log is that of the container, or its termination message.
	log     logline.Log
	logRead *evidence.Log
}

// Pod traces a pod in trouble. Its lookups put no answer in doubt.
func (t *Tracer) Pod(pod *corev1.Pod, trouble diagnose.Trouble, now time.Time, view *evidence.View) *Cause {
	if c := t.traced[pod]; c != nil {
		return c
	}
	s := &subject{tracer: t, pod: pod, Trouble: trouble, now: now, view: view.Aside()}
	var c *Cause
	t.path = append(t.path, pod)
	final := s.view.Final(func() { c = s.trace() })
	t.path = t.path[:len(t.path)-1]
	if final && !podstate.Finished(pod) {
		if t.traced == nil || len(t.traced) == diagnose.PodsRemembered {
			t.traced = map[*corev1.Pod]*Cause{}
		}
		t.traced[pod] = c
	}
	return c
}

func (s *subject) trace() *Cause {
	s.findContainer()
	s.readLog()
	c := s.deeper()
	if c == nil {
		c = s.plain()
	}
	if c.Origin == nil && c.Object.Kind != string(podstate.Node) {
		s.blameRollout(c)
	}
	c.Notes = append(c.Notes, s.notes(c)...)
	c.Log = s.logRead
	return c
}

// deeper is nil where nothing is known beyond the diagnosis.
func (s *subject) deeper() *Cause {
	switch code := s.Code; {
	case podstate.Finished(s.pod):
		return s.inLog()
	case code == catalog.NodeLost:
		return s.tracer.Node(s.pod.Spec.NodeName, s.now, s.view)
	case s.Reason == selector.TerminatingStuck:
		return nil
	case code == catalog.ClaimMissing, code == catalog.ClaimUnbound:
		return s.claims()
	case catalog.IsScheduling(code):
		return s.scheduling()
	}
	for _, rule := range []func() *Cause{s.named, s.wrongOS, s.thisPodAlone, s.orderedReady, s.program, s.nodeAgent, s.nodeWide} {
		if c := rule(); c != nil {
			return c
		}
	}
	return nil
}

// program looks into a container that runs, or ran, and does not work.
func (s *subject) program() *Cause {
	inLog := s.inLog()
	if inLog != nil && (inLog.Origin != nil || inLog.Standing != Unsure || inLog.Code == catalog.StaleScratch) {
		// A probe that asks the wrong port fails whatever the log says.
		return cmp.Or(s.wrongProbe(false), inLog)
	}
	c := cmp.Or(s.staleConfig(), s.wrongProbe(true), s.proxyNotReady(inLog))
	if c == nil && inLog != nil && (inLog.Code == catalog.ConnectionRefused || inLog.Code == catalog.NameUnresolved) {
		c = s.nodeWide()
	}
	return cmp.Or(c, inLog, s.earlyProbe())
}

// follow gives the cause of another pod, as the cause of this one. It is nil if that pod is fine.
func (t *Tracer) follow(pod *corev1.Pod, now time.Time, view *evidence.View) *Cause {
	if pod == nil || slices.Contains(t.path, pod) || len(t.path) > longestChain {
		return nil
	}
	trouble := t.Of(pod, now, view)
	if !trouble.IsProblem() {
		return nil
	}
	return behind(t.Pod(pod, trouble, now, view), workloadOf(pod))
}

// behind makes the cause found in one workload that of whoever needs that workload.
func behind(c *Cause, origin WorkloadRef) *Cause {
	c = c.copied().standing()
	c.Origin = cmp.Or(c.Origin, &origin)
	c.Log = nil
	c.Changed = time.Time{}
	return c
}

func workloadOf(pod *corev1.Pod) WorkloadRef {
	return WorkloadRef{pod.Namespace, evidence.WorkloadOf(pod)}
}

func (s *subject) workload() WorkloadRef { return workloadOf(s.pod) }

func (s *subject) podObject() Object {
	return Object{string(podstate.Pod), s.pod.Namespace, s.pod.Name}
}

// own is a cause that lies in the pod's own workload. The clause follows its name.
func (s *subject) own(code catalog.Code, clause string) *Cause {
	return New(code, s.workload().Object(), s.workload().String()+": "+clause)
}

func (s *subject) events() []*podstate.Event {
	events, _ := s.view.Events(podstate.Pod, s.pod)
	return events
}

func (s *subject) findContainer() {
	var found bool
	if s.Code == catalog.InitRunning {
		s.container, found = podstate.RunningInit(s.pod)
	} else {
		s.container, found = podstate.FindContainer(s.pod, s.Container)
	}
	if !found {
		s.container = podstate.Container{ContainerStatus: &corev1.ContainerStatus{}, Spec: &corev1.Container{}}
	}
}

// plain is the diagnosis itself.
func (s *subject) plain() *Cause {
	code, fault := s.Code, strings.TrimSuffix(cmp.Or(s.Finding.Fault, s.Cause), ".")
	says := s.log.Telling()
	if code == catalog.ExitsZero || code == catalog.InitRunning || code == catalog.AppError {
		says = cmp.Or(says, s.log.LastWords())
	}
	c := s.own(code, cmp.Or(fault, catalog.DiagnosisRow(code).Meaning)).citingDiagnosis(s)
	c.Plain = true
	if says != "" && code != catalog.OutOfMemory {
		c.Summary += "; its log says: " + quote(says)
		c.citing(FromLog, s.podObject(), says)
		if code == catalog.AppError {
			c.Fix = ""
		}
	} else if s.container.EverStarted() && (s.logRead == nil || s.logRead.Err != nil && s.view.OfFiles()) && code == catalog.AppError {
		c.then(s.logStep())
	}
	if failure := s.probeFailure(); failure != nil && text.Mentions(failure.Message, "statuscode: 5") {
		c.Fix = "The program answers its probe with an error, so correct what it complains of."
	}
	return c
}

func (c *Cause) citingDiagnosis(s *subject) *Cause {
	if s.Source == diagnose.FromEvents {
		return c.citing(FromEvent, s.podObject(), s.Quote)
	}
	return c.citing(FromStatus, s.podObject(), cmp.Or(s.Quote, s.Cause))
}

func (s *subject) logStep() command.Step {
	args := command.Words("logs").With(command.Pod(s.pod.Name), command.Option("--container=", s.container.Name))
	if s.wantsPrevious() {
		args = args.With(command.Words("--previous"))
	}
	return command.Read("Read its log", command.To("get", "pods/log", s.pod.Namespace), args)
}

// wantsPrevious is true unless the container's current or last run is the one that failed.
func (s *subject) wantsPrevious() bool {
	stuck := s.Reason == selector.PendingStuck || s.Reason == selector.UnreadyStuck
	return s.container.State.Terminated == nil && s.container.LastRun() != nil && (!stuck || s.container.State.Running == nil)
}

// readLog reads one log for each kind of trouble. Without one, the termination message serves.
func (s *subject) readLog() {
	if !s.container.EverStarted() || s.Code == catalog.NodeLost {
		return
	}
	if run := s.container.LastRun(); run != nil && run.Reason != "StartError" {
		s.log = logline.Read(strings.Split(run.Message, "\n"))
	}
	example := s.view.Example(s.pod, fmt.Sprint(s.Code, s.container.Name, s.Detail, s.wantsPrevious()))
	s.takeLog(example)
	// A leftover is in one pod alone, so no other pod's log can show it.
	if example != s.pod && s.staleScratch() != nil {
		s.log = logline.Log{}
		s.takeLog(s.pod)
	}
}

func (s *subject) takeLog(pod *corev1.Pod) {
	if s.logRead = s.view.Log(pod, s.container.Name, s.wantsPrevious()); s.logRead != nil && len(s.logRead.Lines) > 0 {
		s.log = logline.Read(s.logRead.Lines)
	}
}
