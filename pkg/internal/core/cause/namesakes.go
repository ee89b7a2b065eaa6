package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var digits = regexp.MustCompile(`\d+`)

var closingLetter = regexp.MustCompile(`[-\d][a-z]$`)

// nearNamesake is the one name within two edits of the wanted one, or empty. Names that differ only in a number
// or a closing letter, as worker-a and worker-b do, are siblings and no slips, as the claims of a StatefulSet are.
func nearNamesake(wanted string, names []string) string {
	const shortName = 5
	mostEdits := 2
	if len(wanted) < shortName {
		mostEdits = 1
	}
	names = slices.DeleteFunc(sets.List(sets.New(names...)), func(name string) bool {
		sibling := digits.ReplaceAllString(name, "") == digits.ReplaceAllString(wanted, "") ||
			closingLetter.MatchString(name) && closingLetter.MatchString(wanted) && name[:len(name)-1] == wanted[:len(wanted)-1]
		return sibling || levenshtein.ComputeDistance(name, wanted) > mostEdits
	})
	if len(names) != 1 {
		return ""
	}
	return names[0]
}

func namesOf[T metav1.Object](objects []T) (names []string) {
	for _, object := range objects {
		names = append(names, object.GetName())
	}
	return names
}

// renaming is the edit that replaces a name in each of the fields that the function finds.
func (c *Cause) renaming(kind, wrong, meant string, fields func(*corev1.PodSpec) []*string) *Cause {
	if meant == "" {
		return c
	}
	c.Notes = append(c.Notes, "There is a "+kind+" "+meant+".")
	return c.curedBy("If "+meant+" was meant, use that name", func(spec *corev1.PodSpec, _ *corev1.Container) {
		for _, field := range fields(spec) {
			if *field == wrong {
				*field = meant
			}
		}
	})
}

// configRef is a place in a spec that names a ConfigMap or a Secret, and some of its keys.
type configRef struct {
	kind evidence.Kind
	name *string
	keys []*string
}

func configRefs(spec *corev1.PodSpec) (refs []configRef) {
	add := func(kind evidence.Kind, name *string, keys ...*string) {
		refs = append(refs, configRef{kind, name, keys})
	}
	for _, volume := range spec.Volumes {
		if volume.ConfigMap != nil {
			add(evidence.ConfigMaps, &volume.ConfigMap.Name)
		} else if volume.Secret != nil {
			add(evidence.Secrets, &volume.Secret.SecretName)
		}
		for _, source := range cmp.Or(volume.Projected, &corev1.ProjectedVolumeSource{}).Sources {
			if source.ConfigMap != nil {
				add(evidence.ConfigMaps, &source.ConfigMap.Name)
			} else if source.Secret != nil {
				add(evidence.Secrets, &source.Secret.Name)
			}
		}
	}
	for _, container := range slices.Concat(spec.InitContainers, spec.Containers) {
		for _, from := range container.EnvFrom {
			if from.ConfigMapRef != nil {
				add(evidence.ConfigMaps, &from.ConfigMapRef.Name)
			} else if from.SecretRef != nil {
				add(evidence.Secrets, &from.SecretRef.Name)
			}
		}
		for _, variable := range container.Env {
			if from := cmp.Or(variable.ValueFrom, &corev1.EnvVarSource{}); from.ConfigMapKeyRef != nil {
				add(evidence.ConfigMaps, &from.ConfigMapKeyRef.Name, &from.ConfigMapKeyRef.Key)
			} else if from.SecretKeyRef != nil {
				add(evidence.Secrets, &from.SecretKeyRef.Name, &from.SecretKeyRef.Key)
			}
		}
	}
	return refs
}

// withNearConfig takes a finding whose object is a ConfigMap or a Secret that does not exist.
func (s *subject) withNearConfig(c *Cause) *Cause {
	kind := evidence.Kind(c.Object.Kind)
	if !s.view.Explaining() || !kind.MetadataOnly() {
		return c
	}
	names := namesOf(s.view.Optional().Configs(kind, s.pod.Namespace))
	if slices.Contains(names, c.Object.Name) {
		return c
	}
	return c.renaming(c.Object.Kind, c.Object.Name, nearNamesake(c.Object.Name, names), func(spec *corev1.PodSpec) (fields []*string) {
		for _, ref := range configRefs(spec) {
			if ref.kind == kind {
				fields = append(fields, ref.name)
			}
		}
		return fields
	})
}

// withNearKey takes a finding whose object lacks the key.
func (s *subject) withNearKey(c *Cause, key string) *Cause {
	if !s.view.Explaining() {
		return c
	}
	kind, name := evidence.Kind(c.Object.Kind), c.Object.Name
	config, _ := s.view.Optional().Config(kind, s.pod.Namespace, name)
	keys := cmp.Or(config, &evidence.Config{}).Keys
	meant := nearNamesake(key, keys)
	if i := slices.IndexFunc(keys, func(other string) bool { return foldKey(other) == foldKey(key) }); i >= 0 {
		meant = keys[i]
	}
	if meant == key {
		return c
	}
	return c.renaming("key", key, meant, func(spec *corev1.PodSpec) (fields []*string) {
		for _, ref := range configRefs(spec) {
			if ref.kind == kind && *ref.name == name {
				fields = append(fields, ref.keys...)
			}
		}
		return fields
	})
}

func foldKey(key string) string { return text.Fold(strings.ReplaceAll(key, "_", "")) }

func (s *subject) withNearClaim(c *Cause) *Cause {
	claims, _ := evidence.List[corev1.PersistentVolumeClaim](s.view.Optional(), s.pod.Namespace)
	return c.renaming("claim", c.Object.Name, nearNamesake(c.Object.Name, namesOf(claims)), func(spec *corev1.PodSpec) (fields []*string) {
		for _, volume := range spec.Volumes {
			if volume.PersistentVolumeClaim != nil {
				fields = append(fields, &volume.PersistentVolumeClaim.ClaimName)
			}
		}
		return fields
	})
}

func (r *refusal) withNearAccount(c *Cause) *Cause {
	if !r.view.Explaining() {
		return c
	}
	accounts, _ := evidence.List[corev1.ServiceAccount](r.view.Optional(), r.Namespace)
	return c.renaming(accountKind, c.Object.Name, nearNamesake(c.Object.Name, namesOf(accounts)), func(spec *corev1.PodSpec) []*string {
		return []*string{&spec.ServiceAccountName}
	})
}

// withNearLabel finds the one term of the nodeSelector that no node has, and a label that nearly is that.
func (s *subject) withNearLabel(c *Cause) *Cause {
	type nodeLabels struct{}
	present := evidence.Remembered(s.view, nodeLabels{}, func(view *evidence.View) sets.Set[string] {
		all := sets.New[string]()
		nodes, _ := evidence.List[corev1.Node](view, "")
		for _, node := range nodes {
			for key, value := range node.Labels {
				all.Insert(key + "=" + value)
			}
		}
		return all
	})
	var absent []string
	for key, value := range s.pod.Spec.NodeSelector {
		if !present.Has(key + "=" + value) {
			absent = append(absent, key+"="+value)
		}
	}
	if len(absent) != 1 {
		return c
	}
	wrongKey, wrongValue, _ := strings.Cut(absent[0], "=")
	type nearLabel struct{ to string }
	near := evidence.Remembered(s.view, nearLabel{absent[0]}, func(view *evidence.View) string {
		view.CountNodes() // Nothing may be remembered before the nodes are read.
		return nearNamesake(absent[0], present.UnsortedList())
	})
	key, value, found := strings.Cut(near, "=")
	// Two short values, such as ssd and hdd, are near each other by chance.
	if !found || key == wrongKey && nearNamesake(wrongValue, []string{value}) == "" {
		return c
	}
	c.Notes = append(c.Notes, "There are nodes with the label "+key+"="+value+".")
	return c.curedBy("If "+key+"="+value+" was meant, select that", func(spec *corev1.PodSpec, _ *corev1.Container) {
		if spec.NodeSelector[wrongKey] == wrongValue && spec.NodeSelector != nil {
			delete(spec.NodeSelector, wrongKey)
			spec.NodeSelector[key] = value
		}
	})
}

// remakeClaim replaces a claim, since its class cannot be changed. The first command fails once the claim has a volume.
func remakeClaim(claim *corev1.PersistentVolumeClaim, class string) command.Step {
	what := "If " + class + " was meant, make the claim again with that class. It has no data yet"
	if manager := workloadstate.ManagerOf(claim); manager != "" {
		return command.Step{What: what + ". Set spec.storageClassName where " + manager + " takes it from", Effect: command.Changes}
	}
	patch := fmt.Sprintf(`[{"op":"test","path":"/status/phase","value":"Pending"},{"op":"replace","path":"/spec/storageClassName","value":%q}]`, class)
	step := command.Change(what, command.To("delete", "persistentvolumeclaims", claim.Namespace), command.Words("patch"),
		command.Object(podstate.Owner{Kind: "pvc", Name: claim.Name}), command.Words("--dry-run=client", "-o", "yaml", "--type=json"), command.Option("-p", patch))
	step.PipedTo = command.Words("replace", "--force", "-f", "-")
	return step
}
