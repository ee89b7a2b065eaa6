// Package e2e holds the tests that drive the built program against real control planes.
package e2e
