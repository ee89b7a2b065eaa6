package cause

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const webhookDown Code = "webhook-down"

// findSilentWebhook follows the webhook's Service to its pods.
func findSilentWebhook(r *refusal) *Cause {
	name, how := text.Group(webhookCall, r.message), networkError(r.message)
	if name == "" {
		return nil
	}
	c := at(Object{Kind: "Webhook", Name: name}, "webhook "+name+" does not answer, so no pod is admitted"+how)
	match := webhookService.FindStringSubmatch(r.message)
	if match == nil || !r.isBelievedAbout(evidence.Webhook{Name: name, Namespace: match[2], Service: match[1]}) {
		return c.sharedBy(name + how)
	}
	c.Object = Object{"Service", match[2], match[1]}
	service, presence := evidence.Get[corev1.Service](r.view, match[2], match[1])
	if presence == evidence.Absent {
		c.Summary = fmt.Sprintf("webhook %s calls Service %s/%s, which does not exist", name, match[2], match[1])
	}
	t := r.tracer
	if service == nil || slices.Contains(t.webhooks, name) {
		return c
	}
	// A webhook may refuse its own pods.
	t.webhooks = append(t.webhooks, name)
	defer func() { t.webhooks = t.webhooks[:len(t.webhooks)-1] }()
	if b := t.backendsOf(service, r.view); b.known && b.readySince.IsZero() {
		c.Summary = fmt.Sprintf("webhook %s does not answer: Service %s/%s has no ready pod%s", name, match[2], match[1], b.whyNone)
		if own := t.behindService(service, b, r.now, r.view); own != nil && own.Code != webhookDown {
			c.Summary = fmt.Sprintf("webhook %s does not answer, because %s", name, own.Summary)
			c.Origin = own.Origin
			c.Fix = own.Fix
			c.Evidence = own.Evidence
		}
	}
	return c
}

// isBelievedAbout reports whether the refusal can be believed about the webhook's Service. A tenant
// can write an event, and so claim that the Service of another is a webhook.
func (r *refusal) isBelievedAbout(webhook evidence.Webhook) bool {
	configured, known := r.view.Webhooks()
	if known == evidence.Found || slices.Contains(configured, webhook) {
		return slices.Contains(configured, webhook)
	}
	byController := r.workload.Condition("ReplicaFailure", corev1.ConditionTrue) != nil && !text.Mentions(r.message, "is invalid")
	return byController || webhook.Namespace == r.Namespace
}
