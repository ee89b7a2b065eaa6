package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

const (
	usualPods = 15_000
	// evictedEvery makes one pod in twelve Evicted.
	evictedEvery = 12
	roundTrip    = 30 * time.Millisecond
)

func (r *rig) mixed(i int) *template {
	if i%evictedEvery == 0 {
		return r.evicted
	}
	return r.healthy
}

type curlProtocol string

// podgc reads large lists over HTTP/1.1, so curl's default of HTTP/2 alone would flatter it.
const (
	http1 curlProtocol = "--http1.1"
	http2 curlProtocol = "--http2"
)

// floor is the least that any client must do: fetch the cached protobuf list.
func (r *rig) floor(protocol curlProtocol) contender {
	return r.curl(protocol, "api/v1/pods?resourceVersion=0")
}

// curl fetches the lists side by side, and discards them.
func (r *rig) curl(protocol curlProtocol, lists ...string) contender {
	args := []string{
		"curl", string(protocol), "--no-progress-meter", "--fail", "--noproxy", "*", "--parallel", "--parallel-immediate",
		"--header", "Accept: application/vnd.kubernetes.protobuf",
		"--cacert", filepath.Join(r.dir, "ca"), "--cert", filepath.Join(r.dir, "cert"), "--key", filepath.Join(r.dir, "key"),
	}
	for _, list := range lists {
		args = append(args, "--output", os.DevNull, r.Config.Host+list)
	}
	return contender{name: "`curl " + string(protocol) + "`, discarding the list", args: args}
}

func (r *rig) scan(ctx context.Context) error {
	if err := r.fill(ctx, usualPods, r.mixed); err != nil {
		return err
	}
	const found = usualPods / evictedEvery
	return r.compare(ctx, "Scan 15,000 pods, 1,250 found", 15,
		r.podgc(found+1, "list", "-A"), r.floor(http1), r.floor(http2),
		r.podgc(found+1, "list", "-A", "--chunk-size=500"), kubectl(usualPods+1, "get", "pods", "-A"))
}

func (r *rig) large(ctx context.Context) error {
	if err := r.fill(ctx, 10*usualPods, r.mixed); err != nil {
		return err
	}
	return r.compare(ctx, "Scan 150,000 pods, 12,500 found", 15, r.podgc(10*usualPods/evictedEvery+1, "list", "-A"), r.floor(http1), r.floor(http2))
}

// awaitEvicted waits until the server's cache has that many.
func (r *rig) awaitEvicted(ctx context.Context, want int) error {
	return testcluster.Await(ctx, func() bool {
		list, err := r.CoreV1().Pods("").List(ctx, metav1.ListOptions{ResourceVersion: "0", FieldSelector: "status.phase=Failed"})
		return err == nil && len(list.Items) == want
	})
}

// cronJobArgs are those of the shipped CronJob, which is read from the repository's root.
func cronJobArgs() ([]string, error) {
	data, err := os.ReadFile("docs/deploy/base/cronjob.yaml")
	var job batchv1.CronJob
	if err := cmp.Or(err, yaml.Unmarshal(data, &job)); err != nil {
		return nil, err
	}
	return append(job.Spec.JobTemplate.Spec.Template.Spec.Containers[0].Args, "-A"), nil
}

func (r *rig) backlog(ctx context.Context) error {
	const pods = 100_000
	fill := func() error { return r.fill(ctx, pods, func(int) *template { return r.evicted }) }
	args, err := cronJobArgs()
	if err := cmp.Or(err, fill()); err != nil {
		return err
	}
	if err := r.compare(ctx, "100,000 dead pods", 3,
		r.podgc(5, "delete", "-A", "--dry-run"), r.floor(http1), r.podgc(pods+1, "list", "-A"), r.podgc(10*pods, "delete", "-A", "--dry-run", "-o", "json")); err != nil {
		return err
	}
	cronJob, archiving := r.podgc(pods, args...), r.podgc(pods, "delete", "-A", "--reason=Evicted", "--yes", "--archive=archive")
	cronJob.name += ", the shipped CronJob"
	cronJob.after = func() error { return cmp.Or(r.awaitEvicted(ctx, 0), fill()) }
	plain := r.podgc(pods, "delete", "-A", "--reason=Evicted", "--yes")
	plain.after = cronJob.after
	archiving.after = func() error { return r.awaitEvicted(ctx, 0) }
	return r.compare(ctx, "Clear them", 1, plain, cronJob, archiving)
}

func (r *rig) remove(ctx context.Context) error {
	if err := r.fill(ctx, usualPods, r.mixed); err != nil {
		return err
	}
	far := rest.CopyConfig(r.Config)
	var err error
	if far.Host, err = delayed(ctx, r.Config.Host, roundTrip); err != nil {
		return err
	}
	if err := testcluster.WriteKubeconfig(r.kubeconfig, far, ""); err != nil {
		return err
	}
	const dead = usualPods / evictedEvery
	oneByOne := kubectl(dead, "delete", "pods", "-A", "--field-selector=status.phase=Failed", "--wait=false")
	oneByOne.slow = true
	contenders := []contender{
		r.bareClient(dead),
		r.podgc(dead, "evict", "-A", "--reason=Evicted", "--yes"),
		r.podgc(dead, "delete", "-A", "--reason=Evicted", "--yes"),
		oneByOne,
	}
	for i := range contenders {
		contenders[i].after = func() error {
			refilled := errors.Join(r.awaitEvicted(ctx, 0), r.clone(ctx, usualPods, evictedEvery, r.mixed), r.awaitEvicted(ctx, dead))
			return errors.Join(refilled, r.collectGarbage(ctx))
		}
	}
	if err := r.collectGarbage(ctx); err != nil {
		return err
	}
	return r.compare(ctx, "Remove 1,250 of 15,000 over a 30 ms round trip", 15, contenders...)
}

// collectGarbage has the API server do so now. Otherwise it does in every other run, which then takes up to twice as long.
func (r *rig) collectGarbage(ctx context.Context) error {
	_, err := r.CoreV1().RESTClient().Get().AbsPath("/debug/pprof/heap").Param("gc", "1").DoRaw(ctx)
	return err
}
