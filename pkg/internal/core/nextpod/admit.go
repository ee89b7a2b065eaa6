package nextpod

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	psapi "k8s.io/pod-security-admission/api"
	pspolicy "k8s.io/pod-security-admission/policy"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Next is the pod that would come.
type Next struct {
	Source
	Pod *corev1.Pod
	// Asked says that the server itself made Pod, in a dry run.
	Asked bool
	// Refusal says why admission would refuse it, and Doubt why it may. Both may be empty.
	Refusal, Doubt string
	// defaulted says that a ServiceAccount or a LimitRange has set a field.
	defaulted bool
}

// MayDiffer is false for a pod whose spec is a copy of the old one's.
func (n *Next) MayDiffer() bool { return n.Changed || n.Asked || n.defaulted }

// Foreteller foretells one pod at a time, in the same memory. Its zero value is ready for use.
type Foreteller struct{ pod corev1.Pod }

// Of foretells the replacement of a pod that has a controller. The result is valid until the next call.
func (f *Foreteller) Of(pod *corev1.Pod, view *evidence.View) Next {
	next := Next{Source: SourceOf(pod, view), Pod: &f.pod}
	next.Pod.ObjectMeta = pod.ObjectMeta
	next.Pod.Spec = pod.Spec
	next.Pod.Spec.NodeName = ""
	if next.Changed {
		next.Pod.Spec = next.spec(pod)
	}
	if next.Owner != nil {
		next.Pod.Spec.NodeName = next.Owner.NodeName()
	}
	if next.ask(pod, view); next.Asked || next.Refusal != "" {
		return next
	}
	aside := view.Aside()
	next.Refusal = cmp.Or(
		next.byServiceAccount(pod, aside), next.byLimitRanges(pod, aside), next.byPodSecurity(aside), next.byQuota(aside))
	return next
}

// ask has the server judge the new pod, where the view allows that and its template is at hand.
func (n *Next) ask(pod *corev1.Pod, view *evidence.View) {
	if n.Owner == nil || n.KeptBack != "" || n.Unsure || !n.Owner.HasTemplate() {
		return
	}
	admission := cmp.Or(view.Admission(pod, func() *corev1.Pod { return n.fromTemplate(pod) }), &evidence.Admission{})
	switch refusal := admission.Refusal; {
	case admission.Pod != nil:
		n.Asked = true
		admitted := *admission.Pod
		// One answer serves the family, whose pods have claims and nodes of their own.
		admitted.Spec.Volumes = n.Pod.Spec.Volumes
		// It takes the old pod's place, so that one does not count against its anti-affinity.
		admitted.Name = pod.Name
		if n.Owner.Kind == podstate.DaemonSet {
			admitted.Spec.Affinity = pod.Spec.Affinity
			admitted.Spec.Tolerations = slices.Concat(admitted.Spec.Tolerations, pod.Spec.Tolerations)
		}
		n.Pod = &admitted
	case text.Mentions(refusal, "exceeded quota", "security context constraint", "does not support dry run"):
		// The old pod counts against the quota, and a constraint goes by who asks.
	case text.Mentions(refusal, "denied the request", "denied request"):
		// A webhook or policy may answer the controller otherwise than the user.
		n.Doubt = refusal
	case text.Mentions(refusal, "is forbidden", "is invalid", "failed calling webhook") && !text.Mentions(refusal, "cannot create resource"):
		n.Refusal = refusal
	}
}

// fromTemplate is what the controller would send.
func (n *Next) fromTemplate(pod *corev1.Pod) *corev1.Pod {
	template := n.Owner.Template().DeepCopy()
	created := &corev1.Pod{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}, Spec: template.Spec}
	created.Namespace = pod.Namespace
	created.GenerateName = n.Owner.Name + "-"
	created.Labels = template.Labels
	created.Annotations = template.Annotations
	controller := *metav1.GetControllerOf(pod)
	controller.BlockOwnerDeletion = nil // Setting it takes a right of its own.
	created.OwnerReferences = []metav1.OwnerReference{controller}
	if set, isSet := n.Owner.Object.(*appsv1.StatefulSet); isSet {
		for _, claim := range set.Spec.VolumeClaimTemplates {
			volume := corev1.Volume{Name: claim.Name}
			volume.PersistentVolumeClaim = &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name + "-" + pod.Name}
			created.Spec.Volumes = slices.DeleteFunc(created.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == claim.Name })
			created.Spec.Volumes = append(created.Spec.Volumes, volume)
		}
	}
	return created
}

// AccountOf names the pod's ServiceAccount.
func AccountOf(pod *corev1.Pod) string { return cmp.Or(pod.Spec.ServiceAccountName, "default") }

// OwnPullSecrets reports whether the template names pull secrets, which keeps out those of the ServiceAccount.
func (n *Next) OwnPullSecrets(pod *corev1.Pod) bool {
	if n.Owner == nil || n.KeptBack != "" {
		return len(pod.Spec.ImagePullSecrets) > 0
	}
	return len(n.Owner.PullSecrets()) > 0
}

func (n *Next) byServiceAccount(pod *corev1.Pod, view *evidence.View) (refusal string) {
	name := AccountOf(n.Pod)
	cannotPull := slices.ContainsFunc(podstate.Containers(pod), func(c podstate.Container) bool {
		return slices.Contains(podstate.ImageErrors(), c.WaitingReason())
	})
	// The cluster makes the default account again, so only its pull secrets can matter.
	if name == "default" && !cannotPull {
		return ""
	}
	account, presence := evidence.Get[corev1.ServiceAccount](view, pod.Namespace, name)
	if presence == evidence.Absent && name != "default" {
		return "ServiceAccount " + name + " does not exist"
	}
	if account != nil && !n.OwnPullSecrets(pod) {
		n.defaulted = !slices.Equal(n.Pod.Spec.ImagePullSecrets, account.ImagePullSecrets)
		n.Pod.Spec.ImagePullSecrets = account.ImagePullSecrets
	}
	return ""
}

// podSecurityChecks is the key of the evaluator, which takes long to build.
type podSecurityChecks struct{}

func (n *Next) byPodSecurity(view *evidence.View) (refusal string) {
	namespace := view.Namespace(n.Pod.Namespace)
	if namespace == nil || namespace.Labels[psapi.EnforceLevelLabel] == "" {
		return ""
	}
	open := psapi.LevelVersion{Level: psapi.LevelPrivileged, Version: psapi.LatestVersion()}
	wanted, _ := psapi.PolicyToEvaluate(namespace.Labels, psapi.Policy{Enforce: open, Audit: open, Warn: open})
	evaluator := evidence.Remembered(view, podSecurityChecks{}, func(*evidence.View) pspolicy.Evaluator {
		checks, _ := pspolicy.NewEvaluator(pspolicy.DefaultChecks(), nil) // The library's own checks are valid.
		return checks
	})
	if wanted.Enforce.Level == psapi.LevelPrivileged {
		return ""
	}
	result := pspolicy.AggregateCheckResults(evaluator.EvaluatePod(wanted.Enforce, &n.Pod.ObjectMeta, &n.Pod.Spec))
	if result.Allowed {
		return ""
	}
	return fmt.Sprintf("it violates PodSecurity %q: %s", wanted.Enforce.String(), result.ForbiddenReason())
}

// byQuota finds a quota that is overdrawn, and so has no room even once the old pod has gone.
func (n *Next) byQuota(view *evidence.View) (refusal string) {
	quotas, _ := evidence.List[corev1.ResourceQuota](view, n.Pod.Namespace)
	for _, quota := range quotas {
		requests := fit.Requests(n.Pod)
		if len(quota.Spec.Scopes) > 0 || quota.Spec.ScopeSelector != nil {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(quota.Status.Hard)) {
			hard, used := quota.Status.Hard[name], quota.Status.Used[name]
			asked := requests[corev1.ResourceName(strings.TrimPrefix(strings.TrimPrefix(string(name), "requests."), "count/"))]
			if !asked.IsZero() && used.Cmp(hard) > 0 {
				return fmt.Sprintf("quota %s allows %s of %s, and %s are in use", quota.Name, &hard, name, &used)
			}
		}
	}
	return ""
}
