package api

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	// PlanKind is the kind of a saved plan.
	PlanKind = "Plan"
	// PlanFormat is the version of the layout below.
	PlanFormat = 1
)

// Plan is a removal that waits for approval. It holds no credentials and no pod specs.
type Plan struct {
	metav1.TypeMeta `json:",inline"`
	FormatVersion   int         `json:"formatVersion"`
	Method          plan.Method `json:"method"`
	CreatedAt       metav1.Time `json:"createdAt"`
	CreatedBy       string      `json:"createdBy"`
	CreatedWith     string      `json:"createdWith"`
	// ExpiresAt is nil for a plan that can be applied at any time.
	ExpiresAt  *metav1.Time  `json:"expiresAt,omitempty"`
	Clusters   []PlanCluster `json:"clusters"`
	Scope      PlanScope     `json:"scope"`
	Rules      []Rule        `json:"rules"`
	Safeguards Safeguards    `json:"safeguards"`
	Items      []PlanItem    `json:"items"`
}

// PlanCluster is one cluster of a plan.
type PlanCluster struct {
	// Context is set only in a plan that was made for several contexts.
	Context string `json:"context,omitempty"`
	Server  string `json:"server"`
	// UID is that of the namespace kube-system, if the plan's author could read it.
	UID types.UID `json:"uid,omitempty"`
	// Namespace is empty for all of them.
	Namespace string `json:"namespace,omitempty"`
}

// PlanScope is where the plan looked.
type PlanScope struct {
	Names             []string `json:"names,omitempty"`
	NamespaceSelector string   `json:"namespaceSelector,omitempty"`
	Where
}

// Safeguards are the options that applying the plan must keep.
type Safeguards struct {
	Archive            string `json:"archive,omitempty"`
	ArchiveLogs        *int   `json:"archiveLogs,omitempty"`
	RecordEvents       bool   `json:"recordEvents,omitempty"`
	GracePeriodSeconds *int64 `json:"gracePeriodSeconds,omitempty"`
	Timeout            string `json:"timeout,omitempty"`
	Verify             bool   `json:"verify,omitempty"`
	VerifyTimeout      string `json:"verifyTimeout,omitempty"`
}

// PlanItem is one pod that may go. Its UID counts, and the rest is for the reviewer.
type PlanItem struct {
	Context   string          `json:"context,omitempty"`
	Namespace string          `json:"namespace"`
	Name      string          `json:"name"`
	UID       types.UID       `json:"uid"`
	Owner     string          `json:"owner,omitempty"`
	Reason    selector.Reason `json:"reason"`
	Diagnosis cause.Code      `json:"diagnosis"`
	Removal   catalog.Removal `json:"removal,omitempty"`
	Rule      string          `json:"rule,omitempty"`
}
