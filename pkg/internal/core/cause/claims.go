package cause

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	// bindingTime is how long a healthy claim may take to be made, provisioned and bound.
	bindingTime   = 30 * time.Second
	noProvisioner = "kubernetes.io/no-provisioner"
	claimKind     = "PersistentVolumeClaim"
)

const (
	volumeTaken      Code = "volume-taken"
	volumeTooSmall   Code = "volume-too-small"
	volumeAccessMode Code = "volume-access-mode"
	volumeSelector   Code = "volume-selector"
)

func byClaim() []Code { return []Code{codes.ClaimMissing, codes.ClaimUnbound} }

// claimRules are for a pod that waits for a PersistentVolumeClaim.
func claimRules() []Rule {
	misfit := func(code Code, meaning, fix string) Rule {
		find := func(s *subject, claim *corev1.PersistentVolumeClaim) *Cause { return s.findMisfit(claim, code) }
		return Rule{Code: code, Lives: InObject, Meaning: meaning, Fix: fix, deepens: byClaim(), rank: underlying, inPod: ofUnboundClaim(find)}
	}
	return []Rule{
		{
			Code: codes.ClaimMissing, Lives: InObject, Traits: Unscheduled, Removal: catalog.NoHelp, Outlook: sameSpec, Fields: []string{"claimName"},
			Meaning: "its PersistentVolumeClaim is missing or being deleted", Fix: "Create the claim, or correct its name.",
			deepens: byClaim(), inPod: findMissingClaim,
		}, {
			Code: codes.ClaimUnbound, Lives: InObject, Traits: Unscheduled, Removal: catalog.NoHelp, Outlook: sameSpec, Fields: []string{"claimName"},
			Meaning: "its PersistentVolumeClaim has no volume", Fix: "Check the claim's events, its StorageClass and the provisioner.",
			deepens: byClaim(), rank: lastResort, inPod: findUnboundClaim,
		}, {
			Code: "storage-class-missing", Lives: InObject,
			Meaning: "its claim asks for a StorageClass that does not exist", Fix: "Create that class, or make the claim again with another.",
			deepens: byClaim(), rank: narrow, inPod: ofUnboundClaim(findMissingClass),
		}, {
			Code: "provisioner-failing", Lives: InObject,
			Meaning: "the provisioner makes no volume for its claim", Fix: "Check the provisioner's pods and their log.",
			deepens: byClaim(), inPod: ofUnboundClaim(findFailingProvisioner),
		},
		misfit(volumeTaken, "the volume that fits its claim belongs to another claim", "Free that volume, or add another."),
		misfit(volumeTooSmall, "the nearest volume is smaller than its claim", "Add a larger volume, or claim less."),
		misfit(volumeAccessMode, "the nearest volume lacks its claim's access or volume mode", "Make the claim again with a mode that the volume has."),
		misfit(volumeSelector, "no volume has the labels that its claim selects", "Label a volume, or make the claim again."),
	}
}

func claimObject(claim *corev1.PersistentVolumeClaim) Object {
	return Object{claimKind, claim.Namespace, claim.Name}
}

func claimName(claim *corev1.PersistentVolumeClaim) string {
	return "claim " + claim.Namespace + "/" + claim.Name
}

// missingClaim names the first claim of the pod that does not exist, or is empty.
func (s *subject) missingClaim() string {
	for _, name := range podstate.Claims(s.pod) {
		claim, presence := evidence.Get[corev1.PersistentVolumeClaim](s.view, s.pod.Namespace, name)
		if claim == nil && (presence == evidence.Absent && s.Code == codes.ClaimMissing || strings.Contains(s.Quote, `"`+name+`"`)) {
			return name
		}
	}
	return ""
}

func findMissingClaim(s *subject) *Cause {
	missing, ofSet := s.missingClaim(), podstate.Controller(s.pod).Kind == podstate.StatefulSet
	for _, name := range podstate.Claims(s.pod) {
		claim, _ := evidence.Get[corev1.PersistentVolumeClaim](s.view, s.pod.Namespace, name)
		state := " does not exist"
		if claim != nil && claim.DeletionTimestamp != nil {
			state = " is being deleted"
		} else if name != missing {
			continue
		}
		c := at(Object{claimKind, s.pod.Namespace, name}, "claim "+s.pod.Namespace+"/"+name+state).proved().citingDiagnosis(s)
		c.Passing = claim == nil && strings.HasPrefix(name, s.pod.Name+"-") && s.now.Sub(s.pod.CreationTimestamp.Time) < bindingTime
		c.about(Facts{Value: name, MadeWithPod: ofSet && strings.HasSuffix(name, "-"+s.pod.Name)})
		if claim != nil || c.Facts.MadeWithPod {
			return c
		}
		return s.withNearClaim(c)
	}
	if s.Code != codes.ClaimMissing {
		return nil
	}
	return s.plain().about(Facts{MadeWithPod: ofSet})
}

// findClaimOverQuota needs a quota with no room at all, or less than the claim's template asks for.
func findClaimOverQuota(s *subject) *Cause {
	name := s.missingClaim()
	if name == "" {
		return nil
	}
	quotas, _ := evidence.List[corev1.ResourceQuota](s.view, s.pod.Namespace)
	for _, quota := range quotas {
		for _, limited := range []corev1.ResourceName{corev1.ResourcePersistentVolumeClaims, "count/persistentvolumeclaims", corev1.ResourceRequestsStorage} {
			hard, isLimited := quota.Status.Hard[limited]
			used, room := quota.Status.Used[limited], hard.DeepCopy()
			room.Sub(used)
			if isLimited && (room.Sign() <= 0 || limited == corev1.ResourceRequestsStorage && room.Cmp(s.sizeOfClaim(name)) < 0) {
				summary := fmt.Sprintf("claim %s does not exist, and quota %s/%s leaves no room for it: it allows %s of %s, with %s in use",
					name, quota.Namespace, quota.Name, &hard, limited, &used)
				return at(Object{quotaKind, quota.Namespace, quota.Name}, summary).proved().citingDiagnosis(s).
					fixedBy("Raise the quota, then create the claim.")
			}
		}
	}
	return nil
}

// sizeOfClaim is what the template of a claim that does not exist asks for. It is zero if there is no template.
func (s *subject) sizeOfClaim(name string) (size resource.Quantity) {
	for _, volume := range s.pod.Spec.Volumes {
		if volume.Ephemeral != nil && volume.Ephemeral.VolumeClaimTemplate != nil && name == s.pod.Name+"-"+volume.Name {
			size = *volume.Ephemeral.VolumeClaimTemplate.Spec.Resources.Requests.Storage()
		}
	}
	owner, _ := s.view.Workload(s.pod.Namespace, s.workload().Owner)
	if set, isSet := cmp.Or(owner, &workloadstate.Workload{}).Object.(*appsv1.StatefulSet); isSet {
		for _, template := range set.Spec.VolumeClaimTemplates {
			if name == template.Name+"-"+s.pod.Name {
				size = *template.Spec.Resources.Requests.Storage()
			}
		}
	}
	return size
}

// ofUnboundClaim makes a finder that tries each claim of the pod that has no volume.
func ofUnboundClaim(find func(*subject, *corev1.PersistentVolumeClaim) *Cause) func(*subject) *Cause {
	return func(s *subject) *Cause {
		for _, name := range podstate.Claims(s.pod) {
			claim, _ := evidence.Get[corev1.PersistentVolumeClaim](s.view, s.pod.Namespace, name)
			if claim == nil || claim.DeletionTimestamp != nil || claim.Status.Phase == corev1.ClaimBound || claim.Status.Phase == corev1.ClaimLost {
				continue
			}
			c := find(s, claim)
			if c == nil {
				continue
			}
			if events, _ := s.view.Events(claimKind, claim); len(events) > 0 {
				c.citing(FromEvent, claimObject(claim), cmp.Or(s.provisioningFailure(claim), events[len(events)-1]).Message)
			}
			right := command.To("get", "persistentvolumeclaims", claim.Namespace)
			return c.proved().citingDiagnosis(s).then(command.Read("See the claim's events", right, command.Describe("pvc", claim.Name)))
		}
		return nil
	}
}

func (s *subject) provisioningFailure(claim *corev1.PersistentVolumeClaim) *podstate.Event {
	events, _ := s.view.Events(claimKind, claim)
	return diagnose.LatestEvent(events, "", "ProvisioningFailed")
}

// provisioningClass is nil unless a provisioner is to make the claim's volume.
func (s *subject) provisioningClass(claim *corev1.PersistentVolumeClaim) *storagev1.StorageClass {
	class, _ := evidence.Get[storagev1.StorageClass](s.view, "", volumehelper.GetPersistentVolumeClaimClass(claim))
	if class == nil || class.Provisioner == noProvisioner || claim.Spec.Selector != nil || claim.Spec.VolumeName != "" {
		return nil
	}
	return class
}

func (s *subject) saysClassIsMissing(claim *corev1.PersistentVolumeClaim) bool {
	failure := s.provisioningFailure(claim)
	return failure != nil && strings.Contains(failure.Message, `"`+volumehelper.GetPersistentVolumeClaimClass(claim)+`" not found`)
}

func findUnboundClaim(s *subject) *Cause {
	c := ofUnboundClaim(func(s *subject, claim *corev1.PersistentVolumeClaim) *Cause {
		c := at(claimObject(claim), claimName(claim)+" has no volume")
		if volumehelper.GetPersistentVolumeClaimClass(claim) == "" {
			c = at(c.Object, c.Summary+", and no StorageClass to make one").fixedBy("Set a default StorageClass, or add a volume that fits.")
		}
		c.Passing = s.now.Sub(claim.CreationTimestamp.Time) < bindingTime
		return c
	})(s)
	if c == nil && s.Code == codes.ClaimUnbound {
		c = s.plain()
		c.Passing = s.now.Sub(s.pod.CreationTimestamp.Time) < bindingTime
	}
	return c
}

func findFailingProvisioner(s *subject, claim *corev1.PersistentVolumeClaim) *Cause {
	if failure := s.provisioningFailure(claim); failure != nil && !s.saysClassIsMissing(claim) {
		return at(claimObject(claim), claimName(claim)+" gets no volume: "+quote(failure.Message))
	}
	class := s.provisioningClass(claim)
	waitsForPod := class != nil && ptr.Deref(class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer &&
		claim.Annotations[volumehelper.AnnSelectedNode] == ""
	if class == nil || waitsForPod || s.now.Sub(claim.CreationTimestamp.Time) <= bindingTime {
		return nil
	}
	waited := text.Age(claim.CreationTimestamp.Time, s.now)
	return at(claimObject(claim), fmt.Sprintf("%s has waited %s for provisioner %s", claimName(claim), waited, class.Provisioner))
}

func findMissingClass(s *subject, claim *corev1.PersistentVolumeClaim) *Cause {
	name := volumehelper.GetPersistentVolumeClaimClass(claim)
	class, presence := evidence.Get[storagev1.StorageClass](s.view, "", name)
	// A volume that was made by hand needs no StorageClass object.
	if name == "" || class != nil || presence != evidence.Absent && !s.saysClassIsMissing(claim) || s.nearestVolume(claim).fits {
		return nil
	}
	classes, _ := evidence.List[storagev1.StorageClass](s.view, "")
	names := namesOf(classes)
	c := at(claimObject(claim), claimName(claim)+" asks for StorageClass "+name+", which does not exist")
	if len(names) > 0 {
		c.Fix = "Create that class, or make the claim again with " + text.Or(names[:min(len(names), 4)]) + "."
	}
	if meant := nearNamesake(name, names); meant != "" && claim.Spec.StorageClassName != nil {
		c.then(remakeClaim(claim, meant))
	}
	return c
}
