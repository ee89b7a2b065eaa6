package edit

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

var containerField = regexp.MustCompile(`^(?:initC|c)ontainers\[([^\]]+)\]\.(\w+)`)

// Revert gives one field the value that it has in an earlier spec. It is nil for a field outside the spec.
func Revert(field change.Field, earlier *corev1.PodSpec) *Template {
	if strings.HasPrefix(field.Path, "metadata.") {
		return nil
	}
	return &Template{What: "Or put back only " + field.Path, Change: func(spec *corev1.PodSpec, _ *corev1.Container) {
		match := containerField.FindStringSubmatch(field.Path)
		if match == nil {
			name, _, _ := strings.Cut(strings.ReplaceAll(field.Path, "[", "."), ".")
			copyField(spec, earlier.DeepCopy(), name)
			return
		}
		now, then := podstate.SpecOf(spec, match[1]), podstate.SpecOf(earlier, match[1]).DeepCopy()
		if variable := field.Variable(); variable != "" {
			revertVariable(now, then, variable)
		} else if then.Name != "" {
			copyField(now, then, match[2])
		}
	}}
}

func revertVariable(now, then *corev1.Container, name string) {
	named := func(variable corev1.EnvVar) bool { return variable.Name == name }
	switch current, earlier := slices.IndexFunc(now.Env, named), slices.IndexFunc(then.Env, named); {
	case earlier < 0:
		now.Env = slices.DeleteFunc(now.Env, named)
	case current < 0:
		now.Env = append(now.Env, then.Env[earlier])
	default:
		now.Env[current] = then.Env[earlier]
	}
}

// copyField takes the name that the field has in JSON.
func copyField[T any](to, from *T, name string) {
	for field := range reflect.TypeFor[T]().Fields() {
		if tag, _, _ := strings.Cut(field.Tag.Get("json"), ","); tag == name {
			reflect.ValueOf(to).Elem().FieldByIndex(field.Index).Set(reflect.ValueOf(from).Elem().FieldByIndex(field.Index))
		}
	}
}
