package cause

import (
	"cmp"
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const staleScratch Code = "stale-scratch"

// staleRules are for a fault that a pod carries with it.
func staleRules() []Rule {
	return []Rule{{
		Code: staleScratch, Lives: InPod, Traits: Local, Outlook: "a new pod has an empty emptyDir",
		Meaning: "a leftover in an emptyDir outlives each restart", Fix: "Remove the pod, and have the program clear it at start.",
		FixIfNoHelp: "Have the program clear it at start.",
		deepens:     byProgram(), rank: decisive, reads: []Code{volumeFull, lockHeld}, inLog: findLeftover,
	}, {
		Code: "stale-config", Lives: InObject,
		Meaning: "a ConfigMap or Secret changed after the pod read it", Fix: "Remove the pod, if that change was the correction.",
		FixIfNoHelp: "A pod that has read the changed config fails too, so correct that config.",
		deepens:     byProgram(), rank: underlying, inPod: findStaleConfig,
	}, {
		Code: "stale-mount", Lives: InPod, Traits: Local, Outlook: "only a new pod mounts the volume again",
		Meaning: "a FUSE or NFS mount is dead", Fix: "Remove the pod.", FixIfNoHelp: "Repair the server or the driver behind the mount.",
		deepens: append(byProgram(), codes.VolumeMount, codes.RuntimeError, codes.BadCommand), rank: decisive, inPod: findDeadMount,
		inLog: func(s *subject, m match) *Cause { return s.fromPath(m, "finds a dead mount") },
	}, {
		Code: "stale-status", Lives: InPod, Traits: Local, Outlook: "a new pod has a status of its own",
		Meaning: "it reads not Ready though every container and gate is ready", Fix: "Remove the pod, or restart its kubelet.",
		FixIfNoHelp: "Restart its kubelet.",
		deepens:     []Code{codes.NotReady}, inPod: findStaleStatus,
	}}
}

func findStaleStatus(s *subject) *Cause {
	if !podstate.StaleReady(s.pod) {
		return nil
	}
	return s.own("its pod reads not Ready, though every container and gate is ready").
		citing(FromStatus, s.podObject(), "condition Ready is not True, and each container has ready: true")
}

func findDeadMount(s *subject) *Cause {
	if !s.container.EverStarted() || s.Source != diagnose.FromStatus || !text.Mentions(s.Quote, diagnose.DeadMountWords()...) {
		return nil
	}
	return s.own("a mount of its pod is dead: " + lastError(s.Quote)).citingDiagnosis(s)
}

// findLeftover finds a file in an emptyDir that the log says is in the way.
func findLeftover(s *subject, m match) *Cause {
	file := s.dataFileIn(m)
	// In its first run a container has left nothing behind.
	if file.EmptyDir == nil || s.container.RestartCount == 0 || m.line != s.matches[0].line {
		return nil
	}
	return s.fromLogLine(m, "trips over "+file.path+", a leftover in emptyDir "+file.Name).about(Facts{File: file.path})
}

// findStaleConfig finds config that changed after the pod had read it.
func findStaleConfig(s *subject) (note *Cause) {
	if !s.view.Explaining() {
		return nil
	}
	for _, use := range s.frozenConfig() {
		config, _ := s.view.Config(use.kind, s.pod.Namespace, use.name)
		if note == nil && use.byInit && (config == nil || config.Changed.IsZero()) {
			note = hint(fmt.Sprintf("It read %s %s %s, so a later change to that reaches only a new pod.", use.kind, use.name, use.how))
		}
		if config == nil {
			continue
		}
		if changed := cmp.Or(config.Changed, config.CreationTimestamp.Time); changed.After(use.at) {
			summary := fmt.Sprintf("%s %s/%s changed %s ago, after %s had read it %s",
				use.kind, s.pod.Namespace, use.name, text.Age(changed, s.now), s.workload(), use.how)
			c := at(Object{string(use.kind), s.pod.Namespace, use.name}, summary).citingDiagnosis(s)
			c.Changed = changed
			c.Hope = "a new pod reads the changed config, if that change was the correction"
			return c.citing(FromLog, s.podObject(), s.log.Telling())
		}
	}
	return note
}
