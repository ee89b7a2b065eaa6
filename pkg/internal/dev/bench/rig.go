package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

const (
	namespaces = 50
	// operationsEach is below etcd's limit for one transaction.
	operationsEach = 120
)

// rig is a control plane that can be filled with pods quickly.
type rig struct {
	*testcluster.Cluster
	// program is podgc, and self this benchmark.
	program, self    string
	dir, kubeconfig  string
	healthy, evicted *template
}

// template is a pod as etcd stores it. A clone swaps its names for others of the same length,
// which keeps the protobuf valid.
type template struct {
	pod    *corev1.Pod
	stored []byte
}

func podName(i int) string       { return fmt.Sprintf("web-7d9f8c5b6-%07d", i) }
func namespaceName(i int) string { return fmt.Sprintf("team-%03d", i%namespaces) }

func etcdKey(i int) []byte { return []byte("/registry/pods/" + namespaceName(i) + "/" + podName(i)) }

func newRig(ctx context.Context, program string, options testcluster.Options) (*rig, error) {
	r := &rig{}
	var err error
	if r.program, err = filepath.Abs(program); err != nil {
		return nil, err
	}
	if r.self, err = os.Executable(); err != nil {
		return nil, err
	}
	if r.Cluster, err = testcluster.Start(options); err != nil {
		return nil, err
	}
	if err := r.prepare(ctx); err != nil {
		return nil, errors.Join(err, r.close())
	}
	return r, nil
}

func (r *rig) close() error { return errors.Join(r.Stop(), os.RemoveAll(r.dir)) }

func (r *rig) prepare(ctx context.Context) (err error) {
	if r.dir, err = os.MkdirTemp("", "podgc-bench-"); err != nil {
		return err
	}
	r.kubeconfig = filepath.Join(r.dir, "kubeconfig")
	err = testcluster.WriteKubeconfig(r.kubeconfig, r.Config, "")
	for name, data := range map[string][]byte{"ca": r.Config.CAData, "cert": r.Config.CertData, "key": r.Config.KeyData} {
		err = errors.Join(err, os.WriteFile(filepath.Join(r.dir, name), data, 0o600))
	}
	for i := range namespaces {
		err = errors.Join(err, r.AddNamespace(ctx, namespaceName(i)))
	}
	base := func() testpod.Builder { return testpod.New(podName(0), time.Now()).In(namespaceName(0)) }
	store := func(b testpod.Builder) *template {
		t, failure := r.store(ctx, b.Pod)
		err = errors.Join(err, failure)
		return t
	}
	r.healthy, r.evicted = store(base().With(realistic)), store(base().Evicted(48*time.Hour).With(realistic))
	if err == nil {
		healthy, _ := json.Marshal(r.healthy.pod)
		evicted, _ := json.Marshal(r.evicted.pod)
		fmt.Fprintf(os.Stderr, "server %s; as JSON a healthy pod is %d bytes, and an Evicted one %d\n", r.Version, len(healthy), len(evicted))
	}
	return err
}

func (r *rig) store(ctx context.Context, pod *corev1.Pod) (*template, error) {
	if err := r.AddPods(ctx, pod); err != nil {
		return nil, err
	}
	answer, err := callEtcd(ctx, r.EtcdURL+"/v3/kv/range", keyValue{Key: etcdKey(0)})
	var found struct {
		KVs []keyValue `json:"kvs"`
	}
	if err = errors.Join(err, json.Unmarshal(answer, &found)); err != nil || len(found.KVs) != 1 {
		return nil, errors.Join(errors.New("the pod is not in etcd"), err)
	}
	return &template{pod, found.KVs[0].Value}, r.Reap(ctx, pod.Namespace, pod.Name)
}

// fill loads the pods while the API server is down, which is much the quicker way into its cache.
func (r *rig) fill(ctx context.Context, pods int, from func(int) *template) error {
	if err := errors.Join(r.StopAPIServer(), r.clone(ctx, pods, 1, from), r.StartAPIServer()); err != nil {
		return err
	}
	return testcluster.Await(ctx, func() bool {
		last, err := r.CoreV1().Pods("").List(ctx, metav1.ListOptions{ResourceVersion: "0", FieldSelector: "metadata.name=" + podName(pods-1)})
		return err == nil && len(last.Items) == 1
	})
}

type keyValue struct {
	Key   []byte `json:"key"`
	Value []byte `json:"value,omitempty"`
}

type operation struct {
	Put keyValue `json:"requestPut"`
}

type transaction struct {
	Operations []operation `json:"success"`
}

func (r *rig) clone(ctx context.Context, pods, step int, from func(int) *template) error {
	var batch transaction
	for i := 0; i < pods; i += step {
		t := from(i)
		value := bytes.ReplaceAll(t.stored, []byte(podName(0)), []byte(podName(i)))
		value = bytes.ReplaceAll(value, []byte(namespaceName(0)), []byte(namespaceName(i)))
		value = bytes.ReplaceAll(value, []byte(t.pod.UID), []byte(uuid.NewUUID()))
		batch.Operations = append(batch.Operations, operation{keyValue{etcdKey(i), value}})
		if len(batch.Operations) == operationsEach || i+step >= pods {
			if _, err := callEtcd(ctx, r.EtcdURL+"/v3/kv/txn", batch); err != nil {
				return err
			}
			batch.Operations = nil
		}
	}
	return nil
}

func callEtcd[B keyValue | transaction](ctx context.Context, url string, body B) ([]byte, error) {
	encoded, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("etcd: %s", answer)
	}
	return answer, err
}
