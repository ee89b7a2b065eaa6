package kube

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
)

// ForeignAnswerError is a response that did not come from the API server, such as a gateway's login page.
type ForeignAnswerError struct {
	Server string
	// Redirect is the status code of a redirect that was not followed, or 0.
	Redirect int
}

func (e *ForeignAnswerError) Error() string {
	if e.Redirect != 0 {
		return fmt.Sprintf("the answer from %s is not the API server's own: a proxy or gateway redirects the change (%d), "+
			"so it was not made", e.Server, e.Redirect)
	}
	return "the answer from " + e.Server + " is not the API server's own; a proxy or gateway may want you to log in"
}

// decodeAnswer reports whether body is what an API server answers to the call, and fills into.
func decodeAnswer(call Call, body []byte, into runtime.Object) bool {
	if raw, wantsJSON := into.(*runtime.Unknown); wantsJSON {
		raw.Raw = body
		var kind metav1.TypeMeta
		return call.Path != "" || json.Unmarshal(body, &kind) == nil && isKindOf(call, kind.Kind)
	}
	object, kind, err := scheme.Codecs.UniversalDeserializer().Decode(body, nil, nil)
	switch {
	case err != nil:
		return false
	case into == nil:
		if status, isStatus := object.(*metav1.Status); isStatus {
			return status.Status == metav1.StatusSuccess
		}
		named, hasName := object.(metav1.Object)
		return hasName && isKindOf(call, kind.Kind) && (call.Name == "" || named.GetName() == call.Name)
	case reflect.TypeOf(object) != reflect.TypeOf(into):
		return false
	}
	reflect.ValueOf(into).Elem().Set(reflect.ValueOf(object).Elem())
	return true
}

func isKindOf(call Call, kind string) bool {
	return strings.EqualFold(strings.TrimSuffix(kind, "List")+"s", call.Resource)
}
