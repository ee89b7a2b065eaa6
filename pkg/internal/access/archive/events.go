package archive

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// podEvents lists the events of a namespace, and passes on those of the pods.
func podEvents(
	ctx context.Context, from source.Source, namespace string, pods []*podstate.Summary,
	visit func(*podstate.Summary, *corev1.Event),
) error {
	request := evidence.Request{Kind: evidence.PodEvents, Namespace: namespace}
	if len(pods) == 1 {
		request.Name = pods[0].Name
	}
	byName := map[string][]*podstate.Summary{}
	for _, pod := range pods {
		byName[pod.Name] = append(byName[pod.Name], pod)
	}
	return from.List(ctx, request, func(object metav1.Object) {
		event := object.(*corev1.Event)
		for _, pod := range byName[event.InvolvedObject.Name] {
			if pod.IsAbout(event) {
				visit(pod, event)
			}
		}
	})
}

// saveEvents keeps the events of an earlier archiving too, which the cluster may have dropped since.
func saveEvents(folder string, encoded [][]byte) error {
	if len(encoded) == 0 {
		return nil
	}
	var earlier corev1.EventList
	if data, err := os.ReadFile(filepath.Join(folder, eventsFile)); err == nil {
		_ = json.Unmarshal(data, &earlier) // A damaged file has nothing to keep.
	}
	events, names := make([]corev1.Event, len(encoded)), sets.New[string]()
	for i := range encoded {
		if err := events[i].Unmarshal(encoded[i]); err != nil {
			return err
		}
		names.Insert(events[i].Name)
	}
	dropped := slices.DeleteFunc(earlier.Items, func(e corev1.Event) bool { return names.Has(e.Name) })
	list := corev1.EventList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "EventList"}, Items: append(dropped, events...)}
	return writeJSON(folder, eventsFile, list)
}
