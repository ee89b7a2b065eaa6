// Package approve is the steps that every change goes through: rights, plan, question, ending.
package approve

import (
	"context"
	"errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

// DryRun says how far a change goes.
type DryRun int

// The modes.
const (
	Real DryRun = iota
	// ClientDryRun stops at the plan.
	ClientDryRun
	// ServerDryRun has the server judge each change.
	ServerDryRun
)

// Options are the user's standing answers.
type Options struct {
	Yes    bool
	DryRun DryRun
}

// Ending is how a run that changes things came to its end.
type Ending int

// The endings. With NotShown the plan was never shown, so there is nothing to report but an error.
const (
	NotShown Ending = iota
	Done
	PlanOnly
	JudgedByServer
	NothingToDo
	PlanSaved
	Declined
	Interrupted
	StoppedEarly
)

// Change is a plan that is ready to be shown, asked about and carried out.
type Change struct {
	// Eligible counts what a yes would change. With none there is nothing to do.
	Eligible  func() int
	Authorize func() error
	Show      func() error
	Ask       func() (yes bool, err error)
	CarryOut  func() error
}

// Run returns how the change ended, and why if that was early.
func (o Options) Run(ctx context.Context, observer observe.Observer, c Change) (Ending, error) {
	// Authorizing may leave a cluster out, and with it all that there was to do.
	acts := func() bool { return c.Eligible() > 0 && o.DryRun != ClientDryRun }
	if acts() {
		if err := c.Authorize(); err != nil {
			return NotShown, err
		}
	}
	if err := ctx.Err(); err != nil {
		return NotShown, err
	}
	if err := c.Show(); err != nil {
		// The cause is not wrapped, since a closed pipe is no failure elsewhere but is one here.
		return NotShown, errors.New("cannot print the plan, so nothing was changed: " + err.Error())
	}
	if !acts() {
		return o.unlessDryRun(NothingToDo), nil
	}
	if !o.Yes && o.DryRun == Real {
		switch yes, err := c.Ask(); {
		case ctx.Err() != nil:
			return Interrupted, nil
		case !yes:
			return Declined, err
		}
	}
	defer context.AfterFunc(ctx, func() { observer.Notice(observe.Notice{Kind: observe.Stopping}) })()
	switch err := c.CarryOut(); {
	case ctx.Err() != nil:
		return Interrupted, nil
	case err != nil:
		return StoppedEarly, err
	}
	return o.unlessDryRun(Done), nil
}

func (o Options) unlessDryRun(ending Ending) Ending {
	switch o.DryRun {
	case ClientDryRun:
		return PlanOnly
	case ServerDryRun:
		return JudgedByServer
	default:
		return ending
	}
}

// Status is what a run comes to, for its exit code.
type Status int

// The statuses, each of which outranks those before it.
const (
	Fine Status = iota
	// LeftAlone is a pod that was blocked or braked, or something named that stays.
	LeftAlone
	Failed
	Aborted
)

// StatusOf sums a run up. What stays because the user declined is not left alone.
func StatusOf(ending Ending, failed, leftAlone bool) Status {
	switch {
	case ending == Interrupted:
		return Aborted
	case failed:
		return Failed
	case leftAlone && ending != Declined:
		return LeftAlone
	}
	return Fine
}
