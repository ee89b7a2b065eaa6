package main

import (
	"cmp"
	"context"
	"fmt"
	"os"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const (
	// bareCommand is the argument with which this program acts as the bare client.
	bareCommand = "bare-client"
	bareAtOnce  = 128
)

// bareClient is the floor for a removal. It knows the pods' names, so it reads nothing.
func (r *rig) bareClient(lines int) contender {
	name := fmt.Sprintf("a bare client that only sends the evictions, %d at a time", bareAtOnce)
	return contender{name: name, args: []string{r.self, bareCommand}, lines: lines}
}

func evictBlindly(ctx context.Context) error {
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	if err != nil {
		return err
	}
	config.QPS = -1
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return err
	}
	errs, workers := make([]error, usualPods), parallel.Limited(bareAtOnce)
	for i := 0; i < usualPods; i += evictedEvery {
		workers.Go(func() {
			eviction := &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Namespace: namespaceName(i), Name: podName(i)}}
			errs[i] = client.CoreV1().Pods(eviction.Namespace).EvictV1(ctx, eviction)
			fmt.Println(eviction.Name)
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}
