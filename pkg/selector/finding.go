// Package selector decides whether a pod is dead or broken, why, since when, and what speaks
// against removing it. It does no I/O and reads no clock: a pod and a time go in, a Finding
// comes out.
package selector

import "time"

// Reason is the kind of trouble that a pod is in. The empty Reason means none.
type Reason string

// The reasons, in the order in which they are tried.
const (
	// TerminatingStuck is a pod still there five minutes after its deletion was due.
	TerminatingStuck Reason = "Terminating-stuck"
	// Evicted is a finished pod that the kubelet stopped or refused to relieve its node.
	Evicted Reason = "Evicted"
	// Failed is any other pod in phase Failed.
	Failed Reason = "Failed"
	// CompletedBare is a succeeded pod that nobody keeps as a record.
	CompletedBare Reason = "Completed-bare"
	// CompletedOwned is a succeeded pod that its Job or workflow keeps as a record.
	CompletedOwned Reason = "Completed-owned"
	// CrashLoopBackOff is a live pod with a container that keeps exiting.
	CrashLoopBackOff Reason = "CrashLoopBackOff"
	// ContainerError is a live, unready pod with a container that died or cannot start.
	ContainerError Reason = "ContainerError"
)

// The reasons that only ClassifyWith gives, to a live pod that has no other.
const (
	// PendingStuck is a pod that has been Pending for ten minutes.
	PendingStuck Reason = "Pending-stuck"
	// UnreadyStuck is a Running pod that has been neither Ready nor restarted for ten minutes.
	UnreadyStuck Reason = "Unready-stuck"
	// Restarting is a pod that is up, with a container that restarts often.
	Restarting Reason = "Restarting"
)

// Finding is what Classify says of a pod. Its text comes partly from the pod, so clean it before
// it reaches a terminal.
type Finding struct {
	// Reason is empty for a pod that is neither dead nor broken, and then so is all the rest.
	Reason Reason
	// Detail is the specific word, such as OOMKilled, OutOfcpu or ImagePullBackOff.
	Detail string
	// Cause is one line for people, such as "node low on memory".
	Cause string
	// Fault is the Cause without its count of restarts, where it has one, and otherwise empty.
	Fault string
	// Evidence names the fields that decided the reason, for people.
	Evidence string
	// Container names the container at fault, if one is.
	Container string
	// Since is when the pod entered this state. It is zero if the pod carries no time at all.
	Since time.Time
	// SinceSource says where Since comes from.
	SinceSource TimeSource
	// Holds are the objections to removing the pod, sorted by name.
	Holds []Hold
}

// TimeSource is where a Finding's time comes from.
type TimeSource string

// The sources of a Finding's time.
const (
	FromDeletion     TimeSource = "deletionTimestamp"
	FromFinishedAt   TimeSource = "finishedAt"
	FromReady        TimeSource = "Ready"
	FromKubelet      TimeSource = "TerminationByKubelet"
	FromStartTime    TimeSource = "startTime"
	FromCreation     TimeSource = "creationTimestamp"
	FromRestartCount TimeSource = "estimate"
	FromScheduling   TimeSource = "PodScheduled"
	FromStartedAt    TimeSource = "startedAt"
)
