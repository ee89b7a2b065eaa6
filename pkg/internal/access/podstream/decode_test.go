package podstream

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"pgregory.net/rapid"
	"sigs.k8s.io/randfill"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func marshal(t rapid.TB, message interface{ Marshal() ([]byte, error) }) []byte {
	data, err := message.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func envelope(t rapid.TB, list []byte) []byte {
	return append([]byte(magic), marshal(t, &runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: "v1", Kind: "PodList"}, Raw: list})...)
}

func decodeAll(data []byte, detail podcodec.Detail) (list corev1.PodList, err error) {
	list.ListMeta, err = Decode(bytes.NewReader(data), detail, func(pod *corev1.Pod) { list.Items = append(list.Items, *pod) })
	return list, err
}

func hardCaseList(t testing.TB) *corev1.PodList {
	list := &corev1.PodList{TypeMeta: metav1.TypeMeta{Kind: "PodList"}, ListMeta: metav1.ListMeta{Continue: "next"}}
	for _, c := range testpod.HardCases(t, "../../../../testdata/pods") {
		list.Items = append(list.Items, *c.Pod)
	}
	return list
}

// compareWithGenerated fails if both decoders accept the list and differ. It reports whether both did.
func compareWithGenerated(t *testing.T, encoded []byte) bool {
	var want corev1.PodList
	whole, wholeErr := decodeAll(envelope(t, encoded), podcodec.Whole)
	pruned, prunedErr := decodeAll(envelope(t, encoded), podcodec.Essentials)
	if want.Unmarshal(encoded) != nil || wholeErr != nil || prunedErr != nil {
		return false
	}
	if !reflect.DeepEqual(whole, want) {
		t.Fatalf("whole pods differ:\n%s", cmp.Diff(want, whole))
	}
	for i := range want.Items {
		projected, err := podcodec.Project(&want.Items[i], podcodec.Essentials)
		if err != nil {
			t.Fatal(err)
		}
		want.Items[i] = *projected
	}
	if !reflect.DeepEqual(pruned, want) {
		t.Fatalf("pruned pods differ:\n%s", cmp.Diff(want, pruned))
	}
	return true
}

func TestEveryFieldAgreesWithTheGeneratedDecoder(t *testing.T) {
	filler := randfill.NewWithSeed(1).NilChance(0.3).NumElements(1, 2)
	for range 50 {
		var list corev1.PodList
		filler.Fill(&list)
		if !compareWithGenerated(t, marshal(t, &list)) {
			t.Fatal("a valid list was refused")
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, pod := range hardCaseList(f).Items {
		f.Add(marshal(f, &corev1.PodList{Items: []corev1.Pod{pod}}))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		compareWithGenerated(t, data)
		if list, err := decodeAll(append([]byte(magic), data...), podcodec.Essentials); err == nil && len(list.Items) > len(data) {
			t.Fatal("more pods than bytes")
		}
	})
}

func TestPruningNeverChangesAFinding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := envelope(t, marshal(t, &corev1.PodList{Items: []corev1.Pod{*testpod.Arbitrary().Draw(t, "pod")}}))
		whole, wholeErr := decodeAll(data, podcodec.Whole)
		pruned, prunedErr := decodeAll(data, podcodec.Essentials)
		if err := errors.Join(wholeErr, prunedErr); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(selector.Classify(&whole.Items[0], testpod.Clock()), selector.Classify(&pruned.Items[0], testpod.Clock())); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestACutListIsNeverAShorterList(t *testing.T) {
	list := hardCaseList(t)
	list.Items = list.Items[:2]
	asJSON, err := json.Marshal(list)
	if err != nil {
		t.Fatal(err)
	}
	const emptyTrailer = 4 // the envelope's two fields after the list
	asProtobuf := envelope(t, marshal(t, list))
	for _, data := range [][]byte{asProtobuf[:len(asProtobuf)-emptyTrailer], asJSON} {
		if got, err := decodeAll(data, podcodec.Essentials); err != nil || len(got.Items) != 2 || got.Continue != "next" {
			t.Fatalf("the whole list gave %d pods, token %q, %v", len(got.Items), got.Continue, err)
		}
		for cut := range data {
			if _, err := decodeAll(data[:cut], podcodec.Essentials); !errors.Is(err, io.ErrUnexpectedEOF) {
				t.Fatalf("cut at %d of %d: got %v", cut, len(data), err)
			}
		}
	}
}

func TestOtherAnswersAreNotEmptyLists(t *testing.T) {
	nodes := strings.Replace(string(envelope(t, []byte{})), "PodList", "NodList", 1)
	for _, answer := range []string{"<html>Sign in</html>", `{"status": "ok"}`, nodes} {
		if _, err := decodeAll([]byte(answer), podcodec.Essentials); !errors.Is(err, errMalformed) {
			t.Errorf("%q: got %v", answer, err)
		}
	}
}
