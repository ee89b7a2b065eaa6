package clusterplan_test

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

func TestOwnersThatAreReadAheadStillProtectTheirPods(t *testing.T) {
	for name, mayListAll := range map[string]bool{"in one list": true, "by namespace": false} {
		t.Run(name, func(t *testing.T) {
			server := scripted.New()
			var owners []evidence.Object
			for i := range 12 {
				pod := testpod.New(fmt.Sprint("p-", i), time.Now()).In(fmt.Sprint("team-", i)).Evicted(time.Hour).Pod
				server.Put(pod)
				owners = append(owners, testpod.Deployment(pod, 1))
			}
			protect := func(i int) {
				owners[i].SetAnnotations(map[string]string{podstate.KeepKey: "true"})
				server.Set("deployments", owners...)
			}
			for _, resource := range []string{"namespaces", "nodes", "replicasets"} {
				server.Set(resource)
			}
			var wideLists atomic.Int32
			server.Before = func(w http.ResponseWriter, r *http.Request) bool {
				if r.URL.Path != "/apis/apps/v1/deployments" {
					return false
				}
				wideLists.Add(1)
				if !mayListAll {
					scripted.Refuse(w, apierrors.NewForbidden(appsv1.Resource("deployments"), "", errors.New("only by namespace")))
				}
				return !mayListAll
			}
			cluster, err := server.Cluster()
			if err != nil {
				t.Fatal(err)
			}

			protect(3)
			request := clusterplan.Request{Selection: podfilter.Selection{Rules: []*podfilter.Rule{{}}}, Removes: true}
			p, err := clusterplan.Plan(t.Context(), cluster, request, observe.Silent{})
			if err != nil {
				t.Fatal(err)
			}
			if eligible := len(plan.Eligible(p.Items())); eligible != 11 || mayListAll && wideLists.Load() != 1 {
				t.Errorf("%d pods are eligible after %d lists of all Deployments", eligible, wideLists.Load())
			}
			protect(7)
			_, err = clusterplan.Apply(t.Context(), p, clusterplan.Options{Method: plan.Delete}, observe.Silent{})
			if left := server.Left(); err != nil || !slices.Equal(left, []string{"p-3", "p-7"}) {
				t.Errorf("%v are left: %v", left, err)
			}
		})
	}
}
