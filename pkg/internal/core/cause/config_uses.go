package cause

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// configUse is a ConfigMap or Secret that a pod reads once.
type configUse struct {
	kind evidence.Kind
	name string
	// how is "by subPath" or its like, and at is when it was read.
	how   string
	at    time.Time
	byEnv bool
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
	for _, mount := range podstate.Mounts(s.pod, s.container.Spec) {
		if mount.SubPath != "" || mount.SubPathExpr != "" {
			uses = append(uses, volumeUses(mount, configUse{how: "by subPath", at: podStart})...)
		}
	}
	uses = append(uses, envUses(s.container.Spec, configUse{how: "by env", at: lastStart, byEnv: true})...)
	for i := range s.pod.Spec.InitContainers {
		init := &s.pod.Spec.InitContainers[i]
		if init.Name == s.container.Name || init.RestartPolicy != nil {
			continue
		}
		use := configUse{how: "in init container " + init.Name, at: podStart}
		for _, mount := range podstate.Mounts(s.pod, init) {
			uses = append(uses, volumeUses(mount, use)...)
		}
		uses = append(uses, envUses(init, use)...)
	}
	return uses
}

func (u configUse) of(kind evidence.Kind, name string) configUse {
	u.kind = kind
	u.name = name
	return u
}

func volumeUses(mount podstate.Mount, use configUse) []configUse {
	switch {
	case mount.ConfigMap != nil:
		return []configUse{use.of(evidence.ConfigMaps, mount.ConfigMap.Name)}
	case mount.Secret != nil:
		return []configUse{use.of(evidence.Secrets, mount.Secret.SecretName)}
	}
	return nil
}

func envUses(container *corev1.Container, use configUse) (uses []configUse) {
	for _, from := range container.EnvFrom {
		if from.ConfigMapRef != nil {
			uses = append(uses, use.of(evidence.ConfigMaps, from.ConfigMapRef.Name))
		} else if from.SecretRef != nil {
			uses = append(uses, use.of(evidence.Secrets, from.SecretRef.Name))
		}
	}
	for _, variable := range container.Env {
		if from := cmp.Or(variable.ValueFrom, &corev1.EnvVarSource{}); from.ConfigMapKeyRef != nil {
			uses = append(uses, use.of(evidence.ConfigMaps, from.ConfigMapKeyRef.Name))
		} else if from.SecretKeyRef != nil {
			uses = append(uses, use.of(evidence.Secrets, from.SecretKeyRef.Name))
		}
	}
	return uses
}
