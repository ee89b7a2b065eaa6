package toleration

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/preflight"
)

const changesAtOnce = 4

// holder is the shape shared by a pod, a template, a workload and a CronJob's Job template: a
// spec that holds either the tolerations or the next holder.
type holder struct {
	Metadata metav1.ObjectMeta `json:"metadata,omitzero"`
	Spec     struct {
		Tolerations []corev1.Toleration `json:"tolerations,omitempty"`
		Template    *holder             `json:"template,omitempty"`
		JobTemplate *holder             `json:"jobTemplate,omitempty"`
	} `json:"spec"`
}

// list finds, or makes, the place of the tolerations in an object of that kind.
func (h *holder) list(kind podstate.Kind) *[]corev1.Toleration {
	next, nextKind := &h.Spec.Template, podstate.Pod
	switch kind {
	case podstate.Pod:
		return &h.Spec.Tolerations
	case podstate.CronJob:
		next, nextKind = &h.Spec.JobTemplate, podstate.Job
	}
	if *next == nil {
		*next = &holder{}
	}
	return (*next).list(nextKind)
}

func dryRunQuery(dryRun bool) url.Values {
	query := url.Values{"fieldManager": {"kubectl-podgc"}}
	if dryRun {
		query.Set("dryRun", metav1.DryRunAll)
	}
	return query
}

// Call is a request with that verb for the change's object.
func (c *Change) Call(verb kube.Verb) kube.Call {
	resource, _ := podstate.LookUp(c.Object.Kind)
	return kube.Call{Verb: verb, GroupVersion: resource.GroupVersion, Resource: resource.Plural(), Namespace: c.Namespace, Name: c.Object.Name}
}

// Observer is told of each change's outcome, from many goroutines.
type Observer interface {
	observe.Observer
	Changed(c *Change, outcome Outcome)
}

// Authorize asks for the rights that Apply will need.
func Authorize(ctx context.Context, client *kube.Client, p *Planned, observer Observer) error {
	var calls []kube.Call
	for _, c := range p.Eligible() {
		calls = append(calls, c.Call(kube.Patch))
	}
	return preflight.Check(ctx, client, calls, observer)
}

// Apply makes the eligible changes. Its error says why it stopped early.
func Apply(ctx context.Context, client *kube.Client, p *Planned, dryRun bool, observer Observer) (Results, error) {
	ctx, breaker := client.Guard(ctx)
	eligible := p.Eligible()
	progress := observer.Start(observe.Changing, len(eligible))
	defer progress.Stop()
	updates := make([]update, len(eligible))
	var workers errgroup.Group
	workers.SetLimit(changesAtOnce)
	for i, c := range eligible {
		u := &updates[i]
		*u = update{Change: *c, setting: p.Setting, client: client, dryRun: dryRun}
		workers.Go(func() error {
			err := client.Retry(ctx, func() error { return u.run(ctx) })
			stoppedClean := kube.CutShort(ctx, err) && !u.unanswered
			breaker.Note(ctx, err)
			if stoppedClean {
				return nil
			}
			if err != nil {
				u.Outcome = Outcome{Result: plan.Failed, Err: err}
			}
			progress.Add(1)
			observer.Changed(c, u.Outcome)
			return nil
		})
	}
	_ = workers.Wait() // Failures are outcomes.
	results := Results{}
	for i, c := range eligible {
		results[c] = updates[i].Outcome
	}
	return results, breaker.Close()
}

// update works on its own copy of a change.
type update struct {
	Change
	setting Setting
	client  *kube.Client
	dryRun  bool
	// unanswered is set when a patch of ours may have taken effect, though we never heard so.
	unanswered bool
}

func (u *update) run(ctx context.Context) (err error) {
	for range kube.MaxConflicts {
		if err = u.patch(ctx); apierrors.IsConflict(err) {
			var over bool
			if over, err = u.reread(ctx); err == nil && !over {
				continue
			}
		}
		if kube.Absent(err) {
			u.Outcome, err = Outcome{Result: plan.Gone, Note: RemovedByOthers}, nil
		}
		return err
	}
	return errors.New("it kept changing")
}

func (u *update) send(ctx context.Context, call kube.Call) (*holder, error) {
	var answer runtime.Unknown
	if err := u.client.Once(ctx, call, &answer); err != nil {
		return nil, err
	}
	var object holder
	return &object, json.Unmarshal(answer.Raw, &object)
}

// patch sends the whole list, which no kind of patch merges, on condition that the object is
// still the version that the list was made from.
func (u *update) patch(ctx context.Context) error {
	patch := holder{Metadata: metav1.ObjectMeta{ResourceVersion: u.meta.ResourceVersion}}
	*patch.list(u.Object.Kind) = taint.Rewrite(u.tolerations, u.setting.Taints, u.setting.Seconds)
	body, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	call := u.Call(kube.Patch)
	call.Query, call.Body = dryRunQuery(u.dryRun), &runtime.Unknown{Raw: body, ContentType: runtime.ContentTypeJSON}
	stored, err := u.send(ctx, call)
	switch {
	case err != nil:
		u.unanswered = u.unanswered || kube.MayHaveActed(err) && !u.dryRun
		return err
	case !u.setting.satisfiedBy(*stored.list(u.Object.Kind)):
		return fmt.Errorf("the server stored another value than %s; an admission webhook or policy rewrites it", u.setting.Seconds)
	case u.dryRun:
		u.Outcome.Note = WouldBeAccepted
	default:
		u.Outcome.Result = plan.Updated
	}
	return nil
}

// reread goes on from a concurrent edit, unless that edit was to the very value being set.
func (u *update) reread(ctx context.Context) (over bool, err error) {
	fresh, err := u.send(ctx, u.Call(kube.Get))
	if err != nil {
		return false, err
	}
	list := *fresh.list(u.Object.Kind)
	switch {
	case fresh.Metadata.UID != u.meta.UID:
		u.Outcome = Outcome{Result: plan.Changed, Note: NameTaken}
	case u.setting.satisfiedBy(list) && u.unanswered:
		u.Outcome.Result = plan.Updated
	case u.setting.satisfiedBy(list):
		u.Outcome = Outcome{Result: plan.Unchanged, Note: SetByOthers}
	case taint.SecondsOf(list) != taint.SecondsOf(u.tolerations):
		u.Outcome = Outcome{Result: plan.Changed, Note: EditedByOthers}
	default:
		u.meta, u.tolerations = fresh.Metadata, list
		return false, nil
	}
	return true, nil
}
