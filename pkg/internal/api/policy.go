package api

import (
	"reflect"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
)

// PolicyKind is the kind of a policy file.
const PolicyKind = "Policy"

// Policy is a list of rules, of which the first that matches a pod owns it.
type Policy struct {
	metav1.TypeMeta `json:",inline"`
	Rules           []Rule `json:"rules"`
}

// Where narrows a rule or a plan to some pods.
type Where struct {
	ExcludeNamespaces []string `json:"excludeNamespaces,omitempty"`
	Selector          string   `json:"selector,omitempty"`
	FieldSelector     string   `json:"fieldSelector,omitempty"`
	Nodes             []string `json:"nodes,omitempty"`
}

// Rule says what the selection, hold and limit flags say, in camelCase.
type Rule struct {
	Name   string           `json:"name,omitempty"`
	Action podfilter.Action `json:"action,omitempty"`

	Namespaces        []string `json:"namespaces,omitempty"`
	NamespaceSelector string   `json:"namespaceSelector,omitempty"`
	Where
	Reasons            []string `json:"reasons,omitempty"`
	Diagnoses          []string `json:"diagnoses,omitempty"`
	Removals           []string `json:"removals,omitempty"`
	OwnerKinds         []string `json:"ownerKinds,omitempty"`
	ExcludeOwnerKinds  []string `json:"excludeOwnerKinds,omitempty"`
	ContainerExitCodes []int32  `json:"containerExitCodes,omitempty"`
	MinRestarts        int32    `json:"minRestarts,omitempty"`

	OlderThan string `json:"olderThan,omitempty"`
	Since     string `json:"since,omitempty"`
	TTL       *TTL   `json:"ttl,omitempty"`

	Allow             []string `json:"allow,omitempty"`
	Keep              int      `json:"keep,omitempty"`
	Limit             *int     `json:"limit,omitempty"`
	LimitPerNode      *int     `json:"limitPerNode,omitempty"`
	LimitPerNamespace *int     `json:"limitPerNamespace,omitempty"`
	MaxLive           *int     `json:"maxLive,omitempty"`
	// MaxMatching is a number or a percentage.
	MaxMatching *intstr.IntOrString `json:"maxMatching,omitempty"`
	Verify      bool                `json:"verify,omitempty"`
}

// TTL bounds the age that a tenant may choose.
type TTL struct {
	Min string `json:"min,omitempty"`
	Max string `json:"max,omitempty"`
}

// RuleKeyAliases maps the exact word of a flag to the plural key of its list.
func RuleKeyAliases() map[string]string {
	return map[string]string{
		"excludeNamespace": "excludeNamespaces", "node": "nodes", "diagnosis": "diagnoses", "removal": "removals",
		"ownerKind": "ownerKinds", "excludeOwnerKind": "excludeOwnerKinds", "containerExitCode": "containerExitCodes",
	}
}

// RuleKeys lists the keys of a rule.
func RuleKeys() (keys []string) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Rule]()) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}
