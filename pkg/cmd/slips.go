package cmd

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// refuseSwallowedFlags makes cmd parse its own flags, because cobra does not show whether a value
// came after an equals sign or was the next word.
func refuseSwallowedFlags(cmd *cobra.Command) {
	run := cmd.RunE
	cmd.DisableFlagParsing = true
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		if err := swallowedFlag(cmd.Flags(), words); err != nil {
			return failure(exitFailure, err.Error())
		}
		if err := cmd.Flags().Parse(words); err != nil {
			return flagError(cmd, err)
		}
		if help, _ := cmd.Flags().GetBool("help"); help {
			return cmd.Help()
		}
		return run(cmd, cmd.Flags().Args())
	}
}

// parseFlagsForCompletion undoes refuseSwallowedFlags, since cobra completes only flags that it parses.
func parseFlagsForCompletion(cmd *cobra.Command, _ []string) {
	if cmd.Name() == cobra.ShellCompRequestCmd {
		for _, sub := range cmd.Root().Commands() {
			sub.DisableFlagParsing = false
		}
	}
}

// looksLikeFlag is false for "-" and for negative numbers.
var looksLikeFlag = regexp.MustCompile(`^-\D`)

func swallowedFlag(flags *pflag.FlagSet, words []string) error {
	for i := 0; i+1 < len(words) && words[i] != "--"; i++ {
		flag := takesNextWord(flags, words[i])
		if flag == nil {
			continue
		}
		i++
		if looksLikeFlag.MatchString(words[i]) {
			// The rest of the word may be a secret, as in --token=SECRET.
			next, _, _ := strings.Cut(words[i], "=")
			return fmt.Errorf("--%s needs a value, but the flag %s follows it; is a shell variable unset? If that is the value, write --%[1]s=VALUE", flag.Name, next)
		}
	}
	return nil
}

func takesNextWord(flags *pflag.FlagSet, word string) *pflag.Flag {
	if name, isLong := strings.CutPrefix(word, "--"); isLong {
		if flag := flags.Lookup(name); flag != nil && flag.NoOptDefVal == "" {
			return flag
		}
		return nil
	}
	for i := 1; word != "" && word[0] == '-' && i < len(word); i++ {
		switch flag := flags.ShorthandLookup(word[i : i+1]); {
		case flag == nil, flag.NoOptDefVal == "" && i < len(word)-1:
			return nil
		case flag.NoOptDefVal == "":
			return flag
		}
	}
	return nil
}

// warnOfRepeats names each flag of one value that was given different ones.
func warnOfRepeats(cmd *cobra.Command, warn func(string)) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if given, isOurs := flag.Value.(*value); isOurs && given.overridden {
			warn(fmt.Sprintf("--%s was given %d times, and only its last value counts: %s", flag.Name, len(given.typed), given.typed[len(given.typed)-1]))
		}
	})
}
