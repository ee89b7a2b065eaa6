package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// listFormat is how kubectl get lays a list of pods out.
type listFormat struct {
	head, separator, tail string
	item                  func(*corev1.Pod) ([]byte, error)
}

func jsonList() listFormat {
	return listFormat{"{\n    \"apiVersion\": \"v1\",\n    \"items\": [\n        ", ",\n        ", "\n    ],\n    \"kind\": \"List\"\n}\n",
		func(pod *corev1.Pod) ([]byte, error) { return json.MarshalIndent(pod, "        ", "    ") }}
}

func yamlList() listFormat {
	return listFormat{"apiVersion: v1\nitems:\n", "", "kind: List\n", func(pod *corev1.Pod) ([]byte, error) { return yaml.Marshal([]*corev1.Pod{pod}) }}
}

func (r *rig) dump(ctx context.Context) error {
	one, err := jsonList().item(asPrinted(r.healthy.pod))
	if err != nil {
		return err
	}
	pods := 100_000_000 / len(one)
	list := func(name string, format listFormat, pods int) contender {
		err = errors.Join(err, r.writeDump(name, format, pods))
		return r.podgc(pods/evictedEvery+1, "list", "-f", name)
	}
	contenders := []contender{
		list("100MB.json", jsonList(), pods),
		{name: "`jq` picking the Evicted from the same file", lines: pods / evictedEvery, args: []string{"jq", `.items[] | select(.status.reason == "Evicted") | .metadata.name`, "100MB.json"}},
		list("the-same.yaml", yamlList(), pods),
		list("1GB.json", jsonList(), 10*pods),
	}
	if err != nil {
		return err
	}
	return r.compare(ctx, "Read a dump of "+text.Count(pods, "pod"), 3, contenders...)
}

func asPrinted(stored *corev1.Pod) *corev1.Pod {
	pod := *stored
	pod.TypeMeta, pod.ManagedFields = metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}, nil
	return &pod
}

func (r *rig) writeDump(name string, format listFormat, pods int) error {
	file, err := os.Create(filepath.Join(r.dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	out, lead := bufio.NewWriter(file), format.head
	for i := range pods {
		pod := asPrinted(r.mixed(i).pod)
		pod.Name, pod.UID = podName(i), uuid.NewUUID()
		data, err := format.item(pod)
		if err != nil {
			return err
		}
		_, _ = out.WriteString(lead + string(data)) // Flush reports it.
		lead = format.separator
	}
	_, _ = out.WriteString(format.tail)
	return errors.Join(out.Flush(), file.Sync())
}
