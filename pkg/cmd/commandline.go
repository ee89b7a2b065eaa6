package cmd

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/suggest"
)

// commandsLike takes this run's command line apart, for the commands that the output suggests.
func commandsLike(cmd *cobra.Command, s *session) suggest.Commands {
	c := suggest.Commands{Subcommand: cmd.Name(), Targets: s.Scope.Targets}
	var client *kube.Client
	if !s.ManyContexts {
		client = s.only().Client
	}
	for _, target := range s.Scope.Targets {
		c.Scope = c.Scope.With(command.Object(target))
	}
	if s.Scope.Namespace != "" {
		c.Scope = c.Scope.With(command.Namespace(s.Scope.Namespace))
	} else if client != nil || cmd.Flags().Changed("all-namespaces") && s.Files == nil {
		c.Scope = c.Scope.With(command.Words("-A"))
	}
	if client != nil && client.Context != "" {
		c.Connection = []string{"--context", client.Context}
	} else if context := cmd.Flag("context"); context.Value.String() != "" {
		c.Connection = spell(context)
	}

	statedAbove := []string{"namespace", "all-namespaces", "context"}
	mayHoldSecrets := []string{"token", "proxy-url"}
	// A pasted command asks again, and brings its own --allow.
	notRepeated := slices.Concat(statedAbove, mayHoldSecrets, []string{"yes", "allow", "every", "listen", "plan", "color", "v", "save-dump", "node-selector"})
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		words := spell(flag)
		if flag.Name == "policy" || flag.Name == "plan" || flag.Name == "pods-from" && flag.Value.String() == "-" {
			c.FixedRules = true
		}
		if slices.Contains([]string{"archive", "archive-logs", "record-events", "grace-period", "verify", "verify-timeout"}, flag.Name) {
			c.Safeguards = append(c.Safeguards, words...)
		}
		if slices.Contains([]string{"contexts", "selector", "field-selector", "exclude-namespace", "namespace-selector"}, flag.Name) {
			c.Place = append(c.Place, words...)
		}
		switch {
		case slices.Contains(notRepeated, flag.Name), flag.Name == "filename" && s.Files == nil:
		case flag.Name == "filename" || flag.Name == "now":
			c.Files = append(c.Files, words...)
		case sectionOf(flag) == connecting:
			c.Connection = append(c.Connection, words...)
		case sectionOf(flag) == selecting:
			c.Selection = append(c.Selection, words...)
			if !slices.Contains([]string{"reason", "diagnosis", "owner-kind", "contexts"}, flag.Name) {
				c.Filters = append(c.Filters, words...)
			}
		default:
			c.Options = append(c.Options, words...)
		}
	})
	return c
}

// typedValues has a value for each time that the flag was given.
func typedValues(flag *pflag.Flag) []string {
	switch typed := flag.Value.(type) {
	case *value:
		return typed.typed
	case pflag.SliceValue:
		return typed.GetSlice()
	}
	return []string{flag.Value.String()}
}

// spell writes a flag as it could be typed.
func spell(flag *pflag.Flag) (words []string) {
	name := "--" + flag.Name
	if flag.Shorthand != "" {
		name = "-" + flag.Shorthand
	}
	for _, word := range typedValues(flag) {
		switch {
		case flag.NoOptDefVal == "" && !looksLikeFlag.MatchString(word):
			words = append(words, name, word)
		case flag.NoOptDefVal == word:
			words = append(words, name)
		default:
			words = append(words, name+"="+word)
		}
	}
	return words
}
