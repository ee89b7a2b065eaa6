package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// byProgram lists the diagnoses of a program that runs, or ran, and does not work.
func byProgram() []Code {
	return append(byProbe(), codes.AppError, codes.ExitsZero, codes.InitRunning, codes.HookFailed)
}

func commandFields() []string { return []string{"].command", "].args", "].image"} }

// exitRules are for a container that stops, or that keeps its pod from ending.
func exitRules() []Rule {
	return []Rule{{
		Code: codes.OutOfMemory, Lives: InTemplate, Traits: SilentLog | ByLimitRange, Removal: catalog.NoHelp, Outlook: "a new pod has the same memory limit",
		Meaning: "a container runs out of memory", Fix: "Raise the memory limit, or find what grows.",
		Fields: []string{"resources.limits.memory"}, Details: describeMemoryLimit, inPod: findMemoryLimit,
	}, {
		Code: codes.BadCommand, Lives: InTemplate, Traits: NeedsRollout, Removal: catalog.NoHelp, Outlook: "a new pod has the same command",
		Meaning: "a container's command is missing or cannot be executed", Fix: "Correct the command, or the image.",
		Fields: commandFields(), Details: describeCommand, inPod: findMissingProgram,
	}, {
		Code: codes.NodeRestart, Lives: InPod, Traits: Local, Removal: catalog.Helps, Outlook: "nothing keeps it from starting, and a new pod starts afresh",
		Meaning: "its node or runtime restarted, and the container has not run since", Fix: "Remove the pod, unless it starts within a few minutes.",
		FixIfNoHelp: "Read the kubelet's log on its node, unless it starts within a few minutes.",
		inPod: func(s *subject) *Cause {
			if s.container.RestartPolicy == corev1.RestartPolicyNever {
				return s.plain().living(Unseen)
			}
			return nil
		},
	}, {
		Code: codes.ExitsZero, Lives: InTemplate, Traits: LastWords, Removal: catalog.NoHelp, Outlook: "a new pod runs the same command",
		Meaning: "a container that must keep running exits with success", Fix: "Keep the program in the foreground, or run it as a Job.",
		Fields: commandFields(),
	}, {
		Code: codes.AppError, Lives: Unseen, Traits: LastWords, Removal: catalog.MayHelp,
		Outlook: "a new pod runs the same image and config, so only if the fault lies in this pod or its node",
		Meaning: "a container exits with an error of its own", Fix: "Correct what its log names.",
		Fields: commandFields(), inPod: findOwnError,
	}, {
		Code: codes.SidecarLingers, Lives: InTemplate, Removal: catalog.NoHelp, Outlook: "it counts as a failure, and the next pod would linger too",
		Meaning: "its work is done, but a proxy keeps it running", Fix: "Run the proxy as a native sidecar: an init container with restartPolicy Always.",
	}}
}

func findMemoryLimit(s *subject) (c *Cause) {
	spec := s.container.Spec
	if spec.Name == "" && len(s.pod.Spec.Containers) > 0 {
		spec = &s.pod.Spec.Containers[0]
	}
	limit := spec.Resources.Limits.Memory()
	c = s.own(fmt.Sprintf("%s ran out of memory at its limit of %s", spec.Name, limit)).about(Facts{Value: limit.String()})
	switch {
	case limit.IsZero():
		c = s.own(spec.Name + " ran out of memory, with no limit of its own").fixedBy("Set a memory request that matches its use, or find what grows.")
	case strings.HasSuffix(limit.String(), "m"):
		c.Fix = "Write the limit with Mi: m means a thousandth of a byte."
	default:
		s.withTwiceTheMemory(c, spec)
	}
	if scratch := podstate.MemoryScratch(s.pod); len(scratch) > 0 {
		c.Notes = []string{"Files in memory-backed emptyDir " + text.Some(scratch, 3) + " count against the limit, and outlive each restart."}
		c.Hope = "a new pod has nothing in its memory-backed emptyDir, but the same memory limit"
	}
	return c.citingDiagnosis(s)
}

// withTwiceTheMemory offers nothing that a LimitRange would refuse.
func (s *subject) withTwiceTheMemory(c *Cause, spec *corev1.Container) {
	if !s.view.Explaining() {
		return
	}
	twice := spec.Resources.Limits.Memory().DeepCopy()
	twice.Mul(2)
	for _, item := range containerLimits(s.view.Optional(), s.pod.Namespace) {
		if most, bounded := item.Max[corev1.ResourceMemory]; bounded && twice.Cmp(most) > 0 {
			return
		}
	}
	c.Facts.Container = spec.Name
	c.curedBy("As a first try, raise the memory limit to "+twice.String(), func(_ *corev1.PodSpec, container *corev1.Container) {
		container.Resources.Limits = with(container.Resources.Limits, corev1.ResourceMemory, twice)
	})
}

var missingProgram = regexp.MustCompile(`exec: \\?"([^"\\]+)\\?": (executable file not found|stat .*no such file|permission denied)`)

func findMissingProgram(s *subject) *Cause {
	match := missingProgram.FindStringSubmatch(s.Quote)
	if match == nil {
		return nil
	}
	state := "is not found"
	if match[2] == "permission denied" {
		state = "is not executable"
	}
	clause := fmt.Sprintf("the command of %s, %s, %s in image %s", s.container.Name, quote(match[1]), state, s.container.Spec.Image)
	return s.own(clause).citingDiagnosis(s).about(Facts{Value: match[1]}).
		fixedBy("Correct the command of " + s.container.Name + ", or use an image that can run " + quote(match[1]) + ".")
}

var unsyncedCache = regexp.MustCompile(`(?i)(?:wait\w* for (?:\S+ )?caches? to (?:be )?sync|failed to sync (?:\w+ )?caches?)(?:.* Kind \*?(?:\w+\.)?(\w+))?`)

// findOwnError says what can be said of an exit that no signature explains.
func findOwnError(s *subject) *Cause {
	const illegalInstruction = 132
	if run := s.container.LastRun(); run != nil && run.ExitCode == illegalInstruction {
		return s.own(s.container.Name + " was killed by SIGILL: it needs an instruction that the CPU of node " + s.pod.Spec.NodeName + " lacks").
			living(OnNode).citingDiagnosis(s).fixedBy("Use an image that is built for an older CPU, or select nodes with a newer one.")
	}
	if match := unsyncedCache.FindStringSubmatch(s.log.Telling()); match != nil {
		kind := cmp.Or(match[1], "a kind that it watches")
		return s.plain().ranked(lastResort).fixedBy("A controller whose caches never sync most often lacks a Role or a CRD. " +
			"Check that the CRD of " + kind + " is installed, and that ServiceAccount " + cmp.Or(s.pod.Spec.ServiceAccountName, "default") + " may list and watch it.")
	}
	return offerLog(s)
}

// offerLog adds the command that shows the log, where the files lack it.
func offerLog(s *subject) *Cause {
	unread := s.logRead != nil && s.logRead.Err != nil && s.view.OfFiles()
	if s.Code != codes.AppError || !unread || !s.container.EverStarted() || s.unpack != nil {
		return nil
	}
	args := command.Words("logs").With(command.Pod(s.pod.Name), command.Option("--container=", s.container.Name))
	if s.wantsPrevious() {
		args = args.With(command.Words("--previous"))
	}
	return s.plain().ranked(lastResort).then(command.Read("Read its log", command.To("get", "pods/log", s.pod.Namespace), args))
}

func describeMemoryLimit(in Setting) []string {
	if limit := in.Container.Resources.Limits.Memory(); !limit.IsZero() {
		return []string{"Its memory limit is " + limit.String() + "."}
	}
	return []string{"It has no memory limit of its own, so its pod or its node ran out."}
}

func describeCommand(in Setting) []string {
	if len(in.Container.Command) == 0 {
		return nil
	}
	return []string{"Its command is " + quote(strings.Join(in.Masker.Args(in.Container.Command), " "))}
}
