package testcluster

import (
	"context"
	"maps"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
)

// AddNamespace creates the namespace unless it exists.
func (c *Cluster) AddNamespace(ctx context.Context, name string) error {
	_, err := c.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// AddPods creates the pods with their status, and updates each to what the server stored.
func (c *Cluster) AddPods(ctx context.Context, pods ...*corev1.Pod) error {
	var workers errgroup.Group
	workers.SetLimit(16)
	for _, pod := range pods {
		workers.Go(func() error {
			pod.UID, pod.ResourceVersion = "", ""
			created, err := c.CoreV1().Pods(pod.Namespace).Create(ctx, pod, metav1.CreateOptions{})
			if err != nil {
				return err
			}
			pod.Status.QOSClass = created.Status.QOSClass
			created.Status = pod.Status
			stored, err := c.CoreV1().Pods(pod.Namespace).UpdateStatus(ctx, created, metav1.UpdateOptions{})
			if err == nil {
				*pod = *stored
			}
			return err
		})
	}
	return workers.Wait()
}

// SetStatus changes a stored pod's status, as its kubelet would.
func (c *Cluster) SetStatus(ctx context.Context, namespace, name string, change func(*corev1.Pod)) error {
	pods := c.CoreV1().Pods(namespace)
	return retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		pod, err := pods.Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		change(pod)
		_, err = pods.UpdateStatus(ctx, pod, metav1.UpdateOptions{})
		return err
	})
}

// Reap ends a pod at once, as its kubelet would once the containers have stopped.
func (c *Cluster) Reap(ctx context.Context, namespace, name string) error {
	return c.CoreV1().Pods(namespace).Delete(ctx, name, *metav1.NewDeleteOptions(0))
}

// AddBudget creates the budget with its status, and updates it to what the server stored.
func (c *Cluster) AddBudget(ctx context.Context, budget *policyv1.PodDisruptionBudget) error {
	budgets := c.PolicyV1().PodDisruptionBudgets(budget.Namespace)
	created, err := budgets.Create(ctx, budget, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	created.Status = budget.Status
	stored, err := budgets.UpdateStatus(ctx, created, metav1.UpdateOptions{})
	if err == nil {
		*budget = *stored
	}
	return err
}

// AwaitCache returns once the server's watch cache has every write to the namespace's pods so far.
func (c *Cluster) AwaitCache(ctx context.Context, namespace string) error {
	versions := func(from string) map[string]string {
		found := map[string]string{}
		if list, err := c.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{ResourceVersion: from}); err == nil {
			for i := range list.Items {
				found[string(list.Items[i].UID)] = list.Items[i].ResourceVersion
			}
		}
		return found
	}
	return Await(ctx, func() bool { return maps.Equal(versions(""), versions("0")) })
}
