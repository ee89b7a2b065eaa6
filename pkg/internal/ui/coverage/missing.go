package coverage

import (
	"fmt"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Missing prints an error for each name that does not exist, and reports whether there was one.
func Missing(v view.View, c scan.Coverage) bool {
	for _, target := range c.Missing {
		v.Error(whyMissing(target, c.Scope))
	}
	return len(c.Missing) > 0
}

// NotFound says that no object has that name.
func NotFound(object podstate.Owner, scope podfilter.Scope) string {
	return fmt.Sprintf("%s %q not found in %s", text.Fold(object.Kind), object.Name, NamespacesOf(scope))
}

func whyMissing(target podstate.Owner, scope podfilter.Scope) string {
	if kind := explain.OriginKind(target.Kind); kind != "" {
		return NotFound(podstate.Owner{Kind: kind, Name: target.Name}, scope)
	}
	if _, builtIn := podstate.LookUp(target.Kind); !builtIn {
		message := fmt.Sprintf("no pod in %s is owned by %s", NamespacesOf(scope), target)
		if asPod := command.Namespace(string(target.Kind)).With(command.Pod(target.Name)).String(); asPod != "" {
			message += fmt.Sprintf("; if %s is a namespace, write %s", target.Kind, asPod)
		}
		return message
	}
	message := NotFound(target, scope)
	if resource, isKind := podstate.LookUp(target.Name); isKind && resource.Kind != podstate.Pod {
		message += "; name a workload as " + resource.ShortName + "/NAME"
	}
	if word, isReason := text.Find(target.Name, podfilter.ReasonWords()); isReason {
		message += "; to select by reason, pass --reason " + word
	} else if reason, near := text.Nearest(target.Name, catalog.AllReasons()); near {
		message += "; did you mean the reason " + string(reason) + "?"
	}
	return message
}

// UnseenPicks names the listed pods that the scan did not find.
func UnseenPicks(v view.View, picks []userfile.Pick) {
	for _, pick := range picks {
		name := strings.TrimSpace(pick.Context + " " + strings.TrimPrefix(pick.Namespace+"/"+pick.Name, "/"))
		v.Hint(fmt.Sprintf("%s is left alone: it was not found in %s.", name, NamespacesOf(v.Scope)))
	}
}
