package cause

import (
	"cmp"
	"fmt"
	"regexp"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// These outlooks are shared by many rules.
const (
	otherNode = "a new pod works only if it lands on a node without this fault"
	afresh    = "a new pod starts afresh, with the same image and config"
)

// startRules are for a pod that has a node, and does not get to run.
func startRules() []Rule {
	return []Rule{{
		Code: codes.OldRevision, Lives: InTemplate, Traits: Outdated, Removal: catalog.Helps, Outlook: "its owner makes it again from the new template",
		Meaning: "its StatefulSet or DaemonSet has a newer template that changes what failed, and has not replaced this pod", Fix: "Remove the pod.",
		FixIfNoHelp: "Correct the newer template too.",
		inPod: func(s *subject) *Cause {
			return s.own(s.Cause + "; its template has changed since, where " + s.Quote).citingDiagnosis(s)
		},
	}, {
		Code: codes.ProviderFailed, Lives: InPod, Traits: FixedAdvice, Removal: catalog.Helps, Outlook: "the provider tries again only with a new pod",
		Meaning: "a virtual kubelet failed to create it, and does not try again", Fix: "Correct what the provider's message names, then remove the pod.",
		FixIfNoHelp: "Correct what the provider's message names.",
	}, {
		Code: codes.ConfigMissing, Lives: InObject, Removal: catalog.NoHelp, Outlook: "a new pod would have the same config",
		Meaning: "a Secret, ConfigMap or key that it needs is missing", Fix: "Supply the missing Secret, ConfigMap or key, and this pod starts by itself.",
		Fields: []string{"KeyRef", "].envFrom", "].secret.", "].configMap.", "].projected."}, inPod: findMissingConfig,
	}, {
		Code: codes.VolumeInUse, Lives: InObject, Removal: catalog.NoHelp, Outlook: "a new pod would wait for the same volume",
		Meaning: "its volume is still attached to another node", Fix: "Stop the pod that holds the volume, or detach it from that node.",
		inPod: findVolumeHolder,
	}, {
		Code: codes.VolumeMount, Lives: Unseen, Removal: catalog.MayHelp, Outlook: "a new pod has mounts of its own, but the same volumes",
		Meaning: "a volume cannot be attached or mounted", Fix: "Check the volume, and the storage driver on its node.",
		inPod: hintAtFSGroup,
	}, {
		Code: codes.PodNetwork, Lives: OnNode, Removal: catalog.MayHelp, Outlook: otherNode, Agents: networkAgents(),
		Meaning: "its node cannot give it a network", Fix: "Check the network plugin on its node, and for free IP addresses.",
	}, {
		Code: codes.Sandbox, Lives: OnNode, Removal: catalog.MayHelp, Outlook: otherNode,
		Meaning: "its sandbox cannot be created, or keeps being rebuilt", Fix: "Check the container runtime and the kubelet's log on its node.",
		inPod: hintAtRuntime,
	}, {
		Code: codes.SecurityContext, Lives: InTemplate, Removal: catalog.NoHelp, Outlook: "a new pod has the same securityContext",
		Meaning: "runAsNonRoot is set, and its image's user is root or not a number", Fix: "Set runAsUser, or give the image a numeric user.",
		Fields: []string{"securityContext.runAs", "].image"},
	}, {
		Code: codes.HookFailed, Lives: InTemplate, Traits: Killed, Removal: catalog.NoHelp, Outlook: "a new pod has the same hook",
		Meaning: "its postStart hook fails", Fix: "Correct or drop the hook.", Fields: []string{"lifecycle.postStart"},
	}, {
		Code: codes.InitRunning, Lives: Unseen, Traits: Waiting | FixedAdvice | LastWords, Fields: commandFields(),
		Removal: catalog.NoHelp, Outlook: "a new pod would start that work again",
		Meaning: "an init container is still running", Fix: "Read its log to see what it does or waits for.",
	}, {
		Code: codes.RuntimeError, Lives: Unseen, Removal: catalog.MayHelp,
		Outlook: "only if the fault lies in this node's runtime; a new pod has the same command and mounts",
		Meaning: "the runtime cannot create or start a container", Fix: "Correct what the runtime's message names.",
		inPod: hintAtRuntime,
	}, {
		Code: codes.NotStarted, Lives: Unseen, Removal: catalog.MayHelp, Outlook: afresh,
		Meaning: "it has not started, and nothing says why", Fix: "Read the kubelet's log on its node. Events last only about an hour.",
	}, {
		Code: codes.DevicePrepare, Lives: OnNode, Removal: catalog.MayHelp, Outlook: otherNode, Agents: []string{"dra-", "device-plugin", "kubelet-plugin"},
		Meaning: "the driver on its node cannot prepare its device", Fix: "Check the device driver's pod on that node.",
	}, {
		Code: codes.InjectionMissed, Lives: InObject, Removal: catalog.MayHelp, Outlook: "a webhook acts only on new pods, and only if it is up by then",
		Meaning: "it was made without the webhook that should inject its image, sidecar or token",
		Fix:     "See that the injector's webhook is up, then remove the pod.", FixIfNoHelp: "Bring the injector's webhook up.",
		inPod: func(s *subject) *Cause {
			injection, _ := diagnose.MissedInjection(s.pod)
			return s.own("its pod was " + s.Cause).about(Facts{Injector: injection.Injector, Value: injection.What}).citingDiagnosis(s)
		},
	}, {
		Code: codes.MeshRace, Lives: InPod, Removal: catalog.Helps, Outlook: "a new pod gets its network from the plugin",
		Meaning: "its mesh's validator finds that the mesh's CNI plugin did not set up its network",
		Fix:     "Remove the pod, and turn on the repair of the mesh's CNI plugin.", Agents: []string{"istio-cni", "linkerd-cni"},
		FixIfNoHelp: "Repair the mesh's CNI plugin on its node.",
	}}
}

var (
	missingObject = regexp.MustCompile(`(?i)(secret|configmap|serviceaccount)s? "?([\w.-]+)"? not found`)
	missingKey    = regexp.MustCompile(`(?i)couldn't find key (\S+) in (secret|configmap) (?:[\w-]+/)?([\w.-]+)`)
)

func configKind(word string) string {
	kind, _ := text.Find(word, []string{"Secret", "ConfigMap", "ServiceAccount"})
	return kind
}

func findMissingConfig(s *subject) *Cause {
	if match := missingKey.FindStringSubmatch(s.Quote); match != nil {
		object := Object{configKind(match[2]), s.pod.Namespace, match[3]}
		summary := fmt.Sprintf("%s %s/%s has no key %s", object.Kind, object.Namespace, object.Name, match[1])
		c := at(object, summary).proved().about(Facts{Value: match[1]}).citingDiagnosis(s).
			fixedBy("Add key " + match[1] + " to " + object.Kind + " " + object.Name + ", or correct the key's name. The pod then starts by itself.")
		return s.withNearKey(c, match[1])
	}
	if match := missingObject.FindStringSubmatch(s.Quote); match != nil {
		object := Object{configKind(match[1]), s.pod.Namespace, match[2]}
		summary := fmt.Sprintf("%s %s/%s is not found", object.Kind, object.Namespace, object.Name)
		c := at(object, summary).proved().about(Facts{Value: object.Name}).citingDiagnosis(s).
			fixedBy("Create " + object.Kind + " " + object.Name + ", or correct its name. The pod then starts by itself.")
		return s.withNearConfig(c)
	}
	return nil
}

// findVolumeHolder names the pod that holds the volume, if it is of the same Deployment.
func findVolumeHolder(s *subject) *Cause {
	families, _ := s.view.FamiliesOf(s.pod.Namespace, s.workload().Owner)
	for _, family := range families {
		for _, peer := range family.Peers {
			if peer.Ready() && peer.Node() != s.pod.Spec.NodeName && s.workload().Kind == podstate.Deployment {
				claims := text.Some(podstate.Claims(s.pod), 2)
				clause := fmt.Sprintf("its new pod waits for claim %s, which pod %s holds on node %s", claims, peer.Name, peer.Node())
				return s.own(clause).citingDiagnosis(s).fixedBy("A volume for one node needs one replica and strategy Recreate.")
			}
		}
	}
	return nil
}

func hintAtFSGroup(s *subject) *Cause {
	security := cmp.Or(s.pod.Spec.SecurityContext, &corev1.PodSecurityContext{})
	changesAll := security.FSGroup != nil && security.FSGroupChangePolicy == nil && len(podstate.Claims(s.pod)) > 0
	if !changesAll || !text.Mentions(s.Quote, "timed out", "deadline exceeded") {
		return nil
	}
	return hint("With fsGroup the kubelet changes the group of every file at each mount, which on a large volume " +
		"takes long. fsGroupChangePolicy OnRootMismatch skips that.")
}

func hintAtRuntime(s *subject) *Cause {
	switch {
	case text.Mentions(s.Quote, "is reserved for"):
		return hint("A name stays reserved after a call to the runtime times out, so the node's runtime or disk is slow.")
	case s.Code == codes.RuntimeError && text.Mentions(s.Quote, "snapshot", "no such file"):
		return hint("That is the runtime's own store on node " + s.pod.Spec.NodeName + ", and neither the image nor the command.")
	}
	return nil
}
