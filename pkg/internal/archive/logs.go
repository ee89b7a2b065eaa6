package archive

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
)

const (
	logLines = 5000
	// slowFailure tells a node that is gone from one that promptly says no.
	slowFailure = 2 * time.Second
)

// logFetcher remembers which nodes do not answer, so that each costs one time-out.
type logFetcher struct {
	from  Evidence
	mutex sync.Mutex
	nodes map[string]*nodeState
}

type nodeState struct {
	first       sync.Once
	unreachable atomic.Bool
}

type fetchedLog struct {
	file string
	text []byte
	err  error
}

func (f *logFetcher) fetchAll(ctx context.Context, pod *corev1.Pod) []fetchedLog {
	var logs []fetchedLog
	for _, c := range podstate.Containers(pod) {
		if c.EverStarted() {
			logs = append(logs, f.fetch(ctx, pod, c.Name, false))
		}
		if c.LastTerminationState.Terminated != nil {
			logs = append(logs, f.fetch(ctx, pod, c.Name, true))
		}
	}
	return logs
}

func (f *logFetcher) fetch(ctx context.Context, pod *corev1.Pod, container string, previous bool) fetchedLog {
	node := f.node(pod.Spec.NodeName)
	log := fetchedLog{file: LogFile(container, previous), err: fmt.Errorf("node %s does not answer", pod.Spec.NodeName)}
	ask := sync.OnceFunc(func() {
		start := time.Now()
		log.text, log.err = f.from.Log(ctx, pod, container, previous, logLines)
		if kube.Transient(log.err) && time.Since(start) > slowFailure {
			node.unreachable.Store(true)
		}
	})
	node.first.Do(ask) // the others wait here for the first answer
	if !node.unreachable.Load() {
		ask()
	}
	return log
}

func (f *logFetcher) node(name string) *nodeState {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.nodes[name] == nil {
		f.nodes[name] = &nodeState{}
	}
	return f.nodes[name]
}
