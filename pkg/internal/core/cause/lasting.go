package cause

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// weighLastWords decides whether a fault that the program states would strike a new pod too.
func (s *subject) weighLastWords(c *Cause) {
	endedItself := s.diagnosis.Is(LastWords|NeedsRollout) && !s.diagnosis.Is(Waiting)
	if !c.Is(Lasting) || !endedItself || s.container.RestartCount == 0 || !s.log.Final || c.Unsure != "" {
		return
	}
	if c.Unsure = s.whatMayDiffer(c); c.Unsure == "" && c.Lives != Unseen {
		c.Recurs = "the kubelet has restarted " + s.container.Name + " with the same spec, and a new pod would fail as it does"
	}
}

// whatMayDiffer names the volume or the config by which a new pod might escape the fault, or is empty.
func (s *subject) whatMayDiffer(c *Cause) string {
	mounts := podstate.Mounts(s.pod, s.container.Spec)
	if mount, mounted := podstate.MountOf(s.pod, s.container.Spec, c.Facts.File); mounted {
		mounts = []podstate.Mount{mount}
	} else if path.IsAbs(c.Facts.File) || !c.inFiles {
		mounts = nil
	}
	var uses []configUse
	for _, mount := range mounts {
		if holdsData(mount) && (c.Lives != InObject || claimOf(mount) == "") {
			return "the fault may lie in " + mount.Describe() + ", which can be different for a new pod"
		}
		uses = append(uses, volumeUses(mount, configUse{})...)
	}
	for _, use := range append(uses, s.sourcesOfSetting(c)...) {
		switch changed, known := s.lastChange(use); {
		case !known:
			return fmt.Sprintf("%s %s may have been corrected since %s last started", use.kind, use.name, s.container.Name)
		case changed.After(s.lastStart()):
			return fmt.Sprintf("%s %s has changed since %s last started", use.kind, use.name, s.container.Name)
		}
	}
	return ""
}

// holdsData is true of any volume that is not filled from the API.
func holdsData(mount podstate.Mount) bool {
	return mount.ConfigMap == nil && mount.Secret == nil && mount.Projected == nil && mount.DownwardAPI == nil && mount.Image == nil
}

func claimOf(mount podstate.Mount) string {
	return cmp.Or(mount.PersistentVolumeClaim, &corev1.PersistentVolumeClaimVolumeSource{}).ClaimName
}

// sourcesOfSetting lists the config from which the value at fault may come.
func (s *subject) sourcesOfSetting(c *Cause) []configUse {
	spec := *s.container.Spec
	switch {
	case !c.inSettings:
		return nil
	case c.Facts.Variable != "":
		spec.Env = slices.DeleteFunc(slices.Clone(spec.Env), func(v corev1.EnvVar) bool { return v.Name != c.Facts.Variable })
		if len(spec.Env) > 0 {
			spec.EnvFrom = nil
		}
		return envUses(&spec, configUse{})
	}
	uses := envUses(&spec, configUse{})
	for _, mount := range podstate.Mounts(s.pod, &spec) {
		uses = append(uses, volumeUses(mount, configUse{})...)
	}
	return uses
}

// lastChange is zero and known for config that does not exist.
func (s *subject) lastChange(use configUse) (changed time.Time, known bool) {
	if !s.view.Explaining() {
		return changed, false
	}
	config, presence := s.view.Config(use.kind, s.pod.Namespace, use.name)
	if config == nil {
		return changed, presence == evidence.Absent
	}
	return config.Changed, !config.Changed.IsZero()
}

// doubtUnreadConfig allows for config that was corrected after a container, which still runs, had read it.
func (s *subject) doubtUnreadConfig(c *Cause) {
	stillRuns := s.container.State.Running != nil && s.diagnosis.Is(Watched) && !s.diagnosis.Is(Killed)
	if !stillRuns || c.Hope != "" || c.Lives == InObject || c.Lives == InPod {
		return
	}
	for _, use := range s.frozenConfig() {
		if _, known := s.lastChange(use); !known {
			c.Unsure = fmt.Sprintf("a new pod reads %s %s afresh, which may have changed since this one read it %s", use.kind, use.name, use.how)
			c.edit = nil
			return
		}
	}
}
