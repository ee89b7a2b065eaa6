package podstate

import (
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Resource is how the API and kubectl spell a built-in kind.
type Resource struct {
	Kind Kind
	schema.GroupVersion
	ShortName string
}

// Plural is the resource's name in a URL or an RBAC rule.
func (r Resource) Plural() string { return strings.ToLower(string(r.Kind)) + "s" }

// Resources lists Pod and the built-in workloads.
func Resources() []Resource {
	core := schema.GroupVersion{Version: "v1"}
	apps := schema.GroupVersion{Group: "apps", Version: "v1"}
	batch := schema.GroupVersion{Group: "batch", Version: "v1"}
	return []Resource{
		{Pod, core, "po"},
		{Deployment, apps, "deploy"},
		{StatefulSet, apps, "sts"},
		{DaemonSet, apps, "ds"},
		{ReplicaSet, apps, "rs"},
		{CronJob, batch, "cj"},
		{Job, batch, "job"},
		{ReplicationController, core, "rc"},
	}
}

var builtInResources = sync.OnceValue(Resources)

// LookUp finds a built-in kind under any spelling that kubectl takes, such as deploy,
// Deployments or deployment.apps.
func LookUp[S ~string](spelling S) (Resource, bool) {
	resources := builtInResources()
	// Rules ask for each pod, and by the kind's own name.
	for _, r := range resources {
		if string(r.Kind) == string(spelling) {
			return r, true
		}
	}
	name, group, _ := strings.Cut(strings.ToLower(string(spelling)), ".")
	for _, r := range resources {
		named := name == r.Plural() || name+"s" == r.Plural() || name == r.ShortName
		if named && (group == "" || group == r.Group || group == r.Version+"."+r.Group) {
			return r, true
		}
	}
	return Resource{}, false
}
