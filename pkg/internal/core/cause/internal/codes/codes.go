// Package codes names the diagnoses. It is internal, so that code outside the rules must go by a trait.
package codes

// Code says why a pod is in its state. The values are a contract.
type Code string

// The codes.
const (
	NodeLost       Code = "node-lost"
	OldRevision    Code = "old-revision"
	ProviderFailed Code = "provider-failed"

	InsufficientResources Code = "insufficient-resources"
	UntoleratedTaint      Code = "untolerated-taint"
	NodeSelector          Code = "node-selector"
	PodAffinity           Code = "pod-affinity"
	NodesCordoned         Code = "nodes-cordoned"
	HostPort              Code = "host-port"
	ClaimMissing          Code = "claim-missing"
	ClaimUnbound          Code = "claim-unbound"
	VolumeZone            Code = "volume-zone"
	NoScheduler           Code = "no-scheduler"
	Unschedulable         Code = "unschedulable"
	DeviceClaim           Code = "device-claim"

	NodeDiskFull        Code = "node-disk-full"
	WrongArchitecture   Code = "wrong-architecture"
	ImageRateLimit      Code = "image-rate-limit"
	ImageDenied         Code = "image-denied"
	ImageMissing        Code = "image-missing"
	RegistryUnreachable Code = "registry-unreachable"
	ImagePull           Code = "image-pull"

	ConfigMissing   Code = "config-missing"
	VolumeInUse     Code = "volume-in-use"
	VolumeMount     Code = "volume-mount"
	PodNetwork      Code = "pod-network"
	Sandbox         Code = "sandbox"
	SecurityContext Code = "security-context"
	HookFailed      Code = "hook-failed"
	ImagePulling    Code = "image-pulling"
	InitRunning     Code = "init-running"
	RuntimeError    Code = "runtime-error"
	NotStarted      Code = "not-started"
	DevicePrepare   Code = "device-prepare"
	InjectionMissed Code = "injection-missed"
	Starting        Code = "starting"

	MeshRace      Code = "mesh-race"
	OutOfMemory   Code = "out-of-memory"
	LivenessProbe Code = "liveness-probe"
	StartupProbe  Code = "startup-probe"
	BadCommand    Code = "bad-command"
	NodeRestart   Code = "node-restart"
	ExitsZero     Code = "exits-zero"
	AppError      Code = "app-error"

	SidecarLingers Code = "sidecar-lingers"
	ReadinessGate  Code = "readiness-gate"
	ReadinessProbe Code = "readiness-probe"
	NotReady       Code = "not-ready"

	NodePressure  Code = "node-pressure"
	StorageLimit  Code = "storage-limit"
	NodeShutdown  Code = "node-shutdown"
	Preempted     Code = "preempted"
	Deadline      Code = "deadline"
	RefusedByNode Code = "refused-by-node"
	Completed     Code = "completed"

	Finalizer      Code = "finalizer"
	TeardownFailed Code = "teardown-failed"
)
