// Command bench measures podgc beside its peers on a real control plane, and prints Markdown.
//
//	bench PODGC [growth|scan|healthy|outage|verdict|remove|large|dump|backlog]...
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

func main() {
	if err := run(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(podgc string, chosen []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if podgc == bareCommand {
		return evictBlindly(ctx)
	}
	if len(chosen) == 0 || slices.Contains(chosen, "growth") {
		if err := growth(ctx, podgc); err != nil {
			return err
		}
	}
	fmt.Println("\n| Work | Command | Median time | Peak memory | Against the first |\n|---|---|--:|--:|--:|")
	for _, stage := range []struct {
		name string
		run  func(*rig, context.Context) error
	}{
		{"scan", (*rig).scan}, {"healthy", (*rig).healthyCluster}, {"outage", (*rig).outage},
		{"verdict", (*rig).verdict}, {"remove", (*rig).remove},
		{"large", (*rig).large}, {"dump", (*rig).dump}, {"backlog", (*rig).backlog},
	} {
		if len(chosen) > 0 && !slices.Contains(chosen, stage.name) {
			continue
		}
		var options testcluster.Options
		if stage.name == "verdict" {
			options.Controllers = []string{"deployment", "replicaset"}
		}
		r, err := newRig(ctx, podgc, options)
		if err != nil {
			return err
		}
		if err := errors.Join(stage.run(r, ctx), r.close()); err != nil {
			return fmt.Errorf("%s: %w", stage.name, err)
		}
	}
	return nil
}
