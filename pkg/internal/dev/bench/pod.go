package main

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// realistic fills a pod out to the size and shape of a typical Deployment's.
func realistic(pod *corev1.Pod) {
	pod.Labels["app.kubernetes.io/name"], pod.Labels["app.kubernetes.io/version"] = "web", "4.18.0"
	pod.Annotations = map[string]string{"prometheus.io/scrape": "true", "checksum/config": strings.Repeat("5e", 32)}
	pod.Spec.Volumes = []corev1.Volume{
		{Name: "config", VolumeSource: corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: "web"}}}},
		{Name: "tls", VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: "web-tls"}}},
	}
	app := &pod.Spec.Containers[0]
	app.Ports = []corev1.ContainerPort{{Name: "http", ContainerPort: 8080}}
	app.VolumeMounts = []corev1.VolumeMount{{Name: "config", MountPath: "/etc/web"}, {Name: "tls", MountPath: "/etc/tls"}}
	size := corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("250m"), corev1.ResourceMemory: resource.MustParse("512Mi")}
	app.Resources = corev1.ResourceRequirements{Requests: size, Limits: size}
	app.ReadinessProbe = &corev1.Probe{ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: "/healthz", Port: intstr.FromString("http")}}}
	app.LivenessProbe = app.ReadinessProbe
	for i := range 8 {
		app.Env = append(app.Env, corev1.EnvVar{Name: fmt.Sprint("SETTING_", i), Value: "a-value-of-usual-length"})
	}
	realisticStatus(pod)
}

func realisticStatus(pod *corev1.Pod) {
	status := &pod.Status
	if len(status.ContainerStatuses) == 0 {
		return
	}
	for _, kind := range []corev1.PodConditionType{corev1.PodReadyToStartContainers, corev1.PodInitialized, corev1.ContainersReady, corev1.PodScheduled} {
		condition := status.Conditions[0]
		condition.Type = kind
		status.Conditions = append(status.Conditions, condition)
	}
	status.ContainerStatuses[0].ContainerID = "containerd://" + strings.Repeat("c0", 32)
	status.ContainerStatuses[0].ImageID = "example.test/app@sha256:" + strings.Repeat("1d", 32)
}

func tokenVolume() corev1.VolumeSource {
	namespace := corev1.DownwardAPIVolumeFile{Path: "namespace", FieldRef: &corev1.ObjectFieldSelector{FieldPath: "metadata.namespace"}}
	return corev1.VolumeSource{Projected: &corev1.ProjectedVolumeSource{Sources: []corev1.VolumeProjection{
		{ServiceAccountToken: &corev1.ServiceAccountTokenProjection{Path: "token"}},
		{ConfigMap: &corev1.ConfigMapProjection{LocalObjectReference: corev1.LocalObjectReference{Name: "kube-root-ca.crt"}}},
		{DownwardAPI: &corev1.DownwardAPIProjection{Items: []corev1.DownwardAPIVolumeFile{namespace}}},
	}}}
}

// eventFields is what the server records of a kubelet's write.
func eventFields() []metav1.ManagedFieldsEntry {
	fields := &metav1.FieldsV1{}
	_ = fields.UnmarshalJSON([]byte(`{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},` +
		`"f:reason":{},"f:source":{"f:component":{},"f:host":{}},"f:type":{}}`))
	return []metav1.ManagedFieldsEntry{{Manager: "kubelet", Operation: "Update", APIVersion: "v1", FieldsType: "FieldsV1", FieldsV1: fields}}
}

func realisticNode(name string) *corev1.Node {
	node := testpod.Node(name)
	node.UID = uuid.NewUUID()
	node.Labels = map[string]string{corev1.LabelHostname: name, corev1.LabelOSStable: "linux", corev1.LabelArchStable: "amd64"}
	node.Status.Allocatable = corev1.ResourceList{
		corev1.ResourceCPU: resource.MustParse("6"), corev1.ResourceMemory: resource.MustParse("32Gi"), corev1.ResourcePods: resource.MustParse("110"),
	}
	for i := range 30 {
		image := fmt.Sprintf("example.test/image-%d@sha256:%s", i, strings.Repeat("1d", 32))
		node.Status.Images = append(node.Status.Images, corev1.ContainerImage{Names: []string{image}})
	}
	return node
}
