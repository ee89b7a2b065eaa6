package command_test

import (
	"strings"
	"testing"

	"github.com/google/shlex"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

func TestValidPartsMakeACommand(t *testing.T) {
	got := command.Words("kubectl", "patch").With(
		command.Object(podstate.Owner{Kind: "Job.batch.volcano.sh", Name: "a.b-1"}), command.Namespace("shop"),
		command.Option("-p", `{"a":"it's"}`), command.Option("--container=", "app"), command.Option("--archive", "-x"))
	const want = `kubectl patch job.batch.volcano.sh/a.b-1 -n shop -p '{"a":"it'"'"'s"}' --container=app --archive=-x`
	if got.String() != want {
		t.Errorf("got %s", got)
	}
}

// Whatever the text, the command is withheld or has just the words that podgc meant, and no further flag.
func FuzzNoTextBecomesAFlag(f *testing.F) {
	f.Add("Deployment", "web", "shop", "app")
	f.Add("--server=https://example.test", "web", "shop", "app")
	f.Add("Job", "--token=x", "shop", "--server=x")
	f.Add("Job", "a b", "-A", "$(id)\n")
	f.Add("job,secret", "x", "shop", "'; id; '")
	f.Add("Job", "x", "shop", "'; id; '")
	f.Fuzz(func(t *testing.T, kind, name, namespace, value string) {
		object := command.Object(podstate.Owner{Kind: podstate.Kind(kind), Name: name})
		line := command.Join(object, command.Name(name), command.Namespace(namespace+"x"), command.Option("--container=", value)).String()
		if line == "" {
			return
		}
		words, err := shlex.Split(line)
		if err != nil || len(words) != 5 || words[2] != "-n" || words[4] != "--container="+value {
			t.Fatalf("%s splits into %q: %v", line, words, err)
		}
		for _, word := range []string{words[0], words[1], words[3]} {
			if strings.HasPrefix(word, "-") || strings.ContainsAny(word, " ,=$'\"`;\n") || strings.Count(word, "/") > 1 {
				t.Fatalf("%s has the word %q", line, word)
			}
		}
	})
}
