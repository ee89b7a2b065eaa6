package testpod

import (
	"errors"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// Store is the evidence of a cluster that has just these objects, and in which some kinds cannot be read.
func Store(objects []evidence.Object, unread ...evidence.Kind) *evidence.Store {
	listings := map[evidence.Kind]*evidence.Listing{}
	for _, row := range evidence.Table() {
		listings[row.Kind] = &evidence.Listing{}
	}
	for _, object := range objects {
		kind := KindOf(object)
		if pod, isPod := object.(*corev1.Pod); isPod {
			listings[kind].AddPod(pod)
		} else {
			listings[kind].Add(evidence.Keep(object))
		}
	}
	store := evidence.NewStore()
	for kind, listing := range listings {
		store.Put(evidence.Request{Kind: kind}, listing.Finish(nil))
	}
	for _, kind := range unread {
		store.Put(evidence.Request{Kind: kind}, new(evidence.Listing).Finish(errors.New("not allowed")))
	}
	return store
}

// KindOf is the row of the evidence table that holds the object.
func KindOf(object evidence.Object) evidence.Kind {
	if event, isEvent := object.(*corev1.Event); isEvent && event.InvolvedObject.Kind != "Pod" {
		return evidence.OtherEvents
	}
	if config, isConfig := object.(*metav1.PartialObjectMetadata); isConfig {
		return evidence.Kind(config.Kind)
	}
	return evidence.Kind(reflect.TypeOf(object).Elem().Name())
}
