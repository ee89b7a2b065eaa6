package mask_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

// testdata/lines.txt marks each secret as «secret». All else in a line must stay, since it may be the cause.
func TestEachLineLosesItsSecretsAndKeepsItsCause(t *testing.T) {
	table, err := os.ReadFile("testdata/lines.txt")
	if err != nil {
		t.Fatal(err)
	}
	marked, unmark := regexp.MustCompile("«[^»]*»"), strings.NewReplacer("«", "", "»", "")
	for line := range strings.Lines(string(table)) {
		line = strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "⏎", "\n")
		given, want := unmark.Replace(line), marked.ReplaceAllString(line, mask.Hidden)
		got := mask.Masker{}.Text(given)
		if again := (mask.Masker{}).Text(got); got != want || again != want {
			t.Errorf("%q became %q, and then %q", given, got, again)
		}
		if saved := (mask.Masker{}).Text(mask.Numbered().Text(given)); saved != want {
			t.Errorf("%q became %q by way of a saved dump", given, saved)
		}
		if shown := (mask.Masker{Off: true}).Text(given); shown != given {
			t.Errorf("%q became %q with masking off", given, shown)
		}
	}
}

// Each of these once took, or could take, time that is quadratic in the length of the line.
func BenchmarkRepeatedText(b *testing.B) {
	for _, unit := range []string{"a_key:{", "a_key:1:", "/token:x", `token:"`, "curl -u ", "mysql ", "<password>", "://a:", "authorization: a=b,"} {
		for _, repeats := range []int{10_000, 100_000} {
			line := strings.Repeat(unit, repeats)
			b.Run(fmt.Sprint(strings.ReplaceAll(unit, "/", "∕"), repeats), func(b *testing.B) {
				b.SetBytes(int64(len(line)))
				for b.Loop() {
					mask.Masker{}.Text(line)
				}
			})
		}
	}
}

func FuzzMaskingTakesAnyText(f *testing.F) {
	f.Add(`mysql -p'a b' curl -sSu a:b \u0026password%3Dx <password>a</password>`)
	f.Fuzz(func(t *testing.T, given string) {
		if got := (mask.Masker{}).Text(given); got != given && !strings.Contains(got, mask.Hidden) {
			t.Errorf("%q became %q", given, got)
		}
	})
}

func TestArgumentsAreHiddenWhole(t *testing.T) {
	got := mask.Masker{}.Args([]string{"app", "--password", "a b", "--api-key=c d", "--url=amqp://u:p@mq", "--port", "80"})
	want := []string{"app", "--password", "(hidden)", "--api-key=(hidden)", "--url=amqp://u:(hidden)@mq", "--port", "80"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
