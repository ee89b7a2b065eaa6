package e2e

import (
	"encoding/json"
	"encoding/pem"
	"net/http"
	"net/http/httptest"

	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func webhookRefusal(l *lab, code int32) {
	l.addEvicted(3)
	webhook := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			l.t.Error(err)
			return
		}
		review.Response = &admissionv1.AdmissionResponse{
			UID: review.Request.UID, Allowed: review.Request.Name != "dead-001", Result: &metav1.Status{Code: code, Message: "under legal hold"},
		}
		if err := json.NewEncoder(w).Encode(review); err != nil {
			l.t.Error(err)
		}
	}))
	defer webhook.Close()
	_, err := l.AdmissionregistrationV1().ValidatingWebhookConfigurations().Create(l.t.Context(), &registrationv1.ValidatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: l.namespace},
		Webhooks: []registrationv1.ValidatingWebhook{{
			Name: "hold.example.test", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(registrationv1.SideEffectClassNone),
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: l.namespace}},
			ClientConfig: registrationv1.WebhookClientConfig{
				URL: &webhook.URL, CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: webhook.Certificate().Raw}),
			},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Delete},
				Rule:       registrationv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"pods"}},
			}},
		}},
	}, metav1.CreateOptions{})
	l.must(err)
	l.await("the webhook is in force", func() bool {
		return l.CoreV1().Pods(l.namespace).Delete(l.t.Context(), "dead-001", metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}) != nil
	})

	proxy := l.through(nil)
	l.podgc(1, "delete", "--reason", "all", "--yes", "-o", "json").wantResults(results{"failed": 1, "removed": 2}).want("^failed .*dead-001: .*under legal hold")
	if sent := len(proxy.Requests(isRemoval)); sent != 3 {
		l.t.Errorf("a refusal was retried: %d requests", sent)
	}
}

func namespaceBeingDeleted(l *lab) {
	l.addEvicted(2)
	l.must(l.CoreV1().Namespaces().Delete(l.t.Context(), l.namespace, metav1.DeleteOptions{}))
	l.await("admission has seen the deletion", func() bool {
		_, err := l.CoreV1().Pods(l.namespace).Create(l.t.Context(), l.pod("probe").Pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err != nil
	})
	l.podgc(1, cleanUp()...).wantResults(results{"failed": 2}).want("its namespace is being deleted")
	l.podgc(0, "delete", "--reason", "all", "--yes")
	l.wantStored(0)
}
