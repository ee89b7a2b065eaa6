package toleration

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
)

// rollout says how many pods a change of the template restarts, and what is unusual about it.
func rollout(w *source.Workload) (restarts int, note string) {
	replicas := int(*cmp.Or(w.Spec.Replicas, new(int32(1))))
	switch kind := w.AsOwner().Kind; {
	case kind == podstate.CronJob:
		return 0, "from its next Job on"
	case kind == podstate.ReplicaSet, w.Spec.UpdateStrategy.Type == "OnDelete":
		return 0, "only pods created later get it"
	case w.Spec.Paused:
		return 0, "paused, so it rolls when resumed"
	case w.Spec.Strategy.Type == "Recreate":
		return replicas, "strategy Recreate stops all pods at once"
	}
	return max(0, replicas-int(w.Spec.UpdateStrategy.RollingUpdate.Partition)), ""
}

// manager names the tool that would put its own template back.
func manager(w *source.Workload) string {
	marked := func(key string) bool { return w.Labels[key] != "" || w.Annotations[key] != "" }
	switch owner := metav1.GetControllerOfNoCopy(w); {
	case owner != nil:
		return "the operator of " + owner.Kind + "/" + owner.Name
	case marked("argocd.argoproj.io/tracking-id"), marked("argocd.argoproj.io/instance"):
		return "Argo CD"
	case marked("kustomize.toolkit.fluxcd.io/name"), marked("helm.toolkit.fluxcd.io/name"):
		return "Flux"
	case marked("meta.helm.sh/release-name"):
		return "Helm"
	}
	return w.Labels["app.kubernetes.io/managed-by"]
}
