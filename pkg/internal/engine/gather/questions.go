package gather

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const (
	logLines = 1000
	// answersAtOnce is above the limit for lists, since each answer is small and mostly waits for a node.
	answersAtOnce = 32
	// answerTimeout bounds one log or dry run, and questionsTimeout all that are asked together.
	answerTimeout    = 5 * time.Second
	questionsTimeout = 15 * time.Second
)

// answer fills in the answers, side by side.
func (r *Reader) answer(ctx context.Context, questions evidence.Questions) {
	workers := parallel.Limited(answersAtOnce)
	if load := questions.Load; load != nil {
		workers.Go(func() { load.ByNode = r.From.Load(ctx) })
	}
	together, cancel := context.WithTimeout(ctx, questionsTimeout)
	defer cancel()
	ask := func(read func(context.Context)) {
		workers.Go(func() {
			one, cancel := context.WithTimeout(together, answerTimeout)
			defer cancel()
			read(one)
		})
	}
	mayCreate := r.rightsToCreate(together, questions.Admissions)
	for _, q := range inTurns(questions.Admissions) {
		ask(func(ctx context.Context) {
			if mayCreate(q.Pod.Namespace) {
				*q.Answer = r.From.TryCreate(ctx, q.Pod)
			}
		})
	}
	kubelets := &kubelets{failed: sets.New[string]()}
	var packer evidence.LogPacker
	for _, q := range inTurns(questions.Logs) {
		ask(func(ctx context.Context) {
			if q.Answer.Err = kubelets.allDown(); q.Answer.Err == nil {
				packer.Fill(q.Answer, readLog(ctx, r.From, q.Pod, q.Answer))
				kubelets.note(q.Pod.Spec.NodeName, q.Answer.Err)
			}
		})
	}
	workers.Wait()
}

// rightsToCreate asks at most once for each namespace. If those are several it asks for all first, which settles it for an admin.
func (r *Reader) rightsToCreate(ctx context.Context, questions []evidence.Question[evidence.Admission]) func(namespace string) bool {
	askOnce := func(namespace string) func() bool {
		return sync.OnceValue(func() bool {
			one, cancel := context.WithTimeout(ctx, answerTimeout)
			defer cancel()
			return r.From.MayCreate(one, namespace)
		})
	}
	everywhere, in := askOnce(""), map[string]func() bool{}
	for _, q := range questions {
		in[q.Pod.Namespace] = askOnce(q.Pod.Namespace)
	}
	return func(namespace string) bool { return len(in) > 1 && everywhere() || in[namespace]() }
}

// kubelets notices an API server that reaches no kubelet at all, which is then spared the other logs.
type kubelets struct {
	mutex    sync.Mutex
	failed   sets.Set[string]
	answered bool
	err      error
}

func (k *kubelets) note(node string, err error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if apierrors.IsInternalError(err) || errors.Is(err, context.DeadlineExceeded) {
		k.failed.Insert(node)
		k.err = err
	} else {
		k.answered = true
	}
}

// allDown is the last error, once many nodes have failed and none has answered.
func (k *kubelets) allDown() error {
	const many = 32
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.answered || len(k.failed) < many {
		return nil
	}
	return k.err
}

// inTurns lets the namespaces take turns, so that one with many slow answers cannot use up the time of the others.
func inTurns[A any](questions []evidence.Question[A]) []evidence.Question[A] {
	var rounds [][]evidence.Question[A]
	asked := map[string]int{}
	for _, q := range questions {
		round := asked[q.Pod.Namespace]
		asked[q.Pod.Namespace]++
		if round == len(rounds) {
			rounds = append(rounds, nil)
		}
		rounds[round] = append(rounds[round], q)
	}
	return slices.Concat(rounds...)
}

// readLog falls back on the current run, which has the crash while the node's status lags.
func readLog(ctx context.Context, from source.Source, pod *corev1.Pod, log *evidence.Log) (content []byte) {
	content, log.Err = from.Log(ctx, pod, log.Container, log.Previous, logLines)
	if log.Previous && log.Err != nil && !apierrors.IsForbidden(log.Err) && !apierrors.IsInternalError(log.Err) {
		if current, err := from.Log(ctx, pod, log.Container, false, logLines); err == nil {
			content = current
			log.Previous = false
			log.Err = nil
		}
	}
	return content
}
