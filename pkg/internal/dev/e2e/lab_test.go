package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// lab is one test's namespace in a cluster, and the way that its commands connect.
type lab struct {
	*testcluster.Cluster
	t          *testing.T
	namespace  string
	kubeconfig string
}

func newLab(t *testing.T, cluster *testcluster.Cluster) *lab {
	t.Helper()
	name := regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(filepath.Base(t.Name())), "-")
	l := &lab{Cluster: cluster, t: t, namespace: strings.Trim(name[:min(len(name), 60)], "-")}
	l.must(cluster.AddNamespace(t.Context(), l.namespace))
	l.connect(cluster.Config)
	return l
}

// runLabs runs the cases side by side, each in its own namespace of the cluster.
func runLabs(t *testing.T, cluster *testcluster.Cluster, cases map[string]func(*lab)) {
	for name, run := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run(newLab(t, cluster))
		})
	}
}

func (l *lab) must(err error) {
	l.t.Helper()
	testcluster.Must(l.t, err)
}

func (l *lab) await(what string, done func() bool) {
	l.t.Helper()
	if err := testcluster.Await(l.t.Context(), done); err != nil {
		l.t.Fatalf("waiting until %s: %v", what, err)
	}
}

func (l *lab) connect(config *rest.Config) {
	l.kubeconfig = filepath.Join(l.t.TempDir(), "kubeconfig")
	l.must(testcluster.WriteKubeconfig(l.kubeconfig, config, l.namespace))
}

// through sends later commands through a proxy.
func (l *lab) through(fault testcluster.Fault) *testcluster.Proxy {
	proxy := l.NewProxy(l.t, fault)
	l.connect(proxy.Config)
	return proxy
}

func (l *lab) pod(name string) testpod.Builder { return testpod.New(name, time.Now()).In(l.namespace) }

func (l *lab) add(builders ...testpod.Builder) {
	l.t.Helper()
	pods := make([]*corev1.Pod, len(builders))
	for i, b := range builders {
		pods[i] = b.Pod
	}
	l.must(l.AddPods(l.t.Context(), pods...))
}

func (l *lab) addEvicted(n int) {
	l.t.Helper()
	pods := make([]testpod.Builder, n)
	for i := range pods {
		pods[i] = l.pod(fmt.Sprintf("dead-%03d", i)).Evicted(time.Hour)
	}
	l.add(pods...)
}

func (l *lab) become(name string, state func(testpod.Builder) testpod.Builder) {
	l.t.Helper()
	l.must(l.SetStatus(l.t.Context(), l.namespace, name, func(pod *corev1.Pod) { state(testpod.From(pod, time.Now())) }))
}

func crashLooping(b testpod.Builder) testpod.Builder { return b.CrashLooping(20) }

// stored is the namespace's pods by name.
func (l *lab) stored() map[string]*corev1.Pod {
	l.t.Helper()
	list, err := l.CoreV1().Pods(l.namespace).List(l.t.Context(), metav1.ListOptions{})
	l.must(err)
	pods := map[string]*corev1.Pod{}
	for i := range list.Items {
		pods[list.Items[i].Name] = &list.Items[i]
	}
	return pods
}

func (l *lab) wantStored(n int) {
	l.t.Helper()
	if left := len(l.stored()); left != n {
		l.t.Fatalf("%d pods are left, want %d", left, n)
	}
}
