package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	quotaKind   = "ResourceQuota"
	accountKind = "ServiceAccount"
)

var (
	exceededQuota  = regexp.MustCompile(`exceeded quota: ([\w.-]+), requested: (\S+), used: (\S+), limited: (\S+)`)
	unsetForQuota  = regexp.MustCompile(`failed quota: ([\w.-]+): (must specify .*)`)
	missingAccount = regexp.MustCompile(`serviceaccount "([\w.-]+)" not found`)
	webhookCall    = regexp.MustCompile(`failed calling webhook "([^"]+)"`)
	webhookDenial  = regexp.MustCompile(`admission webhook "([^"]+)" denied|ValidatingAdmissionPolicy '([^']+)'`)
	webhookService = regexp.MustCompile(`https://([\w-]+)\.([\w-]+)\.svc`)
	// refusalHead is the part of a refusal that only names the pod.
	refusalHead = regexp.MustCompile(`^.*?\b(is forbidden|Error creating|failed error): (pods "[^"]*" is forbidden: )?`)
)

// Refused finds the latest refusal of a workload's pods, if it still lacks pods. The message is empty if there is none.
func Refused(w *workloadstate.Workload, view *evidence.View) (message string, since time.Time) {
	if w.DeletionTimestamp != nil {
		return "", since
	}
	if failure := w.Condition("ReplicaFailure", corev1.ConditionTrue); failure != nil && failure.Reason != "FailedDelete" {
		// The condition can outlast the refusal by a moment, and a scaling to zero for good.
		if ptr.Deref(w.Replicas, 1) > 0 && lacksPods(w) {
			return failure.Message, failure.Since
		}
		return "", since
	}
	if !lacksPods(w) || w.Paused && w.Kind != podstate.Deployment {
		return "", since
	}
	families, _ := view.FamiliesOf(w.Namespace, w.AsOwner())
	live := 0
	for _, family := range families {
		live += len(family.Peers)
	}
	// A controller that keeps a condition would have set it, so only a file that has no status is judged by events.
	keepsCondition := w.Kind == podstate.Deployment || w.Kind == podstate.ReplicaSet || w.Kind == podstate.ReplicationController
	if keepsCondition && w.ObservedGeneration > 0 || live >= int(ptr.Deref(w.Replicas, 1)) {
		return "", since
	}
	events := eventsOfCreation(w, view)
	if len(events) == 0 || events[len(events)-1].Reason != "FailedCreate" {
		return "", since
	}
	last := events[len(events)-1]
	return last.Message, cmp.Or(last.FirstSeen, last.LastSeen)
}

func lacksPods(w *workloadstate.Workload) bool {
	switch w.Kind {
	case podstate.CronJob:
		return false
	case podstate.Job:
		ended := w.Condition(string(batchv1.JobComplete), corev1.ConditionTrue) != nil || JobFailure(w) != nil
		return !ended && w.Created == 0
	case podstate.Deployment:
		return min(w.Created, w.Updated) < ptr.Deref(w.Replicas, 1)
	default:
		return w.Created < ptr.Deref(w.Replicas, 1)
	}
}

// eventsOfCreation come oldest first. Of two in one second, the refusal comes last.
func eventsOfCreation(w *workloadstate.Workload, view *evidence.View) []*podstate.Event {
	events, _ := view.Events(w.Kind, w)
	if w.Kind == podstate.Deployment {
		events, _ = view.OtherEvents(podstate.ReplicaSet, w.Namespace)
		events = slices.DeleteFunc(events, func(e *podstate.Event) bool {
			hash, isChild := strings.CutPrefix(e.About.Name, w.Name+"-")
			return !isChild || strings.Contains(hash, "-")
		})
	}
	events = slices.DeleteFunc(events, func(e *podstate.Event) bool { return e.Reason != "FailedCreate" && e.Reason != "SuccessfulCreate" })
	slices.SortStableFunc(events, func(a, b *podstate.Event) int {
		byTime := a.LastSeen.Truncate(time.Second).Compare(b.LastSeen.Truncate(time.Second))
		return cmp.Or(byTime, cmp.Compare(b.Reason, a.Reason), cmp.Compare(a.Message, b.Message))
	})
	return events
}

// Refusal traces why a workload's pods are refused. It is nil if they are not.
func (t *Tracer) Refusal(w *workloadstate.Workload, now time.Time, view *evidence.View) *Cause {
	message, _ := Refused(w, view)
	if message == "" {
		return nil
	}
	workload := WorkloadRef{w.Namespace, w.AsOwner()}
	c := t.refusalOf(workload, message, now, view).standing().citing(FromStatus, workload.Object(), message)
	c.Symptom = "pods refused"
	return c
}

func (t *Tracer) refusalOf(w WorkloadRef, message string, now time.Time, view *evidence.View) *Cause {
	why := quote(refusalHead.ReplaceAllString(message, ""))
	if match := exceededQuota.FindStringSubmatch(message); match != nil {
		summary := fmt.Sprintf("quota %s/%s allows %s, with %s in use, and a pod of %s asks for %s",
			w.Namespace, match[1], match[4], amounts(match[3]), w, amounts(match[2]))
		return New(catalog.QuotaExceeded, Object{quotaKind, w.Namespace, match[1]}, summary).
			then(command.Read("See what uses the quota", command.To("get", "resourcequotas", w.Namespace), command.Describe("quota", match[1])))
	}
	if match := unsetForQuota.FindStringSubmatch(message); match != nil {
		summary := fmt.Sprintf("quota %s/%s refuses the pods of %s: they %s", w.Namespace, match[1], w, quote(match[2]))
		return New(catalog.QuotaExceeded, Object{quotaKind, w.Namespace, match[1]}, summary).
			fixedBy("Set those in the pod template, or add a LimitRange with defaults.")
	}
	if name := text.Group(missingAccount, message); name != "" {
		summary := fmt.Sprintf("ServiceAccount %s/%s is not found, so %s gets no pod", w.Namespace, name, w)
		return New(catalog.ServiceAccountMissing, Object{accountKind, w.Namespace, name}, summary).
			then(command.Change("If the name is right, create it", command.To("create", "serviceaccounts", w.Namespace),
				command.Words("create", "serviceaccount"), command.Name(name)))
	}
	if name := text.Group(webhookCall, message); name != "" {
		return t.webhookDown(w, name, message, now, view)
	}
	code := catalog.CreateRefused
	switch {
	case text.Mentions(message, "violates podsecurity", "security context constraint"):
		code = catalog.PodSecurity
	case webhookDenial.MatchString(message):
		return New(catalog.WebhookDenied, w.Object(), "the pods of "+w.String()+" are refused: "+why).sharedBy(text.Group(webhookDenial, message))
	case text.Mentions(message, "usage per container", "usage per pod", "limit to request ratio", "usage per persistentvolumeclaim"):
		code = catalog.LimitRange
	}
	return New(code, w.Object(), "the pods of "+w.String()+" are refused: "+why)
}

// webhookDown follows the webhook's Service to its pods.
func (t *Tracer) webhookDown(w WorkloadRef, name, message string, now time.Time, view *evidence.View) *Cause {
	how := networkError(message)
	c := New(catalog.WebhookDown, Object{Kind: "Webhook", Name: name}, "webhook "+name+" does not answer, so no pod is admitted"+how)
	match := webhookService.FindStringSubmatch(message)
	if match == nil || !isWebhookOf(w, evidence.Webhook{Name: name, Namespace: match[2], Service: match[1]}, view) {
		return c.sharedBy(name + how)
	}
	c.Object = Object{"Service", match[2], match[1]}
	service, presence := evidence.Get[corev1.Service](view, match[2], match[1])
	if presence == evidence.Absent {
		c.Summary = fmt.Sprintf("webhook %s calls Service %s/%s, which does not exist", name, match[2], match[1])
	}
	if service == nil || slices.Contains(t.webhooks, name) {
		return c
	}
	// A webhook may refuse its own pods.
	t.webhooks = append(t.webhooks, name)
	defer func() { t.webhooks = t.webhooks[:len(t.webhooks)-1] }()
	if b := t.backendsOf(service, view); b.known && b.readySince.IsZero() {
		c.Summary = fmt.Sprintf("webhook %s does not answer: Service %s/%s has no ready pod%s", name, match[2], match[1], b.whyNone)
		if own := t.behindService(service, b, now, view); own != nil && own.Code != catalog.WebhookDown {
			c.Summary = fmt.Sprintf("webhook %s does not answer, because %s", name, own.Summary)
			c.Origin = own.Origin
			c.Fix = cmp.Or(own.Fix, c.Fix)
			c.Evidence = own.Evidence
		}
	}
	return c
}

// isWebhookOf reports whether a refusal can be believed about the webhook's Service. A tenant can
// write an event, and so claim that the Service of another is a webhook.
func isWebhookOf(w WorkloadRef, webhook evidence.Webhook, view *evidence.View) bool {
	configured, known := view.Webhooks()
	if known == evidence.Found || slices.Contains(configured, webhook) {
		return slices.Contains(configured, webhook)
	}
	owner, _ := view.Workload(w.Namespace, w.Owner)
	if owner == nil || webhook.Namespace == w.Namespace {
		return webhook.Namespace == w.Namespace
	}
	failure := owner.Condition("ReplicaFailure", corev1.ConditionTrue)
	return failure != nil && !text.Mentions(failure.Message, "is invalid")
}

// JobFailure is the condition of a Job that has failed for good, or nil.
func JobFailure(w *workloadstate.Workload) *workloadstate.Condition {
	return cmp.Or(w.Condition(string(batchv1.JobFailed), corev1.ConditionTrue), w.Condition(string(batchv1.JobFailureTarget), corev1.ConditionTrue))
}

// amounts drops the name from "pods=4", unless there are several.
func amounts(list string) string {
	if _, amount, _ := strings.Cut(list, "="); !strings.Contains(list, ",") {
		return amount
	}
	return list
}
