package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nextpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// wouldDiffer compares the pod with the one that would come, in what failed.
func (f *forecast) wouldDiffer() Advice {
	trial := f.next.Trial(f.Pod, f.Now, f.View)
	if trial.Broken != "" {
		return Advice{catalog.NoHelp, ByDifference, "a new pod comes from the newer template, on which " + trial.Broken + " fails"}
	}
	own := f.Root.Origin == nil
	if own && f.Root.Facts.Injector != "" {
		return f.wouldBeInjected()
	}
	fields := f.differences()
	for _, field := range fields {
		setsIt := field.From == "" && field.Variable() != "" && field.Variable() == f.Root.Facts.Variable
		if own && (setsIt || field.Corrects(cause.RuleOf(f.Diagnosis.Fault()).Fields, f.Container, f.Quote)) {
			return f.differsIn(field)
		}
	}
	if f.diagnosis().Is(cause.Outdated) {
		return Advice{catalog.Helps, ByDifference, "a new pod comes from its owner's newer template, where " + f.Quote}
	}
	// Config can cause almost any fault of a program, so a change in it leaves the answer open.
	ofProgram := func(field change.Field) bool {
		injected := field.To == "" || strings.Contains(field.Path, "serviceAccountToken")
		return !injected && text.Mentions(field.Path, "].env", "volumes[", "securitycontext", "].image", "].args", "].command", "].ports")
	}
	c, found := podstate.FindContainer(f.Pod, f.Container)
	if i := slices.IndexFunc(fields, ofProgram); i >= 0 && f.next.Changed && found && c.EverStarted() && own {
		return Advice{catalog.MayHelp, ByDifference, "a new pod comes from a newer template, where " + fields[i].String()}
	}
	return Advice{}
}

// differences leaves out the node, which is the scheduler's to choose.
func (f *forecast) differences() []change.Field {
	if !f.next.MayDiffer() {
		return nil
	}
	old, next := &corev1.PodTemplateSpec{Spec: f.Pod.Spec}, &corev1.PodTemplateSpec{Spec: f.next.Pod.Spec}
	old.Spec.NodeName = next.Spec.NodeName
	return change.Between(old, next, f.View.Masker())
}

func (f *forecast) differsIn(field change.Field) Advice {
	origin := "the template of " + podstate.Controller(f.Pod).String()
	switch {
	case strings.Contains(field.Path, "limits.memory") && f.next.DefaultsLimit(f.Pod, f.Container):
		return Advice{catalog.Helps, ByDifference, fmt.Sprintf("a new pod gets %s from LimitRange defaults, where this one has %s",
			cmp.Or(field.To, "no memory limit"), field.From)}
	case strings.Contains(field.Path, "imagePullSecrets") && !f.next.OwnPullSecrets(f.Pod):
		return Advice{catalog.Helps, ByDifference, fmt.Sprintf(
			"a new pod gets the imagePullSecrets of ServiceAccount %s, which has gained %s", nextpod.AccountOf(f.Pod), field.To)}
	case !f.next.Changed:
		origin = "admission or its template"
	case f.next.Owner.Strategy == workloadstate.OnDelete:
		origin += ", which OnDelete applies only to new pods"
	}
	return Advice{catalog.Helps, ByDifference, fmt.Sprintf("a new pod differs in what failed: %s, by %s", field, origin)}
}

// wouldBeInjected goes by the server's dry run, or else by whether the injector has become Ready since.
func (f *forecast) wouldBeInjected() Advice {
	if f.next.Asked {
		if _, missed := diagnose.MissedInjection(f.next.Pod); missed {
			return Advice{catalog.NoHelp, ByDifference, "the webhook does not inject a new pod either"}
		}
		return Advice{catalog.Helps, ByDifference, "the webhook now injects a new pod with " + f.Root.Facts.Value}
	}
	if name, since := f.readySince(f.Root.Facts.Injector); since.After(f.Pod.CreationTimestamp.Time) {
		return Advice{catalog.Helps, ByDifference, "the injecting webhook " + name + " became Ready after this pod was made, and acts on new pods"}
	}
	return Advice{}
}

// readySince finds the workload with the word in its name, and since when it has had a Ready pod.
func (f *forecast) readySince(word string) (name string, since time.Time) {
	families, _ := f.View.Optional().Families("")
	for _, family := range families {
		if !strings.Contains(family.Owner.Name, word) || !f.View.MayHoldInjector(family.Namespace) {
			continue
		}
		for _, peer := range family.Peers {
			if peer.Ready() && (since.IsZero() || peer.ReadySince().Before(since)) {
				name, since = family.Owner.Name, peer.ReadySince()
			}
		}
	}
	return name, since
}
