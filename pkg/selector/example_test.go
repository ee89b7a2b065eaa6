package selector_test

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func ExampleClassify() {
	now := time.Date(2026, time.November, 20, 12, 0, 0, 0, time.UTC)

	// The phase says Running, but the only container died an hour ago.
	pod := &corev1.Pod{Status: corev1.PodStatus{
		Phase: corev1.PodRunning,
		ContainerStatuses: []corev1.ContainerStatus{{
			Name: "app",
			State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
				ExitCode:   255,
				FinishedAt: metav1.NewTime(now.Add(-time.Hour)),
			}},
		}},
	}}

	finding := selector.Classify(pod, now)
	fmt.Println(finding.Reason, "for", now.Sub(finding.Since))
	fmt.Println(finding.Cause)
	fmt.Println("held:", finding.Holds)
	// Output:
	// ContainerError for 1h0m0s
	// app exited 255
	// held: [unmanaged]
}
