package rolloutwait

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
)

var errCannotWait = errors.New("cannot wait")

// statesOf looks at each workload and pod that is named, or else at all in scope.
func statesOf(ctx context.Context, p *clusterplan.Planned) (states []rollout.State, err error) {
	p.Evidence.Settle(ctx, func() {
		if len(p.Scope.Targets) > 0 {
			states, err = named(p, p.Evidence.View())
		} else {
			states, err = inScope(p, p.Evidence.View())
		}
	})
	return states, err
}

func workloadsOf(p *clusterplan.Planned, kind podstate.Kind, view *evidence.View) ([]*workloadstate.Workload, error) {
	workloads, _ := view.Workloads(kind, p.Scope.Namespace)
	return workloads, view.Err(evidence.Request{Kind: evidence.Kind(kind), Namespace: p.Scope.Namespace})
}

func named(p *clusterplan.Planned, view *evidence.View) (states []rollout.State, err error) {
	for _, target := range p.Scope.Targets {
		before := len(states)
		switch _, builtIn := podstate.LookUp(target.Kind); {
		case target.Kind == podstate.Pod:
			for _, pod := range slices.Concat(p.Selected, p.Rejected) {
				if pod.Name == target.Name {
					states = append(states, rollout.OfPod(pod, p.Problems))
				}
			}
		case !builtIn || target.Kind == podstate.CronJob:
			return nil, fmt.Errorf("%w for %s, which has no rollout that podgc knows", errCannotWait, target)
		default:
			workloads, err := workloadsOf(p, target.Kind, view)
			if err != nil {
				return nil, err
			}
			for _, w := range workloads {
				if w.Name == target.Name {
					states = append(states, rollout.Of(w, p.Problems, view))
				}
			}
		}
		if len(states) == before {
			return nil, fmt.Errorf("%w for %s, which is not found", errCannotWait, target)
		}
	}
	return states, nil
}

// inScope leaves out a CronJob's Jobs, which come and go whatever is deployed.
func inScope(p *clusterplan.Planned, view *evidence.View) (states []rollout.State, err error) {
	for _, kind := range []podstate.Kind{podstate.Deployment, podstate.StatefulSet, podstate.DaemonSet, podstate.Job} {
		workloads, err := workloadsOf(p, kind, view)
		if err != nil {
			return nil, err
		}
		for _, w := range workloads {
			labelled := p.Scope.CoversLabels(&corev1.Pod{ObjectMeta: *w.ObjectMeta}) || p.Scope.CoversLabels(&corev1.Pod{ObjectMeta: w.PodMeta()})
			owner := cmp.Or(metav1.GetControllerOfNoCopy(w), &metav1.OwnerReference{})
			if labelled && !p.Scope.ExcludesNamespace(w.Namespace) && owner.Kind != string(podstate.CronJob) && w.DeletionTimestamp == nil {
				states = append(states, rollout.Of(w, p.Problems, view))
			}
		}
	}
	for _, pod := range slices.Concat(p.Selected, p.Rejected) {
		if pod.Owner.Kind == "" && pod.Pod().DeletionTimestamp == nil {
			states = append(states, rollout.OfPod(pod, p.Problems))
		}
	}
	if len(states) == 0 {
		return nil, fmt.Errorf("%w: there is no workload or pod in scope", errCannotWait)
	}
	return states, nil
}
