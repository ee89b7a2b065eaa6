package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// sh runs a script in dir, with a PATH on which the only podgc is one that the script installs.
func (l *lab) sh(dir, script string, env ...string) *process {
	l.t.Helper()
	_, withoutBuild, _ := strings.Cut(os.Getenv("PATH"), string(os.PathListSeparator))
	run := l.command("sh", "-ec", script)
	run.Dir, run.Env = dir, append(run.Env, append(env, "PATH="+withoutBuild, "KREW_NO_UPGRADE_CHECK=1", "MAKEFLAGS=")...)
	return run.start().answer("").wantExit(0)
}

func (l *lab) wantWorkingPlugin(bin, version string) {
	l.t.Helper()
	l.addEvicted(1)
	l.must(l.AwaitCache(l.t.Context(), l.namespace))
	l.sh(bin, `PATH=$PWD:$PATH; kubectl podgc version; kubectl podgc --version; kubectl podgc list; echo y | kubectl podgc evict`).
		want(`\A(kubectl-podgc `+version+` .*\n){2}`, "^dead-000 +Evicted", "^Done: 1 removed")
	l.wantStored(0)
}

// Building is slow and the steps depend on each other, so this runs by itself.
func TestShipping(t *testing.T) {
	testrun.SkipUnderRace(t)
	testrun.SkipOnOlderServers(t)
	if _, err := exec.LookPath("kubectl-krew"); err != nil {
		testcluster.SkipOutsideCI(t, "kubectl-krew is not on PATH; make test fetches it with micromamba")
	}
	l, clone := newLab(t, testcluster.New(t, testcluster.Options{})), t.TempDir()
	downloads := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(clone, "dist"))))
	defer downloads.Close()
	// A copy of the working tree, so that uncommitted changes are tested too.
	const commit = `git add -A; git -c user.name=test -c user.email=test@example.test -c commit.gpgsign=false commit -qm copy`
	l.sh(repository, `tar -c .ci .gitignore Makefile LICENSE krew-manifest.yaml go.mod go.sum cmd pkg | tar -x -C "$CLONE"; cd "$CLONE"; git init -q; `+commit, "CLONE="+clone)

	bin := t.TempDir()
	l.sh(clone, `make install BINDIR="$BIN"`, "BIN="+bin)
	l.wantWorkingPlugin(bin, `v\d+\.\d+\.\d+-dev\.g[0-9a-f]+`)
	l.sh(bin, `PATH=$PWD:$PATH; kubectl_complete-podgc evi`).want(`^evict\b`)

	root := t.TempDir()
	l.sh(clone, `make krew-install VERSION=v9.8.7`, "KREW_ROOT="+root, "KREW_DEFAULT_INDEX_URI="+clone)
	l.wantWorkingPlugin(filepath.Join(root, "bin"), `v9\.8\.7`)
	first := l.sh(clone, `cat dist/checksums.txt`).all()
	l.sh(root, `ls store/podgc/*/LICENSE`)

	root = t.TempDir()
	l.sh(clone, `make release VERSION=v9.8.7 PLATFORMS="$PLATFORM" BASE_URL="$URL"; `+commit+`; kubectl krew index add ours "$PWD"; kubectl krew install ours/podgc`,
		"KREW_ROOT="+root, "KREW_DEFAULT_INDEX_URI="+clone, "URL="+downloads.URL, "PLATFORM="+runtime.GOOS+"/"+runtime.GOARCH)
	l.wantWorkingPlugin(filepath.Join(root, "bin"), `v9\.8\.7`)
	if second := l.sh(clone, `cat dist/checksums.txt`).all(); second != first {
		t.Errorf("two builds differ:\n%s%s", first, second)
	}
	const refused = `if make check-release; then exit 1; fi; `
	l.sh(clone, refused+`git tag v9.8.7; make check-release; echo '# edited' >>plugins/podgc.yaml; `+refused)
}
