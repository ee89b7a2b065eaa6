// Package confirm asks the one question that stands before every change.
package confirm

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
)

// Ask takes one line of standard input for the answer. Anything but y or yes is no.
func Ask(ctx context.Context, ui *console.Console, question string) (bool, error) {
	ui.Err.Prompt(question + " [y/N]")
	type reply struct {
		line string
		err  error
	}
	replied := make(chan reply, 1)
	go func() {
		line, err := bufio.NewReader(ui.In).ReadString('\n')
		replied <- reply{line, err}
	}()

	select {
	case <-ctx.Done():
		ui.Err.Blank()
		return false, ctx.Err()
	case r := <-replied:
		if r.err != nil || !ui.EchoesInput() {
			ui.Err.Blank()
		}
		switch {
		case errors.Is(r.err, io.EOF) && r.line == "":
			return false, errors.New("standard input ended without an answer, so nothing was changed; pass --yes to run unattended")
		case r.err != nil && !errors.Is(r.err, io.EOF):
			return false, fmt.Errorf("cannot read an answer, so nothing was changed; pass --yes to run unattended: %w", r.err)
		}
		answer := strings.ToLower(strings.TrimSpace(r.line))
		return answer == "y" || answer == "yes", nil
	}
}
