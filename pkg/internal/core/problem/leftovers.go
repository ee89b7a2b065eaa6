package problem

import (
	"fmt"
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// leftovers joins finished pods by workload and diagnosis, and then those that one node has ended.
func (f *finder) leftovers(finished []*podfilter.Match) (problems []*Problem) {
	type groupKey struct {
		workload cause.WorkloadRef
		code     cause.Code
	}
	groups := map[groupKey]*Affected{}
	var order []groupKey
	for _, pod := range finished {
		key := groupKey{f.workloadOf(pod), pod.Diagnosis.Code}
		if key.workload.Kind == podstate.Pod {
			key.workload.Name = "" // A namespace's bare pods are one group.
		}
		if groups[key] == nil {
			groups[key] = &Affected{WorkloadRef: f.workloadOf(pod), Severity: Leftover, Symptom: string(pod.Reason)}
			order = append(order, key)
		}
		w := groups[key]
		w.Pods = append(w.Pods, pod)
		if w.since.IsZero() || pod.Since.Before(w.since) {
			w.since = pod.Since
		}
	}
	byKey := map[cause.Key]*Problem{}
	for _, key := range order {
		w := groups[key]
		f.countLeftover(w)
		w.cause = leftoverCause(w, key.code)
		if f.keepsEnding(w) {
			w.Severity = Degraded
		}
		p := byKey[w.cause.Key()]
		if p == nil {
			p = &Problem{Cause: w.cause, Context: f.Context, At: f.Now, Severity: Leftover, Advice: w.Pods[0].Advice, ofFinished: true}
			byKey[w.cause.Key()] = p
			problems = append(problems, p)
		}
		p.take(w)
		if w.Severity == Degraded {
			p.Severity = Degraded
		}
	}
	for _, p := range problems {
		p.Summary = leftoverSummary(p)
	}
	return problems
}

// keepsEnding reports whether a workload's pods are evicted again and again for a limit of their own.
func (f *finder) keepsEnding(w *Affected) bool {
	const lately = 15 * time.Minute
	recent := 0
	for _, pod := range w.Pods {
		if pod.Is(cause.Recurring) && pod.Managed && pod.At.Sub(pod.Since) <= lately {
			recent++
		}
	}
	return recent >= 2
}

// countLeftover goes by the workload's own status, so that a backlog asks for no list of pods.
func (f *finder) countLeftover(w *Affected) {
	if !f.SawLivePods || w.Kind == podstate.CronJob || w.Kind == podstate.ReplicaSet {
		return
	}
	if object, _ := f.view.Optional().Workload(w.Namespace, w.Owner); object != nil && object.Replicas != nil {
		w.Ready = int(object.Ready)
		w.Desired = int(*object.Replicas)
	}
}

func leftoverCause(w *Affected, code cause.Code) *cause.Cause {
	c := new(*causeOfFinished(w.Pods, w.WorkloadRef))
	c.Shared = ""
	c.Object = w.Object()
	node := w.Pods[0].Node
	diagnosis := cause.RuleOf(code)
	byNode := diagnosis.Lives == cause.OnNode && diagnosis.Removal == catalog.Tidies
	if byNode && node != "" && !slices.ContainsFunc(w.Pods, func(pod *podfilter.Match) bool { return pod.Node != node }) {
		c.Object = cause.Object{Kind: string(podstate.Node), Name: node}
	}
	return c
}

// leftoverSummary is "200 pods of shop/resizer were evicted from node-a: node low on memory".
func leftoverSummary(p *Problem) string {
	pods, first := p.Pods(), p.Workloads[0]
	subject := fmt.Sprintf("%s of %s/%s", text.Count(len(pods), "pod"), first.Namespace, first.Name)
	switch {
	case len(p.Workloads) > 1:
		subject = fmt.Sprintf("%s of %s", text.Count(len(pods), "pod"), text.Count(len(p.Workloads), "workload"))
	case first.Kind == podstate.Pod:
		subject = fmt.Sprintf("%s with no owner in %s", text.Count(len(pods), "pod"), first.Namespace)
	}
	verb, where := "failed", " on "
	switch newest := pods[len(pods)-1]; newest.Reason {
	case selector.Evicted:
		verb, where = text.Pick(len(pods), "was", "were")+" evicted", " from "
	case selector.CompletedBare:
		verb = "finished"
	case selector.TerminatingStuck:
		verb = text.Pick(len(pods), "is", "are") + " stuck Terminating"
	default:
	}
	if p.Object.Kind == string(podstate.Node) {
		verb += where + p.Object.Name
	}
	return subject + " " + verb + ": " + p.Clause
}
