package catalog

// The root causes that lie deeper than a diagnosis. The values are a contract.
const (
	QuotaExceeded         Code = "quota-exceeded"
	ServiceAccountMissing Code = "service-account-missing"
	PodSecurity           Code = "pod-security"
	LimitRange            Code = "limit-range"
	WebhookDenied         Code = "webhook-denied"
	WebhookDown           Code = "webhook-down"
	CreateRefused         Code = "create-refused"

	NodeAffinity        Code = "node-affinity"
	StorageClassMissing Code = "storage-class-missing"
	ProvisionerFailing  Code = "provisioner-failing"
	VolumeTaken         Code = "volume-taken"
	VolumeTooSmall      Code = "volume-too-small"
	VolumeAccessMode    Code = "volume-access-mode"
	VolumeSelector      Code = "volume-selector"

	OrderedReady Code = "ordered-ready"
	JobFailed    Code = "job-failed"
	NoPods       Code = "no-pods"

	KubeletSilent   Code = "kubelet-silent"
	RuntimeDown     Code = "runtime-down"
	NodeNetworkDown Code = "node-network-down"
	NodeAgentDown   Code = "node-agent-down"
	NodeWide        Code = "node-wide"
	WrongOS         Code = "wrong-os"

	ProbePort     Code = "probe-port"
	ProbeProtocol Code = "probe-protocol"
	ProbeTooEarly Code = "probe-too-early"

	DependencyDown       Code = "dependency-down"
	DependencyPort       Code = "dependency-port"
	NameUnresolved       Code = "name-unresolved"
	ConnectionRefused    Code = "connection-refused"
	CredentialsRefused   Code = "credentials-refused"
	ConnectionsExhausted Code = "connections-exhausted"
	Certificate          Code = "certificate"
	APIForbidden         Code = "api-forbidden"
	PermissionDenied     Code = "permission-denied"
	ReadOnlyPath         Code = "read-only-path"
	VolumeFull           Code = "volume-full"
	PortInUse            Code = "port-in-use"
	SettingMissing       Code = "setting-missing"
	ProxyNotReady        Code = "proxy-not-ready"

	StaleScratch Code = "stale-scratch"
	StaleConfig  Code = "stale-config"
	StaleMount   Code = "stale-mount"
	StaleStatus  Code = "stale-status"
)

// RootCause is a row for a code that no diagnosis has.
type RootCause struct {
	Code         Code
	Meaning, Fix string
}

// RootCauses lists the rows, by where the cause lies.
func RootCauses() []RootCause {
	return []RootCause{
		{QuotaExceeded, "a ResourceQuota has no room for its pods or claims", "Raise the quota, or ask for less."},
		{ServiceAccountMissing, "its ServiceAccount does not exist", "Create the ServiceAccount, or correct its name."},
		{PodSecurity, "Pod Security or a security context constraint refuses its pods",
			"Correct the securityContext, or lower the namespace's level."},
		{LimitRange, "a LimitRange refuses its requests or limits", "Bring them within the LimitRange, or widen that."},
		{WebhookDenied, "an admission webhook or policy denies its pods", "Correct what the denial names."},
		{WebhookDown, "an admission webhook does not answer", "Bring the webhook's pods back, or remove its configuration."},
		{CreateRefused, "the API server refuses its pods for another cause", "Correct what the refusal names."},
		{NodeAffinity, "no node matches its required node affinity", "Correct the affinity, or label a node."},
		{StorageClassMissing, "its claim asks for a StorageClass that does not exist",
			"Create that class, or make the claim again with another."},
		{ProvisionerFailing, "the provisioner makes no volume for its claim", "Check the provisioner's pods and their log."},
		{VolumeTaken, "the volume that fits its claim belongs to another claim", "Free that volume, or add another."},
		{VolumeTooSmall, "the nearest volume is smaller than its claim", "Add a larger volume, or claim less."},
		{VolumeAccessMode, "the nearest volume lacks its claim's access or volume mode",
			"Make the claim again with a mode that the volume has."},
		{VolumeSelector, "no volume has the labels that its claim selects", "Label a volume, or make the claim again."},
		{OrderedReady, "a StatefulSet's first pod waits for peers that OrderedReady will not create",
			"Make the StatefulSet again with podManagementPolicy Parallel."},
		{JobFailed, "a Job has failed, and no pod of it says why", "Find the cause, then run the Job again."},
		{NoPods, "a workload has no pod, and nothing refuses one", "End what it waits for."},
		{KubeletSilent, "a node's kubelet has stopped reporting", "Start the kubelet or the machine, or replace the node."},
		{RuntimeDown, "a node's container runtime does not answer", "Restart the container runtime on that node."},
		{NodeNetworkDown, "a node has no pod network", "Install or repair the network plugin on that node."},
		{NodeAgentDown, "a node's network, storage or device agent is broken or absent", "Repair that agent's pod."},
		{NodeWide, "unrelated workloads fail on one node alone", "Cordon the node, and look into it."},
		{WrongOS, "a pod has landed on a node of another operating system", "Add a nodeSelector for kubernetes.io/os."},
		{ProbePort, "a probe asks a port on which the program does not listen", "Correct the probe's port."},
		{ProbeProtocol, "a probe speaks another protocol than its port", "Correct the probe's kind or scheme."},
		{ProbeTooEarly, "a probe kills the program before it has started", "Add a startup probe, or give the probe more time."},
		{DependencyDown, "a Service that it needs has no ready pod", "Bring up the pods behind that Service."},
		{DependencyPort, "it calls a port that the Service does not have", "Correct the port in its config, or in the Service."},
		{NameUnresolved, "a host name does not resolve", "Correct the name, create its Service, or check the cluster's DNS."},
		{ConnectionRefused, "an address refuses it or does not answer",
			"Check the address, what listens there, and any NetworkPolicy or firewall."},
		{CredentialsRefused, "its credentials are refused or missing", "Correct the credentials."},
		{ConnectionsExhausted, "a server has no connection left", "Raise the server's limit, or shrink its clients' pools."},
		{Certificate, "a certificate is not trusted or not valid", "Renew the certificate, or supply its authority."},
		{APIForbidden, "its ServiceAccount lacks a right", "Grant that right with a Role and a RoleBinding."},
		{PermissionDenied, "its user may not use a path", "Set fsGroup or runAsUser to match the path's owner."},
		{ReadOnlyPath, "it writes to a path that is read-only", "Mount a writable volume there."},
		{VolumeFull, "a volume is full", "Enlarge the volume, or free space on it."},
		{PortInUse, "its port is taken", "Give one of the two another port."},
		{SettingMissing, "a setting that it needs is not set", "Set it in the pod template."},
		{ProxyNotReady, "its program starts before its mesh's proxy",
			"Start the proxy first: as a native sidecar, or with holdApplicationUntilProxyStarts."},
		{StaleScratch, "a leftover in an emptyDir outlives each restart", "Remove the pod, and have the program clear it at start."},
		{StaleConfig, "a ConfigMap or Secret changed after the pod read it", "Remove the pod, if that change was the correction."},
		{StaleMount, "a FUSE or NFS mount is dead", "Remove the pod."},
		{StaleStatus, "it reads not Ready though every container and gate is ready", "Remove the pod, or restart its kubelet."},
	}
}

// RootCauseRow is the row of a root cause or a diagnosis.
func RootCauseRow(code Code) RootCause {
	if row, found := rootCauseRows()[code]; found {
		return row
	}
	row := DiagnosisRow(code)
	return RootCause{row.Code, row.Meaning, row.Fix}
}

// AllCodes lists the diagnoses and the root causes.
func AllCodes() []Code {
	codes := Codes()
	for _, row := range RootCauses() {
		codes = append(codes, row.Code)
	}
	return codes
}

// Meaning says what the word of advice promises.
func (r Removal) Meaning() string {
	return map[Removal]string{
		Helps:   "a new pod should work",
		MayHelp: "the evidence does not settle it; --verify tries one pod first",
		NoHelp:  "a new pod would fail alike, or none would come",
		Tidies:  "the pod has finished, so only its record goes",
	}[r]
}
