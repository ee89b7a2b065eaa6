package cmd_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podgc/kubectl-podgc/pkg/cmd"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestNoFlagSwallowsAnother(t *testing.T) {
	root := cmd.NewRootCommand(genericiooptions.NewTestIOStreamsDiscard())
	checked := 0
	for _, name := range []string{"evict", "delete", "tolerations"} {
		sub, _, err := root.Find([]string{name})
		must(t, err)
		check := func(flag *pflag.Flag) {
			spellings := []string{"--" + flag.Name}
			if flag.Shorthand != "" {
				spellings = append(spellings, "-"+flag.Shorthand, "-A"+flag.Shorthand)
			}
			for _, spelling := range spellings {
				if flag.NoOptDefVal == "" {
					wantIn(t, fmt.Sprint(run(t, "", name+" --yes "+spelling+" --dry-run").err), "--"+flag.Name+" needs a value, but the flag --dry-run follows")
					checked++
				}
			}
		}
		sub.LocalFlags().VisitAll(check)
		root.PersistentFlags().VisitAll(check)
	}
	if checked < 100 {
		t.Errorf("only %d flags were checked", checked)
	}
	wantIn(t, fmt.Sprint(run(t, "", "--cache-dir --dry-run delete --reason all --yes").err), "--cache-dir needs a value")

	dump := asJSON(t, testpod.New("p", testpod.Clock()).Bare().CrashLooping(9).Pod)
	result := run(t, dump, "delete -f - --grace-period -1 --archive=-x --dry-run"+clock)
	must(t, result.err)
	wantIn(t, result.stdout, "--archive=-x")
}

func TestPatternsThatProtectNothing(t *testing.T) {
	for pattern, want := range map[string]string{
		"kube-.*": "write the glob 'kube-*'", "^kube-system": "'kube-system'", "kube-(system|public)$": "'kube-system,kube-public'",
		"kube-": "no namespace can match", "a.b": "no namespace can match", "[.]x": "no namespace can match", strings.Repeat("n", 64): "no namespace can match",
	} {
		wantIn(t, fmt.Sprint(run(t, "", "delete --dry-run --exclude-namespace "+pattern+demo).err), want)
	}
	succeed(t, "list --exclude-namespace kube-*,*,team-[0-9]?,[^a]x,*-prod"+demo)
	wantIn(t, fmt.Sprint(run(t, "", "list --exclude-owner-kind Job.*"+demo).err), "no pattern")
}

func TestARepeatedAgeOrLimitMustAgree(t *testing.T) {
	for _, flags := range []string{
		"--reason Failed --older-than 7d --reason Evicted --older-than 1h", "--since 1h --since 2h", "--limit 2 --limit 9",
		"--keep 3 --keep 0", "--limit-per-node 1 --limit-per-node 2", "--limit-per-namespace 1 --limit-per-namespace 2",
		"--max-live 1 --max-live 9", "--max-matching 10 --max-matching 10%", "--min-restarts 9 --min-restarts 1",
		"--archive x --archive-logs 3 --archive-logs 0", "--expires 1h --expires 1d", "--timeout 1m --timeout 1h",
	} {
		wantIn(t, fmt.Sprint(run(t, "", "delete --dry-run=client "+flags+demo).err), "it was already given as ")
	}
	result := succeed(t, "list -o name --reason Evicted --older-than 60m --older-than 1h --limit 2 --limit 2"+demo)
	if strings.Count(result.stdout, "\n") != 2 || strings.Contains(result.stderr, "was given") {
		t.Error(result)
	}
}

func TestAKeepRuleBehindTheRuleThatRemovesItsPodsIsRefused(t *testing.T) {
	const (
		finished = "{name: finished, action: remove, reasons: [finished]"
		system   = "{name: system, action: keep, namespaces: ['kube-*']"
		loops    = "{name: loops, action: remove, reasons: [CrashLoopBackOff]}"
	)
	for refused, policies := range map[bool][][]string{
		true: {
			{finished + "}", system + "}"},
			{finished + ", olderThan: 1d}", system + ", reasons: [Evicted]}", loops},
			{finished + ", namespaces: ['*-system']}", system + "}"},
			{finished + "}", system + "}", "{name: again, action: remove, reasons: [Failed]}"},
			{finished + "}", system + "}", "{name: teams, action: remove, reasons: [all], namespaces: ['team-*']}"},
			{finished + ", selector: tier}", "{name: system, action: keep, selector: tier=db, reasons: [Failed]}"},
		},
		false: {
			{system + "}", finished + "}"},
			{finished + "}", system + "}", loops},
			{finished + "}", "{name: rest, action: keep}"},
			{finished + ", namespaces: [kube-public]}", system + "}"},
			{finished + ", namespaces: ['team-*']}", system + "}"},
			{finished + ", excludeNamespaces: ['kube-*']}", system + "}"},
			{finished + "}", system + ", reasons: [CrashLoopBackOff]}"},
			{finished + ", selector: env=dev}", "{name: system, action: keep, selector: env=prod}"},
			{finished + ", selector: '!env'}", "{name: system, action: keep, selector: env}"},
			{"{name: finished, action: preview, reasons: [finished]}", system + "}"},
			{system + "}", finished + "}", "{name: twice, action: keep, namespaces: [kube-system]}"},
		},
	} {
		for _, rules := range policies {
			policy := " --policy " + policyOf(t, rules...)
			succeed(t, "list"+policy+demo)
			for _, line := range []string{"list --validate" + policy, "delete --dry-run=client" + policy + demo} {
				if err := run(t, "", line).err; refused {
					wantIn(t, fmt.Sprint(err), `keep rule "system" spares nothing`, `earlier rule "finished"`)
				} else if err != nil {
					t.Errorf("%v: %v", rules, err)
				}
			}
		}
	}
}

func TestAMisspeltNamespaceToSpareIsRefused(t *testing.T) {
	const remove = "{name: dead, action: remove, reasons: [finished]"
	for _, flags := range []string{
		"--exclude-namespace kube-systm", "--exclude-namespace batch,kube-sysetm",
		"-n kube-system --exclude-namespace kube-systm",
		"--policy " + policyOf(t, remove+", excludeNamespaces: [kube-systm]}"),
		"--policy " + policyOf(t, "{name: system, action: keep, namespaces: [kube-systm]}", remove+"}"),
	} {
		wantIn(t, fmt.Sprint(run(t, "", "delete --dry-run=client "+flags+demo).err), "did you mean kube-system?", "[m]'")
		succeed(t, "list "+flags+demo)
	}
	for _, name := range []string{"kube-system", "kube-syte[m]", "monitoring"} {
		succeed(t, "delete --dry-run=client --exclude-namespace "+name+demo)
	}
}
