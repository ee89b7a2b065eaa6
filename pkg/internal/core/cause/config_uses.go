package cause

import (
	"cmp"
	"strings"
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
	how string
	at  time.Time
	// byInit says that an init container read it, and so no restart reads it again.
	byInit bool
}

// frozenConfig lists the config whose later changes do not reach the container.
func (s *subject) frozenConfig() (uses []configUse) {
	// The kubelet reads env and mounts a subPath again at each start of the container.
	podStart, lastStart := s.podStart(), s.lastStart()
	var bySubPath corev1.Container
	for _, mount := range s.container.Spec.VolumeMounts {
		if mount.SubPath != "" || mount.SubPathExpr != "" {
			bySubPath.VolumeMounts = append(bySubPath.VolumeMounts, mount)
		}
	}
	for _, mount := range podstate.Mounts(s.pod, &bySubPath) {
		uses = append(uses, volumeUses(mount, configUse{how: "by subPath", at: lastStart})...)
	}
	uses = append(uses, envUses(s.container.Spec, configUse{how: "by env", at: lastStart})...)
	for i := range s.pod.Spec.InitContainers {
		init := &s.pod.Spec.InitContainers[i]
		if init.Name == s.container.Name || init.RestartPolicy != nil {
			continue
		}
		use := configUse{how: "in init container " + init.Name, at: podStart, byInit: true}
		for _, mount := range podstate.Mounts(s.pod, init) {
			uses = append(uses, volumeUses(mount, use)...)
		}
		uses = append(uses, envUses(init, use)...)
	}
	return uses
}

func (s *subject) podStart() time.Time {
	return cmp.Or(podstate.RealTime(s.pod.Status.StartTime), s.pod.CreationTimestamp.Time)
}

func (s *subject) lastStart() time.Time {
	if running := s.container.State.Running; running != nil {
		return running.StartedAt.Time
	}
	if run := s.container.LastRun(); run != nil {
		return run.StartedAt.Time
	}
	return s.podStart()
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
	var uses []configUse
	for _, source := range cmp.Or(mount.Projected, &corev1.ProjectedVolumeSource{}).Sources {
		// Every pod has the cluster's own certificate in its token's volume.
		if source.ConfigMap != nil && !strings.HasPrefix(mount.Name, "kube-api-access-") {
			uses = append(uses, use.of(evidence.ConfigMaps, source.ConfigMap.Name))
		} else if source.Secret != nil {
			uses = append(uses, use.of(evidence.Secrets, source.Secret.Name))
		}
	}
	return uses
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
