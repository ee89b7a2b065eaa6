package problem

import (
	"cmp"
	"fmt"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// mute marks a problem all of whose workloads are muted.
func (f *finder) mute(p *Problem) {
	if !f.Mutes {
		return
	}
	p.Muted = true
	for _, w := range p.Workloads {
		p.Muted = f.isMuted(p, w) && p.Muted
	}
}

func (f *finder) isMuted(p *Problem, w *Affected) bool {
	holds := func(on, value string) bool {
		muted, valid := mutesAt(value, f.Now)
		if !valid {
			p.addNote(fmt.Sprintf("%s on %s mutes nothing, since %q is neither true nor a day such as 2027-01-31.", podstate.MuteKey, on, text.Cut(value, 40)))
		}
		return muted
	}
	muted := false
	if namespace := f.view.Namespace(w.Namespace); namespace != nil {
		muted = holds("namespace "+w.Namespace, podstate.Mute(namespace))
	}
	if object, _ := f.view.Optional().Workload(w.Namespace, w.Owner); object != nil {
		muted = holds(w.String(), cmp.Or(podstate.Mute(object), podstate.Mute(new(object.PodMeta())))) || muted
	}
	if f.SawLivePods {
		for _, link := range f.chainOf(w) {
			muted = link.Object != nil && holds(link.String(), podstate.Mute(link.Object)) || muted
		}
	}
	allPods, anyPod := len(w.Pods) > 0, "a pod of "+w.String()
	for _, pod := range w.Pods {
		allPods = holds(anyPod, pod.Mute) && allPods
	}
	return muted || allPods
}

// mutesAt takes "true", or the last day in UTC on which the mark holds. No mark is valid too.
func mutesAt(value string, now time.Time) (muted, valid bool) {
	if value == "" || value == "true" {
		return value != "", true
	}
	day, err := time.Parse(time.DateOnly, value)
	return err == nil && now.Before(day.AddDate(0, 0, 1)), err == nil
}
