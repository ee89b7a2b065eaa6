package timer

import (
	"os"
	"reflect"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
)

// settleTime is how long a changed file must stand before it alone decides. Half a policy can be a
// valid one that lacks its olderThan.
const settleTime = 5 * time.Second

// policyFile is a policy that an editor may be writing at any moment.
type policyFile struct {
	path string
	read userfile.PolicyReader
	// rules are the last good ones. oldRules are the last that settled, or nil if rules have.
	rules, oldRules []*podfilter.Rule
	// modified is the file's own time as of lastRead, and stableSince when it last changed by our clock.
	modified, lastRead, stableSince time.Time
}

func newPolicyFile(path string, read userfile.PolicyReader, rules []*podfilter.Rule) *policyFile {
	return &policyFile{path: path, read: read, rules: rules, lastRead: time.Now()}
}

// reread returns the new rules if they have changed. After an error the last good ones go on.
func (f *policyFile) reread() (changed []*podfilter.Rule, err error) {
	now := time.Now()
	rules, err := f.read(f.path)
	f.noteModification(now, err != nil || !reflect.DeepEqual(rules, f.rules))
	if err != nil {
		return nil, err
	}
	if !reflect.DeepEqual(rules, f.rules) {
		if f.oldRules == nil {
			f.oldRules = f.rules
		}
		f.rules = rules
		changed = rules
	}
	if now.Sub(f.stableSince) >= settleTime {
		f.oldRules = nil
	}
	return changed, nil
}

// noteModification trusts the file's own time only if that lies between two reads, since it may
// come from another machine's clock.
func (f *policyFile) noteModification(now time.Time, differs bool) {
	var modified time.Time
	if info, err := os.Stat(f.path); err == nil {
		modified = info.ModTime()
	}
	if differs || !modified.Equal(f.modified) {
		f.stableSince = now
		if modified.After(f.lastRead) && modified.Before(now) {
			f.stableSince = modified
		}
	}
	f.modified = modified
	f.lastRead = now
}
