// Package exit carries an exit code out to main.
package exit

// Code is the program's exit status.
type Code int

// The codes other than 0.
const (
	Failure     Code = 1
	LeftAlone   Code = 2
	Interrupted Code = 130
)

// Error ends the program with Code. Its Message is empty when the output has said it all.
type Error struct {
	Code    Code
	Message string
}

func (e Error) Error() string { return e.Message }

// ExitCode lets main read the code without importing this package.
func (e Error) ExitCode() int { return int(e.Code) }

// After is how a run that changes things ends, once its results are reported.
func After(interrupted, failed, leftAlone bool) error {
	switch {
	case interrupted:
		return Error{Code: Interrupted}
	case failed:
		return Error{Code: Failure}
	case leftAlone:
		return Error{Code: LeftAlone}
	}
	return nil
}
