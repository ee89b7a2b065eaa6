package safejson_test

import (
	"errors"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/safejson"
)

func TestOnlyAHugeQuantityIsRefused(t *testing.T) {
	for quantity, huge := range map[string]bool{`"1Gi"`: false, `1e9`: false, `"1e-999999999"`: true, `"` + strings.Repeat("9", 65) + `"`: true} {
		err := safejson.Unmarshal([]byte(`{"cpu": `+quantity+`}`), &corev1.ResourceList{})
		if errors.Is(err, safejson.ErrHugeQuantity) != huge || !huge && err != nil {
			t.Errorf("%s: %v", quantity, err)
		}
	}
}

func TestTheEntriesOfAllListsCount(t *testing.T) {
	data := []byte(`{"a": [1, 2], "b": [{}, {}], "c": ",,,,"}`)
	if safejson.CheckEntries(data, 4) != nil || safejson.CheckEntries(data, 3) == nil {
		t.Error("it has four entries")
	}
}
