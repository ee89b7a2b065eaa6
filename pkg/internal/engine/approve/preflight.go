package approve

import (
	"context"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// OldestSupported is the minor version of the oldest Kubernetes that podgc is tested on.
const OldestSupported = 25

// CheckRights fails if the user may not make the calls, and gives notice of a server that is too old.
func CheckRights(ctx context.Context, client *kube.Client, calls []kube.Call, observer observe.Observer) error {
	if len(calls) == 0 {
		return nil
	}
	if err := client.RequireAll(ctx, calls); err != nil {
		return err
	}
	if server, _ := client.Version(ctx); version.ServerBefore(server, OldestSupported) {
		observer.Notice(observe.Notice{Kind: observe.OldServer, Name: server.String()})
	}
	return nil
}
