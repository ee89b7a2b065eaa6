package clusterplan

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/archive"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/verify"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

// Options say how to remove.
type Options struct {
	Method plan.Method
	// DryRun has the server judge each removal, and change nothing.
	DryRun bool
	// GracePeriod is in seconds, and nil for each pod's own.
	GracePeriod *int64
	// Concurrency caps the finished pods that are removed at once. 0 is the default.
	Concurrency int
	// Timeout is how long blocked and running pods are retried, and when the last removal may start.
	Timeout time.Duration
	// Wait then waits until accepted pods are gone.
	Wait bool
	// Archive is the folder for the evidence, or empty.
	Archive string
	// ArchiveLogs limits logs to each owner's newest pods that ran. It is nil for all.
	ArchiveLogs  *int
	RecordEvents bool
	// Verify covers the pods of every rule. VerifyTimeout is 0 for the default.
	Verify        bool
	VerifyTimeout time.Duration
}

// Authorize asks for the rights that Apply will need, so that nobody confirms a plan in vain. It
// asks once for each namespace, which is as fine as rights usually go.
func Authorize(ctx context.Context, p *Planned, options Options, observer observe.Observer) error {
	byNamespace := plan.Split(plan.Eligible(p.Items()), func(item *plan.Item) string { return item.Namespace })
	var calls []kube.Call
	for _, items := range byNamespace {
		calls = append(calls, remove.Call(options.Method, &items[0].Summary, metav1.DeleteOptions{}))
		if options.RecordEvents {
			calls = append(calls, remove.EventCall(options.Method, items[0], ""))
		}
	}
	if err := approve.CheckRights(ctx, p.Client, calls, observer); err != nil {
		return err
	}
	if options.Archive != "" {
		warnOfMissingEvidence(ctx, p.Client, byNamespace, options, observer)
	}
	return ctx.Err()
}

// warnOfMissingEvidence names the rights without which the archive would lack something.
func warnOfMissingEvidence(ctx context.Context, client *kube.Client, byNamespace [][]*plan.Item, options Options, observer observe.Observer) {
	var events, logs []kube.Call
	for _, items := range byNamespace {
		namespace := items[0].Namespace
		events = append(events, kube.Call{Verb: kube.List, Resource: "events", Namespace: namespace})
		someRan := slices.ContainsFunc(items, func(item *plan.Item) bool { return item.Ran })
		if someRan && ptr.Deref(options.ArchiveLogs, 1) > 0 {
			logs = append(logs, kube.Call{Verb: kube.Get, Resource: "pods", Subresource: "log", Namespace: namespace})
		}
	}
	if err := client.RequireAll(ctx, events); err != nil {
		observer.Notice(observe.Notice{Kind: observe.ArchiveWillLack, Err: err})
	}
	if err := client.RequireAll(ctx, logs); err != nil {
		observer.Notice(observe.Notice{Kind: observe.LogsForbidden, Err: err})
	}
}

// Apply removes the plan's eligible pods that are still selected when their turn comes. Its error
// says why it stopped early or gave up waiting; the results hold all that it did until then.
func Apply(ctx context.Context, p *Planned, options Options, observer observe.Observer) (plan.Results, error) {
	if p.Client == nil {
		return nil, errors.New("files cannot be changed")
	}
	items := plan.Eligible(p.Items())
	remover := &remove.Remover{Client: p.Client, Method: options.Method, Concurrency: options.Concurrency, Observer: observer}
	sharedMarks := p.sharedMarks()
	remover.NewRecheck = p.rechecks(sharedMarks)
	if sharedMarks.WholeLists && items[0].Finished {
		var ahead parallel.Group
		defer ahead.Wait()
		ahead.Go(func() { p.readOwners(ctx, sharedMarks, items[0]) })
	}
	if options.GracePeriod != nil && *options.GracePeriod >= 0 {
		// A grace period of 0 would force the delete.
		remover.Options.GracePeriodSeconds = new(max(1, *options.GracePeriod))
	}
	if options.DryRun {
		remover.Options.DryRun = []string{metav1.DryRunAll}
		return remover.Run(ctx, items)
	}
	remover.Timeout = options.Timeout
	remover.Wait = options.Wait
	remover.Verifier = &verifier{Planned: p, options: options}
	if options.Archive != "" {
		if p.Context != "" {
			options.Archive = filepath.Join(options.Archive, api.FileName(p.Context))
		}
		unmasked := &source.Cluster{Client: p.Client, Unmasked: true}
		if backlog := p.worthReadingAhead(items); len(backlog) > 0 {
			manifests := archive.ReadManifests(ctx, options.Archive, unmasked, p.Applied, backlog)
			defer manifests.Close()
			remover.ReadAhead = manifests.Of
		}
		defer attachArchive(ctx, remover, unmasked, items, options)()
	}
	if options.RecordEvents {
		defer attachEvents(ctx, remover)()
	}
	results, err := remover.Run(ctx, items)
	if p.backoff != nil {
		p.backoff.Record(p.Plan, results)
	}
	return results, err
}

// worthReadingAhead lists the finished pods, if they are many and a fair part of what the scan's list has. It leaves
// out those whose name a new pod could take meanwhile, since a log is fetched by name.
func (p *Planned) worthReadingAhead(items []*plan.Item) (pods []*podstate.Summary) {
	const many, listedForOneRequest = 500, 10
	namesAtRandom := []podstate.Kind{
		podstate.Deployment, podstate.ReplicaSet, podstate.CronJob, podstate.Job, podstate.DaemonSet, podstate.ReplicationController,
	}
	for _, item := range items {
		if item.Finished && item.Managed && slices.Contains(namesAtRandom, item.Owner.Kind) {
			pods = append(pods, &item.Summary)
		}
	}
	if len(pods) < many || len(pods)*listedForOneRequest < p.Scanned {
		return nil
	}
	return pods
}

// attachArchive returns a function that reports on the archive once the removal is over.
func attachArchive(ctx context.Context, remover *remove.Remover, from *source.Cluster, items []*plan.Item, options Options) (report func()) {
	pods := make([]*podstate.Summary, len(items))
	for i, item := range items {
		pods[i] = &item.Summary
	}
	var withLogs sets.Set[*plan.Item]
	if options.ArchiveLogs != nil {
		withLogs = sets.New(plan.Newest(plan.Where(items, func(item *plan.Item) bool { return item.Ran }), *options.ArchiveLogs)...)
	}
	writer := archive.NewWriter(ctx, options.Archive, from, pods)
	// A pod that changes is saved again, and counts once.
	var mutex sync.Mutex
	saved, incomplete := sets.New[*plan.Item](), sets.New[*plan.Item]()
	remover.Archive = func(ctx context.Context, item *plan.Item, whole *corev1.Pod) error {
		lacking, err := writer.Save(ctx, whole, withLogs == nil || withLogs.Has(item))
		if err != nil {
			return err
		}
		mutex.Lock()
		defer mutex.Unlock()
		if saved.Insert(item); lacking {
			incomplete.Insert(item)
		}
		return nil
	}
	return func() {
		remover.Observer.Notice(observe.Notice{Kind: observe.Archived, Count: len(saved), Name: options.Archive})
		if len(incomplete) > 0 {
			remover.Observer.Notice(observe.Notice{Kind: observe.EvidenceMissing, Count: len(incomplete)})
		}
	}
}

// attachEvents returns a function that reports the unrecorded Events once the removal is over.
func attachEvents(ctx context.Context, remover *remove.Remover) (report func()) {
	who := remover.Client.WhoAmI(ctx)
	var unrecorded atomic.Int64
	var firstErr atomic.Pointer[error]
	remover.Accepted = func(ctx context.Context, item *plan.Item) {
		if err := remover.Client.Do(ctx, remove.EventCall(remover.Method, item, who), nil); err != nil && !apierrors.IsAlreadyExists(err) {
			unrecorded.Add(1)
			firstErr.CompareAndSwap(nil, &err)
		}
	}
	return func() {
		if err := firstErr.Load(); err != nil {
			remover.Observer.Notice(observe.Notice{Kind: observe.EventsUnrecorded, Count: int(unrecorded.Load()), Err: *err})
		}
	}
}

// verifier implements remove.Verifier.
type verifier struct {
	*Planned
	options Options
	// mutex guards the plan's evidence, which trials look at side by side.
	mutex sync.Mutex
}

// Verifies reports whether the live pod goes only once a replacement has worked.
func (o Options) Verifies(item *plan.Item) bool {
	return !item.Finished && (o.Verify || item.Rule.Verify)
}

func (v *verifier) Covers(item *plan.Item) bool { return v.options.Verifies(item) }

func (v *verifier) Begin(ctx context.Context, item *plan.Item) (remove.Await, error) {
	var owner *workloadstate.Workload
	v.mutex.Lock()
	v.Evidence.Settle(ctx, func() { owner, _ = v.Evidence.Optional().Workload(item.Namespace, item.Owner) })
	v.mutex.Unlock()
	trial, err := verify.Begin(ctx, v.Source, item, cmp.Or(owner, &workloadstate.Workload{}).Selector)
	return func(ctx context.Context) *plan.Replacement {
		return trial.Await(ctx, v.options.VerifyTimeout)
	}, err
}
