package userfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/moby/sys/atomicwriter"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// SavedPlan is a plan file, with its rules and scope parsed.
type SavedPlan struct {
	api.Plan
	// Selection has no namespace, since each cluster has its own.
	Selection              podfilter.Selection
	Timeout, VerifyTimeout time.Duration
}

// ReadPlan refuses a file of which it does not understand every key.
func ReadPlan(path string) (*SavedPlan, error) {
	data, err := readFile(path, maxPlanBytes)
	saved := &SavedPlan{}
	if err == nil {
		err = saved.parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("plan %s: %w", path, err)
	}
	return saved, nil
}

func (s *SavedPlan) parse(data []byte) error {
	err := decodeStrictly(data, &s.Plan)
	switch {
	case s.Kind == "" && err != nil:
		return fmt.Errorf("it is not a saved plan in JSON: %w", err)
	case s.TypeMeta != api.Type(api.PlanKind):
		return fmt.Errorf("it is not a saved plan of a format that this podgc knows, which has apiVersion %s and kind %s", api.Version, api.PlanKind)
	// A later format may have keys that this release does not know.
	case s.FormatVersion < 1:
		return fmt.Errorf("its formatVersion must be a whole number, such as %d", api.PlanFormat)
	case s.FormatVersion != api.PlanFormat:
		return fmt.Errorf("it has format version %d, and this podgc reads version %d; upgrade podgc", s.FormatVersion, api.PlanFormat)
	case err != nil:
		return inPlainWords(err)
	case len(s.Clusters) == 0 || len(s.Rules) == 0:
		return errors.New("it lacks its clusters or its rules")
	}
	p := &parser{err: checkRuleCount(len(s.Rules))}
	s.VerifyTimeout = optional(p, "verifyTimeout", s.Safeguards.VerifyTimeout, text.ParseDuration)
	s.Timeout = optional(p, "timeout", s.Safeguards.Timeout, text.ParseDuration)
	if s.Selection.Scope, err = ParseScope(s.Scope); err != nil {
		return err
	}
	for i, in := range s.Rules {
		r, err := parseRule(in)
		if err != nil {
			return fmt.Errorf("rule %d: %w", i+1, err)
		}
		s.Selection.Rules = append(s.Selection.Rules, r)
	}
	for i, item := range s.Items {
		if item.UID == "" || item.Namespace == "" || item.Name == "" {
			return fmt.Errorf("item %d lacks its namespace, name or uid", i+1)
		}
		if !slices.ContainsFunc(s.Clusters, func(c api.PlanCluster) bool { return c.Context == item.Context }) {
			return fmt.Errorf("item %d is of context %q, which is not among the plan's clusters", i+1, item.Context)
		}
	}
	return p.err
}

// CheckExpiry fails for a plan that may no longer be applied.
func (s *SavedPlan) CheckExpiry(now time.Time) error {
	if s.ExpiresAt != nil && !s.ExpiresAt.After(now) {
		return fmt.Errorf("the plan expired at %s, so nothing was changed; save a new one", text.Timestamp(s.ExpiresAt.Time))
	}
	return nil
}

// CheckPlanPath fails if a plan saved there would replace anything but another plan or an empty file.
func CheckPlanPath(path string) (replacesPlan bool, err error) {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err != nil:
		return false, fmt.Errorf("cannot write the plan to %s: %w", path, errors.Unwrap(err))
	case info.Mode().IsRegular() && info.Size() == 0:
		return false, nil
	case info.Mode().IsRegular() && isPlan(path):
		return true, nil
	}
	return false, fmt.Errorf("%s exists and is not a saved plan, so it stays as it is; save the plan under another name", path)
}

func isPlan(path string) bool {
	var head metav1.TypeMeta
	data, err := readFile(path, maxPlanBytes)
	return err == nil && json.Unmarshal(data, &head) == nil && head == api.Type(api.PlanKind)
}

// WritePlan completes the document with the selection and the items, and writes it whole or not at all.
func WritePlan(path string, document *api.Plan, selection *podfilter.Selection, items []*plan.Item) error {
	document.TypeMeta = api.Type(api.PlanKind)
	document.FormatVersion = api.PlanFormat
	document.CreatedWith = "kubectl-podgc/" + version.String()
	document.Scope = SpellScope(selection.Scope)
	document.Items = make([]api.PlanItem, len(items))
	for _, r := range selection.Rules {
		document.Rules = append(document.Rules, spellRule(r))
	}
	for i, item := range items {
		document.Items[i] = api.PlanItem{
			Context: item.Context, Namespace: item.Namespace, Name: item.Name, UID: item.UID, Owner: item.Owner.String(),
			Reason: item.Reason, Diagnosis: item.Diagnosis.Code, Removal: item.Advice.Removal, Rule: item.Rule.Name,
		}
	}
	data, err := json.MarshalIndent(document, "", "  ")
	if err == nil {
		err = atomicwriter.WriteFile(path, append(data, '\n'), 0o600)
	}
	if err != nil {
		return fmt.Errorf("cannot write the plan to %s: %w", path, err)
	}
	return nil
}
