// Package testcluster runs a real control plane on loopback for tests, the playground and the
// benchmark. No kubelet runs, so pod status is written through the API.
package testcluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

const (
	assetsVariable = "KUBEBUILDER_ASSETS"
	// patience is generous because many control planes start side by side on few cores.
	patience = 3 * time.Minute
)

// Options say what to run beside etcd and the API server.
type Options struct {
	// Controllers are kube-controller-manager's. With none it is not started.
	Controllers []string
	// ServerFlags are added to kube-apiserver's.
	ServerFlags map[string]string
}

// Cluster is a running control plane, with an administrator's client.
type Cluster struct {
	kubernetes.Interface
	Config  *rest.Config
	Version *utilversion.Version
	// EtcdURL is for loading a large cluster quickly.
	EtcdURL string

	env      *envtest.Environment
	dir      string
	watchdog *watchdog
	programs []*exec.Cmd
	// certificates guards envtest's issuer, which is not safe for concurrent use.
	certificates sync.Mutex
}

// Program is the path of one of the control plane's programs.
func Program(name string) string { return filepath.Join(os.Getenv(assetsVariable), name) }

// InstalledMinor is the minor version of the programs, known before they start.
func InstalledMinor(t testing.TB) uint {
	t.Helper()
	need(t, "kube-apiserver")
	out, err := exec.CommandContext(t.Context(), Program("kube-apiserver"), "--version").Output()
	Must(t, err)
	return utilversion.MustParseGeneric(strings.TrimPrefix(strings.TrimSpace(string(out)), "Kubernetes ")).Minor()
}

// New starts a cluster that lasts as long as the test.
func New(t testing.TB, options Options) *Cluster {
	t.Helper()
	need(t, "kube-apiserver")
	if len(options.Controllers) > 0 {
		need(t, "kube-controller-manager")
	}
	c, err := Start(options)
	Must(t, err)
	t.Cleanup(func() {
		if err := c.Stop(); err != nil {
			t.Log("stopping the cluster:", err)
		}
	})
	return c
}

func need(t testing.TB, program string) {
	t.Helper()
	if _, err := os.Stat(Program(program)); err != nil {
		SkipOutsideCI(t, fmt.Sprintf("%s is not in $%s; make test fetches it with micromamba", program, assetsVariable))
	}
}

// SkipOutsideCI skips a test for want of a program. CI may skip nothing for that.
func SkipOutsideCI(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Await polls until done, for as long as a loaded machine may need.
func Await(ctx context.Context, done func() bool) error {
	return wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, patience, true, func(context.Context) (bool, error) { return done(), nil })
}

// Start starts a cluster from the programs in $KUBEBUILDER_ASSETS.
func Start(options Options) (*Cluster, error) {
	log.SetLogger(logr.Discard()) // or envtest prints a stack trace to ask for one
	dir, err := os.MkdirTemp("", "podgc-cluster-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{dir: dir, env: &envtest.Environment{UseExistingCluster: new(false), ControlPlaneStartTimeout: patience, ControlPlaneStopTimeout: patience}}
	if c.watchdog, err = startWatchdog(dir); err != nil {
		return nil, err
	}
	if err := c.start(options); err != nil {
		return nil, errors.Join(err, c.Stop())
	}
	return c, nil
}

func (c *Cluster) start(options Options) (err error) {
	c.env.ControlPlane.Etcd = &envtest.Etcd{DataDir: filepath.Join(c.dir, "etcd")}
	if c.env.ControlPlane.Etcd.Path, err = c.watchdog.wrap(Program("etcd")); err != nil {
		return err
	}
	c.env.ControlPlane.Etcd.Configure().Set("quota-backend-bytes", "8000000000")
	server := c.env.ControlPlane.GetAPIServer()
	server.CertDir = c.dir // The certificates must outlast a restart.
	if server.Path, err = c.watchdog.wrap(Program("kube-apiserver")); err != nil {
		return err
	}
	server.Configure().
		Set("advertise-address", "127.0.0.1").
		Set("service-cluster-ip-range", "127.77.0.0/24").
		Set("endpoint-reconciler-type", "none").
		Set("disable-admission-plugins", "ServiceAccount,TaintNodesByCondition")
	for flag, value := range options.ServerFlags {
		server.Configure().Set(flag, value)
	}
	if c.Config, err = c.env.Start(); err != nil {
		return err
	}
	c.EtcdURL = c.env.ControlPlane.Etcd.URL.String()
	c.Config.WarningHandler = rest.NoWarnings{}
	if c.Interface, err = kubernetes.NewForConfig(c.Config); err != nil {
		return err
	}
	info, err := c.Discovery().ServerVersion()
	if err != nil {
		return err
	}
	c.Version = utilversion.MustParseGeneric(info.GitVersion)
	if len(options.Controllers) == 0 {
		return nil
	}
	kubeconfig := filepath.Join(c.dir, "controllers.kubeconfig")
	if err := WriteKubeconfig(kubeconfig, c.Config, ""); err != nil {
		return err
	}
	return c.run(Program("kube-controller-manager"), "--kubeconfig", kubeconfig,
		"--controllers", strings.Join(options.Controllers, ","), "--leader-elect=false", "--secure-port=0", "--bind-address=127.0.0.1",
		"--kube-api-qps=200", "--kube-api-burst=200", "--node-monitor-grace-period=24h", "--node-startup-grace-period=24h")
}

// run starts a program that ends with the cluster. An argument must name a path in the cluster's folder.
func (c *Cluster) run(program string, args ...string) error {
	wrapped, err := c.watchdog.wrap(program)
	if err != nil {
		return err
	}
	process := exec.CommandContext(context.Background(), wrapped, args...)
	if err := process.Start(); err != nil {
		return err
	}
	c.programs = append(c.programs, process)
	return nil
}

// StopAPIServer stops the API server and leaves its data.
func (c *Cluster) StopAPIServer() error { return c.env.ControlPlane.APIServer.Stop() }

// StartAPIServer starts it again on the same address.
func (c *Cluster) StartAPIServer() error {
	server := c.env.ControlPlane.APIServer
	server.Args = nil //nolint:staticcheck // envtest fills in this deprecated field at a start, and would read it back as a template
	return server.Start()
}

// Stop ends the programs and removes their data.
func (c *Cluster) Stop() error {
	for _, program := range c.programs {
		_ = program.Process.Kill()
		_ = program.Wait() // It only reports the kill.
	}
	return errors.Join(c.env.Stop(), c.watchdog.stop())
}

// WriteKubeconfig saves config as the context "lab".
func WriteKubeconfig(path string, config *rest.Config, namespace string) error {
	return clientcmd.WriteToFile(clientcmdapi.Config{
		CurrentContext: "lab",
		Contexts:       map[string]*clientcmdapi.Context{"lab": {Cluster: "lab", AuthInfo: "lab", Namespace: namespace}},
		Clusters:       map[string]*clientcmdapi.Cluster{"lab": {Server: strings.TrimSuffix(config.Host, "/"), CertificateAuthorityData: config.CAData}},
		AuthInfos: map[string]*clientcmdapi.AuthInfo{"lab": {
			ClientCertificateData: config.CertData, ClientKeyData: config.KeyData, Token: config.BearerToken, Exec: config.ExecProvider,
		}},
	}, path)
}

// CacheDir spares each run of kubectl the discovery of the cluster's API.
func (c *Cluster) CacheDir() string { return filepath.Join(c.dir, "kubectl-cache") }
