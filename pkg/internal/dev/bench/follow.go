package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

const (
	workloads = 3000
	// changesInAnHour is five a second.
	changesInAnHour = 18_000
)

func (r *rig) allHealthy(int) *template { return r.healthy }

// healthyCluster measures a list that finds nothing, and then a watch of the same cluster.
func (r *rig) healthyCluster(ctx context.Context) error {
	if err := r.fill(ctx, usualPods, r.allHealthy); err != nil {
		return err
	}
	for i := range workloads {
		deployment := testpod.Deployment(r.healthy.pod.DeepCopy(), 5)
		deployment.Spec.Template.Spec.Containers[0].Image = fmt.Sprint("example.test/app-", i)
		deployment.Name = fmt.Sprint("web-", i)
		deployment.Namespace = namespaceName(i)
		deployment.Spec.Template.Spec.Volumes = r.healthy.pod.Spec.Volumes
		deployments := r.AppsV1().Deployments(deployment.Namespace)
		created, err := deployments.Create(ctx, deployment, metav1.CreateOptions{})
		if err != nil {
			return err
		}
		created.Status = appsv1.DeploymentStatus{ObservedGeneration: 1, Replicas: 5, UpdatedReplicas: 5, ReadyReplicas: 5}
		if _, err := deployments.UpdateStatus(ctx, created, metav1.UpdateOptions{}); err != nil {
			return err
		}
	}
	both := r.curl(http1, "api/v1/pods?resourceVersion=0", "apis/apps/v1/deployments")
	both.name = "`curl`, discarding the pods and workloads side by side"
	if err := r.compare(ctx, "Scan 15,000 healthy pods and 3,000 workloads", 9, r.podgc(0, "list", "-A"), r.floor(http1), both); err != nil {
		return err
	}
	return r.watch(ctx)
}

// watch rewrites pods in etcd, far faster than an hour, and reads the peak memory after each quarter.
func (r *rig) watch(ctx context.Context) error {
	watching, stop := context.WithCancel(ctx)
	defer stop()
	cmd := exec.CommandContext(watching, r.program, "explain", "-A", "--watch")
	cmd.Env = append(os.Environ(), "KUBECONFIG="+r.kubeconfig)
	if err := cmd.Start(); err != nil {
		return err
	}
	const rounds, quarters = 36, 4
	var peaks []string
	kube.Sleep(ctx, 2*settleTime)
	for round := 1; round <= rounds; round++ {
		if err := r.clone(ctx, usualPods, usualPods*rounds/changesInAnHour, r.allHealthy); err != nil {
			return err
		}
		moment, over := context.WithTimeout(ctx, time.Second)
		if peak := watchMemory(moment, cmd.Process.Pid); round%(rounds/quarters) == 0 {
			peaks = append(peaks, fmt.Sprint(peak/1e6))
		}
		over()
	}
	stop()
	_ = cmd.Wait() // It was killed.
	fmt.Printf("| Watch them through 18,000 changes | `podgc explain -A --watch`, after each quarter | | %s MB | |\n", strings.Join(peaks, ", "))
	return nil
}

// verdict times a rollout whose command does not exist, under the default progress deadline.
func (r *rig) verdict(ctx context.Context) error {
	namespace := namespaceName(0)
	if _, err := r.AppsV1().Deployments(namespace).Create(ctx, testpod.Deployment(testpod.New("web", time.Now()).In(namespace).Pod, 1), metav1.CreateOptions{}); err != nil {
		return err
	}
	err := testcluster.Await(ctx, func() bool {
		pods, err := r.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{})
		return err == nil && len(pods.Items) == 1 && r.SetStatus(ctx, namespace, pods.Items[0].Name, func(pod *corev1.Pod) {
			testpod.From(pod, time.Now()).Waiting("RunContainerError", `exec: "serve": executable file not found in $PATH`, 0)
		}) == nil
	})
	if err != nil {
		return err
	}
	ours, theirs := r.podgc(1, "explain", "deploy/web", "--wait", "-n", namespace), kubectl(1, "rollout", "status", "deploy/web", "-n", namespace)
	ours.exitCode = 3
	theirs.exitCode = 1
	return r.compare(ctx, "Fail a rollout whose command does not exist", 1, ours, theirs)
}
