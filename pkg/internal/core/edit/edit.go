// Package edit turns a change to a workload into a step: a command, or words where a command would not last.
package edit

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Template is a change to a pod template.
type Template struct {
	// What starts a step, as in "Set the probe's port to 8080".
	What string
	// Change gets a copy of the spec, and in it the container at fault. That is empty if there is none.
	Change func(*corev1.PodSpec, *corev1.Container)
}

// Target is where a Template is to be made.
type Target struct {
	// Owner is nil for a pod that has no built-in workload, or whose workload was not read.
	Owner *workloadstate.Workload
	// Pod shows the fault. It is nil for a workload that has no pod.
	Pod       *corev1.Pod
	Container string
	Masker    mask.Masker
}

// Steps is empty if the edit would change nothing, would show a secret, or would overwrite a later change to the template.
func (e Template) Steps(target Target) []command.Step {
	var ofPod []change.Field
	if target.Pod != nil {
		before := &corev1.PodTemplateSpec{Spec: target.Pod.Spec}
		ofPod = change.Between(before, e.applied(before, target.Container), target.Masker)
	}
	owner := target.Owner
	if owner == nil || !owner.HasTemplate() {
		return inWords(e.What, "in its manifest", ofPod)
	}
	before := owner.Template()
	after := e.applied(before, target.Container)
	fields := change.Between(before, after, target.Masker)
	changedSince := func(field change.Field) bool {
		return target.Pod != nil && field.From != "" && !slices.Contains(ofPod, field)
	}
	switch {
	case len(fields) == 0, slices.ContainsFunc(fields, changedSince):
		return nil
	case owner.Manager() != "":
		return inWords(e.What, Source(owner), fields)
	case owner.Kind == podstate.Job:
		return inWords(e.What, "in a new Job, since a Job's template cannot change", fields)
	case slices.ContainsFunc(fields, isHidden):
		return nil
	}
	patch := command.Words("patch").With(command.Object(owner.AsOwner()), command.Option("-p", patchFor(owner.Kind, before, after)))
	return []command.Step{command.Change(e.What+afterwards(owner, target.Pod), mayPatch(owner), patch)}
}

func (e Template) applied(template *corev1.PodTemplateSpec, container string) *corev1.PodTemplateSpec {
	changed := template.DeepCopy()
	e.Change(&changed.Spec, podstate.SpecOf(&changed.Spec, container))
	return changed
}

func isHidden(field change.Field) bool { return mask.HasHidden(field.To) }

func mayPatch(w *workloadstate.Workload) command.Right {
	return command.ToWorkload("patch", w.Kind, w.Namespace)
}

// Source completes "Change it ..." for an object that a tool would put back.
func Source(object metav1.Object) string {
	if owner := workloadstate.OperatorOf(object); owner.Kind != "" {
		return "through " + owner.String() + ", whose operator would undo a patch"
	}
	return "where " + workloadstate.ManagerOf(object) + " takes it from, since a patch would not last"
}

func inWords(what, where string, fields []change.Field) []command.Step {
	const mostFields = 4
	if len(fields) == 0 || slices.ContainsFunc(fields, isHidden) {
		return nil
	}
	var settings []string
	for _, field := range fields {
		settings = append(settings, field.Path+" = "+cmp.Or(field.To, "(unset)"))
	}
	return []command.Step{{What: what + " (" + text.Some(settings, mostFields) + "), " + where, Effect: command.Changes}}
}

// afterwards is what a patch leaves to be done.
func afterwards(w *workloadstate.Workload, pod *corev1.Pod) string {
	switch {
	case w.Paused:
		return ", and then resume it"
	case pod == nil || w.Kind == podstate.CronJob:
	case w.Kind != podstate.Deployment && (w.Kind != podstate.DaemonSet || w.Strategy == workloadstate.OnDelete):
		return ", and then run explain again, since a " + string(w.Kind) + " may keep its broken pod"
	}
	return ""
}

// directive matches the parts of a generated patch that only keep the order of a list, or clear a union.
var directive = regexp.MustCompile(`"\$(?:setElementOrder/\w+|retainKeys)":\[[^\]]*\],?`)

// patchFor is a strategic merge patch, which names containers and variables and so cannot hit the wrong one.
func patchFor(kind podstate.Kind, before, after *corev1.PodTemplateSpec) string {
	// Templates always encode, and two of one type always have a patch.
	from, _ := json.Marshal(before)
	to, _ := json.Marshal(after)
	patch, _ := strategicpatch.CreateTwoWayMergePatch(from, to, corev1.PodTemplateSpec{})
	inSpec := `{"spec":{"template":` + directive.ReplaceAllString(string(patch), "") + `}}`
	if kind == podstate.CronJob {
		return `{"spec":{"jobTemplate":` + inSpec + `}}`
	}
	return inSpec
}

// Scale is the step that sets the number of replicas.
func Scale(what string, w *workloadstate.Workload, replicas int32) command.Step {
	count := strconv.Itoa(int(replicas))
	if w.Manager() != "" {
		return command.Step{What: what + " (replicas = " + count + "), " + Source(w), Effect: command.Changes}
	}
	return command.Change(what, mayPatch(w), command.Words("scale"), command.Object(w.AsOwner()), command.Option("--replicas=", count))
}

// Undo is the step that goes back to the last revision that worked.
func Undo(r *change.Rollout) command.Step {
	w := r.Workload
	switch release, namespace := w.HelmRelease(); {
	case release != "":
		step := command.Change("Roll the Helm release back", command.ToWorkload("patch", w.Kind, namespace),
			command.Words("rollback"), command.Name(release))
		step.Program = command.Helm
		return step
	case w.Manager() != "":
		return command.Step{What: "Undo the change " + Source(w), Effect: command.Changes}
	case w.Paused:
		return command.Step{What: "Correct the template, then resume the rollout", Effect: command.Changes}
	}
	args := command.Words("rollout", "undo").With(command.Object(w.AsOwner()))
	if r.Previous > 0 {
		args = args.With(command.Option("--to-revision=", strconv.FormatInt(r.Previous, 10)))
	}
	return command.Change("Undo the rollout", mayPatch(w), args)
}
