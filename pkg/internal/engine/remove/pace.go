package remove

import (
	"math"
	"sync"
	"time"
)

const (
	// firstPace is where the number of requests in flight starts.
	firstPace = 50
	// slowerBy is how much longer than expected answers must take for the pace to fall.
	slowerBy = 2.0
	// holdsWithin is how near the best latency so far answers must be for the pace to recover.
	holdsWithin = 1.25
	// forgets is how much the best latency ages in each round, so that one quick moment cannot keep the pace down for good.
	forgets = 1.05
	// shortestRound keeps one slow answer from halving a pace that is already low.
	shortestRound = 16
)

// pace decides how many finished pods are removed at once. It doubles while that gets more done,
// halves on throttling or slower answers, and then recovers in small steps.
type pace struct {
	mutex    sync.Mutex
	freed    sync.Cond
	ceiling  int
	limit    int
	inFlight int

	// changed is when the limit was last set. A request from before then says nothing about it.
	changed time.Time
	total   time.Duration
	answers int
	// These are of the last full round of answers, in seconds.
	lastLimit                int
	lastLatency, bestLatency float64
	fallen                   bool
}

func newPace(ceiling int) *pace {
	p := &pace{ceiling: ceiling, limit: min(firstPace, ceiling), bestLatency: math.Inf(1)}
	p.freed.L = &p.mutex
	return p
}

func (p *pace) acquire() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for p.inFlight >= p.limit {
		p.freed.Wait()
	}
	p.inFlight++
}

func (p *pace) release() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.inFlight--
	p.freed.Signal()
}

func (p *pace) set(limit int) {
	p.fallen = p.fallen || limit < p.limit
	p.limit, p.changed, p.total, p.answers = min(max(1, limit), p.ceiling), time.Now(), 0, 0
	p.freed.Signal()
}

// observe takes the answer to a request that was sent at that time.
func (p *pace) observe(sent time.Time, throttled bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if sent.Before(p.changed) {
		return
	}
	if throttled {
		p.set(p.limit / 2)
		return
	}
	p.total, p.answers = p.total+time.Since(sent), p.answers+1
	if p.answers < max(p.limit, shortestRound) {
		return
	}
	latency, first := p.total.Seconds()/float64(p.answers), p.lastLimit == 0
	// A server that is already busy takes twice as long over twice as many.
	expected := p.lastLatency * max(1, float64(p.limit)/float64(max(1, p.lastLimit)))
	grewWell := !p.fallen && (first || p.limit > p.lastLimit && latency < expected)
	p.lastLimit, p.lastLatency = p.limit, latency
	p.bestLatency = min(forgets*p.bestLatency, latency)
	switch {
	case !first && latency > slowerBy*expected:
		p.set(p.limit / 2)
	case grewWell:
		p.set(2 * p.limit)
	case latency <= holdsWithin*p.bestLatency:
		p.set(p.limit + max(1, p.limit/8))
	default:
		p.total, p.answers = 0, 0
	}
}
