package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// makeImage builds an OCI archive with no container engine.
func (r *release) makeImage(name string, platforms []string) error {
	if err := os.MkdirAll(outputFolder, 0o755); err != nil {
		return err
	}
	contents := map[string][]member{}
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		if system != "linux" {
			return fmt.Errorf("an image is for linux/ARCH, not %s", platform)
		}
		var err error
		if contents[arch], err = r.compile(archive{OS: system, Arch: arch, Program: "kubectl-podgc"}); err != nil {
			return err
		}
	}
	packed, err := packImage(name+":"+r.Version, contents)
	if err != nil {
		return err
	}
	return write("image.tar", packed)
}

// packImage takes the files of each architecture. A pod is given the cluster's CA, so the image
// needs nothing but the program.
func packImage(reference string, contents map[string][]member) ([]byte, error) {
	index := v1.ImageIndex(empty.Index)
	for _, arch := range slices.Sorted(maps.Keys(contents)) {
		var layer bytes.Buffer
		if err := packPlainTar(&layer, contents[arch]); err != nil {
			return nil, err
		}
		base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
		base, err := mutate.ConfigFile(base, &v1.ConfigFile{
			OS: "linux", Architecture: arch, RootFS: v1.RootFS{Type: "layers"},
			Config: v1.Config{User: "65532:65532", Entrypoint: []string{"/kubectl-podgc"}},
		})
		if err != nil {
			return nil, err
		}
		image, err := mutate.AppendLayers(base, static.NewLayer(layer.Bytes(), types.OCIUncompressedLayer))
		if err != nil {
			return nil, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: arch}}})
	}

	dir, err := os.MkdirTemp("", "podgc-image-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	folder, err := layout.Write(dir, empty.Index)
	if err == nil {
		err = folder.AppendIndex(index, layout.WithAnnotations(map[string]string{"io.containerd.image.name": reference, "org.opencontainers.image.ref.name": reference}))
	}
	// Only the names and contents are taken, since the files' times and owner would differ from build to build.
	var members []member
	walkErr := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		members = append(members, member{name, 0o644, data})
		return err
	})
	var packed bytes.Buffer
	err = errors.Join(err, walkErr, packPlainTar(&packed, members))
	return packed.Bytes(), err
}
