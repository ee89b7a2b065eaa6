package runner_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func ownedBy(kind podstate.Kind, name string) []metav1.OwnerReference {
	return []metav1.OwnerReference{{Kind: string(kind), Name: name, Controller: new(true)}}
}

// keepLab is a cluster with a Deployment's pods, and the pod of a Job that someone started from a CronJob.
type keepLab struct {
	*scripted.Server
	objects map[string]evidence.Object
}

func newKeepLab() keepLab {
	manual := pod("manual").OwnedBy(podstate.Job, "report-by-hand").Exited(1, time.Hour)
	lab := keepLab{Server: scripted.New(pod("dead").Evicted(time.Hour).Pod, pod("loop").CrashLooping(200).Pod, manual.Pod)}
	meta := func(name string, owners []metav1.OwnerReference) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: "default", Name: name, OwnerReferences: owners}
	}
	lab.objects = map[string]evidence.Object{
		"namespaces":  testpod.Namespace("default", nil, nil),
		"deployments": &appsv1.Deployment{ObjectMeta: meta("web", nil)},
		"replicasets": &appsv1.ReplicaSet{ObjectMeta: meta("web-7d9f8c5b6", ownedBy(podstate.Deployment, "web"))},
		"cronjobs":    &batchv1.CronJob{ObjectMeta: meta("report", nil)},
		"jobs":        &batchv1.Job{ObjectMeta: meta("report-by-hand", ownedBy(podstate.CronJob, "report"))},
	}
	return lab
}

func (l keepLab) serve() {
	for resource, object := range l.objects {
		l.Set(resource, object.DeepCopyObject().(evidence.Object))
	}
}

const removeAll = "{name: all, action: remove, reasons: [all]"

func TestKeepCountsOnEachOwnerAndTheNamespace(t *testing.T) {
	marks := map[string]string{podstate.KeepKey: "true"}
	for resource, kept := range map[string][]string{
		"namespaces": {"dead", "loop", "manual"}, "deployments": {"dead", "loop"}, "replicasets": {"dead", "loop"},
		"cronjobs": {"manual"}, "jobs": {"manual"},
	} {
		for _, set := range []func(metav1.Object, map[string]string){metav1.Object.SetLabels, metav1.Object.SetAnnotations} {
			for _, afterThePlan := range []bool{false, true} {
				lab := newKeepLab()
				mark := func() {
					set(lab.objects[resource], marks)
					lab.serve()
				}
				if lab.serve(); !afterThePlan {
					mark()
				}
				report := remove(t, requestOf(policyOf(t, removeAll+"}"), member(t, lab.Server, "", "")), deleting(), mark)
				wantLeft(t, lab.Server, kept...)
				for _, item := range report.Results.Where(report.Items(), plan.Held) {
					if !report.Results.Of(item).Latest.HeldAs(selector.HoldKeep) {
						t.Errorf("with a mark on %s, %s is not held as keep", resource, item.Name)
					}
				}
			}
		}
	}
}

func TestKeepCountsAsALabelOfThePod(t *testing.T) {
	server := scripted.New(
		pod("kept").Evicted(time.Hour).Label(podstate.KeepKey, "").Pod,
		pod("free").Evicted(time.Hour).Label(podstate.KeepKey, "false").Pod)
	remove(t, requestOf(policyOf(t, removeAll+"}"), member(t, server, "", "")), deleting(), nil)
	wantLeft(t, server, "kept")
}

func TestAnUnreadPlaceHoldsPodsOnlyWhenNobodyIsAsked(t *testing.T) {
	for _, c := range []struct {
		unread, keys string
		unattended   bool
		left         []string
	}{
		{"namespaces", "}", true, []string{"dead", "loop", "manual"}},
		{"replicasets", "}", true, []string{"dead", "loop"}},
		{"cronjobs", "}", true, []string{"manual"}},
		{"cronjobs", ", allow: [keep-unread]}", true, nil},
		{"namespaces", "}", false, nil},
		{"statefulsets", "}", true, nil},
	} {
		lab := newKeepLab()
		delete(lab.objects, c.unread)
		lab.serve()
		request := requestOf(policyOf(t, removeAll+c.keys), member(t, lab.Server, "", ""))
		request.PerCluster.Selection.Unattended = c.unattended
		report := remove(t, request, deleting(), nil)
		wantLeft(t, lab.Server, c.left...)
		if leftAlone := report.Status() == approve.LeftAlone; leftAlone != (len(c.left) > 0) {
			t.Errorf("%+v: the status is %d", c, report.Status())
		}
	}
}

func TestAPodStaysIfItsOwnerCannotBeReadAgain(t *testing.T) {
	lab := newKeepLab()
	lab.serve()
	report := remove(t, requestOf(policyOf(t, removeAll+"}"), member(t, lab.Server, "", "")), deleting(), func() {
		lab.Before = func(w http.ResponseWriter, r *http.Request) bool {
			refused := strings.HasSuffix(r.URL.Path, "/cronjobs")
			if refused {
				scripted.Refuse(w, apierrors.NewForbidden(batchv1.Resource("cronjobs"), "", errors.New("no longer")))
			}
			return refused
		}
	})
	if wantLeft(t, lab.Server, "manual"); report.Status() != approve.Failed {
		t.Errorf("the status is %d", report.Status())
	}
}
