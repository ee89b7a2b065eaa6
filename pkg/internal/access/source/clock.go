package source

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dump"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// ClockBasis says where the time of some files comes from.
type ClockBasis int

// The bases, of which the first that applies counts.
const (
	// GivenByUser is --now.
	GivenByUser ClockBasis = iota
	SavedByPodgc
	// Today is for standard input, which usually comes straight from a cluster, and for files with no time in them.
	Today
	StatedByBundle
	// NewestInFiles is only a lower bound: the files may have been taken at any later time.
	NewestInFiles
)

// Clock is the one time as of which files are judged.
type Clock struct {
	At    time.Time
	Basis ClockBasis
}

// clockOf takes the time that the user has given, or nil.
func clockOf(files *dump.Dump, given *time.Time) Clock {
	const longestCollection = time.Hour
	switch afterStart := files.Newest.Sub(files.Stated); {
	case given != nil:
		return Clock{*given, GivenByUser}
	case files.Saved != nil:
		return Clock{files.Saved.Time, SavedByPodgc}
	case files.Piped, files.Stated.IsZero() && podstate.RealTime(&metav1.Time{Time: files.Newest}).IsZero():
		return Clock{time.Now(), Today}
	case files.Stated.IsZero():
		return Clock{files.Newest, NewestInFiles}
	// A collector states when it began, and pods go on changing while it works.
	case afterStart > 0 && afterStart < longestCollection:
		return Clock{files.Newest, StatedByBundle}
	}
	return Clock{files.Stated, StatedByBundle}
}
