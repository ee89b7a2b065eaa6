package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	goruntime "runtime"
	"strings"
)

// Ask takes one line of standard input for the answer. Anything but y or yes is no.
func (c *Console) Ask(ctx context.Context, question string) (bool, error) {
	c.Err.Prompt(question + " [y/N]")
	type reply struct {
		line string
		err  error
	}
	replied := make(chan reply, 1)
	go func() {
		line, err := bufio.NewReader(c.In).ReadString('\n')
		replied <- reply{line, err}
	}()

	select {
	case <-ctx.Done():
		c.Err.Blank()
		return false, ctx.Err()
	case r := <-replied:
		if r.err != nil || !c.EchoesInput() {
			c.Err.Blank()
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

// ListenToTerminal takes answers from the terminal, for a run whose standard input is taken.
func (c *Console) ListenToTerminal() (err error) {
	device := "/dev/tty"
	if goruntime.GOOS == "windows" {
		device = "CONIN$"
	}
	c.In, err = os.Open(device)
	return err
}
