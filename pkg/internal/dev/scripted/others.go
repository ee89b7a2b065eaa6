package scripted

import (
	"encoding/json"
	"errors"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// Set replaces the objects of a resource such as "nodes", and allows reading it.
func (s *Server) Set(resource string, objects ...evidence.Object) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.others[resource] = append([]evidence.Object{}, objects...)
}

// Left lists by name the pods that are there and not being deleted.
func (s *Server) Left() (names []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for name, pod := range s.pods {
		if pod.DeletionTimestamp == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

var inNamespace = regexp.MustCompile(`/namespaces/([^/]+)/`)

func namespaceOf(r *http.Request) string {
	if match := inNamespace.FindStringSubmatch(r.URL.Path); match != nil {
		return match[1]
	}
	return ""
}

// readOthers answers lists only, and of their selectors applies only the one for a name.
func (s *Server) readOthers(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	resource := path.Base(r.URL.Path)
	rows := evidence.Table()
	i := slices.IndexFunc(rows, func(row evidence.Row) bool { return row.Resource == resource })
	if i < 0 || s.others[resource] == nil || r.Method != http.MethodGet {
		Refuse(w, apierrors.NewForbidden(schema.GroupResource{}, r.URL.Path, errors.New("not scripted")))
		return
	}
	name, byName := strings.CutPrefix(r.URL.Query().Get("fieldSelector"), "metadata.name=")
	items := slices.DeleteFunc(slices.Clone(s.others[resource]), func(object evidence.Object) bool {
		return byName && object.GetName() != name || namespaceOf(r) != "" && object.GetNamespace() != namespaceOf(r)
	})
	_ = json.NewEncoder(w).Encode(struct {
		Kind  evidence.Kind     `json:"kind"`
		Items []evidence.Object `json:"items"`
	}{rows[i].Kind + "List", items})
}
