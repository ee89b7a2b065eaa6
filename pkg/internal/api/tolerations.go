package api

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
)

// TolerationReport is what tolerations prints.
type TolerationReport struct {
	metav1.TypeMeta         `json:",inline"`
	Scanned                 int               `json:"scanned"`
	Default                 TolerationDefault `json:"default"`
	AssumedDetectionSeconds int               `json:"assumedDetectionSeconds"`
	Items                   []TolerationItem  `json:"items"`
	Nodes                   []TaintedNode     `json:"nodes"`
	// Defaults has each context's default in a report over several. Default is then the first one's.
	Defaults map[string]TolerationDefault `json:"defaults,omitempty"`
	// Gaps has the clusters that were left out.
	Gaps []Gap `json:"gaps,omitempty"`
}

// TolerationSeconds has null for never.
type TolerationSeconds struct {
	NotReady    taint.Seconds `json:"notReadySeconds"`
	Unreachable taint.Seconds `json:"unreachableSeconds"`
}

// TolerationDefault is what admission gives a pod that asks for nothing.
type TolerationDefault struct {
	TolerationSeconds
	Basis taint.Basis `json:"basis"`
}

// TolerationItem is one live pod.
type TolerationItem struct {
	Context   string `json:"context,omitempty"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Node      string `json:"node"`
	Owner     string `json:"owner"`
	TolerationSeconds
	Warnings []string `json:"warnings"`
}

// TaintedNode carries a NoExecute taint, or is not Ready without one.
type TaintedNode struct {
	Context     string      `json:"context,omitempty"`
	Name        string      `json:"name"`
	Taints      []string    `json:"taints"`
	NoCountdown string      `json:"noCountdown,omitempty"`
	Leaving     []Departure `json:"leaving"`
	Staying     int         `json:"staying"`
}

// Departure is a pod that its node's taints will delete.
type Departure struct {
	Namespace string        `json:"namespace"`
	Name      string        `json:"name"`
	Seconds   taint.Seconds `json:"seconds"`
	Earliest  time.Time     `json:"earliest,omitzero"`
}

// TolerationChangeReport is what tolerations prints when it changes things.
type TolerationChangeReport struct {
	metav1.TypeMeta `json:",inline"`
	Items           []TolerationChange `json:"items"`
}

// TolerationChange is one workload or running pod.
type TolerationChange struct {
	Namespace  string            `json:"namespace"`
	Kind       podstate.Kind     `json:"kind"`
	Name       string            `json:"name"`
	Old        TolerationSeconds `json:"old"`
	New        TolerationSeconds `json:"new"`
	Restarts   int               `json:"restarts"`
	RevertedBy string            `json:"revertedBy,omitempty"`
	Result     plan.Result       `json:"result"`
	Note       string            `json:"note,omitempty"`
}
