package testcluster

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Kubelet stands in for the part of a kubelet that serves logs.
type Kubelet struct{ *httptest.Server }

// NewKubelet serves on loopback. The request has the path values namespace, pod and container.
func NewKubelet(logs func(*http.Request) string) Kubelet {
	routes := http.NewServeMux()
	routes.HandleFunc("/containerLogs/{namespace}/{pod}/{container}", func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, logs(r))
	})
	server := httptest.NewUnstartedServer(routes)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	return Kubelet{server}
}

// AddNode creates the node with the kubelet's address, which is what the API server dials for logs.
func (c *Cluster) AddNode(ctx context.Context, node *corev1.Node, kubelet Kubelet) error {
	address := kubelet.Listener.Addr().(*net.TCPAddr)
	node.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: address.IP.String()}}
	node.Status.DaemonEndpoints.KubeletEndpoint.Port = int32(address.Port)
	_, err := c.CoreV1().Nodes().Create(ctx, node, metav1.CreateOptions{})
	return err
}
