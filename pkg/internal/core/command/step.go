package command

import (
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Effect is what a step does to the cluster. The values are a contract.
type Effect string

// The effects.
const (
	Reads   Effect = "reads"
	Changes Effect = "changes"
	Removes Effect = "removes"
)

// Effects lists the effects.
func Effects() []Effect { return []Effect{Reads, Changes, Removes} }

// Right is what a command needs. The zero Right is nothing.
type Right struct{ Verb, Group, Resource, Subresource, Namespace string }

// Program is what runs a step.
type Program uint8

// The programs.
const (
	Kubectl Program = iota
	Helm
)

// Step is a command. Its namespace is that of its right.
type Step struct {
	Program Program
	// PipedTo is a second kubectl command, which reads the output of the first. It is usually zero.
	PipedTo Args
	What    string
	Args    Args
	Effect  Effect
	Needs   Right
}

// To is the right to a verb on a resource as kubectl spells it, such as deployments.apps or pods/log.
func To(verb, resource, namespace string) Right {
	right := Right{Verb: verb, Namespace: namespace}
	resource, right.Subresource, _ = strings.Cut(resource, "/")
	right.Resource, right.Group, _ = strings.Cut(resource, ".")
	return right
}

// ToWorkload is To for a built-in workload.
func ToWorkload(verb string, kind podstate.Kind, namespace string) Right {
	resource, _ := podstate.LookUp(kind)
	return Right{Verb: verb, Group: resource.Group, Resource: resource.Plural(), Namespace: namespace}
}

// Read is a step that changes nothing.
func Read(what string, needs Right, args ...Args) Step {
	return Step{What: what, Args: Join(args...), Effect: Reads, Needs: needs}
}

// Change is a step that changes an object.
func Change(what string, needs Right, args ...Args) Step {
	return Step{What: what, Args: Join(args...), Effect: Changes, Needs: needs}
}

// Patch is the words of a merge patch.
func Patch(object podstate.Owner, patch string) Args {
	return Words("patch").With(Object(object), Words("--type=merge"), Option("-p", patch))
}

// Describe is the words that show an object with its events.
func Describe(kind podstate.Kind, name string) Args {
	return Words("describe").With(Object(podstate.Owner{Kind: kind, Name: name}))
}
