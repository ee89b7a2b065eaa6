package console_test

import (
	"bytes"
	"cmp"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	htmlrenderer "github.com/yuin/goldmark/renderer/html"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"pgregory.net/rapid"

	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// Whatever the text, a real renderer shows it as it is, in the same elements as harmless text.
func TestTextStaysTextInMarkdown(t *testing.T) {
	tag := regexp.MustCompile(`<[^>]*>`)
	render := func(t rapid.TB, words string) (tags, shown string) {
		var written, page bytes.Buffer
		err := console.New(genericiooptions.IOStreams{Out: &written}, console.ColorAlways).InMarkdown(words, func(c *console.Console) {
			c.Out.Line(console.Plain, words)
			c.Err.Line(console.Strong, words)
			c.Out.Field("Label", words, words)
			c.Out.Command(words)
			c.Out.Excerpt(words)
			column := console.TextColumn("H", func(cell string) string { return cell })
			console.Table[string]{Rows: []string{words}, NoHeaders: true, Columns: []console.Column[string]{column, column}}.Print(c.Out)
		})
		renderer := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(htmlrenderer.WithUnsafe()))
		if err := cmp.Or(err, renderer.Convert(written.Bytes(), &page)); err != nil {
			t.Fatal(err)
		}
		plain := strings.NewReplacer("<code>", "", "</code>", "").Replace(page.String())
		return strings.Join(tag.FindAllString(plain, -1), ""), strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(plain, ""))), " ")
	}
	wantTags, template := render(t, "WORDS")
	pieces := append(strings.Split("\\`*_[]()<>|~&#$!-+=.:@ 1x", ""), "```", "<img src=x>", "https://a.example/", "www.a.example", "&amp;", "[a](b)", "a@b.example", "---", "1. ")
	rapid.Check(t, func(t *rapid.T) {
		words := strings.Join(strings.Fields(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "pieces"), "")), " ")
		if words == "" {
			t.Skip()
		}
		tags, shown := render(t, words)
		// A code block has no escapes, so there a CI system's prefix is broken up by a visible mark.
		shown = strings.ReplaceAll(shown, "·", "")
		if tags != wantTags || shown != strings.ReplaceAll(template, "WORDS", words) {
			t.Fatalf("%q shows as %q in %s", words, shown, tags)
		}
	})
}
