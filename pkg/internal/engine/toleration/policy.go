package toleration

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"text/template"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
)

//go:embed policy.yaml.tmpl
var policyTemplate string

// ErrNoPolicyAPI is a server without MutatingAdmissionPolicy.
var ErrNoPolicyAPI = errors.New("this server does not offer MutatingAdmissionPolicy, so the kube-apiserver flags are the way")

// PolicyAPIVersion is the newest version in which the server offers MutatingAdmissionPolicy.
func PolicyAPIVersion(ctx context.Context, client *kube.Client) (string, error) {
	for _, version := range []string{"v1", "v1beta1", "v1alpha1"} {
		apiVersion := "admissionregistration.k8s.io/" + version
		var offered metav1.APIResourceList
		if err := client.Do(ctx, kube.Call{Verb: kube.Get, Path: "/apis/" + apiVersion}, &offered); err != nil && !apierrors.IsNotFound(err) {
			return "", err
		}
		if slices.ContainsFunc(offered.APIResources, func(r metav1.APIResource) bool { return r.Kind == "MutatingAdmissionPolicy" }) {
			return apiVersion, nil
		}
	}
	return "", ErrNoPolicyAPI
}

// WritePolicy writes a policy and its binding that replace the default with the setting.
func (s Setting) WritePolicy(w io.Writer, apiVersion string, current taint.Default) error {
	return template.Must(template.New("policy").Parse(policyTemplate)).Execute(w, struct {
		Setting
		Default                taint.Default
		APIVersion, ProbeLabel string
	}{s, current, apiVersion, probeLabel})
}

// ServerFlags are the kube-apiserver flags that make the setting the default.
func (s Setting) ServerFlags() []string {
	var flags []string
	for _, which := range s.Taints {
		flags = append(flags, fmt.Sprintf("--default-%s-toleration-seconds=%d", which, s.Seconds))
	}
	return flags
}
