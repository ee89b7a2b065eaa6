package podcodec

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/randfill"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// keepByName does with reflection and names what a Projection does with protobuf numbers.
func keepByName(value reflect.Value, fields []field) {
	switch {
	case fields == nil:
	case value.Kind() == reflect.Pointer:
		if !value.IsNil() {
			keepByName(value.Elem(), fields)
		}
	case value.Kind() == reflect.Slice:
		for i := range value.Len() {
			keepByName(value.Index(i), fields)
		}
	default:
		for i := range value.NumField() {
			listed := slices.IndexFunc(fields, func(f field) bool { return f.name == value.Type().Field(i).Name })
			if listed < 0 {
				value.Field(i).SetZero()
			} else {
				keepByName(value.Field(i), fields[listed].only)
			}
		}
	}
}

func TestAProjectionHasJustTheListedFields(t *testing.T) {
	filler := randfill.NewWithSeed(1).NilChance(0.3).NumElements(1, 2)
	for i := range 100 {
		var pod corev1.Pod
		filler.Fill(&pod)
		if i%4 < 2 {
			pod.Status.Phase = corev1.PodFailed
		}
		detail := Detail(i % 2)
		want, wantErr := Project(&pod, Whole)
		got, gotErr := Project(&pod, detail)
		if err := errors.Join(wantErr, gotErr); err != nil {
			t.Fatal(err)
		}
		if podstate.Unsettled(&pod) {
			detail = Evidence
		}
		keepByName(reflect.ValueOf(want), podFields(detail))
		if !reflect.DeepEqual(got, want) {
			t.Fatal(gocmp.Diff(want, got))
		}
	}
}
