// Package manifest finds the objects that a deploy has applied, in the files that kubectl apply took.
package manifest

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	cliresource "k8s.io/cli-runtime/pkg/resource"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Object names one object of the manifests.
type Object struct {
	APIVersion, Kind string
	// Namespace is empty where the manifest names none.
	Namespace, Name string
	// HasTTL says that it is a Job which the cluster deletes once it has finished.
	HasTTL bool
}

// Input is the arguments of -f, -k and -R.
type Input struct {
	Files     []string
	Kustomize string
	Recursive bool
}

// Given reports whether there is anything to read.
func (in Input) Given() bool { return len(in.Files) > 0 || in.Kustomize != "" }

// Read asks no server. It takes "-" for standard input.
func (in Input) Read(stdin io.Reader) (objects []Object, err error) {
	files := slices.DeleteFunc(slices.Clone(in.Files), func(name string) bool { return name == "-" })
	builder := cliresource.NewLocalBuilder().Unstructured().Flatten().
		FilenameParam(false, &cliresource.FilenameOptions{Filenames: files, Kustomize: in.Kustomize, Recursive: in.Recursive})
	if len(files) < len(in.Files) {
		builder.Stream(text.Decoded(stdin), "standard input")
	}
	infos, err := builder.Do().Infos()
	if err != nil {
		return nil, fmt.Errorf("cannot read the manifests: %w", withoutContent(err))
	}
	for _, info := range infos {
		object, _ := info.Object.(*unstructured.Unstructured)
		_, hasTTL, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "ttlSecondsAfterFinished")
		objects = append(objects, Object{object.GetAPIVersion(), object.GetKind(), object.GetNamespace(), object.GetName(), hasTTL})
	}
	return objects, nil
}

// withoutContent drops the document that the decoder quotes, which may be a Secret.
func withoutContent(err error) error {
	message, _, _ := strings.Cut(err.Error(), " in '{")
	return errors.New(message)
}
