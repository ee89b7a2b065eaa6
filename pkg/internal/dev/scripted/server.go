// Package scripted is an API server in memory, for tests that need no cluster. It holds pods, and
// a test scripts its faults. What the real server does is proven in package e2e.
package scripted

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
)

// Fault answers in the server's place. It may call serve to let the request take effect.
type Fault func(w http.ResponseWriter, serve http.HandlerFunc) error

// Server is an http.RoundTripper.
type Server struct {
	mutex sync.Mutex
	pods  map[string]*corev1.Pod
	// others are the lists of other resources. One that is not here is forbidden.
	others map[string][]evidence.Object
	// Before, if set, sees each request first. It returns true if it has answered in the server's place.
	Before func(w http.ResponseWriter, r *http.Request) bool
	// Faults meet the removals, one each, in order. A nil one lets its request pass.
	Faults []Fault
	// Removals has the options of each removal that was asked for.
	Removals []metav1.DeleteOptions
	// Latency is how long a removal takes with that many on their way. If it is negative, the
	// removal is throttled.
	Latency  func(inFlight int) time.Duration
	inFlight atomic.Int32
}

// New holds the pods.
func New(pods ...*corev1.Pod) *Server {
	s := &Server{pods: map[string]*corev1.Pod{}, others: map[string][]evidence.Object{}}
	for _, pod := range pods {
		s.Put(pod)
	}
	return s
}

// Put stores a pod, as a new version of any that has its name.
func (s *Server) Put(pod *corev1.Pod) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	pod.ResourceVersion = "1"
	if old := s.pods[pod.Name]; old != nil {
		pod.ResourceVersion += old.ResourceVersion
	}
	s.pods[pod.Name] = pod
}

// Remove takes a pod away, as someone else would.
func (s *Server) Remove(name string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.pods, name)
}

// Cluster connects to the server.
func (s *Server) Cluster() (clusterplan.Cluster, error) {
	flags := genericclioptions.NewConfigFlags(false)
	flags.KubeConfig, flags.APIServer = new(os.DevNull), new("https://scripted.invalid")
	client, err := kube.Connect(flags, kube.Options{Transport: s})
	return clusterplan.Cluster{Client: client, Source: &source.Cluster{Client: client}}, err
}

// RoundTrip implements http.RoundTripper.
func (s *Server) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	w.Header().Set("Content-Type", runtime.ContentTypeJSON)
	_, rest, isPods := strings.Cut(r.URL.Path, "/pods")
	name, subresource, _ := strings.Cut(strings.TrimPrefix(rest, "/"), "/")
	var err error
	switch {
	case s.Before != nil && s.Before(w, r):
	case r.Method == http.MethodDelete || subresource == "eviction":
		err = s.removal(w, r, name)
	case subresource == "log":
		_, _ = io.WriteString(w, "the log of "+name+"\n")
	case !isPods || subresource != "":
		s.readOthers(w, r)
	default:
		s.read(w, name, namespaceOf(r))
	}
	if err != nil {
		return nil, err
	}
	return w.Result(), nil
}

// Refuse answers with the error's Status.
func Refuse(w http.ResponseWriter, refusal *apierrors.StatusError) {
	status := refusal.Status()
	status.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
	w.WriteHeader(int(status.Code))
	_ = json.NewEncoder(w).Encode(status)
}

func (s *Server) read(w http.ResponseWriter, name, namespace string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case name == "":
		list := corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}}
		for _, pod := range s.pods {
			if namespace == "" || pod.Namespace == namespace {
				list.Items = append(list.Items, *pod)
			}
		}
		_ = json.NewEncoder(w).Encode(list)
	case s.pods[name] == nil:
		Refuse(w, apierrors.NewNotFound(corev1.Resource("pods"), name))
	default:
		_ = json.NewEncoder(w).Encode(s.pods[name])
	}
}

func (s *Server) removal(w http.ResponseWriter, r *http.Request, name string) error {
	var body struct {
		metav1.DeleteOptions
		Eviction *metav1.DeleteOptions `json:"deleteOptions"`
	}
	if err := json.NewDecoder(r.Body).Decode(&body); err != nil {
		return err
	}
	options := *cmp.Or(body.Eviction, &body.DeleteOptions)
	defer s.inFlight.Add(-1)
	if inFlight := s.inFlight.Add(1); s.Latency != nil {
		latency := s.Latency(int(inFlight))
		time.Sleep(latency.Abs())
		if latency < 0 {
			Refuse(w, apierrors.NewTooManyRequests("too many requests", 1))
			return nil
		}
	}
	s.mutex.Lock()
	var fault Fault
	if turn := len(s.Removals); turn < len(s.Faults) {
		fault = s.Faults[turn]
	}
	s.Removals = append(s.Removals, options)
	s.mutex.Unlock()
	serve := func(w http.ResponseWriter, _ *http.Request) { s.remove(w, name, options) }
	if fault != nil {
		return fault(w, serve)
	}
	serve(w, r)
	return nil
}

func (s *Server) remove(w http.ResponseWriter, name string, options metav1.DeleteOptions) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	pod := s.pods[name]
	switch {
	case pod == nil:
		Refuse(w, apierrors.NewNotFound(corev1.Resource("pods"), name))
		return
	case *options.Preconditions.UID != pod.UID || *options.Preconditions.ResourceVersion != pod.ResourceVersion:
		Refuse(w, apierrors.NewConflict(corev1.Resource("pods"), name, errors.New("a precondition failed")))
		return
	case len(options.DryRun) > 0:
	case podstate.Finished(pod) && len(pod.Finalizers) == 0:
		delete(s.pods, name)
	default:
		pod.DeletionTimestamp = new(metav1.Now())
	}
	_ = json.NewEncoder(w).Encode(pod)
}
