package evidence_test

import (
	"errors"
	"reflect"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/randfill"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
)

func TestSkimmingLosesNothingThatIsKept(t *testing.T) {
	filler := randfill.NewWithSeed(1).NilChance(0.3).NumElements(1, 2)
	filler.Funcs(func(data *runtime.RawExtension, _ randfill.Continue) { data.Raw = []byte("{}") })
	for _, row := range evidence.Table() {
		skimmer := podcodec.NewSkimmer(row.New())
		for range 10 {
			sent, want, got := row.New(), row.New(), row.New()
			filler.Fill(sent)
			encoded, marshalErr := sent.Marshal()
			skimmed, skimErr := skimmer.Skim(encoded)
			if err := errors.Join(marshalErr, skimErr, want.Unmarshal(encoded), got.Unmarshal(skimmed)); err != nil {
				t.Fatal(row.Kind, err)
			}
			if !reflect.DeepEqual(evidence.Keep(want), evidence.Keep(got)) {
				t.Fatal(row.Kind, gocmp.Diff(want, got))
			}
		}
	}
}

func TestOnlyRoutineEventsOfPodsAreSkimmedAway(t *testing.T) {
	skimmer := podcodec.NewSkimmer(&corev1.Event{})
	for _, c := range []struct {
		kind, severity, reason string
		kept                   bool
	}{
		{"Pod", "Normal", "Scheduled", false},
		{"Pod", "Warning", "Scheduled", true},
		{"Pod", "Normal", "Killing", true},
		{"Job", "Normal", "Created", true},
	} {
		event := corev1.Event{Type: c.severity, Reason: c.reason, InvolvedObject: corev1.ObjectReference{Kind: c.kind}}
		encoded, marshalErr := event.Marshal()
		skimmed, err := skimmer.Skim(encoded)
		if kept := skimmed != nil; kept != c.kept || errors.Join(marshalErr, err) != nil {
			t.Errorf("%v: kept %v, %v", c, kept, errors.Join(marshalErr, err))
		}
	}
}
