// Command playground runs the test cluster with the demo's pods until it is interrupted.
package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "playground:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	root, err := os.Getwd()
	if err != nil {
		return err
	}
	cluster, err := testcluster.Start(testcluster.Options{})
	if err != nil {
		return err
	}
	kubeconfig := filepath.Join(root, ".playground", "kubeconfig")
	defer func() { err = errors.Join(err, cluster.Stop(), os.RemoveAll(filepath.Dir(kubeconfig))) }()
	kubelet := testcluster.NewKubelet(logOf)
	defer kubelet.Close()
	if err := errors.Join(load(ctx, cluster, kubelet), testcluster.WriteKubeconfig(kubeconfig, cluster.Config, "shop")); err != nil {
		return err
	}
	fmt.Printf(`The playground is up. In another terminal:

  export KUBECONFIG=%q PATH=%q:%q:"$PATH"
  kubectl podgc list -A --group-by cause
  kubectl podgc evict

Ctrl-C here throws it all away.
`, kubeconfig, filepath.Join(root, "bin"), testcluster.Program(""))

	for kube.Sleep(ctx, time.Second) {
		reapTerminating(ctx, cluster)
	}
	return nil
}

func logOf(r *http.Request) string {
	if strings.HasPrefix(r.PathValue("pod"), "checkout-") {
		return testpod.CheckoutLog
	}
	return "starting\n"
}

func load(ctx context.Context, cluster *testcluster.Cluster, kubelet testcluster.Kubelet) (err error) {
	incident := testpod.NewIncident(time.Now())
	for _, node := range incident.Nodes {
		err = errors.Join(err, cluster.AddNode(ctx, node, kubelet))
	}
	for _, pod := range incident.Pods {
		err = errors.Join(err, cluster.AddNamespace(ctx, pod.Namespace))
	}
	for _, budget := range incident.Budgets {
		err = errors.Join(err, cluster.AddBudget(ctx, budget))
	}
	for _, deployment := range incident.Deployments {
		_, failure := cluster.AppsV1().Deployments(deployment.Namespace).Create(ctx, deployment, metav1.CreateOptions{})
		err = errors.Join(err, failure)
	}
	for _, event := range incident.Events {
		_, failure := cluster.CoreV1().Events(event.Namespace).Create(ctx, event, metav1.CreateOptions{})
		err = errors.Join(err, failure)
	}
	return errors.Join(err, cluster.AddPods(ctx, incident.Pods...))
}

// reapTerminating plays the kubelet's last part. A miss is made up for a second later.
func reapTerminating(ctx context.Context, cluster *testcluster.Cluster) {
	pods, err := cluster.CoreV1().Pods("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return
	}
	for i := range pods.Items {
		if pod := &pods.Items[i]; pod.DeletionTimestamp != nil {
			_ = cluster.Reap(ctx, pod.Namespace, pod.Name)
		}
	}
}
