package rolloutwait

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/manifest"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
)

var errCannotWait = errors.New("cannot wait")

// target is an object that is waited for by its name.
type target struct {
	// WorkloadRef has no namespace for a cluster-scoped object, and under -A.
	cause.WorkloadRef
	// custom is empty for a pod or a built-in workload.
	custom evidence.Kind
	hasTTL bool
}

// targetsOf lists what the manifests or the arguments name. It is empty for a wait for a scope.
func targetsOf(ctx context.Context, member fleet.Member, named []podstate.Owner, applied []manifest.Object) (targets []target, err error) {
	add := func(t target, spelling string) error {
		if spelling == "" {
			targets = append(targets, t)
			return nil
		}
		kind, clusterScoped, err := member.Source.CustomKind(ctx, spelling)
		if err != nil || kind == "" {
			return fmt.Errorf("%w for %s: %w", errCannotWait, t.Owner, cmp.Or(err, errors.New("it has no rollout that podgc knows")))
		}
		t.custom = kind
		t.Kind = podstate.Kind(kind).Base()
		if clusterScoped {
			t.Namespace = ""
		}
		targets = append(targets, t)
		return nil
	}
	for _, owner := range named {
		spelling := ""
		if _, builtIn := podstate.LookUp(owner.Kind); !builtIn || owner.Kind == podstate.CronJob {
			spelling = string(owner.Kind)
		}
		err = cmp.Or(err, add(target{WorkloadRef: cause.WorkloadRef{Namespace: member.Namespace, Owner: owner}}, spelling))
	}
	for _, object := range applied {
		owner, custom := podstate.Owner{Kind: podstate.Kind(object.Kind), Name: object.Name}, evidence.CustomKind(object.APIVersion, object.Kind)
		if _, builtIn := podstate.LookUp(owner.Kind); custom == "" && (!builtIn || owner.Kind == podstate.CronJob) {
			continue
		}
		if owner.Name == "" {
			return nil, fmt.Errorf("%w for a %s that has no metadata.name", errCannotWait, owner.Kind)
		}
		ref := cause.WorkloadRef{Namespace: cmp.Or(object.Namespace, member.Namespace), Owner: owner}
		err = cmp.Or(err, add(target{WorkloadRef: ref, hasTTL: object.HasTTL}, string(custom)))
	}
	if err == nil && len(named) == 0 && applied != nil && len(targets) == 0 {
		return nil, fmt.Errorf("%w: the manifests have no workload, pod or custom resource", errCannotWait)
	}
	return targets, err
}

// notFound is the error for a target that the first look has not found.
func (t target) notFound() error {
	err := fmt.Errorf("%w for %s, which is not found in namespace %s", errCannotWait, t.Owner, t.Namespace)
	if t.Namespace == "" {
		err = fmt.Errorf("%w for %s, which is not found", errCannotWait, t.Owner)
	}
	switch {
	case t.hasTTL:
		return fmt.Errorf("%w; it has ttlSecondsAfterFinished, so it may have finished and gone", err)
	case t.Kind == podstate.Job:
		return fmt.Errorf("%w; if it has a TTL, it may have finished and gone", err)
	}
	return err
}

// part is the targets of one namespace, with the request that reads it. A wait for a scope has one part with no targets.
type part struct {
	request explain.Request
	targets []target
}

// partsOf reads each namespace by itself, so that the right to read those is enough.
func partsOf(request explain.Request, targets []target) (parts []part) {
	if len(targets) == 0 {
		return []part{{request: request}}
	}
	byNamespace := map[string][]target{}
	for _, t := range targets {
		byNamespace[t.Namespace] = append(byNamespace[t.Namespace], t)
	}
	for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
		own := part{request, byNamespace[namespace]}
		own.request.Fleet.Members = slices.Clone(request.Fleet.Members)
		own.request.Fleet.Members[0].Namespace = namespace
		scope := &own.request.PerCluster.Selection.Scope
		scope.Namespace = namespace
		scope.Targets = nil
		// No name tells the pods of a custom resource, so those take a look at the whole namespace.
		if !slices.ContainsFunc(own.targets, func(t target) bool { return t.custom != "" }) {
			for _, t := range own.targets {
				scope.Targets = append(scope.Targets, t.Owner)
			}
		}
		parts = append(parts, own)
	}
	return parts
}
