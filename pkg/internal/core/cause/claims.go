package cause

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	// bindingTime is how long a healthy claim may take to be made, provisioned and bound.
	bindingTime   = 30 * time.Second
	noProvisioner = "kubernetes.io/no-provisioner"
	claimKind     = "PersistentVolumeClaim"
)

func (s *subject) claims() (c *Cause) {
	for _, name := range podstate.Claims(s.pod) {
		switch claim, presence := evidence.Get[corev1.PersistentVolumeClaim](s.view, s.pod.Namespace, name); {
		case claim == nil && (presence == evidence.Absent && s.Code == catalog.ClaimMissing || strings.Contains(s.Quote, `"`+name+`"`)):
			c = s.missingClaim(name)
		case claim != nil && claim.DeletionTimestamp != nil:
			c = New(catalog.ClaimMissing, claimObject(claim), claimName(claim)+" is being deleted").standing()
		case claim != nil && claim.Status.Phase != corev1.ClaimBound && claim.Status.Phase != corev1.ClaimLost:
			c = s.unboundClaim(claim)
		}
		if c != nil && !c.Passing {
			break
		}
	}
	if c == nil {
		c = s.plain()
		c.Passing = s.Code == catalog.ClaimUnbound && s.now.Sub(s.pod.CreationTimestamp.Time) < bindingTime
		return c
	}
	return c.citingDiagnosis(s)
}

func claimObject(claim *corev1.PersistentVolumeClaim) Object {
	return Object{claimKind, claim.Namespace, claim.Name}
}

func claimName(claim *corev1.PersistentVolumeClaim) string {
	return "claim " + claim.Namespace + "/" + claim.Name
}

// missingClaim blames a quota only if that leaves room for no more than the smallest volume that is sold.
func (s *subject) missingClaim(name string) *Cause {
	smallest := resource.MustParse("1Gi")
	quotas, _ := evidence.List[corev1.ResourceQuota](s.view, s.pod.Namespace)
	for _, quota := range quotas {
		for _, limited := range slices.Sorted(maps.Keys(quota.Status.Hard)) {
			hard, used := quota.Status.Hard[limited], quota.Status.Used[limited]
			room := hard.DeepCopy()
			room.Sub(used)
			byCount := strings.HasSuffix(string(limited), "persistentvolumeclaims") && room.Sign() <= 0
			if byCount || strings.HasSuffix(string(limited), "requests.storage") && room.Cmp(smallest) <= 0 {
				summary := fmt.Sprintf("claim %s does not exist, and quota %s/%s leaves little or no room for it: it allows %s of %s, with %s in use",
					name, quota.Namespace, quota.Name, &hard, limited, &used)
				return New(catalog.QuotaExceeded, Object{quotaKind, quota.Namespace, quota.Name}, summary).standing().
					fixedBy("Raise the quota, then create the claim.")
			}
		}
	}
	object := Object{claimKind, s.pod.Namespace, name}
	c := New(catalog.ClaimMissing, object, "claim "+s.pod.Namespace+"/"+name+" does not exist").standing()
	c.Passing = strings.HasPrefix(name, s.pod.Name+"-") && s.now.Sub(s.pod.CreationTimestamp.Time) < bindingTime
	return c
}

func (s *subject) unboundClaim(claim *corev1.PersistentVolumeClaim) *Cause {
	className := volumehelper.GetPersistentVolumeClaimClass(claim)
	class, presence := evidence.Get[storagev1.StorageClass](s.view, "", className)
	events, _ := s.view.Events(claimKind, claim)
	failure := diagnose.LatestEvent(events, "", "ProvisioningFailed")
	saidMissing := failure != nil && text.Mentions(failure.Message, `"`+className+`" not found`)
	dynamic := class != nil && class.Provisioner != noProvisioner && claim.Spec.Selector == nil && claim.Spec.VolumeName == ""

	var c *Cause
	if !dynamic {
		c = s.nearestVolume(claim)
	}
	switch {
	case c != nil:
	case className != "" && class == nil && (presence == evidence.Absent || saidMissing) && !s.hasVolumeFor(claim):
		c = s.missingClass(claim, className)
	case failure != nil && !saidMissing:
		c = New(catalog.ProvisionerFailing, claimObject(claim), claimName(claim)+" gets no volume: "+quote(failure.Message))
	case dynamic && ptr.Deref(class.VolumeBindingMode, "") != storagev1.VolumeBindingWaitForFirstConsumer && s.now.Sub(claim.CreationTimestamp.Time) > bindingTime:
		c = New(catalog.ProvisionerFailing, claimObject(claim), fmt.Sprintf("%s has waited %s for provisioner %s",
			claimName(claim), text.Age(claim.CreationTimestamp.Time, s.now), class.Provisioner))
	default:
		c = New(catalog.ClaimUnbound, claimObject(claim), claimName(claim)+" has no volume")
		c.Passing = s.now.Sub(claim.CreationTimestamp.Time) < bindingTime
		if className == "" {
			c.Summary += ", and no StorageClass to make one"
			c.Fix = "Set a default StorageClass, or add a volume that fits."
		}
	}
	if len(events) > 0 {
		c.citing(FromEvent, claimObject(claim), cmp.Or(failure, events[len(events)-1]).Message)
	}
	return c.standing().then(command.Read("See the claim's events", command.To("get", "persistentvolumeclaims", claim.Namespace),
		command.Describe("pvc", claim.Name)))
}

func (s *subject) missingClass(claim *corev1.PersistentVolumeClaim, name string) *Cause {
	classes, _ := evidence.List[storagev1.StorageClass](s.view, "")
	var names []string
	for _, class := range classes {
		names = append(names, class.Name)
	}
	slices.Sort(names)
	c := New(catalog.StorageClassMissing, claimObject(claim), claimName(claim)+" asks for StorageClass "+name+", which does not exist")
	if len(names) > 0 {
		c.Fix = "Create that class, or make the claim again with " + text.Or(names[:min(len(names), 4)]) + "."
	}
	return c
}

func (s *subject) volumesOfClass(claim *corev1.PersistentVolumeClaim) []*corev1.PersistentVolume {
	volumes, _ := evidence.List[corev1.PersistentVolume](s.view, "")
	return slices.DeleteFunc(volumes, func(volume *corev1.PersistentVolume) bool {
		otherClass := volumehelper.GetPersistentVolumeClass(volume) != volumehelper.GetPersistentVolumeClaimClass(claim)
		return otherClass || claim.Spec.VolumeName != "" && volume.Name != claim.Spec.VolumeName
	})
}

// hasVolumeFor is true of a volume made by hand, which needs no StorageClass object.
func (s *subject) hasVolumeFor(claim *corev1.PersistentVolumeClaim) bool {
	return slices.ContainsFunc(s.volumesOfClass(claim), func(volume *corev1.PersistentVolume) bool {
		return len(misfits(claim, volume)) == 0
	})
}

// misfit is one way in which a volume will not do.
type misfit struct {
	code   catalog.Code
	clause string
}

func misfits(claim *corev1.PersistentVolumeClaim, volume *corev1.PersistentVolume) (all []misfit) {
	if wanted, err := metav1.LabelSelectorAsSelector(claim.Spec.Selector); claim.Spec.Selector != nil && err == nil &&
		claim.Spec.VolumeName == "" && !wanted.Matches(labels.Set(volume.Labels)) {
		all = append(all, misfit{catalog.VolumeSelector, fmt.Sprintf("selects volumes with %s, and the nearest, %s, has %s",
			wanted, volume.Name, labels.FormatLabels(volume.Labels))})
	}
	if holder := volume.Spec.ClaimRef; holder != nil && !volumehelper.IsVolumeBoundToClaim(volume, claim) {
		all = append(all, misfit{catalog.VolumeTaken, fmt.Sprintf("fits volume %s, which is %s and belongs to claim %s/%s",
			volume.Name, cmp.Or(volume.Status.Phase, corev1.VolumeBound), holder.Namespace, holder.Name)})
	}
	if wanted, size := claim.Spec.Resources.Requests.Storage(), volume.Spec.Capacity.Storage(); wanted.Cmp(*size) > 0 {
		all = append(all, misfit{catalog.VolumeTooSmall, fmt.Sprintf("asks for %s, and volume %s has %s", wanted, volume.Name, size)})
	}
	if !volumehelper.CheckAccessModes(claim, volume) {
		all = append(all, misfit{catalog.VolumeAccessMode, fmt.Sprintf("asks for %s, and volume %s has %s",
			text.Join(claim.Spec.AccessModes, ", "), volume.Name, text.Join(volume.Spec.AccessModes, ", "))})
	} else if volumehelper.CheckVolumeModeMismatches(&claim.Spec, &volume.Spec) {
		all = append(all, misfit{catalog.VolumeAccessMode, "asks for another volumeMode than volume " + volume.Name + " has"})
	}
	return all
}

// nearestVolume says why the volume that comes closest does not fit. It is nil if one fits, or none is near.
func (s *subject) nearestVolume(claim *corev1.PersistentVolumeClaim) *Cause {
	var nearest []misfit
	// A volume that the claim selects is the one meant, and a free one is nearer than one in use.
	distance := func(all []misfit) (sum int) {
		for _, m := range all {
			sum += cmp.Or(map[catalog.Code]int{catalog.VolumeSelector: 8, catalog.VolumeTaken: 3}[m.code], 2)
		}
		return sum
	}
	for _, volume := range s.volumesOfClass(claim) {
		own := misfits(claim, volume)
		if len(own) == 0 {
			return nil
		}
		// A volume that a provisioner made for another claim was never meant for this one.
		madeForOther := volume.Annotations[volumehelper.AnnDynamicallyProvisioned] != "" && claim.Spec.VolumeName == ""
		if !madeForOther && (nearest == nil || distance(own) < distance(nearest)) {
			nearest = own
		}
	}
	if nearest == nil {
		return nil
	}
	return New(nearest[0].code, claimObject(claim), claimName(claim)+" "+nearest[0].clause)
}
