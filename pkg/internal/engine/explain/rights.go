package explain

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/remedy"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const (
	reviewsAtOnce = 8
	// reviewsTimeout bounds all the reviews of a report. A right that stays unknown is taken as held.
	reviewsTimeout = 5 * time.Second
)

// rightsNeeded lists the rights of every step that the report could offer in the plan's cluster.
func (r *Report) rightsNeeded(p *clusterplan.Planned) sets.Set[command.Right] {
	rights := sets.New[command.Right]()
	addSteps := func(steps ...command.Step) {
		for _, next := range steps {
			rights.Insert(next.Needs)
		}
	}
	addActions := func(item *plan.Item, actions ...remedy.Action) {
		for _, action := range actions {
			rights.Insert(action.Needs(item.Namespace))
			if action == remedy.Unkeep {
				addSteps(remedy.UnkeepSteps(item)...)
			}
			if action == remedy.Remove || action == remedy.PassBudget {
				rights.Insert(remedy.ToRemove(plan.Evict, item.Namespace), remedy.ToRemove(plan.Delete, item.Namespace))
			}
			if action == remedy.PassBudget {
				rights.Insert(command.ToWorkload("patch", item.Owner.Kind, item.Namespace))
			}
		}
	}
	for _, found := range p.Problems {
		addSteps(found.Steps...)
		for _, trouble := range r.Troubles[found] {
			addActions(trouble.Example, remedy.ForPod(trouble.Example, trouble.Node)...)
		}
	}
	for _, story := range r.Stories {
		if story.Context == p.Context {
			addActions(story.Item, remedy.ForPod(story.Item, story.NodeState)...)
			addSteps(cmp.Or(story.Root, &cause.Cause{}).Steps...)
		}
	}
	for _, w := range r.Workloads {
		for _, standstill := range w.Standstills {
			addSteps(standstill.Step)
		}
	}
	if len(r.Drains) > 0 {
		for _, item := range r.Drains[len(r.Drains)-1].Refused {
			addActions(item, remedy.PassBudget)
		}
	}
	return rights
}

// Rights remembers what the servers have said of the user's rights.
type Rights struct {
	mutex sync.Mutex
	lacks map[contextRight]bool
}

type contextRight struct {
	context string
	command.Right
}

func (r *Rights) lacking(ctx context.Context, p *clusterplan.Planned, right command.Right) bool {
	key := contextRight{p.Context, right}
	r.mutex.Lock()
	lacks, known := r.lacks[key]
	r.mutex.Unlock()
	if known {
		return lacks
	}
	call := kube.Call{Verb: kube.Verb(right.Verb), Resource: right.Resource, Subresource: right.Subresource, Namespace: right.Namespace}
	call.Group = right.Group
	lacks = p.Client.Require(ctx, call) != nil
	if ctx.Err() != nil {
		return false
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.lacks == nil {
		r.lacks = map[contextRight]bool{}
	}
	r.lacks[key] = lacks
	return lacks
}

// denied asks for each right in all namespaces first, which settles it for most users with one request.
func (r *Rights) denied(ctx context.Context, p *clusterplan.Planned, rights sets.Set[command.Right]) sets.Set[command.Right] {
	byKind := map[command.Right][]command.Right{}
	for right := range rights {
		if everywhere := right; right.Resource != "" && p.Client != nil {
			everywhere.Namespace = ""
			byKind[everywhere] = append(byKind[everywhere], right)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, reviewsTimeout)
	defer cancel()
	lacks := func(right command.Right) bool { return r.lacking(ctx, p, right) }
	var mutex sync.Mutex
	lacking, reviews := sets.New[command.Right](), parallel.Limited(reviewsAtOnce)
	for everywhere, own := range byKind {
		reviews.Go(func() {
			if len(own) > 1 && !lacks(everywhere) {
				return
			}
			own = slices.DeleteFunc(own, func(right command.Right) bool { return !lacks(right) })
			mutex.Lock()
			defer mutex.Unlock()
			lacking.Insert(own...)
		})
	}
	reviews.Wait()
	return lacking
}
