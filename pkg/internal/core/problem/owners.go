package problem

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// chainOf lists the workload's owners, the nearest first. A custom resource that makes its own pods is the first of them.
func (f *finder) chainOf(w *Affected) []evidence.Link {
	if _, builtIn := podstate.LookUp(w.Kind); builtIn && w.Kind != podstate.Pod {
		if object, _ := f.view.Optional().Workload(w.Namespace, w.Owner); object != nil {
			return f.view.OwnersOf(object)
		}
		return nil
	}
	if i := slices.IndexFunc(w.Pods, func(pod *podfilter.Match) bool { return pod.Ref != nil }); i >= 0 && w.Kind != podstate.Pod {
		return f.view.OwnersOf(w.Pods[i].Pod())
	}
	return nil
}

// addOwners names the custom resource at the top of each workload, and quotes what that says of itself.
func (f *finder) addOwners(p *Problem) {
	if !f.SawLivePods {
		return
	}
	for _, w := range p.Workloads {
		chain := f.chainOf(w)
		if len(chain) == 0 || chain[len(chain)-1].CustomKind == "" {
			continue
		}
		top := chain[len(chain)-1]
		if top.Owner != w.Owner {
			w.ManagedBy = top.Owner
		}
		custom, _ := top.Object.(*evidence.Custom)
		// One tenant's text must not word the problem of another.
		ownsProblem := w.Namespace == cmp.Or(p.Object.Namespace, p.Workloads[len(p.Workloads)-1].Namespace) && w.Namespace == p.Workloads[0].Namespace
		if custom != nil && custom.Complaint() != "" && ownsProblem && p.IsLive() {
			const quoteLength = 240
			note := text.Sentence(top.String() + " says that " + text.KeepEnd(custom.Complaint(), quoteLength))
			if !slices.Contains(p.Notes, note) {
				p.ownerNotes = append(p.ownerNotes, note)
			}
			p.addNote(note)
		}
	}
}

// OwnerNotes are those of its notes that quote a custom resource.
func (p *Problem) OwnerNotes() []string { return p.ownerNotes }

// addNote copies the cause first, since the problem shares it with its pods.
func (p *Problem) addNote(note string) {
	if !slices.Contains(p.Notes, note) {
		p.Cause = new(*p.Cause)
		p.Notes = append(slices.Clip(p.Notes), note)
	}
}

// addEdits looks at the workload that has the cause.
func (f *finder) addEdits(p *Problem) {
	if !f.view.Explaining() || !p.IsLive() || p.Since.IsZero() {
		return
	}
	w, view := p.Workloads[0], f.view.Optional()
	var spec *corev1.PodSpec
	switch {
	case w.Namespace != p.Object.Namespace && slices.ContainsFunc(p.Workloads, func(other *Affected) bool { return other.Namespace != w.Namespace }):
	case w.cutOff && len(w.Pods) == 0:
	case len(w.Pods) > 0 && w.Pods[0].Ref != nil:
		spec = &w.Pods[0].Pod().Spec
	default:
		if object, _ := view.Workload(w.Namespace, w.Owner); object != nil {
			spec = &object.Template().Spec
		}
	}
	p.Edits = cause.ChangedBefore(p.Cause, w.Namespace, spec, p.Since, view)
}
