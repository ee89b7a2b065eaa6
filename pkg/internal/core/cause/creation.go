package cause

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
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

// creationRules are for a workload that lacks pods.
func creationRules() []Rule {
	return []Rule{{
		Code: "quota-exceeded", Lives: InObject,
		Meaning: "a ResourceQuota has no room for its pods, claims or Service", Fix: "Raise the quota, or ask for less.",
		deepens: byClaim(), rank: decisive, inRefusal: findFullQuota, inPod: findClaimOverQuota, inAddress: findServiceOverQuota,
	}, {
		Code: "service-account-missing", Lives: InObject,
		Meaning: "its ServiceAccount does not exist", Fix: "Create the ServiceAccount, or correct its name.",
		rank: underlying, inRefusal: findMissingAccount,
	}, {
		Code: "pod-security", Lives: InTemplate, Traits: NeedsRollout,
		Meaning: "Pod Security or a security context constraint refuses its pods", Fix: "Correct the fields of the securityContext that the refusal names.",
		rank: narrow, inRefusal: refusedWith("violates podsecurity", "security context constraint"),
	}, {
		Code: "limit-range", Lives: InTemplate, Traits: ByLimitRange,
		Meaning: "a LimitRange refuses its requests or limits", Fix: "Bring them within the LimitRange, or widen that.",
		rank: loose, inRefusal: findLimitRangeRefusal,
	}, {
		Code: "webhook-denied", Lives: InTemplate,
		Meaning: "an admission webhook or policy denies its pods", Fix: "Correct what the denial names.",
		inRefusal: findDenial,
	}, {
		Code: webhookDown, Lives: InObject, Traits: SpeaksForOrigin,
		Meaning: "an admission webhook does not answer", Fix: "Bring the webhook's pods back, or remove its configuration.",
		rank: underlying, inRefusal: findSilentWebhook,
	}, {
		Code: "create-refused", Lives: Unseen,
		Meaning: "the API server refuses its pods for another cause", Fix: "Correct what the refusal names.",
		rank: lastResort, inRefusal: (*refusal).inOwnWords,
	}, {
		Code: jobFailed, Lives: Unseen,
		Meaning: "a Job has failed, and no pod of it says why", Fix: "Find the cause, then run the Job again.",
	}, {
		Code: noPods, Lives: Unseen, Traits: Waiting,
		Meaning: "a workload has no pod, and nothing refuses one", Fix: "Resume its rollout if that is paused, or find out why its old pods do not stop.",
	}}
}

// refusal is a workload whose pods the API server refuses.
type refusal struct {
	tracer *Tracer
	WorkloadRef
	workload *workloadstate.Workload
	message  string
	now      time.Time
	view     *evidence.View
}

// Refusal traces why a workload's pods are refused. It is nil if they are not.
func (t *Tracer) Refusal(w *workloadstate.Workload, now time.Time, view *evidence.View) *Cause {
	message, _ := Refused(w, view)
	if message == "" {
		return nil
	}
	r := &refusal{t, WorkloadRef{w.Namespace, w.AsOwner()}, w, message, now, view}
	c, _ := strongest(t.rules.all, func(rule *Rule) *Cause {
		if rule.inRefusal == nil {
			return nil
		}
		return rule.inRefusal(r)
	})
	c.Symptom = "pods refused"
	if c.edit != nil && view.Explaining() {
		c.then(c.edit.Steps(edit.Target{Owner: w, Masker: view.Masker()})...)
	}
	return c.proved().citing(FromStatus, r.Object(), message)
}

func (r *refusal) inOwnWords() *Cause {
	return at(r.Object(), "the pods of "+r.String()+" are refused: "+quote(refusalHead.ReplaceAllString(r.message, "")))
}

func refusedWith(phrases ...string) func(*refusal) *Cause {
	return func(r *refusal) *Cause {
		if !text.Mentions(r.message, phrases...) {
			return nil
		}
		return r.inOwnWords()
	}
}

func findDenial(r *refusal) *Cause {
	if name := text.Group(webhookDenial, r.message); name != "" {
		return r.inOwnWords().sharedBy(name)
	}
	return nil
}

func findFullQuota(r *refusal) *Cause {
	if match := exceededQuota.FindStringSubmatch(r.message); match != nil {
		summary := fmt.Sprintf("quota %s/%s allows %s, with %s in use, and a pod of %s asks for %s",
			r.Namespace, match[1], match[4], amounts(match[3]), r.Owner, amounts(match[2]))
		return r.withFigureForQuota(at(Object{quotaKind, r.Namespace, match[1]}, summary), match[3], match[4]).
			then(command.Read("See what uses the quota", command.To("get", "resourcequotas", r.Namespace), command.Describe("quota", match[1])))
	}
	if match := unsetForQuota.FindStringSubmatch(r.message); match != nil {
		summary := fmt.Sprintf("quota %s/%s refuses the pods of %s: they %s", r.Namespace, match[1], r.Owner, quote(match[2]))
		return at(Object{quotaKind, r.Namespace, match[1]}, summary).fixedBy("Set those in the pod template, or add a LimitRange with defaults.")
	}
	return nil
}

func findMissingAccount(r *refusal) *Cause {
	name := text.Group(missingAccount, r.message)
	if name == "" {
		return nil
	}
	summary := fmt.Sprintf("ServiceAccount %s/%s is not found, so %s gets no pod", r.Namespace, name, r.Owner)
	return r.withNearAccount(at(Object{accountKind, r.Namespace, name}, summary)).
		then(command.Change("If the name is right, create it", command.To("create", "serviceaccounts", r.Namespace),
			command.Words("create", "serviceaccount"), command.Name(name)))
}

// amounts drops the name from "pods=4", unless there are several.
func amounts(list string) string {
	if _, amount, _ := strings.Cut(list, "="); !strings.Contains(list, ",") {
		return amount
	}
	return list
}
