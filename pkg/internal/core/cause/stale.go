package cause

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// thisPodAlone finds a dead mount or a stale status.
func (s *subject) thisPodAlone() *Cause {
	switch {
	case s.Code == catalog.NotReady && podstate.StaleReady(s.pod):
		return s.own(catalog.StaleStatus, "its pod reads not Ready, though every container and gate is ready").
			citing(FromStatus, s.podObject(), "condition Ready is not True, and each container has ready: true")
	case s.container.EverStarted() && s.Source == diagnose.FromStatus && text.Mentions(s.Quote, diagnose.DeadMountWords()...):
		return s.own(catalog.StaleMount, "a mount of its pod is dead: "+lastError(s.Quote)).citingDiagnosis(s)
	}
	return nil
}

// staleScratch finds a file in an emptyDir that the log says is in the way.
func (s *subject) staleScratch() *Cause {
	line := cmp.Or(s.log.Telling(), s.log.LastWords())
	inTheWay := text.Mentions(line, "already exists", "file exists", "eexist", "not empty", "not an empty", "already running",
		"another instance", "stale", "is locked", "corrupt", "already in use", "no space left")
	path, mount, mounted := s.mountNamedIn(line)
	// In its first run a container has left nothing behind.
	if !inTheWay || !mounted || mount.EmptyDir == nil || s.container.RestartCount == 0 {
		return nil
	}
	return s.saying(catalog.StaleScratch, "trips over "+path+", a leftover in emptyDir "+mount.Name, line).citing(FromLog, s.podObject(), line)
}

// configUse is a ConfigMap or Secret that a pod reads once.
type configUse struct {
	kind evidence.Kind
	name string
	// how is "by subPath" or its like, and at is when it was read.
	how string
	at  time.Time
}

// frozenConfig lists the config whose later changes do not reach the container.
func (s *subject) frozenConfig() (uses []configUse) {
	podStart := cmp.Or(podstate.RealTime(s.pod.Status.StartTime), s.pod.CreationTimestamp.Time)
	lastStart := podStart
	if running, run := s.container.State.Running, s.container.LastRun(); running != nil {
		lastStart = running.StartedAt.Time
	} else if run != nil {
		lastStart = run.StartedAt.Time
	}
	bySubPath := &corev1.Container{}
	for _, mount := range s.container.Spec.VolumeMounts {
		if mount.SubPath != "" || mount.SubPathExpr != "" {
			bySubPath.VolumeMounts = append(bySubPath.VolumeMounts, mount)
		}
	}
	for _, mount := range podstate.Mounts(s.pod, bySubPath) {
		uses = append(uses, volumeUses(mount, "by subPath", podStart)...)
	}
	uses = append(uses, envUses(s.container.Spec, "by env", lastStart)...)
	for i := range s.pod.Spec.InitContainers {
		init := &s.pod.Spec.InitContainers[i]
		if init.Name == s.container.Name || init.RestartPolicy != nil {
			continue
		}
		how := "in init container " + init.Name
		for _, mount := range podstate.Mounts(s.pod, init) {
			uses = append(uses, volumeUses(mount, how, podStart)...)
		}
		uses = append(uses, envUses(init, how, podStart)...)
	}
	return uses
}

func volumeUses(mount podstate.Mount, how string, at time.Time) []configUse {
	switch {
	case mount.ConfigMap != nil:
		return []configUse{{evidence.ConfigMaps, mount.ConfigMap.Name, how, at}}
	case mount.Secret != nil:
		return []configUse{{evidence.Secrets, mount.Secret.SecretName, how, at}}
	}
	return nil
}

func envUses(container *corev1.Container, how string, at time.Time) (uses []configUse) {
	for _, from := range container.EnvFrom {
		if from.ConfigMapRef != nil {
			uses = append(uses, configUse{evidence.ConfigMaps, from.ConfigMapRef.Name, how, at})
		} else if from.SecretRef != nil {
			uses = append(uses, configUse{evidence.Secrets, from.SecretRef.Name, how, at})
		}
	}
	for _, variable := range container.Env {
		if from := cmp.Or(variable.ValueFrom, &corev1.EnvVarSource{}); from.ConfigMapKeyRef != nil {
			uses = append(uses, configUse{evidence.ConfigMaps, from.ConfigMapKeyRef.Name, how, at})
		} else if from.SecretKeyRef != nil {
			uses = append(uses, configUse{evidence.Secrets, from.SecretKeyRef.Name, how, at})
		}
	}
	return uses
}

// dependsOnConfig lists the diagnoses that config can cause.
func dependsOnConfig() []catalog.Code {
	return append(mayBeOfNode(), catalog.ExitsZero, catalog.HookFailed, catalog.InitRunning)
}

// staleConfig finds config that changed after the pod had read it.
func (s *subject) staleConfig() *Cause {
	if !s.view.Explaining() || !slices.Contains(dependsOnConfig(), s.Code) {
		return nil
	}
	for _, use := range s.frozenConfig() {
		config, _ := s.view.Config(use.kind, s.pod.Namespace, use.name)
		if config == nil {
			continue
		}
		changed := cmp.Or(config.Changed, config.CreationTimestamp.Time)
		if !changed.After(use.at) {
			continue
		}
		summary := fmt.Sprintf("%s %s/%s changed %s ago, after %s had read it %s", use.kind, s.pod.Namespace, use.name,
			text.Age(changed, s.now), s.workload(), use.how)
		c := New(catalog.StaleConfig, Object{string(use.kind), s.pod.Namespace, use.name}, summary).citingDiagnosis(s)
		c.Changed = changed
		return c.citing(FromLog, s.podObject(), s.log.Telling())
	}
	return nil
}
