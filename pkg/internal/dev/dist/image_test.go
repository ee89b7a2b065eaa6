package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/v1/layout"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

func TestTheImageHasEachArchitectureAndNoRoot(t *testing.T) {
	program := func(arch string) []member { return []member{{"kubectl-podgc", 0o755, []byte(arch)}} }
	packed, err := packImage("podgc.invalid/kubectl-podgc:v1", map[string][]member{"amd64": program("amd64"), "arm64": program("arm64")})
	testcluster.Must(t, err)
	unpack := exec.CommandContext(t.Context(), "tar", "-x")
	unpack.Dir, unpack.Stdin = t.TempDir(), bytes.NewReader(packed)
	testcluster.Must(t, unpack.Run())

	top, err := layout.ImageIndexFromPath(unpack.Dir)
	testcluster.Must(t, err)
	named, err := top.IndexManifest()
	testcluster.Must(t, err)
	index, err := top.ImageIndex(named.Manifests[0].Digest)
	testcluster.Must(t, err)
	manifest, err := index.IndexManifest()
	testcluster.Must(t, err)
	var found []string
	for _, entry := range manifest.Manifests {
		image, err := index.Image(entry.Digest)
		testcluster.Must(t, err)
		config, err := image.ConfigFile()
		testcluster.Must(t, err)
		found = append(found, fmt.Sprint(entry.Platform, " ", config.Architecture, " ", config.Config.User, " ", len(config.RootFS.DiffIDs)))
	}
	if want := []string{"linux/amd64 amd64 65532:65532 1", "linux/arm64 arm64 65532:65532 1"}; !slices.Equal(found, want) {
		t.Errorf("got %q", found)
	}
}

func TestTheImageIsReproducible(t *testing.T) {
	contents := map[string][]member{"amd64": {{"kubectl-podgc", 0o755, []byte("program")}}}
	first, err := packImage("podgc.invalid/kubectl-podgc:v1", contents)
	testcluster.Must(t, err)
	time.Sleep(time.Second) // A tar's times are in whole seconds.
	if second, err := packImage("podgc.invalid/kubectl-podgc:v1", contents); err != nil || !bytes.Equal(first, second) {
		t.Errorf("two builds differ: %v", err)
	}
}
