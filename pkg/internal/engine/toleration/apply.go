package toleration

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const changesAtOnce = 4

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
	return approve.CheckRights(ctx, client, calls, observer)
}

// Apply makes the eligible changes. Its error says why it stopped early.
func Apply(ctx context.Context, client *kube.Client, p *Planned, dryRun bool, observer Observer) (Results, error) {
	ctx, breaker := client.Guard(ctx)
	eligible := p.Eligible()
	progress := observer.Start(observe.Changing, len(eligible))
	defer progress.Stop()
	updates := make([]update, len(eligible))
	workers := parallel.Limited(changesAtOnce)
	for i, c := range eligible {
		u := &updates[i]
		*u = update{Change: *c, setting: p.Setting, client: client, dryRun: dryRun}
		workers.Go(func() {
			err := client.Retry(ctx, func() error { return u.run(ctx) })
			stoppedClean := kube.CutShort(ctx, err) && !u.unanswered
			breaker.Note(ctx, err)
			if stoppedClean {
				return
			}
			if err != nil {
				u.Outcome = Outcome{Result: plan.Failed, Err: err}
			}
			progress.Add(1)
			observer.Changed(c, u.Outcome)
		})
	}
	workers.Wait()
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

func (u *update) patch(ctx context.Context) error {
	wanted, _ := u.setting.apply(u.Object.Kind, u.current)
	body, err := json.Marshal(patchTo(wanted, u.Object.Kind, u.meta.ResourceVersion))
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
	case !u.setting.reached(*stored.list(u.Object.Kind), wanted):
		return errors.New("the server stored another value than was sent; an admission webhook or policy rewrites it")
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
	now := fresh.state(u.Object.Kind)
	wanted, _ := u.setting.apply(u.Object.Kind, u.current)
	reached := u.setting.reached(now.tolerations, wanted) && (!u.setting.Undo || now.record == wanted.record)
	switch {
	case fresh.Metadata.UID != u.meta.UID:
		u.Outcome = Outcome{Result: plan.Changed, Note: NameTaken}
	case reached && u.unanswered:
		u.Outcome.Result = plan.Updated
	case reached:
		u.Outcome = Outcome{Result: plan.Unchanged, Note: SetByOthers}
	case !u.setting.InPlace && fresh.protection() != 0:
		u.Outcome = skipped(fresh.protection())
	case taint.SecondsOf(now.tolerations) != taint.SecondsOf(u.current.tolerations), now.record != u.current.record:
		u.Outcome = Outcome{Result: plan.Changed, Note: EditedByOthers}
	default:
		u.meta.ResourceVersion, u.current = fresh.Metadata.ResourceVersion, now
		return false, nil
	}
	return true, nil
}
