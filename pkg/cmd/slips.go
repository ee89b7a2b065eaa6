package cmd

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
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

// flagOrder is the order in which some flags were typed.
type flagOrder []string

func (o *flagOrder) watch(flags *pflag.FlagSet, names ...string) {
	for _, name := range names {
		watched := flags.Lookup(name).Value.(*value)
		parse := watched.parse
		watched.parse = func(word string) error {
			*o = append(*o, name)
			return parse(word)
		}
	}
}

// refuseAgePerReason catches --reason A --older-than 7d --reason B --older-than 1h, which reads as
// an age for each reason but would apply the last to both.
func (o flagOrder) refuseAgePerReason(cmd *cobra.Command) error {
	const twoPairs = 4
	ages := slices.Compact(slices.Clone(typedValues(cmd.Flag("older-than"))))
	if len(slices.Compact(slices.Clone(o))) >= twoPairs && len(ages) > 1 {
		return errors.New("--older-than is one age for every --reason, not one for each; run podgc once for each age")
	}
	return nil
}

// warnOfRepeats names each flag of one value that was given several.
func warnOfRepeats(cmd *cobra.Command, warn func(string)) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if given, isOurs := flag.Value.(*value); isOurs && given.single && len(given.typed) > 1 {
			warn(fmt.Sprintf("--%s was given %d times, and only its last value counts: %s", flag.Name, len(given.typed), given.typed[len(given.typed)-1]))
		}
	})
}
