package cause

import (
	"cmp"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// misfit is one way in which a volume will not do for a claim.
type misfit struct {
	code   Code
	clause string
	// distance is small for a volume that was probably meant for the claim.
	distance int
}

func misfits(claim *corev1.PersistentVolumeClaim, volume *corev1.PersistentVolume) (all []misfit) {
	wanted, err := metav1.LabelSelectorAsSelector(claim.Spec.Selector)
	if claim.Spec.Selector != nil && err == nil && claim.Spec.VolumeName == "" && !wanted.Matches(labels.Set(volume.Labels)) {
		all = append(all, misfit{volumeSelector, fmt.Sprintf("selects volumes with %s, and the nearest, %s, has %s",
			wanted, volume.Name, labels.FormatLabels(volume.Labels)), 8})
	}
	if holder := volume.Spec.ClaimRef; holder != nil && !volumehelper.IsVolumeBoundToClaim(volume, claim) {
		all = append(all, misfit{volumeTaken, fmt.Sprintf("fits volume %s, which is %s and belongs to claim %s/%s",
			volume.Name, cmp.Or(volume.Status.Phase, corev1.VolumeBound), holder.Namespace, holder.Name), 3})
	}
	if wanted, size := claim.Spec.Resources.Requests.Storage(), volume.Spec.Capacity.Storage(); wanted.Cmp(*size) > 0 {
		all = append(all, misfit{volumeTooSmall, fmt.Sprintf("asks for %s, and volume %s has %s", wanted, volume.Name, size), 2})
	}
	if !volumehelper.CheckAccessModes(claim, volume) {
		all = append(all, misfit{volumeAccessMode, fmt.Sprintf("asks for %s, and volume %s has %s",
			text.Join(claim.Spec.AccessModes, ", "), volume.Name, text.Join(volume.Spec.AccessModes, ", ")), 2})
	} else if volumehelper.CheckVolumeModeMismatches(&claim.Spec, &volume.Spec) {
		all = append(all, misfit{volumeAccessMode, "asks for another volumeMode than volume " + volume.Name + " has", 2})
	}
	return all
}

// nearest is why the volume that comes closest to a claim will not do. It has no misfit if one fits, or none is near.
type nearest struct {
	misfit
	fits bool
}

// claimShape is equal for claims that every volume treats alike.
type claimShape struct {
	spec, class string
	// reserved is the claim itself, if a volume names it.
	reserved *corev1.PersistentVolumeClaim
}

func shapeOf(claim *corev1.PersistentVolumeClaim, view *evidence.View) claimShape {
	type claimRefs struct{}
	named := evidence.Remembered(view, claimRefs{}, func(view *evidence.View) sets.Set[string] {
		all := sets.New[string]()
		volumes, _ := evidence.List[corev1.PersistentVolume](view, "")
		for _, volume := range volumes {
			if ref := volume.Spec.ClaimRef; ref != nil {
				all.Insert(ref.Namespace + "/" + ref.Name)
			}
		}
		return all
	})
	spec, _ := claim.Spec.Marshal() // A spec always encodes.
	shape := claimShape{spec: string(spec), class: volumehelper.GetPersistentVolumeClaimClass(claim)}
	if named.Has(claim.Namespace + "/" + claim.Name) {
		shape.reserved = claim
	}
	return shape
}

// volumesFor lists the one volume that the claim names, or else all.
func volumesFor(claim *corev1.PersistentVolumeClaim, view *evidence.View) (volumes []*corev1.PersistentVolume) {
	if claim.Spec.VolumeName == "" {
		volumes, _ = evidence.List[corev1.PersistentVolume](view, "")
	} else if named, _ := evidence.Get[corev1.PersistentVolume](view, "", claim.Spec.VolumeName); named != nil {
		volumes = append(volumes, named)
	}
	return volumes
}

func (s *subject) nearestVolume(claim *corev1.PersistentVolumeClaim) nearest {
	return evidence.Remembered(s.view, shapeOf(claim, s.view), func(view *evidence.View) (best nearest) {
		for _, volume := range volumesFor(claim, view) {
			if volumehelper.GetPersistentVolumeClass(volume) != volumehelper.GetPersistentVolumeClaimClass(claim) {
				continue
			}
			own := misfits(claim, volume)
			if len(own) == 0 {
				return nearest{fits: true}
			}
			for _, other := range own[1:] {
				own[0].distance += other.distance
			}
			// A volume that a provisioner made for another claim was never meant for this one.
			madeForOther := volume.Annotations[volumehelper.AnnDynamicallyProvisioned] != "" && claim.Spec.VolumeName == ""
			if !madeForOther && (best.code == "" || own[0].distance < best.distance) {
				best.misfit = own[0]
			}
		}
		return best
	})
}

// findMisfit is nil unless the nearest volume fails the claim in the way that the code names.
func (s *subject) findMisfit(claim *corev1.PersistentVolumeClaim, code Code) *Cause {
	if s.provisioningClass(claim) != nil {
		return nil
	}
	closest := s.nearestVolume(claim)
	if closest.code != code {
		return nil
	}
	return at(claimObject(claim), claimName(claim)+" "+closest.clause)
}
