package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Origin is an object other than a pod or a built-in workload, from which explain has started.
type Origin struct {
	Context string
	cause.Object
	// LeadsTo are the workloads and pods behind it. LookedAt completes "podgc looked for ...".
	LeadsTo  []podstate.Owner
	LookedAt string
	Notes    []string
	// target is the argument that names it.
	target podstate.Owner
}

func (o *Origin) leadTo(owner podstate.Owner) {
	if !slices.Contains(o.LeadsTo, owner) {
		o.LeadsTo = append(o.LeadsTo, owner)
	}
}

// The kinds of origin that are built in.
const (
	ofService    podstate.Kind = "Service"
	ofIngress    podstate.Kind = "Ingress"
	ofClaim      podstate.Kind = "PersistentVolumeClaim"
	ofAutoscaler podstate.Kind = "HorizontalPodAutoscaler"
)

// OriginKind reads kubectl's spellings of those kinds. It is empty for any other word.
func OriginKind(spelling podstate.Kind) podstate.Kind {
	word := strings.ToLower(string(spelling))
	for _, suffix := range []string{".networking.k8s.io", ".autoscaling", ".", ".v1", ".v2"} {
		word = strings.TrimSuffix(word, suffix)
	}
	for kind, spellings := range map[podstate.Kind][]string{
		ofService: {"svc", "service", "services"}, ofIngress: {"ing", "ingress", "ingresses"},
		ofClaim:      {"pvc", "persistentvolumeclaim", "persistentvolumeclaims"},
		ofAutoscaler: {"hpa", "horizontalpodautoscaler", "horizontalpodautoscalers"},
	} {
		if slices.Contains(spellings, word) {
			return kind
		}
	}
	return ""
}

// follower follows origins in one cluster.
type follower struct {
	*gather.Reader
	namespace string
	// pods reads those of the namespace once, with their volumes and owners.
	pods func() ([]*corev1.Pod, error)
}

// followOrigins adds the pods and workloads behind each origin to the scope's names, and the nodes that match to its nodes.
func (r *Report) followOrigins(ctx context.Context, request *Request) error {
	scope := &request.PerCluster.Selection.Scope
	named := scope.Targets
	scope.Targets = slices.Clone(named)
	var failure error
	for _, member := range request.Fleet.Members {
		f := &follower{Reader: gather.New(member.Source), namespace: member.Namespace}
		f.pods = sync.OnceValues(func() ([]*corev1.Pod, error) { return podsOf(ctx, member) })
		for _, target := range named {
			if _, builtIn := podstate.LookUp(target.Kind); builtIn {
				continue
			}
			origins, err := f.follow(ctx, target)
			failure = cmp.Or(failure, err)
			for _, origin := range origins {
				origin.Context = member.Context
				r.Origins = append(r.Origins, origin)
				scope.Targets = append(scope.Targets, slices.DeleteFunc(slices.Clone(origin.LeadsTo), func(owner podstate.Owner) bool {
					return slices.Contains(scope.Targets, owner) || podfilter.SameKind(owner.Kind, target.Kind) && owner.Name == target.Name
				})...)
			}
		}
	}
	// In a fleet, the scan says which clusters do not answer.
	if request.Fleet.Many && len(r.Origins) > 0 {
		return nil
	}
	return failure
}

type podList []*corev1.Pod

func (l *podList) Add(pod *corev1.Pod, _ time.Time) { *l = append(*l, pod) }
func (l *podList) Reset()                           { *l = nil }

func podsOf(ctx context.Context, member fleet.Member) ([]*corev1.Pod, error) {
	var pods podList
	_, err := member.Source.Pods(ctx, source.Query{Namespace: member.Namespace, Detail: podcodec.Evidence}, &pods)
	return pods, err
}

// follow gives an origin for each namespace that has the object. It is empty for one that does not exist.
func (f *follower) follow(ctx context.Context, target podstate.Owner) ([]*Origin, error) {
	switch OriginKind(target.Kind) {
	case ofService:
		return followEach(ctx, f, target, f.service)
	case ofIngress:
		return followEach(ctx, f, target, f.ingress)
	case ofAutoscaler:
		return followEach(ctx, f, target, func(o *Origin, autoscaler *autoscalingv2.HorizontalPodAutoscaler) { f.autoscaler(ctx, o, autoscaler) })
	case ofClaim:
		if _, err := f.pods(); err != nil {
			return nil, err
		}
		return followEach(ctx, f, target, f.claim)
	default:
		return f.custom(ctx, target)
	}
}

func followEach[T any, P interface {
	*T
	metav1.Object
}](ctx context.Context, f *follower, target podstate.Owner, follow func(*Origin, P)) (origins []*Origin, err error) {
	objects, err := source.List[T](ctx, f.From, f.namespace, target.Name)
	if err != nil && !errors.Is(err, source.ErrNotInFiles) {
		return nil, err
	}
	for _, object := range objects {
		var origin *Origin
		f.Settle(ctx, func() {
			origin = &Origin{Object: cause.Object{Kind: string(evidence.KindOf[T]()), Namespace: P(object).GetNamespace(), Name: target.Name}, target: target}
			follow(origin, object)
		})
		origins = append(origins, origin)
	}
	return origins, nil
}

// nameOf is the name by which a scan finds a family. It knows a Rollout's pods only by their ReplicaSet.
func nameOf(family *evidence.Family) podstate.Owner {
	if family.Owner.Kind == podstate.Rollout {
		return family.Controller
	}
	return family.Owner
}

func (f *follower) service(o *Origin, service *corev1.Service) {
	groups, workloads, notes := cause.NewTracer().BehindService(service, f.View())
	for _, group := range groups {
		o.leadTo(nameOf(group.Family))
	}
	for _, w := range workloads {
		if w.Kind != podstate.ReplicaSet && w.Kind != podstate.Job || ptr.Deref(w.Replicas, 0) > 0 {
			o.leadTo(w.AsOwner())
		}
	}
	o.Notes = append(o.Notes, notes...)
	o.LookedAt = "pods and workloads with the labels " + labels.FormatLabels(service.Spec.Selector)
	if len(service.Spec.Selector) == 0 || service.Spec.Type == corev1.ServiceTypeExternalName {
		o.LookedAt = "its selector, and it has none"
	}
}

func (f *follower) ingress(o *Origin, ingress *networkingv1.Ingress) {
	var names []string
	for _, backend := range cause.BackendsOf(ingress) {
		name := backend.Name
		service, presence := evidence.Get[corev1.Service](f.View(), o.Namespace, name)
		if service != nil && lacksPort(service, backend.Port) {
			port := cmp.Or(backend.Port.Name, strconv.Itoa(int(backend.Port.Number)))
			o.Notes = append(o.Notes, "It sends to port "+port+" of Service "+name+", which has no such port.")
		}
		if slices.Contains(names, name) {
			continue
		}
		names = append(names, name)
		if service != nil {
			f.service(o, service)
			continue
		}
		if presence == evidence.Absent {
			o.Notes = append(o.Notes, "It sends to Service "+name+", which does not exist.")
		} else {
			o.Notes = append(o.Notes, "It sends to Service "+name+", which could not be read.")
		}
		families, _ := f.View().Families(o.Namespace)
		for _, family := range families {
			if family.Owner.Name == name {
				o.leadTo(nameOf(family))
			}
		}
	}
	o.LookedAt = "the pods behind its Services: " + cmp.Or(text.Some(names, 5), "it names none")
}

func lacksPort(service *corev1.Service, wanted networkingv1.ServiceBackendPort) bool {
	return len(service.Spec.Ports) > 0 && !slices.ContainsFunc(service.Spec.Ports, func(port corev1.ServicePort) bool {
		return port.Port == wanted.Number || wanted.Name != "" && port.Name == wanted.Name
	})
}

func (f *follower) autoscaler(ctx context.Context, o *Origin, autoscaler *autoscalingv2.HorizontalPodAutoscaler) {
	ref := autoscaler.Spec.ScaleTargetRef
	scaled := podstate.OwnerFor(&metav1.OwnerReference{APIVersion: ref.APIVersion, Kind: ref.Kind, Name: ref.Name})
	o.LookedAt = "the pods of " + scaled.String() + ", which it scales"
	if _, builtIn := podstate.LookUp(scaled.Kind); !builtIn {
		behind, _ := f.custom(ctx, scaled)
		for _, origin := range behind {
			o.LeadsTo = append(o.LeadsTo, origin.LeadsTo...)
		}
	} else if _, presence := f.View().Workload(o.Namespace, scaled); presence == evidence.Absent {
		o.Notes = append(o.Notes, scaled.String()+" does not exist.")
	} else {
		o.leadTo(scaled)
	}
	for _, condition := range autoscaler.Status.Conditions {
		if (condition.Status == corev1.ConditionTrue) == (condition.Type == autoscalingv2.ScalingLimited) {
			o.Notes = append(o.Notes, text.Sentence(fmt.Sprintf("%s is %s: %s", condition.Type, condition.Status, text.OneLine(condition.Message, 240))))
		}
	}
}

func (f *follower) claim(o *Origin, claim *corev1.PersistentVolumeClaim) {
	o.LookedAt = "pods and workloads that mount it"
	pods, _ := f.pods()
	for _, pod := range pods {
		if pod.Namespace != o.Namespace || !slices.Contains(podstate.Claims(pod), claim.Name) {
			continue
		}
		// The other pods of a StatefulSet have claims of their own.
		if owner := podstate.OwnerOf(pod); owner.Kind == "" || strings.Contains(claim.Name, pod.Name) {
			o.leadTo(podstate.Owner{Kind: podstate.Pod, Name: pod.Name})
		} else {
			o.leadTo(owner)
		}
	}
	for _, w := range f.View().Templates(o.Namespace).All {
		isCurrent := w.Kind != podstate.ReplicaSet && w.Kind != podstate.Job
		if isCurrent && slices.Contains(podstate.LastingClaims(&corev1.Pod{Spec: w.Template().Spec}), claim.Name) {
			o.leadTo(w.AsOwner())
		}
	}
	if claim.Status.Phase != corev1.ClaimBound && claim.Status.Phase != "" {
		o.Notes = append(o.Notes, "It is "+string(claim.Status.Phase)+".")
	}
}

// custom finds all that a custom resource owns, through any chain. One that cannot be read exists if something names it as an owner.
func (f *follower) custom(ctx context.Context, target podstate.Owner) (origins []*Origin, err error) {
	kind, _, _ := f.From.CustomKind(ctx, string(target.Kind))
	pods, err := f.pods()
	if err != nil {
		return nil, err
	}
	f.Settle(ctx, func() {
		origin := &Origin{Object: cause.Object{Namespace: f.namespace, Name: target.Name}, target: target, LookedAt: "pods and workloads that it owns"}
		view := f.Optional()
		note := func(object metav1.Object, leadsTo podstate.Owner) {
			for _, link := range view.OwnersOf(object) {
				sameKind := link.CustomKind == kind && kind != "" || podfilter.SameKind(link.Kind, target.Kind) || podfilter.SameKind(link.Kind.Base(), target.Kind)
				if sameKind && link.Name == target.Name {
					origin.Kind = string(link.Kind)
					origin.Namespace = object.GetNamespace()
					origin.leadTo(leadsTo)
				}
			}
		}
		for _, pod := range pods {
			note(pod, podstate.OwnerOf(pod))
		}
		for _, w := range view.Templates(f.namespace).All {
			if w.Kind != podstate.ReplicaSet && workloadstate.OperatorOf(w).Kind != podstate.CronJob || ptr.Deref(w.Replicas, 0) > 0 {
				note(w, w.AsOwner())
			}
		}
		if object := findCustom(view, kind, origin.Namespace, target.Name); object != nil {
			origin.Kind = cmp.Or(origin.Kind, object.Kind)
			origin.Namespace = cmp.Or(object.Namespace, origin.Namespace)
			if complaint := object.Complaint(); complaint != "" {
				origin.Notes = []string{text.Sentence("It says that " + text.OneLine(complaint, 240))}
			}
		}
		if origins = nil; origin.Kind != "" {
			origins = []*Origin{origin}
		}
	})
	return origins, nil
}

// findCustom takes an empty namespace for any. It is nil for an empty kind.
func findCustom(view *evidence.View, kind evidence.Kind, namespace, name string) *evidence.Custom {
	if kind == "" {
		return nil
	}
	if object, _ := view.Custom(kind, namespace, name); object != nil || namespace != "" {
		return object
	}
	all := view.Customs(kind)
	if i := slices.IndexFunc(all, func(object *evidence.Custom) bool { return object.Name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// nodesMatching names the nodes of the fleet that have the labels.
func nodesMatching(ctx context.Context, of fleet.Fleet, wanted labels.Selector) (names []string, err error) {
	for _, member := range of.Members {
		nodes, readErr := source.List[corev1.Node](ctx, member.Source, "", "")
		if len(nodes) == 0 {
			err = cmp.Or(err, readErr)
		}
		for _, node := range nodes {
			if wanted.Matches(labels.Set(node.Labels)) {
				names = append(names, node.Name)
			}
		}
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("the node selector needs the labels of nodes, which cannot be read: %w", err)
	case len(names) == 0:
		return nil, fmt.Errorf("no node has the labels %s", wanted)
	}
	return names, nil
}
