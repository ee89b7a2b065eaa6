package toleration

import (
	"context"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
)

const (

	// probeLabel marks a probe that podgc's own admission policy must let pass unchanged.
	probeLabel      = "podgc/probe"
	optionalTimeout = 10 * time.Second
)

// Probe says where and how to measure the default. Its Client is nil for files.
type Probe struct {
	Client    *kube.Client
	Namespace string
	// BeforePolicy asks for the server's own default, without the policy that podgc prints.
	BeforePolicy bool
}

// FindDefault creates a pod in a dry run and reads the answer. Failing that, it takes the value
// that most of the given pods have.
func FindDefault(ctx context.Context, probe Probe, pods []*corev1.Pod) taint.Default {
	if probe.Client != nil {
		ctx, cancel := context.WithTimeout(ctx, optionalTimeout)
		defer cancel()
		var answer corev1.Pod
		call := kube.Call{Verb: kube.Create, Resource: "pods", Namespace: probe.Namespace, Query: dryRunQuery(true), Body: probe.pod()}
		if probe.Client.Once(ctx, call, &answer) == nil {
			return taint.Default{PerTaint: taint.SecondsOf(answer.Spec.Tolerations), Basis: taint.Measured}
		}
	}
	return taint.InferDefault(pods)
}

// pod passes Pod Security "restricted". Its image does not exist and no scheduler has its name,
// so it could not run even if a gateway dropped the dry run.
func (p Probe) pod() *corev1.Pod {
	pod := &corev1.Pod{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{GenerateName: "podgc-probe-"},
		Spec: corev1.PodSpec{SchedulerName: "podgc-probe", Containers: []corev1.Container{{
			Name: "probe", Image: "podgc.invalid/probe:1",
			SecurityContext: &corev1.SecurityContext{
				RunAsNonRoot:             new(true),
				AllowPrivilegeEscalation: new(false),
				Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
				SeccompProfile:           &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
			},
		}}},
	}
	if p.BeforePolicy {
		pod.Labels = map[string]string{probeLabel: "true"}
	}
	return pod
}

// DeadFlagCarriers names the visible control-plane pods that are started with
// --pod-eviction-timeout. Most clusters show none, or do not let the user look.
func DeadFlagCarriers(ctx context.Context, from source.Source) []string {
	ctx, cancel := context.WithTimeout(ctx, optionalTimeout)
	defer cancel()
	var found flagCarriers
	_, _ = from.Pods(ctx, source.Query{Namespace: metav1.NamespaceSystem, Detail: podcodec.Evidence}, &found)
	return found
}

type flagCarriers []string

func (f *flagCarriers) Reset() { *f = nil }

func (f *flagCarriers) Add(pod *corev1.Pod, _ time.Time) {
	carries := func(c corev1.Container) bool {
		return strings.Contains(strings.Join(slices.Concat(c.Command, c.Args), " "), "--pod-eviction-timeout")
	}
	if slices.ContainsFunc(pod.Spec.Containers, carries) {
		*f = append(*f, podstate.Key(pod))
	}
}
