// Package evidence is what is known of a cluster, and what is not. A rule looks an object up, and
// the lookup both asks for it to be read and notes when it could not be.
package evidence

import (
	"maps"
	"reflect"
	"strings"
	"sync"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// Kind names a row. For most it is the Kubernetes kind.
type Kind string

// The kinds that code names. Any other row is looked up by its Go type.
const (
	Pods       Kind = "Pod"
	Nodes      Kind = "Node"
	Namespaces Kind = "Namespace"
	// Events are two rows, since those of pods are so many that only the ones asked for are kept.
	PodEvents   Kind = "Event"
	OtherEvents Kind = "OtherEvent"
	// BareReplicaSets are those of no Deployment. They are few, where the others are very many.
	BareReplicaSets Kind = "BareReplicaSet"
	// Only the metadata of ConfigMaps and Secrets is read.
	ConfigMaps Kind = "ConfigMap"
	Secrets    Kind = "Secret"
)

// Need says which runs read a kind, and so whether the chart grants it.
type Need int

// The needs.
const (
	// Always is read by every run.
	Always Need = iota
	// ForLivePods is read where live pods are judged.
	ForLivePods
	// ForExplain is read only by explain.
	ForExplain
)

// Object is an API object of any row.
type Object interface {
	metav1.Object
	runtime.Object
	Marshal() ([]byte, error)
	Unmarshal(protobuf []byte) error
}

// Row says how a kind is read, what is kept of it, and which right that takes.
type Row struct {
	Kind Kind
	schema.GroupVersion
	Resource      string
	ClusterScoped bool
	Need          Need
	// Gives completes "With this right you get ..." in the docs.
	Gives string
	New   func() Object
	// PartOf is the row of whose objects this one has some, or empty.
	PartOf Kind
}

// Table has a row for each kind that podgc reads.
func Table() []Row {
	core, apps, batch := corev1.SchemeGroupVersion, appsv1.SchemeGroupVersion, batchv1.SchemeGroupVersion
	const owners = "`podgc/keep` on a pod's owner, what that owner would do, and workloads that lack pods"
	const (
		claims    = "why a claim has no volume"
		admission = "what a new pod would get, and whether it would be admitted"

		webhooks = "which pods serve an admission webhook"
		stale    = "config that has changed, and names near a missing one; only `explain` and a plan read it, and only its metadata"
	)
	events := row[corev1.Event](core, "events", ForLivePods, "exact diagnoses")
	replicaSets := row[appsv1.ReplicaSet](apps, "replicasets", Always, owners)

	return []Row{
		row[corev1.Pod](core, "pods", Always, "everything"),
		row[corev1.Namespace](core, "namespaces", Always,
			"`podgc/keep` and `podgc/ttl` on a namespace, and `namespaceSelector`").ofCluster(),
		events,
		events.part(OtherEvents),
		row[corev1.Node](core, "nodes", ForLivePods, "lost nodes, node pressure and running countdowns").ofCluster(),
		row[appsv1.Deployment](apps, "deployments", Always, owners),
		replicaSets,
		replicaSets.part(BareReplicaSets),
		row[appsv1.StatefulSet](apps, "statefulsets", Always, owners),
		row[appsv1.DaemonSet](apps, "daemonsets", Always, owners),
		row[batchv1.Job](batch, "jobs", Always, owners),
		row[batchv1.CronJob](batch, "cronjobs", Always, owners),
		row[corev1.ReplicationController](core, "replicationcontrollers", Always, owners),
		row[policyv1.PodDisruptionBudget](policyv1.SchemeGroupVersion, "poddisruptionbudgets", ForLivePods,
			"the budget forecast"),
		row[corev1.PersistentVolumeClaim](core, "persistentvolumeclaims", ForLivePods, claims),
		row[corev1.PersistentVolume](core, "persistentvolumes", ForLivePods, claims).ofCluster(),
		row[storagev1.StorageClass](storagev1.SchemeGroupVersion, "storageclasses", ForLivePods, claims).ofCluster(),
		row[corev1.ServiceAccount](core, "serviceaccounts", ForLivePods, admission),
		row[corev1.LimitRange](core, "limitranges", ForLivePods, admission),
		row[corev1.ResourceQuota](core, "resourcequotas", ForLivePods, admission),
		row[corev1.Service](core, "services", ForLivePods, "the workload behind an address or a webhook, and Services that cannot reach their pods"),
		row[admissionv1.MutatingWebhookConfiguration](admissionv1.SchemeGroupVersion, "mutatingwebhookconfigurations",
			ForLivePods, webhooks).ofCluster(),
		row[admissionv1.ValidatingWebhookConfiguration](admissionv1.SchemeGroupVersion, "validatingwebhookconfigurations",
			ForLivePods, webhooks).ofCluster(),
		row[appsv1.ControllerRevision](apps, "controllerrevisions", ForExplain,
			"what a rollout of a StatefulSet or DaemonSet changed; only `explain` reads them"),

		row[networkingv1.Ingress](networkingv1.SchemeGroupVersion, "ingresses", ForExplain,
			"a Service that an Ingress lacks, and `explain ingress/NAME`; only `explain` reads them"),
		row[autoscalingv2.HorizontalPodAutoscaler](autoscalingv2.SchemeGroupVersion, "horizontalpodautoscalers", ForExplain, "`explain hpa/NAME`"),
		row[metav1.PartialObjectMetadata](core, "configmaps", ForExplain, stale).named(ConfigMaps),
		row[metav1.PartialObjectMetadata](core, "secrets", ForExplain, stale).named(Secrets),
	}
}

// sharedTable spares each lookup of a row from building them all.
var sharedTable = sync.OnceValue(Table)

func (r Row) named(kind Kind) Row {
	r.Kind = kind
	return r
}

func (r Row) part(kind Kind) Row {
	r.PartOf = r.Kind
	return r.named(kind)
}

// MetadataOnly reports whether the rest of each object must not even be fetched.
func (k Kind) MetadataOnly() bool { return k == ConfigMaps || k == Secrets }

// DecidesSelection is true of nodes, events, owners and siblings. Any other gap only makes an answer less exact.
func (k Kind) DecidesSelection() bool {
	return k == Nodes || k == Pods || k.IsEvents() || k.IsWorkload()
}

func row[T any, P interface {
	*T
	Object
}](version schema.GroupVersion, resource string, need Need, gives string) Row {
	return Row{
		Kind: KindOf[T](), GroupVersion: version, Resource: resource, Need: need, Gives: gives,
		New: func() Object { return P(new(T)) },
	}
}

func (r Row) ofCluster() Row {
	r.ClusterScoped = true
	return r
}

// KindOf is the row of an API type.
func KindOf[T any]() Kind { return Kind(reflect.TypeFor[T]().Name()) }

// RowOf panics for a kind without a row, so that any test of a new rule shows the row missing.
func RowOf(kind Kind) Row {
	if kind.IsCustom() {
		return customRow(kind)
	}
	for _, r := range sharedTable() {
		if r.Kind == kind {
			return r
		}
	}
	panic("the evidence table has no row for " + string(kind))
}

// IsWorkload reports whether objects of the kind own pods.
func (k Kind) IsWorkload() bool {
	_, builtIn := podstate.LookUp(k)
	return builtIn && k != Pods || k == BareReplicaSets
}

// IsEvents reports whether the kind is either row of events.
func (k Kind) IsEvents() bool { return k == PodEvents || k == OtherEvents }

// Keep cuts an object down to what podgc reads of it. A workload becomes a *workloadstate.Workload.
func Keep(object Object) metav1.Object {
	if config, isConfig := object.(*metav1.PartialObjectMetadata); isConfig {
		return lastChangeOf(config)
	}
	switch object.(type) {
	case *corev1.Service, *corev1.ResourceQuota, *corev1.LimitRange:
		keepLastEdit(object)
	default:
		object.SetManagedFields(nil)
	}
	delete(object.GetAnnotations(), corev1.LastAppliedConfigAnnotation)
	if node, isNode := object.(*corev1.Node); isNode {
		node.Status.Images = nil // These are most of a node's size.
	}
	if custom, isCustom := object.(*Custom); isCustom {
		maps.DeleteFunc(custom.Annotations, func(key, _ string) bool { return !strings.HasPrefix(key, "podgc/") })
	}
	keepOnlyServices(object)
	if workload := workloadstate.Of(object); workload != nil {
		return workload
	}
	return object
}

// Parts lists the rows that have some of this row's objects.
func (r Row) Parts() (kinds []Kind) {
	for _, other := range Table() {
		if other.PartOf == r.Kind {
			kinds = append(kinds, other.Kind)
		}
	}
	return kinds
}

// AsObject turns what Keep has left into an API object again.
func AsObject(kept metav1.Object) Object {
	switch o := kept.(type) {
	case *Config:
		return o.asMetadata()
	case *workloadstate.Workload:
		return o.Object.(Object)
	}
	return kept.(Object)
}
