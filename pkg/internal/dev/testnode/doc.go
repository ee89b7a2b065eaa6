// Package testnode tests podgc against a real kubelet in an emulated machine. Its test has the
// build tag node, because it is too slow for CI; make test-node runs it.
package testnode
