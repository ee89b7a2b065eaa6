package archive

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const (
	triesEach  = 6
	retryPause = time.Second
	// logsAtOnce spares the kubelets and the link, since a whole log can be long.
	logsAtOnce = 32
	// A Ready node is given up once it has failed this often in a row, and for this long.
	nodeFailures = 3
	nodePatience = 20 * time.Second
)

// logFetcher retries passing faults, and remembers the nodes that it has given up on, so that a
// dead node costs a bounded time however many pods it has.
type logFetcher struct {
	from *source.Cluster
	// slots has an entry for each log on its way.
	slots chan struct{}
	mutex sync.Mutex
	nodes map[string]*nodeState
}

type nodeState struct {
	// answering is set while requests to the node succeed. Otherwise they take turns under probing.
	answering atomic.Bool
	probing   sync.Mutex

	failures     int
	failingSince time.Time
	givenUp      error
}

// run is the current or the previous run of a container.
type run struct {
	container string
	previous  bool
}

func runsOf(pod *corev1.Pod) (runs []run) {
	for _, c := range podstate.Containers(pod) {
		if c.EverStarted() {
			runs = append(runs, run{c.Name, false})
		}
		if c.LastTerminationState.Terminated != nil {
			runs = append(runs, run{c.Name, true})
		}
	}
	return runs
}

// fetch streams the run's log into the file, which each try starts afresh.
func (f *logFetcher) fetch(ctx context.Context, pod *corev1.Pod, r run, file *logFile) (err error) {
	for range triesEach {
		file.reset()
		err = f.askNode(ctx, pod.Spec.NodeName, func() error {
			f.slots <- struct{}{}
			defer func() { <-f.slots }()
			return f.from.CopyLog(ctx, pod, r.container, r.previous, file)
		})
		if !kube.Transient(err) || file.err != nil || ctx.Err() != nil {
			break
		}
	}
	return err
}

// askNode makes the request at once if the node answers, and else as the node's only one.
func (f *logFetcher) askNode(ctx context.Context, name string, request func() error) error {
	node := f.node(name)
	node.probing.Lock()
	if node.answering.Load() {
		node.probing.Unlock()
		err := request()
		if kube.Transient(err) {
			node.answering.Store(false)
		}
		return err
	}
	defer node.probing.Unlock()
	if node.givenUp != nil {
		return node.givenUp
	}
	if node.failures == 0 {
		node.failingSince = time.Now()
	}
	err := request()
	if apierrors.IsNotFound(err) && f.healthOf(ctx, name) == nodeGone {
		node.givenUp = fmt.Errorf("node %s is gone", name)
		return node.givenUp
	}
	if !kube.Transient(err) {
		node.failures = 0
		node.answering.Store(true)
		return err
	}
	node.failures++
	silence := fmt.Errorf("node %s does not answer: %s", name, kube.Brief(err))
	outOfPatience := node.failures >= nodeFailures && time.Since(node.failingSince) >= nodePatience
	switch {
	case (node.failures == 1 || outOfPatience) && f.healthOf(ctx, name) != nodeMayAnswer:
		node.givenUp = silence
	case outOfPatience:
		node.givenUp = passingError{silence}
	default:
		kube.Sleep(ctx, retryPause)
		return err
	}
	return node.givenUp
}

// passingError is a failure that a later run may not meet, and that this one no longer retries.
type passingError struct{ error }

// mayPass reports whether the evidence is still there, though it could not be read now.
func mayPass(err error) bool { return kube.Unsettled(err) || errors.As(err, new(passingError)) }

type nodeHealth int

const (
	// nodeMayAnswer is a node that is Ready, or that cannot be read.
	nodeMayAnswer nodeHealth = iota
	nodeNotReady
	nodeGone
)

func (f *logFetcher) healthOf(ctx context.Context, name string) nodeHealth {
	switch nodes, err := source.List[corev1.Node](ctx, f.from, "", name); {
	case err != nil:
		return nodeMayAnswer
	case len(nodes) == 0:
		return nodeGone
	case nodestate.NotReady(nodes[0]) != nil:
		return nodeNotReady
	}
	return nodeMayAnswer
}

func (f *logFetcher) node(name string) *nodeState {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.nodes[name] == nil {
		f.nodes[name] = &nodeState{}
	}
	return f.nodes[name]
}
