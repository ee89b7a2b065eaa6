// Package testscene sets up a small cluster in memory, and judges it as explain would.
package testscene

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// Scene is the objects of a cluster. The container app of its first pod has the log.
type Scene struct {
	Pods []testpod.Builder
	// Objects has one object in each line, as YAML. Its namespace is default, unless it names one.
	Objects string
	Log     string
}

// Pod starts a healthy pod of Deployment web.
func Pod(name string) testpod.Builder { return testpod.New(name, testpod.Clock()) }

// Specified lays YAML over the pod's spec.
func Specified(b testpod.Builder, spec string) testpod.Builder {
	if err := yaml.Unmarshal([]byte(spec), &b.Spec); err != nil {
		panic(err)
	}
	return b
}

// Event is a line for Scene.Objects.
func Event(pod, reason, message string) string {
	const format = "{apiVersion: v1, kind: Event, metadata: {name: %s.%s}, involvedObject: {kind: Pod, name: %[1]s}, reason: %[2]s, message: %q}\n"
	return fmt.Sprintf(format, pod, reason, message)
}

// Node is a line for Scene.Objects, with that Ready condition.
func Node(name string, status corev1.ConditionStatus, message string) string {
	const format = "{apiVersion: v1, kind: Node, metadata: {name: %s}, status: {conditions: [{type: Ready, status: %q, message: %q}]}}\n"
	return fmt.Sprintf(format, name, status, message)
}

// Text is a scene as lines of YAML, in which a test can replace words.
type Text struct {
	Documents   []string
	LogPod, Log string
}

// Text writes the scene out.
func (s Scene) Text() Text {
	written := Text{Log: s.Log}
	for _, pod := range slices.Backward(s.Pods) {
		document, _ := json.Marshal(pod.Pod) // A pod always encodes.
		written.Documents = append(written.Documents, string(document))
		written.LogPod = pod.Name
	}
	for object := range strings.Lines(s.Objects) {
		if object = strings.TrimSpace(object); object != "" {
			written.Documents = append(written.Documents, object)
		}
	}
	return written
}

// Map passes each part through the function.
func (x Text) Map(change func(string) string) Text {
	changed := Text{LogPod: x.LogPod, Log: change(x.Log)}
	for _, document := range x.Documents {
		changed.Documents = append(changed.Documents, change(document))
	}
	return changed
}

// Cluster is a scene that has been read.
type Cluster struct {
	logs  evidence.LogPacker
	Store *evidence.Store
	Judge *judge.Judge
	Pods  []*corev1.Pod
	text  Text
}

// Read puts the scene's objects in the default namespace.
func (s Scene) Read(t testing.TB) *Cluster { return s.Text().Read(t, metav1.NamespaceDefault) }

// Read puts the objects that name no namespace in this one.
func (x Text) Read(t testing.TB, namespace string) *Cluster {
	t.Helper()
	c := &Cluster{text: x}
	var objects []evidence.Object
	for _, document := range x.Documents {
		var head metav1.TypeMeta
		if err := yaml.Unmarshal([]byte(document), &head); err != nil {
			t.Fatal(document, err)
		}
		row := evidence.RowOf(evidence.Kind(head.Kind))
		object := row.New()
		if err := yaml.Unmarshal([]byte(document), object); err != nil {
			t.Fatal(document, err)
		}
		if object.GetNamespace() == "" && !row.ClusterScoped {
			object.SetNamespace(namespace)
		}
		if pod, isPod := object.(*corev1.Pod); isPod {
			c.Pods = append(c.Pods, pod)
		}
		objects = append(objects, object)
	}
	// As in files, a kind of which there is no object is unknown.
	var unread []evidence.Kind
	for _, row := range evidence.Table() {
		listed := func(object evidence.Object) bool { return testpod.KindOf(object) == row.Kind }
		if row.Kind != evidence.Pods && !row.Kind.IsEvents() && !slices.ContainsFunc(objects, listed) {
			unread = append(unread, row.Kind)
		}
	}
	c.Store = testpod.Store(objects, unread...)
	c.Store.Deepen(evidence.Depth{Explain: true})
	c.Judge = judge.New(c.Store)
	return c
}

// Match judges one pod, and answers for its log.
func (c *Cluster) Match(pod *corev1.Pod) *podfilter.Match {
	var verdict judge.Verdict
	c.settle(func() { verdict = c.Judge.Pod(pod, testpod.Clock()) })
	return &podfilter.Match{Candidate: podfilter.NewCandidate(pod, verdict, testpod.Clock())}
}

// First judges the scene's first pod.
func (c *Cluster) First() *podfilter.Match {
	return c.Match(c.Pods[slices.IndexFunc(c.Pods, func(pod *corev1.Pod) bool { return pod.Name == c.text.LogPod })])
}

// Problems judges every pod, and joins them.
func (c *Cluster) Problems() (found []*problem.Problem) {
	scan := problem.Scan{Now: testpod.Clock(), SawLivePods: true}
	for _, pod := range c.Pods {
		scan.Pods = append(scan.Pods, c.Match(pod))
	}
	c.settle(func() { found, _ = problem.Find(scan, c.Judge.Tracer, c.Store.View()) })
	return found
}

// settle answers for the logs. Lines that start with a pod's name in brackets are that pod's.
func (c *Cluster) settle(lookups func()) {
	for !c.Store.Final(lookups) {
		for _, question := range c.Store.TakeQuestions().Logs {
			if lines, named := linesOf(c.text.Log, question.Pod.Name); named {
				c.logs.Fill(question.Answer, []byte(strings.Join(lines, "\n")))
			} else if question.Pod.Name == c.text.LogPod && c.text.Log != "" {
				c.logs.Fill(question.Answer, []byte(c.text.Log))
			}
		}
	}
}

func linesOf(log, pod string) (lines []string, named bool) {
	for line := range strings.SplitSeq(log, "\n") {
		if own, isOwn := strings.CutPrefix(line, "["+pod+"] "); isOwn {
			lines = append(lines, own)
		}
	}
	return lines, len(lines) > 0
}
