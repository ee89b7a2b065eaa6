package explain

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const nodesTimeout = 10 * time.Second

// Pressure has the pressure conditions of each node that is under any.
type Pressure struct {
	ByNode map[string][]corev1.NodeConditionType
	Err    error
}

// ReadPressure finds the nodes that will evict more pods. Files without nodes show none.
func ReadPressure(ctx context.Context, from source.Source) Pressure {
	ctx, cancel := context.WithTimeout(ctx, nodesTimeout)
	defer cancel()
	nodes, err := from.Nodes(ctx, "")
	if err != nil && !errors.Is(err, source.ErrNotInFiles) {
		return Pressure{Err: err}
	}
	pressure := Pressure{ByNode: map[string][]corev1.NodeConditionType{}}
	for i := range nodes {
		pressure.ByNode[nodes[i].Name] = podstate.NodePressure(&nodes[i])
	}
	return pressure
}
