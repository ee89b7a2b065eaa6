// Package testrun lets a test say in which runs it takes part.
package testrun

import (
	"os"
	"runtime/debug"
	"slices"
	"testing"
)

// SkipUnderRace is for a test that goes many times over paths that others take too. The race
// detector would make it ten times as slow, so make test runs it again without.
func SkipUnderRace(t *testing.T) {
	t.Helper()
	if build, known := debug.ReadBuildInfo(); known && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("too slow under the race detector")
	}
}

// SkipOnOlderServers is for a long test that proves nothing that differs between versions of Kubernetes.
func SkipOnOlderServers(t *testing.T) {
	t.Helper()
	if os.Getenv("TEST_VERSIONS") != "" {
		t.Skip("the same on every version")
	}
}
