// Package version says which build this is.
package version

import (
	"runtime/debug"

	utilversion "k8s.io/apimachinery/pkg/util/version"
)

// release is set by the linker in the Makefile's builds.
var release string

// String is the release, else what the Go tool recorded of the module or its commit.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// ServerBefore reports whether the API server is known to be older than 1.minor.
func ServerBefore(server *utilversion.Version, minor uint) bool {
	return server != nil && server.LessThan(utilversion.MajorMinor(1, minor))
}
