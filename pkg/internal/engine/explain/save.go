package explain

import (
	"context"
	"errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dumpwriter"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
)

// recordedFleet reads its one member through a recorder.
func recordedFleet(of fleet.Fleet) (fleet.Fleet, *source.Recorder) {
	member := of.Members[0]
	recorder := source.NewRecorder(member.Source)
	member.Source = recorder
	of.Members = []fleet.Member{member}
	return of, recorder
}

// SaveDump writes all that was read for the report. Its request must have had Record.
func (r *Report) SaveDump(ctx context.Context, path string) error {
	if r.recorder == nil {
		return errors.New("no dump was saved, since the cluster could not be read at the end")
	}
	recording, scope := r.recorder.Recording(ctx), r.Plans[0].Scope
	recording.Record.Scope = api.DumpScope{Namespace: scope.Namespace, PlanScope: userfile.SpellScope(scope)}
	recording.Record.Gaps = []api.DumpGap{}
	for _, gap := range r.Gaps() {
		recording.Record.Gaps = append(recording.Record.Gaps, api.DumpGap{Gap: gap.Row(), Hides: gap.Hides})
	}
	return dumpwriter.Write(path, recording)
}
