package dump

import (
	"bytes"
	"regexp"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/safejson"
)

// shape has the fields that tell the kind of an object that names none.
type shape struct {
	Metadata struct {
		Namespace string `json:"namespace"`
	} `json:"metadata"`
	InvolvedObject jsontext.Value `json:"involvedObject"`
	Spec           struct {
		Containers  jsontext.Value `json:"containers"`
		Template    jsontext.Value `json:"template"`
		JobTemplate jsontext.Value `json:"jobTemplate"`
	} `json:"spec"`
	Status struct {
		NodeInfo   jsontext.Value `json:"nodeInfo"`
		Conditions jsontext.Value `json:"conditions"`
	} `json:"status"`
}

// guessKind tells pods, events and nodes by their fields, and other kinds by the file's path. It is zero if neither tells.
func (b *batch) guessKind(data []byte) metav1.TypeMeta {
	var s shape
	if jsonv2.Unmarshal(data, &s, safejson.Lenient()) != nil {
		return metav1.TypeMeta{}
	}
	namespaced, folders := s.Metadata.Namespace != "", 1
	if namespaced {
		folders++
	}
	row, named := b.reader.rowNamedBy(b.member.name, folders)
	switch {
	case s.Spec.Containers != nil:
		row = evidence.RowOf(evidence.Pods)
	case s.InvolvedObject != nil:
		row = evidence.RowOf(evidence.PodEvents)
	case s.Status.NodeInfo != nil, bytes.Contains(s.Status.Conditions, []byte(`"lastHeartbeatTime"`)) && !namespaced && (!named || row.Kind == evidence.Nodes):
		row = evidence.RowOf(evidence.Nodes)
	case !named, row.ClusterScoped == namespaced, row.Kind == evidence.Pods, row.Kind == evidence.PodEvents,
		row.Kind == evidence.Nodes && s.Status.Conditions == nil,
		row.Kind.IsWorkload() && s.Spec.Template == nil && s.Spec.JobTemplate == nil:
		return metav1.TypeMeta{}
	}
	return metav1.TypeMeta{APIVersion: row.Identifier(), Kind: string(row.Kind)}
}

// quotedNull matches what Rancher's collector writes for null and for an empty string.
var quotedNull = regexp.MustCompile(`(:\s*)"null"`)

func withRealNulls(data []byte) []byte { return quotedNull.ReplaceAll(data, []byte("${1}null")) }
