package cmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
)

// policyCheck checks a policy, which has been read by the time that it runs.
type policyCheck struct {
	*session
	path  string
	rules []*podfilter.Rule
}

func (f *listFlags) toPolicyCheck(a *app, cmd *cobra.Command, _ []string) (*policyCheck, error) {
	if f.policy == "" {
		return nil, errors.New("--validate needs --policy")
	}
	if err := refuse(cmd, "does not go with --validate, which looks at no pod", "filename", "every", "fail-on", "output"); err != nil {
		return nil, err
	}
	f.readPolicy = userfile.ReadPolicyToRemove
	rules, err := f.rules(cmd)
	if err != nil {
		return nil, err
	}
	s, err := a.newSession(cmd, &f.scopeFlags)
	return &policyCheck{s, f.policy, rules}, err
}

func (v *policyCheck) run(context.Context) error {
	policy.Warnings(v.View, v.rules)
	v.Out.Linef("%s is valid, and has %s.", v.path, text.Count(len(v.rules), "rule"))
	return v.Out.Failure()
}
