// Package api has every versioned document that podgc prints, stores or reads. The JSON names
// are a contract: add to them, and never change one.
package api

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Version is the apiVersion of every document.
const Version = "podgc/v1"

// Type heads a document of that kind.
func Type(kind string) metav1.TypeMeta { return metav1.TypeMeta{APIVersion: Version, Kind: kind} }

// PodReport is what list, explain, evict and delete print.
type PodReport struct {
	metav1.TypeMeta `json:",inline"`
	Scanned         int `json:"scanned"`
	// UnselectedStuck counts the stuck pods that were seen and are not among the items.
	UnselectedStuck int       `json:"unselectedStuck,omitempty"`
	Items           []PodItem `json:"items"`
	Gaps            []Gap     `json:"gaps"`
	// Outcome and Rollouts are those of explain --wait.
	Outcome  string    `json:"outcome,omitempty"`
	Rollouts []Rollout `json:"rollouts,omitzero"`
	// AllClear and Problems are those of list and explain.
	AllClear  *bool            `json:"allClear,omitempty"`
	Problems  []Problem        `json:"problems,omitzero"`
	Workloads []WorkloadStatus `json:"workloads,omitzero"`
	Groups    []GroupItem      `json:"groups,omitzero"`
	Guides    []Guide          `json:"guides,omitzero"`
	// ProblemsLeftOut counts those that the selection flags have left out.
	ProblemsLeftOut int             `json:"problemsLeftOut,omitempty"`
	StartingPoints  []StartingPoint `json:"startingPoints,omitzero"`
	Drain           *Drain          `json:"drain,omitempty"`
	// Removed has the Events that podgc recorded for the named pods that are gone.
	Removed []RemovedPod `json:"removed,omitzero"`
}

// RemovedPod says who removed a pod, and why.
type RemovedPod struct {
	Context   string    `json:"context,omitempty"`
	Namespace string    `json:"namespace"`
	Name      string    `json:"name"`
	At        time.Time `json:"at"`
	Message   string    `json:"message"`
}

// PodItem is one pod of a report.
type PodItem struct {
	Context     string              `json:"context,omitempty"`
	Namespace   string              `json:"namespace"`
	Name        string              `json:"name"`
	UID         types.UID           `json:"uid"`
	Node        string              `json:"node"`
	Owner       string              `json:"owner"`
	Reason      selector.Reason     `json:"reason"`
	Detail      string              `json:"detail"`
	Cause       string              `json:"cause"`
	Diagnosis   cause.Code          `json:"diagnosis,omitempty"`
	RootCause   cause.Code          `json:"rootCause,omitempty"`
	Removal     catalog.Removal     `json:"removal,omitempty"`
	Since       time.Time           `json:"since,omitzero"`
	SinceSource selector.TimeSource `json:"sinceSource,omitempty"`
	Restarts    int32               `json:"restarts"`
	Held        []selector.Hold     `json:"held"`
	Rule        string              `json:"rule,omitempty"`
	Due         time.Time           `json:"due,omitzero"`
	Budget      *Budget             `json:"budget,omitempty"`
	Result      plan.Result         `json:"result,omitempty"`
	Note        string              `json:"note,omitempty"`
	Replacement *Replacement        `json:"replacement,omitempty"`
	Explanation *Explanation        `json:"explanation,omitempty"`
}

// Budget is the forecast for one pod's eviction.
type Budget struct {
	Verdict budget.Verdict `json:"verdict"`
	Names   []string       `json:"names"`
	Why     string         `json:"why"`
}

// GroupItem counts the pods that agree in its key.
type GroupItem struct {
	Key   map[group.Key]string `json:"key"`
	Count int                  `json:"count"`
	Nodes int                  `json:"nodes"`
	First time.Time            `json:"first,omitzero"`
	Last  time.Time            `json:"last,omitzero"`
}

// Replacement is the pod by which an owner was tried under --verify.
type Replacement struct {
	Name    string    `json:"name"`
	Node    string    `json:"node"`
	Outcome plan.Fate `json:"outcome"`
	Why     string    `json:"why,omitempty"`
}

// Guide is what there is to know about a reason, a code or a word of advice, whatever the pod.
type Guide struct {
	Reason     selector.Reason `json:"reason,omitempty"`
	Code       cause.Code      `json:"code,omitempty"`
	Removal    catalog.Removal `json:"removal,omitempty"`
	Meaning    string          `json:"meaning"`
	WhyLeft    string          `json:"whyLeft,omitempty"`
	Prevention string          `json:"prevention,omitempty"`
	Fix        string          `json:"fix,omitempty"`
}

// Explanation is one pod's story, in sentences.
type Explanation struct {
	Verdict     string   `json:"verdict"`
	RootCause   string   `json:"rootCause,omitempty"`
	Notes       []string `json:"notes,omitempty"`
	LogSays     string   `json:"logSays,omitempty"`
	Fix         string   `json:"fix,omitempty"`
	Diagnosis   []string `json:"diagnosis,omitempty"`
	Outlook     string   `json:"outlook,omitempty"`
	DecidedBy   string   `json:"decidedBy"`
	Since       string   `json:"since,omitempty"`
	NotSelected string   `json:"notSelected,omitempty"`
	Policy      string   `json:"policy,omitempty"`
	Containers  []string `json:"containers,omitempty"`
	Holds       []string `json:"holds,omitempty"`
	IfRemoved   []string `json:"ifRemoved"`
	Budget      string   `json:"budget"`
	Node        []string `json:"node,omitempty"`
	Events      []string `json:"events"`
	LogTitle    string   `json:"logTitle,omitempty"`
	Log         []string `json:"log,omitempty"`
	Next        []Step   `json:"next,omitempty"`

	// These only shape the text for people.
	Example       string   `json:"-"`
	BudgetMatters bool     `json:"-"`
	Change        []string `json:"-"`
}

// Step is something to do next.
type Step struct {
	What string `json:"what"`
	// Command is empty where there is nothing to do but wait.
	Command string         `json:"command,omitempty"`
	Effect  command.Effect `json:"effect"`
	// Needs is the right that the command takes.
	Needs command.Right `json:"-"`
}

// WorkloadStatus is the state of a workload that explain was asked about.
type WorkloadStatus struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Pods      int    `json:"pods"`
	Ready     int    `json:"ready"`
	Verdict   string `json:"verdict"`
	// Refusal is why its controller cannot create pods.
	Refusal string `json:"refusal,omitempty"`
	// Standstills say why it makes no progress.
	Standstills []string `json:"standstills,omitempty"`
	Next        []Step   `json:"next,omitempty"`
}

// Gap is something that was not read, or not looked at.
type Gap struct {
	Context string `json:"context,omitempty"`
	What    string `json:"what"`
	Why     string `json:"why"`
	// Error is the failure in the server's or the file's own words, if there was one.
	Error string `json:"error,omitempty"`
}
