package catalog

// Diagnosis is all that podgc knows of a code, apart from its rule in package diagnose.
type Diagnosis struct {
	Code Code
	// Removal holds for a live pod when no earlier question of the forecast has an answer.
	Removal Removal
	// Meaning says what has happened, and Fix what to do about it.
	Meaning, Fix string
	// Outlook completes "Removal will not help: ..." or its like, for the row's own Removal.
	Outlook string
}

// Diagnoses lists the rows, by the stage of a pod's life at which it fails.
func Diagnoses() []Diagnosis {
	const (
		sameSpec  = "a new pod has the same spec, and would wait too"
		sameImage = "a new pod would pull the same image"
		otherNode = "a new pod works only if it lands on a node without this fault"
		afresh    = "a new pod starts afresh, with the same image and config"
		sameProbe = "a new pod has the same probe"
		finished  = "the pod has finished, and its cause may strike the next one"
	)
	return []Diagnosis{
		{NodeLost, NoHelp, "its node is not Ready or is gone", "Bring the node back, or take it out of the cluster.", "nothing can take this pod's place until its node is back, fenced or deleted"},
		{OldRevision, Helps, "its StatefulSet or DaemonSet has a newer template that changes what failed, and has not replaced this pod", "Remove the pod.", "its owner makes it again from the new template"},
		{ProviderFailed, Helps, "a virtual kubelet failed to create it, and does not try again", "Correct what the provider's message names, then remove the pod.", "the provider tries again only with a new pod"},

		{InsufficientResources, NoHelp, "no node has room for its requests", "Lower its requests, or add nodes.", sameSpec},
		{UntoleratedTaint, NoHelp, "the nodes have a taint that it does not tolerate", "Add the toleration, or remove the taint or its cause.", sameSpec},
		{NodeSelector, NoHelp, "no node matches its nodeSelector or node affinity", "Correct the selector, or label a node.", sameSpec},
		{PodAffinity, NoHelp, "its pod affinity, anti-affinity or topology spread cannot be met", "Relax the rule, or add nodes where it asks for them.", sameSpec},
		{NodesCordoned, NoHelp, "the nodes are cordoned", "Uncordon a node, or add one.", sameSpec},
		{HostPort, NoHelp, "its hostPort is taken on the nodes", "Drop or change the hostPort, or run fewer replicas than nodes.", sameSpec},
		{ClaimMissing, NoHelp, "its PersistentVolumeClaim is missing or being deleted", "Create the claim, or correct its name.", sameSpec},
		{ClaimUnbound, NoHelp, "its PersistentVolumeClaim has no volume", "Check the claim's events, its StorageClass and the provisioner.", sameSpec},
		{VolumeZone, NoHelp, "its volume is in a zone or on a node where it cannot run", "Make room where the volume is, or move the data.", sameSpec},
		{NoScheduler, NoHelp, "no scheduler has looked at it", "Start the scheduler that spec.schedulerName names, or correct that name.", sameSpec},
		{Unschedulable, NoHelp, "the scheduler finds no node for it", "Correct what the scheduler's message names.", sameSpec},

		{DeviceClaim, NoHelp, "its ResourceClaim cannot be made or allocated", "Create the ResourceClaim or its template, and check the device driver.", sameSpec},
		{NodeDiskFull, MayHelp, "its node has no disk space for the image", "Free the node's disk, or give it a larger one.", otherNode},
		{WrongArchitecture, MayHelp, "its image is not built for its node's CPU", "Build the image for that architecture, or select nodes by kubernetes.io/arch.", otherNode},
		{ImageRateLimit, NoHelp, "the registry or the kubelet limits the rate of pulls", "Wait, pull with credentials, or use a mirror.", "a new pod would only add to the pulls"},
		{ImageDenied, NoHelp, "the registry refuses the pull", "Check the imagePullSecrets, and that the repository exists.", sameImage},
		{ImageMissing, NoHelp, "its image does not exist", "Correct the image's name or tag, or push it.", sameImage},
		{RegistryUnreachable, MayHelp, "its node cannot reach the registry", "Check the registry's address, and the node's DNS, proxy and firewall.", otherNode},
		{ImagePull, MayHelp, "its image cannot be pulled, for a cause that podgc does not know", "Check the image's name, the pull secret and the registry.", sameImage + ", so only if the fault lies in this node"},

		{ConfigMissing, NoHelp, "a Secret, ConfigMap or key that it needs is missing", "Supply the missing Secret, ConfigMap or key, and this pod starts by itself.", "a new pod would have the same config"},
		{VolumeInUse, NoHelp, "its volume is still attached to another node", "Stop the pod that holds the volume, or detach it from that node.", "a new pod would wait for the same volume"},
		{VolumeMount, MayHelp, "a volume cannot be attached or mounted", "Check the volume, and the storage driver on its node.", "a new pod has mounts of its own, but the same volumes"},
		{PodNetwork, MayHelp, "its node cannot give it a network", "Check the network plugin on its node, and for free IP addresses.", otherNode},
		{Sandbox, MayHelp, "its sandbox cannot be created, or keeps being rebuilt", "Check the container runtime and the kubelet's log on its node.", otherNode},
		{SecurityContext, NoHelp, "runAsNonRoot is set, and its image's user is root or not a number", "Set runAsUser, or give the image a numeric user.", "a new pod has the same securityContext"},
		{HookFailed, NoHelp, "its postStart hook fails", "Correct or drop the hook.", "a new pod has the same hook"},
		{ImagePulling, NoHelp, "its image is still being pulled", "Wait, or make the image smaller.", "a new pod would start the pull again"},
		{InitRunning, NoHelp, "an init container is still running", "Read its log to see what it does or waits for.", "a new pod would start that work again"},
		{RuntimeError, MayHelp, "the runtime cannot create or start a container", "Correct what the runtime's message names.", "only if the fault lies in this node's runtime; a new pod has the same command and mounts"},
		{NotStarted, MayHelp, "it has not started, and nothing says why", "Read the kubelet's log on its node. Events last only about an hour.", afresh},

		{DevicePrepare, MayHelp, "the driver on its node cannot prepare its device", "Check the device driver's pod on that node.", otherNode},
		{InjectionMissed, MayHelp, "it was made without the webhook that should inject its image, sidecar or token", "See that the injector's webhook is up, then remove the pod.", "a webhook acts only on new pods, and only if it is up by then"},
		{Starting, NoHelp, "it is still starting, within the time that its startup probe allows", "Wait.", "a new pod would begin its start again"},
		{MeshRace, Helps, "its mesh's validator finds that the mesh's CNI plugin did not set up its network", "Remove the pod, and turn on the repair of the mesh's CNI plugin.", "a new pod gets its network from the plugin"},
		{OutOfMemory, NoHelp, "a container runs out of memory", "Raise the memory limit, or find what grows.", "a new pod has the same memory limit"},
		{LivenessProbe, NoHelp, "the kubelet kills a container that fails its liveness probe", "Check the probe's port, path and timeout. A slow start needs a startup probe.", sameProbe},
		{StartupProbe, NoHelp, "the kubelet kills a container that fails its startup probe", "Check the probe's port and path, or raise its failureThreshold.", sameProbe},
		{BadCommand, NoHelp, "a container's command is missing or cannot be executed", "Correct the command, or the image.", "a new pod has the same command"},
		{NodeRestart, Helps, "its node or runtime restarted, and the container has not run since", "Remove the pod, unless it starts within a few minutes.", "a new pod starts afresh"},
		{ExitsZero, NoHelp, "a container that must keep running exits with success", "Keep the program in the foreground, or run it as a Job.", "a new pod runs the same command"},
		{AppError, MayHelp, "a container exits with an error of its own", "Correct what its log names.", "a new pod runs the same image and config, so only if the fault lies in this pod or its node"},

		{SidecarLingers, NoHelp, "its work is done, but a proxy keeps it running", "Run the proxy as a native sidecar: an init container with restartPolicy Always.", "it counts as a failure, and the next pod would linger too"},
		{ReadinessGate, MayHelp, "a readiness gate is not met", "Check the controller that sets the gate, often a load balancer's.", "a new pod waits for the same gate, which its controller may then set"},
		{ReadinessProbe, MayHelp, "a container fails its readiness probe", "Check the probe's port and path, and what the program depends on.", afresh},
		{NotReady, MayHelp, "it is not Ready, and no probe or gate accounts for that", "Look at its conditions, and at its node.", afresh},

		{NodePressure, Tidies, "its node ran low on memory, disk or process ids", "Relieve the node, and set requests that match real use.", finished},
		{StorageLimit, Tidies, "it went over its own ephemeral-storage or emptyDir limit", "Raise the limit, or write less.", finished},
		{NodeShutdown, Tidies, "its node shut down", "Drain nodes before they shut down.", finished},
		{Preempted, Tidies, "it made room for another pod", "Raise its priority, or add nodes.", finished},
		{Deadline, Tidies, "it ran past activeDeadlineSeconds", "Raise the deadline, or find what is slow.", finished},
		{RefusedByNode, Tidies, "its node refused it at admission", "Correct what the kubelet's message names, and let the scheduler pick the node.", finished},
		{Completed, Tidies, "it ran to its end", "", "the pod has finished and uses no CPU or memory"},

		{Finalizer, NoHelp, "it is deleted, and a finalizer keeps it", "Find and fix the controller behind each finalizer.", "it is already deleted, and goes when those controllers let go"},
		{TeardownFailed, NoHelp, "it is deleted, and its node cannot tear it down", "Repair or restart what fails on that node: the network plugin, the storage driver or the runtime.", "it is already deleted, and goes when its kubelet confirms the stop"},
	}
}
