// Command dist builds the release archives, their checksums and the krew manifest into dist/, or
// with -image the container image.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"

	utilversion "k8s.io/apimachinery/pkg/util/version"
)

const outputFolder = "dist"

// release is what krew-manifest.yaml is rendered from.
type release struct {
	Version, BaseURL string
	Archives         []archive
	ldflags          string
}

type archive struct{ OS, Arch, Name, SHA256, Program string }

func main() {
	var r release
	flag.StringVar(&r.Version, "version", "", "a semantic version with a leading v")
	flag.StringVar(&r.BaseURL, "base-url", "", "where the archives will be downloaded from")
	flag.StringVar(&r.ldflags, "ldflags", "", "flags for the linker")
	image := flag.String("image", "", "build an image of this name instead")
	flag.Parse()
	build := r.make
	if *image != "" {
		build = func(platforms []string) error { return r.makeImage(*image, platforms) }
	}
	if err := build(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func (r *release) make(platforms []string) error {
	if _, err := utilversion.ParseSemantic(r.Version); err != nil || !strings.HasPrefix(r.Version, "v") {
		return fmt.Errorf("krew needs a version such as v1.2.3, not %q", r.Version)
	}
	r.BaseURL = strings.TrimSuffix(r.BaseURL, "/")
	if err := errors.Join(os.RemoveAll(outputFolder), os.Mkdir(outputFolder, 0o755)); err != nil {
		return err
	}
	var checksums, manifest bytes.Buffer
	for _, platform := range strings.Fields(strings.ReplaceAll(strings.Join(platforms, " "), ",", " ")) {
		a, err := r.build(platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		r.Archives = append(r.Archives, a)
		fmt.Fprintf(&checksums, "%s  %s\n", a.SHA256, a.Name)
	}
	source, err := template.ParseFiles("krew-manifest.yaml")
	if err != nil {
		return err
	}
	if err := source.Execute(&manifest, r); err != nil {
		return err
	}
	_, rendered, _ := bytes.Cut(manifest.Bytes(), []byte("\n")) // the template's note about itself
	return errors.Join(write("checksums.txt", checksums.Bytes()), write("podgc.yaml", rendered))
}

func write(name string, data []byte) error {
	fmt.Println(filepath.Join(outputFolder, name))
	return os.WriteFile(filepath.Join(outputFolder, name), data, 0o644)
}

func (r *release) build(platform string) (archive, error) {
	a, pack, extension := archive{Program: "kubectl-podgc"}, packTar, "tar.gz"
	if a.OS, a.Arch, _ = strings.Cut(platform, "/"); a.Arch == "" {
		return a, errors.New("a platform is OS/ARCH, such as linux/amd64")
	}
	if a.OS == "windows" {
		a.Program, pack, extension = a.Program+".exe", packZip, "zip"
	}
	a.Name = fmt.Sprintf("kubectl-podgc_%s_%s_%s.%s", r.Version, a.OS, a.Arch, extension)

	members, err := r.compile(a)
	var packed bytes.Buffer
	if err := errors.Join(err, pack(&packed, members)); err != nil {
		return a, err
	}
	a.SHA256 = fmt.Sprintf("%x", sha256.Sum256(packed.Bytes()))
	return a, write(a.Name, packed.Bytes())
}

// compile returns the licence and the program.
func (r *release) compile(a archive) ([]member, error) {
	// Without the commit in the program, the commit that records the checksums does not change them.
	path := filepath.Join(outputFolder, a.Program)
	compile := exec.CommandContext(context.Background(), "go", "build", "-trimpath", "-buildvcs=false", "-ldflags", r.ldflags, "-o", path, "./cmd/kubectl-podgc")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+a.OS, "GOARCH="+a.Arch), os.Stderr
	if err := compile.Run(); err != nil {
		return nil, err
	}
	program, programErr := os.ReadFile(path)
	license, licenseErr := os.ReadFile("LICENSE")
	return []member{{"LICENSE", 0o644, license}, {a.Program, 0o755, program}}, errors.Join(programErr, licenseErr, os.Remove(path))
}
