package clusterplan

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// WithSafeguards adds those of a saved plan. An option may add a safeguard or move the archive,
// but one that would weaken what was reviewed is an error.
func (o Options) WithSafeguards(saved *userfile.SavedPlan) (Options, error) {
	guards := saved.Safeguards
	switch {
	case saved.Method != o.Method:
		return o, fmt.Errorf("the plan's method is %s, so %s cannot apply it", saved.Method, o.Method)
	// A plan that names no grace period was reviewed with each pod's own.
	case o.GracePeriod != nil && max(*o.GracePeriod, -1) != ptr.Deref(guards.GracePeriodSeconds, -1):
		return o, errors.New("--grace-period cannot overrule the plan; save a new plan with it")
	case o.ArchiveLogs != nil && guards.Archive != "":
		return o, errors.New("--archive-logs cannot overrule the safeguards of the plan")
	case o.ArchiveLogs != nil && o.Archive == "":
		return o, errors.New("--archive-logs needs --archive, and the plan has no archive")
	}
	o.Archive = cmp.Or(o.Archive, guards.Archive)
	o.ArchiveLogs = cmp.Or(guards.ArchiveLogs, o.ArchiveLogs)
	o.GracePeriod = guards.GracePeriodSeconds
	o.Timeout = cmp.Or(o.Timeout, saved.Timeout)
	o.RecordEvents = o.RecordEvents || guards.RecordEvents
	o.Verify = o.Verify || guards.Verify
	o.VerifyTimeout = cmp.Or(o.VerifyTimeout, saved.VerifyTimeout)
	return o, nil
}

// Safeguards are the options that a saved plan must keep.
func (o Options) Safeguards() api.Safeguards {
	guards := api.Safeguards{
		Archive: o.Archive, ArchiveLogs: o.ArchiveLogs, RecordEvents: o.RecordEvents, GracePeriodSeconds: o.GracePeriod,
	}
	guards.Verify = o.Verify
	if o.VerifyTimeout > 0 {
		guards.VerifyTimeout = text.Duration(o.VerifyTimeout)
	}
	if o.Timeout > 0 {
		guards.Timeout = text.Duration(o.Timeout)
	}
	return guards
}
