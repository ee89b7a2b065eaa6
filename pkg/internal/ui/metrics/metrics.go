// Package metrics tells Prometheus what podgc finds and does. No label holds a pod's name.
package metrics

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/common/expfmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/timer"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Metrics are functions of the passes' reports. They are safe for concurrent use.
type Metrics struct {
	registry *prometheus.Registry
	// byContext adds the label context, in a run over several clusters.
	byContext bool

	found            found
	removals, brakes *prometheus.CounterVec
	verifications    *prometheus.CounterVec
	passes           *prometheus.CounterVec
	duration         prometheus.Histogram
	lastSuccess      prometheus.Gauge
	policyValid      prometheus.Gauge
}

// found swaps its gauges whole, so that no scrape sees half a pass.
type found struct {
	gauges atomic.Pointer[[]*prometheus.GaugeVec]
}

// Describe is empty because the gauges come and go.
func (f *found) Describe(chan<- *prometheus.Desc) {}

func (f *found) Collect(into chan<- prometheus.Metric) {
	if gauges := f.gauges.Load(); gauges != nil {
		for _, gauge := range *gauges {
			gauge.Collect(into)
		}
	}
}

// New has only the gauges of the pods found, until Serve.
func New(byContext bool) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry(), byContext: byContext}
	m.removals = prometheus.NewCounterVec(prometheus.CounterOpts{Name: "podgc_removals_total", Help: "Pods that a pass set out to remove, by result."}, m.names("rule", "reason", "result"))
	m.brakes = prometheus.NewCounterVec(prometheus.CounterOpts{Name: "podgc_brakes_total", Help: "Passes in which a rule's brake held its live pods."}, m.names("rule"))
	m.verifications = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "podgc_verifications_total", Help: "Replacements that --verify waited for, by outcome.",
	}, m.names("rule", "outcome"))
	m.passes = prometheus.NewCounterVec(prometheus.CounterOpts{Name: "podgc_passes_total", Help: "Passes, by whether they succeeded."}, []string{"result"})
	m.duration = prometheus.NewHistogram(prometheus.HistogramOpts{Name: "podgc_pass_duration_seconds", Help: "How long a pass takes.", Buckets: prometheus.ExponentialBuckets(0.25, 3, 9)})
	m.lastSuccess = prometheus.NewGauge(prometheus.GaugeOpts{Name: "podgc_last_success_timestamp_seconds", Help: "When the last good pass ended."})
	m.policyValid = prometheus.NewGauge(prometheus.GaugeOpts{Name: "podgc_policy_valid", Help: "0 while the policy file is invalid and the last good one goes on."})
	m.policyValid.Set(1)
	m.registry.MustRegister(&m.found)
	return m
}

func (m *Metrics) names(names ...string) []string {
	if m.byContext {
		return append(names, "context")
	}
	return names
}

func (m *Metrics) values(context string, values ...string) []string {
	if m.byContext {
		values = append(values, context)
	}
	for i := range values {
		values[i] = text.Clean(values[i])
	}
	return values
}

// Found sets the gauges to what a pass saw.
func (m *Metrics) Found(report *runner.Report) {
	gauge := func(name, help string) *prometheus.GaugeVec {
		return prometheus.NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, m.names("namespace", "reason", "diagnosis"))
	}
	pods := gauge("podgc_pods", "Pods that the last scan selected, held ones too.")
	stuck := gauge("podgc_unselected_stuck_pods", "Stuck pods that the last scan saw and did not select.")
	count := func(gauge *prometheus.GaugeVec, pod *podfilter.Match) {
		gauge.WithLabelValues(m.values(pod.Context, pod.Namespace, string(pod.Reason), string(pod.Diagnosis.Code))...).Inc()
	}
	for _, p := range report.Plans {
		for _, item := range p.Items() {
			count(pods, item.Match)
		}
		for _, pod := range p.Stuck {
			count(stuck, pod)
		}
	}
	problems := prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "podgc_problems", Help: "Problems that the last scan found, whether or not their pods are selected.",
	}, m.names("namespace", "root_cause", "severity"))
	for _, p := range report.Problems() {
		namespace := cmp.Or(p.Object.Namespace, p.Workloads[0].Namespace)
		problems.WithLabelValues(m.values(p.Context, namespace, string(p.Code), string(p.Severity))...).Inc()
	}
	badTTL := prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "podgc_bad_ttl_pods", Help: "Pods that stay because the podgc/ttl on them or their namespace is no duration.",
	}, m.names("namespace"))
	for _, p := range report.Plans {
		for _, pod := range p.BadTTL {
			namespace, _, _ := strings.Cut(pod, "/")
			badTTL.WithLabelValues(m.values(p.Context, namespace)...).Inc()
		}
	}
	m.found.gauges.Store(&[]*prometheus.GaugeVec{pods, stuck, problems, badTTL})
}

// Expect starts each rule's count of brakes at 0, so that an alert sees its first step.
func (m *Metrics) Expect(members []fleet.Member, rules []*podfilter.Rule) {
	for _, member := range members {
		for _, r := range rules {
			m.brakes.WithLabelValues(m.values(member.Context, r.Name)...)
		}
	}
}

func (m *Metrics) count(report *runner.Report) {
	for _, p := range report.Plans {
		for _, braked := range plan.Split(plan.Braked(p.Items()), func(item *plan.Item) *podfilter.Rule { return item.Rule }) {
			m.brakes.WithLabelValues(m.values(p.Context, braked[0].Rule.Name)...).Inc()
		}
	}
	for _, trial := range report.Results.Trials() {
		m.verifications.WithLabelValues(m.values(trial.Of.Context, trial.Of.Rule.Name, string(trial.Fate))...).Inc()
	}
	for item, outcome := range report.Results {
		if outcome.Result != plan.Planned {
			m.removals.WithLabelValues(m.values(item.Context, item.Rule.Name, string(item.Reason), string(outcome.Result))...).Inc()
		}
	}
}

// Pass takes a pass that has just ended.
func (m *Metrics) Pass(round timer.Round) {
	if round.Report != nil {
		m.Found(round.Report)
		m.count(round.Report)
	}
	m.duration.Observe(time.Since(round.Start).Seconds())
	result := "failure"
	if round.Good() {
		result = "success"
		m.lastSuccess.SetToCurrentTime()
	}
	m.passes.WithLabelValues(result).Inc()
}

// PolicyRead takes the result of reading the policy again.
func (m *Metrics) PolicyRead(err error) {
	if err != nil {
		m.policyValid.Set(0)
	} else {
		m.policyValid.Set(1)
	}
}

// Write prints the metrics in the text format.
func (m *Metrics) Write(w io.Writer) error {
	families, err := m.registry.Gather()
	for _, family := range families {
		if _, err := expfmt.MetricFamilyToText(w, family); err != nil {
			return err
		}
	}
	return err
}

// Serve answers /metrics and /healthz on the listener until stop is called.
func (m *Metrics) Serve(listener net.Listener) (stop func()) {
	m.registry.MustRegister(m.removals, m.brakes, m.verifications, m.passes, m.duration, m.lastSuccess, m.policyValid,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	// A restart cures no outage of the API server, so only the process itself is vouched for.
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // It ends in an error when it is stopped.
	return func() { _ = server.Close() }
}
