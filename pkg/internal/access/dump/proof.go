package dump

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// part is the objects of one kind in one namespace. The namespace is empty for a kind that has none.
type part struct {
	kind      evidence.Kind
	namespace string
}

// proof knows of which parts the files have every object. Only such a part shows that something is absent.
type proof struct {
	// listed were in a list or a stream, and broken in one that has more pages or that its collector could not read.
	listed, broken sets.Set[part]
}

func newProof() proof { return proof{sets.New[part](), sets.New[part]()} }

// complete takes an empty namespace for all of them, of which any one counts.
func (p proof) complete(kind evidence.Kind, namespace string) bool {
	covers := func(other part) bool { return other.kind == kind && (namespace == "" || other.namespace == namespace) }
	if p.broken.Has(part{kind, ""}) {
		return false
	}
	if namespace != "" {
		return p.listed.Has(part{kind, namespace}) && !p.broken.Has(part{kind, namespace})
	}
	return slices.ContainsFunc(p.listed.UnsortedList(), covers) && !slices.ContainsFunc(p.broken.UnsortedList(), covers)
}

// contents is what one file has held.
type contents struct {
	parts   sets.Set[part]
	objects int
	// lists has the kind of each list's items, which is empty for a mixed list, and whether more pages follow.
	lists map[evidence.Kind]bool
}

// take notes what the file proves. One lone object proves nothing of the others.
func (p proof) take(file contents, m member, rows map[schema.GroupKind]evidence.Row) {
	if len(file.lists) == 0 && file.objects < 2 {
		return
	}
	// An empty list does not say where it was taken, so its path and the objects beside it must.
	places := sets.New(pathWords(m.path)...)
	for held := range file.parts {
		places.Insert(held.namespace)
	}
	for _, row := range rows {
		if _, listed := file.lists[row.Kind]; !listed || file.holds(row.Kind) {
			continue
		}
		if row.ClusterScoped {
			file.parts.Insert(part{row.Kind, ""})
			continue
		}
		for namespace := range places {
			file.parts.Insert(part{row.Kind, namespace})
		}
	}
	for held := range file.parts {
		if file.lists[held.kind] || file.lists[""] {
			p.broken.Insert(held)
		} else {
			p.listed.Insert(held)
		}
	}
}

func (c contents) holds(kind evidence.Kind) bool {
	return slices.ContainsFunc(c.parts.UnsortedList(), func(held part) bool { return held.kind == kind })
}

// pathWords are the folders of a path, and its file's name without the extensions.
func pathWords(name string) []string {
	words := strings.Split(name, "/")
	words[len(words)-1], _, _ = strings.Cut(words[len(words)-1], ".")
	return words
}

// Objects lists what the files hold for the request, and reports whether that is all there was.
func (d *Dump) Objects(request evidence.Request) (found []metav1.Object, complete bool) {
	kind, name := cmp.Or(evidence.RowOf(request.Kind).PartOf, request.Kind), request.Name
	if kind.IsEvents() {
		name = ""
	}
	namespaces := []string{request.Namespace}
	if request.Namespace == "" {
		namespaces = slices.Sorted(maps.Keys(d.objects[kind]))
	} else if kind.IsCustom() {
		namespaces = append(namespaces, "")
	}
	for _, namespace := range namespaces {
		if collection := d.objects[kind][namespace]; collection != nil {
			found = append(found, collection.matching("", name)...)
		}
	}
	found = slices.DeleteFunc(found, func(object metav1.Object) bool {
		if request.Kind == evidence.BareReplicaSets {
			return object.GetLabels()[appsv1.DefaultDeploymentUniqueLabelKey] != ""
		}
		event, isEvent := object.(*corev1.Event)
		return isEvent && !asksFor(request, event)
	})
	return found, d.proof.complete(kind, request.Namespace)
}

func asksFor(request evidence.Request, event *corev1.Event) bool {
	about := &event.InvolvedObject
	aboutPod := about.Kind == string(podstate.Pod)
	return aboutPod == (request.Kind == evidence.PodEvents) && (request.Name == "" || about.Name == request.Name)
}

// HasAllPods reports whether the files have a whole list of the namespace's pods.
func (d *Dump) HasAllPods(namespace string) bool { return d.proof.complete(evidence.Pods, namespace) }

// HasPods reports whether the files hold any pod.
func (d *Dump) HasPods() bool { return len(d.pods.entries) > 0 }

// Mentions reports whether the files hold the namespace, or any object in it.
func (d *Dump) Mentions(namespace string) bool {
	for _, byNamespace := range d.objects {
		if byNamespace[namespace] != nil {
			return true
		}
	}
	named, _ := d.Objects(evidence.Request{Kind: evidence.Namespaces, Name: namespace})
	return len(named) > 0 || len(d.pods.matching(namespace, "")) > 0
}

// HasWorkloads reports whether the files hold any workload, or a list of them that is empty.
func (d *Dump) HasWorkloads() bool {
	return slices.ContainsFunc(evidence.Table(), func(row evidence.Row) bool {
		return row.Kind.IsWorkload() && (len(d.objects[row.Kind]) > 0 || d.proof.complete(row.Kind, ""))
	})
}
