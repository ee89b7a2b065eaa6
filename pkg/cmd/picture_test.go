package cmd_test

import (
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podgc/kubectl-podgc/pkg/cmd"
)

const pictureColumns = 80

// The README's picture is what the demo prints on a real pseudo-terminal.
func TestPictureIsCurrent(t *testing.T) {
	screen, terminal, err := pty.Open()
	must(t, err)
	defer screen.Close()
	must(t, pty.Setsize(terminal, &pty.Winsize{Cols: pictureColumns, Rows: 24}))
	shown := make(chan []byte)
	go func() {
		printed, _ := io.ReadAll(screen) // It ends in an error when the terminal is closed.
		shown <- printed
	}()
	const line = "explain -A -f testdata/outage" + clock
	t.Run("in the repository", func(t *testing.T) {
		defer terminal.Close()
		t.Chdir(repository)
		root := cmd.NewRootCommand(genericiooptions.IOStreams{Out: terminal, ErrOut: terminal})
		root.SetArgs(strings.Fields(line + " --color always"))
		must(t, root.ExecuteContext(t.Context()))
	})
	// A slow machine shows progress first, and then blanks that line.
	blanked := regexp.MustCompile(`[^\n]*\r +\r`)
	printed := blanked.ReplaceAllString(string(<-shown), "")
	wantIn(t, printed, "3 problems", "fast-ssd", "Deployment/weekly", "200 pods")
	// The command and the next prompt take a line each.
	if lines := strings.Count(printed, "\n"); lines > 22 {
		t.Errorf("%d lines do not fit the screen:\n%s", lines, printed)
	}
	wantGenerated(t, "docs/demo.svg", asSVG("\x1b[1m$ kubectl podgc explain -A\x1b[0m\r\n"+printed))
}

// asSVG draws lines with the few colours that podgc uses.
func asSVG(printed string) string {
	const cellWidth, lineHeight, margin = 8, 18, 12
	styles := map[string]string{"1": `font-weight="bold"`, "2": `opacity=".7"`, "31": `fill="#ff7b72"`, "32": `fill="#56d364"`, "33": `fill="#e3b341"`, "36": `fill="#56c2d6"`}
	colored := regexp.MustCompile("\x1b\\[(\\d+)m([^\x1b]*)\x1b\\[\\d+m")
	lines := strings.Split(strings.TrimSuffix(printed, "\r\n"), "\r\n")
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13" fill="#e6edf3">`+
		"\n"+`<rect width="100%%" height="100%%" rx="6" fill="#0d1117"/>`+"\n", pictureColumns*cellWidth+2*margin, len(lines)*lineHeight+2*margin)
	for i, line := range lines {
		spans := colored.ReplaceAllStringFunc(html.EscapeString(line), func(span string) string {
			parts := colored.FindStringSubmatch(span)
			return "<tspan " + styles[parts[1]] + ">" + parts[2] + "</tspan>"
		})
		svg += fmt.Sprintf(`<text x="%d" y="%d" xml:space="preserve">%s</text>`+"\n", margin, margin+(i+1)*lineHeight-5, spans)
	}
	return svg + "</svg>\n"
}
