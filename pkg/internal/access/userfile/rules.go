package userfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// parser turns the words of a document into values, and keeps the first fault with its key.
type parser struct{ err error }

func (p *parser) fail(key, value string, err error) {
	if p.err == nil && err != nil {
		p.err = fmt.Errorf("%s %q: %w", key, value, err)
	}
}

func each[T any](p *parser, key string, words []string, parse func(string) (T, error)) (values []T) {
	for _, word := range words {
		value, err := parse(word)
		if strings.TrimSpace(word) == "" {
			err = errEmpty
		}
		p.fail(key, word, err)
		values = append(values, value)
	}
	return values
}

// optional is the zero value for a key that is not there.
func optional[T any](p *parser, key, word string, parse func(string) (T, error)) (value T) {
	if word == "" {
		return value
	}
	return each(p, key, []string{word}, parse)[0]
}

func (p *parser) atLeast(key string, n *int, least int) int {
	if n == nil {
		return 0
	}
	if *n < least {
		p.fail(key, strconv.Itoa(*n), fmt.Errorf("it must be %d or more", least))
	}
	return *n
}

func checked(check func(string) error) func(string) (string, error) {
	return func(word string) (string, error) { return word, check(word) }
}

func parseDuration(word string) (*time.Duration, error) {
	d, err := text.ParseDuration(word)
	return &d, err
}

func parseLabels(word string) (labels.Selector, error) { return labels.Parse(word) }

func (p *parser) where(w api.Where) podfilter.Where {
	return podfilter.Where{
		ExcludedNamespaces: each(p, "excludeNamespaces", w.ExcludeNamespaces, checked(podfilter.CheckNamespaceGlob)),
		Nodes:              each(p, "nodes", w.Nodes, checked(podfilter.CheckGlob)),
		Labels:             optional(p, "selector", w.Selector, parseLabels),
		Fields:             optional(p, "fieldSelector", w.FieldSelector, podfilter.ParseFields),
	}
}

func parseRule(in api.Rule) (*podfilter.Rule, error) {
	p := &parser{}
	r := &podfilter.Rule{
		Name: in.Name, Action: optional(p, "action", string(in.Action), text.OneOf([]podfilter.Action{podfilter.Remove, podfilter.Keep, podfilter.Preview})),
		Where:              p.where(in.Where),
		Namespaces:         each(p, "namespaces", in.Namespaces, checked(podfilter.CheckNamespaceGlob)),
		NamespaceLabels:    optional(p, "namespaceSelector", in.NamespaceSelector, parseLabels),
		Reasons:            podfilter.ParseReasons(in.Reasons),
		Diagnoses:          each(p, "diagnoses", in.Diagnoses, cause.ParseDiagnosis),
		Removals:           each(p, "removals", in.Removals, text.OneOf(catalog.Removals())),
		OwnerKinds:         each(p, "ownerKinds", in.OwnerKinds, podfilter.ParseKind),
		ExcludedOwnerKinds: each(p, "excludeOwnerKinds", in.ExcludeOwnerKinds, podfilter.ParseKind),
		ExitCodes:          in.ContainerExitCodes,
		MinRestarts:        int32(p.atLeast("minRestarts", new(int(in.MinRestarts)), 0)),
		OlderThan:          optional(p, "olderThan", in.OlderThan, parseDuration),
		Since:              optional(p, "since", in.Since, parseDuration),
		Allow:              each(p, "allow", in.Allow, catalog.ParseLiftable),
		Keep:               p.atLeast("keep", &in.Keep, 0),
		Limit:              p.atLeast("limit", in.Limit, 1),
		LimitPerNode:       p.atLeast("limitPerNode", in.LimitPerNode, 1),
		LimitPerNamespace:  p.atLeast("limitPerNamespace", in.LimitPerNamespace, 1),
		MaxLive:            in.MaxLive,
		Verify:             in.Verify,
		MaxMatching:        optional(p, "maxMatching", spellAmount(in.MaxMatching), podfilter.ParseShare),
	}
	p.atLeast("maxLive", in.MaxLive, 0)
	if in.TTL != nil {
		const noBound = time.Duration(math.MaxInt64)
		r.TTL = &podfilter.Bounds{
			Min: optional(p, "ttl.min", in.TTL.Min, text.ParseDuration),
			Max: *cmp.Or(optional(p, "ttl.max", in.TTL.Max, parseDuration), new(noBound)),
		}
		if r.TTL.Min > r.TTL.Max {
			p.fail("ttl.min", in.TTL.Min, errors.New("it is above ttl.max"))
		}
	}
	return r, p.err
}

func spellAmount(amount *intstr.IntOrString) string {
	if amount == nil {
		return ""
	}
	return amount.String()
}

func spellSelector(s fmt.Stringer) string {
	if s == nil {
		return ""
	}
	return s.String()
}

func spellWhere(w podfilter.Where) api.Where {
	return api.Where{ExcludeNamespaces: w.ExcludedNamespaces, Nodes: w.Nodes, Selector: spellSelector(w.Labels), FieldSelector: spellSelector(w.Fields)}
}

// spellRule is the inverse of parseRule. It spells out the default reasons, for the reviewer.
func spellRule(r *podfilter.Rule) api.Rule {
	duration := func(d *time.Duration) string {
		if d == nil || *d == math.MaxInt64 {
			return ""
		}
		return text.Duration(*d)
	}
	limit := func(n int) *int {
		if n == 0 {
			return nil
		}
		return &n
	}
	out := api.Rule{
		Name: r.Name, Action: r.Action, Namespaces: r.Namespaces, NamespaceSelector: spellSelector(r.NamespaceLabels), Where: spellWhere(r.Where),
		Reasons: append(text.Strings(r.Reasons.Named), r.Reasons.Words...), Diagnoses: text.Strings(r.Diagnoses), Removals: text.Strings(r.Removals),
		OwnerKinds: text.Strings(r.OwnerKinds), ExcludeOwnerKinds: text.Strings(r.ExcludedOwnerKinds), ContainerExitCodes: r.ExitCodes, MinRestarts: r.MinRestarts,
		OlderThan: duration(r.OlderThan), Since: duration(r.Since), Allow: text.Strings(r.Allow), Keep: r.Keep,
		Limit: limit(r.Limit), LimitPerNode: limit(r.LimitPerNode), LimitPerNamespace: limit(r.LimitPerNamespace), MaxLive: r.MaxLive,
	}
	if !r.Reasons.Given() {
		out.Reasons = text.Strings(catalog.DefaultReasons())
	}
	out.Verify = r.Verify
	if r.MaxMatching != nil {
		out.MaxMatching = new(intstr.Parse(r.MaxMatching.String()))
	}
	if r.TTL != nil {
		out.TTL = &api.TTL{Min: duration(&r.TTL.Min), Max: duration(&r.TTL.Max)}
	}
	return out
}
