package catalog

import (
	"fmt"
	"slices"
	"sync"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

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

// Removal says what removing a pod will do.
type Removal string

// The four answers.
const (
	Helps   Removal = "helps"
	MayHelp Removal = "may-help"
	NoHelp  Removal = "no-help"
	Tidies  Removal = "tidies"
)

// Removals lists the answers.
func Removals() []Removal { return []Removal{Helps, MayHelp, NoHelp, Tidies} }

// Codes lists every code.
func Codes() (codes []Code) {
	for _, row := range Diagnoses() {
		codes = append(codes, row.Code)
	}
	return codes
}

// DiagnosisRow is the zero row for no code.
func DiagnosisRow(code Code) Diagnosis { return diagnosisRows()[code] }

// Rules look rows up for each pod, so the tables are built once.
var (
	diagnosisRows = indexed(Diagnoses, func(row Diagnosis) Code { return row.Code })
	rootCauseRows = indexed(RootCauses, func(row RootCause) Code { return row.Code })
	reasonRows    = indexed(Reasons, func(row Reason) selector.Reason { return row.Reason })
)

func indexed[K comparable, Row any](table func() []Row, keyOf func(Row) K) func() map[K]Row {
	return sync.OnceValue(func() map[K]Row {
		rows := map[K]Row{}
		for _, row := range table() {
			rows[keyOf(row)] = row
		}
		return rows
	})
}

// ParseCode reads a code in any letter case, with or without its hyphens.
func ParseCode(word string) (Code, error) {
	if code, known := text.Find(word, Codes()); known {
		return code, nil
	}
	if nearest, found := text.Nearest(word, Codes()); found {
		return "", fmt.Errorf("no such diagnosis; did you mean %s?", nearest)
	}
	return "", fmt.Errorf("no such diagnosis; there are %s", text.Join(Codes(), ", "))
}

// IsScheduling reports whether the code says why a pod has no node.
func IsScheduling(code Code) bool {
	return slices.Contains([]Code{
		InsufficientResources, UntoleratedTaint, NodeSelector, PodAffinity, NodesCordoned, HostPort,
		ClaimMissing, ClaimUnbound, VolumeZone, NoScheduler, Unschedulable, DeviceClaim,
	}, code)
}
