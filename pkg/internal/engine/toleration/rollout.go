package toleration

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// rollout says how many pods a change of the template restarts, and what is unusual about it.
func rollout(w *podstate.Workload) (restarts int, note Note) {
	replicas := int(*cmp.Or(w.Spec.Replicas, new(int32(1))))
	switch kind := w.AsOwner().Kind; {
	case kind == podstate.CronJob:
		return 0, FromNextJob
	case kind == podstate.ReplicaSet, w.Spec.UpdateStrategy.Type == "OnDelete":
		return 0, OnlyLaterPods
	case w.Spec.Paused:
		return 0, Paused
	case w.Spec.Strategy.Type == "Recreate":
		return replicas, Recreate
	}
	return max(0, replicas-int(w.Spec.UpdateStrategy.RollingUpdate.Partition)), 0
}

// manager names the tool that would put its own template back.
func manager(w *podstate.Workload) string {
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
