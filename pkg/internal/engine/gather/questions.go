package gather

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const (
	// MostLogs is how many logs one run reads from one cluster.
	MostLogs = 64
	logLines = 1000
	// answerTimeout bounds one log or dry run, and questionsTimeout all that are asked together.
	answerTimeout    = 5 * time.Second
	questionsTimeout = 15 * time.Second
)

// ErrTooManyLogs is the answer for each log past MostLogs.
var ErrTooManyLogs = fmt.Errorf("podgc reads at most %d logs; name a workload to have its log read", MostLogs)

// answer fills in the answers, side by side.
func (r *Reader) answer(ctx context.Context, questions evidence.Questions) {
	workers := parallel.Limited(readsAtOnce)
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
	for _, q := range questions.Admissions {
		ask(func(ctx context.Context) { *q.Answer = r.From.TryCreate(ctx, q.Pod) })
	}
	for _, q := range questions.Logs {
		if r.logs++; r.logs > MostLogs && !r.OfFiles {
			q.Answer.Err = ErrTooManyLogs
			continue
		}
		ask(func(ctx context.Context) { readLog(ctx, r.From, q.Pod, q.Answer) })
	}
	workers.Wait()
}

// readLog falls back on the current run, which has the crash while the node's status lags.
func readLog(ctx context.Context, from source.Source, pod *corev1.Pod, log *evidence.Log) {
	var content []byte
	content, log.Err = from.Log(ctx, pod, log.Container, log.Previous, logLines)
	if log.Previous && log.Err != nil && !apierrors.IsForbidden(log.Err) {
		if current, err := from.Log(ctx, pod, log.Container, false, logLines); err == nil {
			content = current
			log.Previous = false
			log.Err = nil
		}
	}
	for line := range strings.Lines(strings.TrimRight(string(content), " \t\r\n")) {
		log.Lines = append(log.Lines, strings.TrimRight(line, "\r\n"))
	}
}
