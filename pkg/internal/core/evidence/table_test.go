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
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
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

func TestTheQuickDecoderLosesNothingThatRulesReadOfAnEvent(t *testing.T) {
	filler := randfill.NewWithSeed(1).NilChance(0.3).NumElements(1, 2)
	var quick podcodec.EventDecoder
	var compactor podstate.EventCompactor
	for i := range 500 {
		var sent, whole corev1.Event
		filler.Fill(&sent)
		// Each API leaves some of the times out.
		switch i % 3 {
		case 0:
			sent.LastTimestamp.Reset()
		case 1:
			sent.LastTimestamp.Reset()
			sent.EventTime.Reset()
		}
		encoded, marshalErr := sent.Marshal()
		skimmed, err := quick.Decode(encoded)
		if err := errors.Join(marshalErr, err, whole.Unmarshal(encoded)); err != nil {
			t.Fatal(err)
		}
		want, got := compactor.Compact(&whole), compactor.Compact(skimmed)
		if !reflect.DeepEqual(want, got) || skimmed.Namespace != whole.Namespace || skimmed.Name != whole.Name {
			t.Fatalf("got %v, want %v", skimmed, &whole)
		}
		if _, err := quick.Decode(encoded[:len(encoded)-1]); err == nil {
			t.Fatal("an event that is cut short was decoded")
		}
	}
}

func TestOnlyRoutineEventsOfPodsTellNothing(t *testing.T) {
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
		if kept := !podstate.TellsNothing(&event); kept != c.kept {
			t.Errorf("%v: kept %v", c, kept)
		}
	}
}
