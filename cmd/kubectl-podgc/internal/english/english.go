// Package english keeps kubectl's packages from parsing their translations at every start, which
// takes longer than all the rest of it. They translate only the help of commands that podgc lacks.
package english

import "k8s.io/kubectl/pkg/util/i18n"

// Those packages translate while they are initialized, so main would come too late.
func init() { //nolint:gochecknoinits // kubectl documents no other way.
	_ = i18n.SetLoadTranslationsFunc(func() error { return nil }) // An error only means that they were loaded.
}
