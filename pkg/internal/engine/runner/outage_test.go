package runner_test

import (
	"fmt"
	"net/http"
	"path"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
)

// outage has crashing pods in the first namespaces, and a healthy one in each of the others.
func outage(troubled, namespaces int) *scripted.Server {
	const podsInEach = 10
	server := scripted.New()
	var all []evidence.Object
	for i := range namespaces {
		name := fmt.Sprint("team-", i)
		all = append(all, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
		server.Put(pod("fine-" + name).In(name).Pod)
		for j := 0; i < troubled && j < podsInEach; j++ {
			server.Put(pod(fmt.Sprint(name, "-", j)).In(name).CrashLooping(20).Pod)
		}
	}
	server.Set("namespaces", all...)
	server.Set("events")
	return server
}

func TestTheEventsOfAnOutageAreReadInFewLists(t *testing.T) {
	const troubled = 30
	lists := func(namespaces int, stalls bool, least, most int) func(*testing.T) {
		return func(t *testing.T) {
			server := outage(troubled, namespaces)
			var mutex sync.Mutex
			paths := sets.New[string]()
			server.Before = func(w http.ResponseWriter, r *http.Request) bool {
				if path.Base(r.URL.Path) != "events" {
					return false
				}
				mutex.Lock()
				paths.Insert(r.URL.Path)
				mutex.Unlock()
				if stalls {
					<-r.Context().Done()
					w.WriteHeader(http.StatusGatewayTimeout)
				}
				return stalls
			}
			report, err := runner.List(t.Context(), requestOf([]*podfilter.Rule{{}}, member(t, server, "", "")), observe.Silent{})
			must(t, err)
			if len(paths) < least || len(paths) > most {
				t.Errorf("it read %v, want %d to %d lists", sets.List(paths), least, most)
			}
			if found := len(report.Plans[0].Selected); found != 10*troubled {
				t.Errorf("it found %d pods", found)
			}
		}
	}
	inBubble(t, map[string]func(*testing.T){
		"one for each namespace with trouble": lists(50, false, troubled, troubled),
		"one for a cluster with many":         lists(101, false, 1, 1),
		"no more once they have stalled":      lists(50, true, 1, 8),
	})
}
