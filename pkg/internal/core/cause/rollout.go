package cause

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/safejson"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

const (
	// soonAfter is how soon after a rollout a fault must begin to be its doing, once the old pods have gone.
	soonAfter = 10 * time.Minute
)

// revision is one version of a workload's template.
type revision struct {
	number int64
	hash   string
	at     time.Time
	// template is decoded only for the revisions that are compared.
	template func() *corev1.PodTemplateSpec
}

// blameRollout adds what changed, if only the newest revision fails.
func (s *subject) blameRollout(c *Cause) {
	hash := podstate.Revision(s.pod)
	if hash == "" || podstate.Finished(s.pod) || c.Is(Outdated) || s.pod.DeletionTimestamp != nil {
		return
	}
	families, _ := s.view.FamiliesOf(s.pod.Namespace, s.workload().Owner)
	serving, first := sets.New[string](), s.pod.CreationTimestamp.Time
	for _, family := range families {
		switch works := s.works(family); {
		case works == (family.Revision == hash):
			// The new revision works somewhere, or an old one fails too.
			return
		case works:
			serving.Insert(family.Revision)
		default:
			first = family.Peers[len(family.Peers)-1].Created()
		}
	}
	if len(serving) == 0 && s.Began(s.pod).Sub(first) > soonAfter {
		return
	}
	owner, _ := s.view.Workload(s.pod.Namespace, s.workload().Owner)
	if owner == nil {
		return
	}
	history := evidence.Remembered(s.view, historyOf{owner}, func(*evidence.View) []revision { return s.history(owner) })
	if len(history) < 2 || !history[0].is(hash) {
		return
	}
	current, previous := history[0], history[1]
	if i := slices.IndexFunc(history, func(r revision) bool { return slices.ContainsFunc(serving.UnsortedList(), r.is) }); i > 0 {
		previous = history[i]
	} else if first.Sub(current.at) > soonAfter {
		// Pods of this revision came and went before these, so it may well have worked.
		return
	}
	type between struct {
		owner    *workloadstate.Workload
		from, to string
	}
	fields := slices.Clone(evidence.Remembered(s.view, between{owner, previous.hash, current.hash}, func(*evidence.View) []change.Field {
		return change.Between(previous.template(), current.template(), s.view.Masker())
	}))
	if !slices.ContainsFunc(fields, func(f change.Field) bool { return !strings.HasSuffix(f.Path, "/restartedAt") }) {
		return
	}
	said := strings.Join([]string{s.Quote, c.Facts.LogLine, c.Facts.Value, c.Facts.Variable}, " ")
	change.CulpritFirst(fields, s.tracer.rules.byCode[s.Diagnosis.Fault()].Fields, s.container.Name, said)
	c.Rollout = &change.Rollout{Workload: owner, Revision: current.number, Previous: previous.number, At: current.at, Fields: fields}
	c.Steps = slices.Insert(c.Steps, 0, edit.Undo(c.Rollout))
	culprit := slices.IndexFunc(fields, func(field change.Field) bool { return s.pointsTo(c, field) })
	if culprit >= 0 {
		c.Recurs = cmp.Or(c.Recurs, "its rollout changed "+fields[culprit].Path+", and a new pod has the same value")
	}
	others := slices.DeleteFunc(slices.Clone(fields), func(field change.Field) bool { return strings.HasPrefix(field.Path, "metadata.") })
	switch {
	case c.edit != nil:
	case len(others) == 1:
		c.edit = edit.Revert(others[0], &previous.template().Spec)
	case culprit >= 0:
		c.edit = edit.Revert(fields[culprit], &previous.template().Spec)
	}
}

// works reports whether any pod of the family is Ready and has no problem.
func (s *subject) works(family *evidence.Family) bool {
	type key struct{ works *evidence.Family }
	return evidence.Remembered(s.view, key{family}, func(view *evidence.View) bool {
		return slices.ContainsFunc(family.Peers, func(peer evidence.Peer) bool {
			return peer.Ready() && !s.tracer.Of(peer.Pod(), s.now, view).IsProblem()
		})
	})
}

// pointsTo reports whether the field is the very one that the cause names.
func (s *subject) pointsTo(c *Cause, field change.Field) bool {
	switch {
	case c.Gone || c.Is(LastWords) && c.Plain:
		return false
	case field.Variable() != "" && field.Variable() == c.Facts.Variable:
		return field.BearsOn([]string{"].env["}, s.container.Name)
	case c.Lives == OnNode:
		// Any node may fail to reach a registry, unless the rollout is what chose it.
		return c.Object.Kind == registryKind && field.BearsOn(c.Fields, s.container.Name) && registryOf(field.From) != registryOf(field.To)
	}
	return field.BearsOn(c.Fields, s.container.Name) || s.diagnosis.Is(Killed|Watched) && c.Lives == InTemplate && field.BearsOn(s.diagnosis.Fields, s.container.Name)
}

// is takes a pod's hash, which for a StatefulSet is the revision's whole name.
func (r revision) is(hash string) bool { return r.hash == hash || strings.HasSuffix(r.hash, "-"+hash) }

// historyOf is the key under which a workload's revisions are remembered.
type historyOf struct{ owner *workloadstate.Workload }

// history comes newest first.
func (s *subject) history(owner *workloadstate.Workload) (history []revision) {
	if owner.Kind == podstate.Deployment {
		replicaSets, _ := s.view.ReplicaSetsOf(owner)
		for _, set := range replicaSets {
			history = append(history, revision{set.RevisionNumber(), set.Name, set.CreationTimestamp.Time, set.Template})
		}
	} else if s.view.Explaining() {
		revisions, _ := s.view.RevisionsOf(owner)
		for _, r := range revisions {
			template, err := templateOf(r)
			if err != nil {
				// With one revision left out, another would pass for the one before.
				s.view.NoteUnreadable(evidence.KindOf[appsv1.ControllerRevision](), r.Namespace, fmt.Errorf("ControllerRevision %s: %w", r.Name, err))
				return nil
			}
			history = append(history, revision{r.Revision, r.Name, r.CreationTimestamp.Time, func() *corev1.PodTemplateSpec { return template }})
		}
	}
	slices.SortFunc(history, func(a, b revision) int { return cmp.Or(cmp.Compare(b.number, a.number), b.at.Compare(a.at)) })
	return history
}

// templateOf trusts nothing, since the API server does not validate a revision's data.
func templateOf(r *appsv1.ControllerRevision) (*corev1.PodTemplateSpec, error) {
	if err := safejson.CheckEntries(r.Data.Raw, safejson.MaxEntries); err != nil {
		return nil, err
	}
	var patch appsv1.DaemonSet // A StatefulSet has its template in the same place.
	switch err := safejson.Unmarshal(r.Data.Raw, &patch); {
	case errors.Is(err, safejson.ErrHugeQuantity):
		return nil, safejson.ErrHugeQuantity
	case err != nil:
		// The decoder would quote the value, which may be a secret.
		return nil, errors.New("its data is no pod template")
	}
	return &patch.Spec.Template, nil
}
