package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

const (
	usualPods = 15_000
	// evictedEvery makes one pod in twelve Evicted.
	evictedEvery = 12
	roundTrip    = 30 * time.Millisecond
)

func (r *rig) mixed(i int) *template {
	if i%evictedEvery == 0 {
		return r.evicted
	}
	return r.healthy
}

type curlProtocol string

// podgc reads large lists over HTTP/1.1, so curl's default of HTTP/2 alone would flatter it.
const (
	http1 curlProtocol = "--http1.1"
	http2 curlProtocol = "--http2"
)

// floor is the least that any client must do: fetch the cached protobuf list.
func (r *rig) floor(protocol curlProtocol) contender {
	return contender{name: "`curl " + string(protocol) + "`, discarding the list", args: []string{
		"curl", string(protocol), "--silent", "--fail", "--noproxy", "*", "--output", os.DevNull, "--header", "Accept: application/vnd.kubernetes.protobuf",
		"--cacert", filepath.Join(r.dir, "ca"), "--cert", filepath.Join(r.dir, "cert"), "--key", filepath.Join(r.dir, "key"),
		r.Config.Host + "api/v1/pods?resourceVersion=0",
	}}
}

func (r *rig) scan(ctx context.Context) error {
	if err := r.fill(ctx, usualPods, r.mixed); err != nil {
		return err
	}
	const found = usualPods / evictedEvery
	return r.compare(ctx, "Scan 15,000 pods, 1,250 found", 7,
		r.podgc(found+1, "list", "-A"), r.floor(http1), r.floor(http2),
		r.podgc(found+1, "list", "-A", "--chunk-size=500"), kubectl(usualPods+1, "get", "pods", "-A"))
}

func (r *rig) large(ctx context.Context) error {
	if err := r.fill(ctx, 10*usualPods, r.mixed); err != nil {
		return err
	}
	return r.compare(ctx, "Scan 150,000 pods, 12,500 found", 3, r.podgc(10*usualPods/evictedEvery+1, "list", "-A"), r.floor(http1), r.floor(http2))
}

func (r *rig) print(ctx context.Context) error {
	const rows = 100_000
	if err := r.fill(ctx, rows, func(int) *template { return r.small }); err != nil {
		return err
	}
	return r.compare(ctx, "List 100,000 small dead pods", 3, r.podgc(rows, "list", "-A", "-o", "name"), r.podgc(rows+1, "list", "-A"))
}

func (r *rig) remove(ctx context.Context) error {
	if err := r.fill(ctx, usualPods, r.mixed); err != nil {
		return err
	}
	far := rest.CopyConfig(r.Config)
	var err error
	if far.Host, err = delayed(ctx, r.Config.Host, roundTrip); err != nil {
		return err
	}
	if err := testcluster.WriteKubeconfig(r.kubeconfig, far, ""); err != nil {
		return err
	}
	const dead = usualPods / evictedEvery
	evicted := func(want int) error {
		return testcluster.Await(ctx, func() bool {
			list, err := r.CoreV1().Pods("").List(ctx, metav1.ListOptions{ResourceVersion: "0", FieldSelector: "status.phase=Failed"})
			return err == nil && len(list.Items) == want
		})
	}
	contenders := []contender{
		r.podgc(dead, "delete", "-A", "--reason=Evicted", "--yes"),
		r.podgc(dead, "evict", "-A", "--reason=Evicted", "--yes"),
		kubectl(dead, "delete", "pods", "-A", "--field-selector=status.phase=Failed", "--wait=false"),
	}
	for i := range contenders {
		contenders[i].after = func() error {
			return errors.Join(evicted(0), r.clone(ctx, usualPods, evictedEvery, r.mixed), evicted(dead))
		}
	}
	return r.compare(ctx, "Remove 1,250 of 15,000 over a 30 ms round trip", 3, contenders...)
}

func (r *rig) dump(ctx context.Context) error {
	var contenders []contender
	for _, megabytes := range []int{100, 25} {
		path := filepath.Join(r.dir, fmt.Sprint(megabytes, "MB.json"))
		found, err := r.writeDump(path, megabytes<<20)
		if err != nil {
			return err
		}
		contenders = append(contenders, r.podgc(found+1, "list", "-f", filepath.Base(path)))
		if megabytes == 100 {
			contenders = append(contenders, contender{name: "`jq` picking the Evicted from the same file", lines: found,
				args: []string{"jq", `.items[] | select(.status.reason == "Evicted") | .metadata.name`, path}})
		}
	}
	return r.compare(ctx, "Read a dump", 3, contenders...)
}

// writeDump writes what kubectl get -o json would, and returns how many of the pods are Evicted.
func (r *rig) writeDump(path string, size int) (evicted int, err error) {
	file, err := os.Create(path)
	if err != nil {
		return 0, err
	}
	out, separator := bufio.NewWriter(file), `{"apiVersion": "v1", "kind": "List", "items": [`
	for i, written := 0, 0; written < size; i++ {
		pod := *r.mixed(i).pod
		pod.TypeMeta, pod.ManagedFields, pod.Name = metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}, nil, podName(i)
		data, err := json.MarshalIndent(pod, "        ", "    ")
		if err != nil {
			return 0, err
		}
		n, _ := fmt.Fprintf(out, "%s\n%s", separator, data) // Flush reports it
		separator, written = ",", written+n
		if pod.Status.Phase == corev1.PodFailed {
			evicted++
		}
	}
	_, _ = out.WriteString("]}\n")
	return evicted, errors.Join(out.Flush(), file.Close())
}
