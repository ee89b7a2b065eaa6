package cause

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// settingRules are for a program that cannot start with what it was given.
func settingRules() []Rule {
	return []Rule{{
		Code: "port-in-use", Lives: Unseen,
		Meaning: "its port is taken", Fix: "Give one of the two another port.",
		deepens: byProgram(), rank: narrow, inLog: findPortInUse,
	}, {
		Code: "flag-unknown", Lives: InTemplate, Traits: Lasting, Fields: commandFields(),
		Meaning: "it rejects its command line", Fix: "Correct the flag in args or command, or run the version that has it.",
		deepens: append(byProgram(), codes.BadCommand), rank: underlying, inLog: findUnknownFlag,
	}, {
		Code: "module-missing", Lives: InTemplate, Traits: Lasting, Fields: []string{"].image"},
		Meaning: "a module, class, package or shared library is absent", Fix: "Add it to the image.",
		deepens: append(byProgram(), codes.BadCommand), rank: underlying, inLog: findMissingModule,
	}, {
		Code: "config-invalid", Lives: InTemplate, Traits: Lasting,
		Meaning: "it rejects its config file, or a setting's value", Fix: "Correct the setting that its log names.",
		deepens: byProgram(), rank: loose, inLog: findInvalidConfig,
	}, {
		Code: "setting-missing", Lives: InTemplate, Traits: Lasting,
		Meaning: "a setting that it needs is not set", Fix: "Set it in the pod template.",
		deepens: byProgram(), inLog: findMissingSetting,
	}}
}

func findUnknownFlag(s *subject, m match) *Cause {
	flag := strings.TrimLeft(m.name, "-")
	if flag == "" {
		return s.fromLogLine(m, "rejects its command line")
	}
	c := s.fromLogLine(m, "rejects "+m.name+" on its command line").about(Facts{Value: flag})
	has := regexp.MustCompile(`(?:^|[\s:+-])` + regexp.QuoteMeta(flag) + `(?:[\s=]|$)`).MatchString
	spec := s.container.Spec
	for field, words := range map[string][]string{"command": spec.Command, "args": spec.Args} {
		if i := slices.IndexFunc(words, has); i >= 0 && (field == "args" || !slices.ContainsFunc(spec.Args, has)) {
			c.inSettings = strings.Contains(words[i], "$")
			return c.fixedBy(fmt.Sprintf("Correct %s[%d] of container %s, or run the version that has %s.", field, i, spec.Name, m.name))
		}
	}
	if i := slices.IndexFunc(spec.Env, func(v corev1.EnvVar) bool { return has(v.Value) }); i >= 0 {
		c.Facts.Variable = spec.Env[i].Name
		return c.fixedBy("Correct " + m.name + " in the variable " + spec.Env[i].Name + " of container " + spec.Name + ".")
	}
	return c.ofSettings().fixedBy("Neither args nor command has " + m.name + ", so correct the image's entrypoint or the config that builds its command line.")
}

// findMissingModule allows for a volume that is mounted over the program's code.
func findMissingModule(s *subject, m match) *Cause {
	name, spec := cmp.Or(m.name, "a driver"), s.container.Spec
	c := s.fromLogLine(m, "lacks "+name+" in image "+spec.Image).about(Facts{Value: m.name}).
		fixedBy("Add " + name + " to the image, or correct the name that asks for it.")
	for _, mount := range podstate.Mounts(s.pod, spec) {
		if codeFolder.MatchString(mount.MountPath) || mount.MountPath == spec.WorkingDir || strings.HasPrefix(m.name, mount.MountPath+"/") {
			c.Facts.File = mount.MountPath
			c.Notes = append(c.Notes, text.Capital(mount.Describe())+" is mounted at "+mount.MountPath+", and hides what the image has there.")
		}
	}
	return c
}

var (
	codeFolder = regexp.MustCompile(`^/(?:app|code|src|usr/src/app|var/www(?:/html)?)/?$|/(?:node_modules|site-packages|vendor|\.?venv|libs?|plugins|jars)/?$`)
	configFile = regexp.MustCompile(`(/[\w./-]+):\d+\b`)
	configLine = regexp.MustCompile(`(?i)\bline (\d+)|/[\w.-]+:(\d+)\b`)
)

// findInvalidConfig gives way to any other cause in the same failure, since "cannot load the config" heads them all.
func findInvalidConfig(s *subject, m match) *Cause {
	namesSetting := func(other match) bool { return other.code == m.code && other.name != "" }
	if !namesSetting(m) && slices.ContainsFunc(s.matches, namesSetting) || s.logMatches(connectionRefused) && len(s.addressesNear(m.line)) > 0 {
		return nil
	}
	if strings.Contains(m.line, "tcp://") && ptr.Deref(s.pod.Spec.EnableServiceLinks, true) {
		return s.fromLogLine(m, "rejects a variable's value").
			fixedBy("Kubernetes sets NAME_PORT to tcp://IP:PORT for each Service. Set the variable yourself, or set enableServiceLinks to false.")
	}
	if variable := s.variableIn(m.line); variable != "" {
		return s.fromLogLine(m, "rejects the value of "+variable).about(Facts{Variable: variable}).ofSettings().
			fixedBy("Correct the variable " + variable + " of container " + s.container.Name + ".")
	}
	m.path = cmp.Or(m.path, text.Group(configFile, m.line))
	file := s.dataFileIn(m)
	if file.path == "" {
		return s.fromLogLine(m, "rejects its config").ofSettings().ofFiles()
	}
	place := file.path
	if line := text.Group(configLine, m.line); line != "" {
		place += " at line " + line
	}
	c := s.fromLogLine(m, "rejects "+place).about(Facts{File: file.path})
	if uses := volumeUses(file.Mount, configUse{}); len(uses) == 1 {
		c.Object = Object{string(uses[0].kind), s.pod.Namespace, uses[0].name}
		return c.living(InObject).fixedBy(fmt.Sprintf("Correct %s in %s %s.", place, uses[0].kind, uses[0].name))
	}
	if file.mounted() {
		return c.fixedBy("Correct " + place + ", on " + file.Describe() + ".")
	}
	// An entrypoint often writes the file from variables.
	return c.ofSettings().fixedBy("Correct " + place + " in the image, or what its entrypoint writes there.")
}

// variableIn is a variable of the container that the line names, or whose value it quotes.
func (s *subject) variableIn(line string) string {
	const tellingLength = 5
	words := sets.New(strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" '\"`=,()", r) })...)
	for _, variable := range s.container.Spec.Env {
		named := words.Has(variable.Name) || words.Has(variable.Name+":")
		if named || len(variable.Value) >= tellingLength && !path.IsAbs(variable.Value) && words.Has(variable.Value) && !words.Has("in") {
			return variable.Name
		}
	}
	return ""
}

func findMissingSetting(s *subject, m match) *Cause {
	if slices.Contains([]string{"ERROR", "FATAL", "WARN"}, m.name) {
		return nil
	}
	isSet := slices.ContainsFunc(s.container.Spec.Env, func(v corev1.EnvVar) bool { return v.Name == m.name })
	// A variable can also come from envFrom, or from a file that the program reads.
	unset := !isSet && len(s.container.Spec.EnvFrom) == 0 && len(s.frozenConfig()) == 0
	c := s.fromLogLine(m, "needs "+m.name).ofSettings().fixedBy("Set " + m.name + " in the env of container " + s.container.Name + ".")
	if m.name == strings.ToUpper(m.name) {
		c.Facts.Variable = m.name
	}
	return c.provedIf(unset && c.Facts.Variable != "" && s.diagnosis.Is(LastWords))
}

var portNumber = regexp.MustCompile(`(?i)(?:(?:^|[^\d]|\.\d+):|port:? |', )(\d{2,5})\b(?:[^:]|: |$)`)

// portBound is the port that the failure says the program tried to listen on, or empty.
func (s *subject) portBound() string {
	for _, line := range s.log.Failure {
		if number := text.Group(portNumber, line); number != "" && text.Mentions(line, "in use", "bind", "listen", "socket") {
			return number
		}
	}
	return ""
}

func findPortInUse(s *subject, m match) *Cause {
	clause, facts := "finds its port taken", Facts{Port: s.portBound()}
	if facts.Port != "" {
		clause = "finds port " + facts.Port + " taken"
	}
	var others []string
	for _, c := range podstate.Containers(s.pod) {
		if c.Name != s.container.Name && c.State.Running != nil {
			others = append(others, c.Name)
		}
	}
	switch {
	case s.pod.Spec.HostNetwork:
		return s.fromLogLine(m, clause+" on node "+s.pod.Spec.NodeName).about(facts)
	case len(others) > 0:
		return s.fromLogLine(m, clause+", and shares the pod with "+text.Some(others, 3)).about(facts).proved()
	}
	return s.fromLogLine(m, clause).about(facts)
}
