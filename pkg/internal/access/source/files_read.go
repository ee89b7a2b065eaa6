package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// maxFileBytes limits one file, which is decoded in memory as a whole.
const maxFileBytes = 1 << 30

var errTooLarge = errors.New("it is over the limit of 1 GiB a file; dump one namespace a file and pass the folder")

// ReadFiles loads files, folders, and "-" for stdin. A clock, if given, is the time of the files.
func ReadFiles(paths []string, stdin io.Reader, clock *time.Time, countPods func(int)) (*Files, error) {
	r := &reader{countPods: countPods, Files: &Files{clock: clock, folders: map[types.UID]string{}, archivedAt: map[string]time.Time{}}}
	for _, path := range paths {
		before, name := r.objects, path
		var err error
		if path == "-" {
			name = "standard input"
			err = r.read(stdin, name, "")
		} else {
			err = r.readPath(path)
		}
		if err != nil {
			return nil, err
		}
		if r.objects == before {
			return nil, fmt.Errorf("%s holds no Kubernetes objects; save some with: kubectl get pods -A -o json", name)
		}
	}
	return r.Files, nil
}

type reader struct {
	*Files
	objects   int
	countPods func(int)
}

func (r *reader) readPath(path string) error {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return r.readFile(path)
	}
	return fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		// Hidden files are an editor's, a file manager's, or an archive's half-written ones.
		hidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case err != nil:
			return fmt.Errorf("cannot read folder %s: %w", path, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !slices.Contains(resource.FileExtensions, strings.ToLower(filepath.Ext(name))):
			return nil
		}
		return r.readFile(filepath.Join(path, name))
	})
}

func (r *reader) readFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
	}
	defer file.Close()
	return r.read(file, path, filepath.Dir(path))
}

func (r *reader) read(input io.Reader, name, folder string) error {
	if file, isFile := input.(*os.File); isFile {
		if info, err := file.Stat(); err == nil && info.Size() > maxFileBytes {
			return fmt.Errorf("cannot read %s: %w", name, errTooLarge)
		}
	}
	limited := http.MaxBytesReader(nil, io.NopCloser(input), maxFileBytes)
	decoded := transform.NewReader(limited, unicode.BOMOverride(encoding.Nop.NewDecoder()))
	var unusable error
	err := resource.NewLocalBuilder().Unstructured().Stream(decoded, "it").Flatten().Do().Visit(func(info *resource.Info, err error) error {
		if err != nil {
			return err
		}
		unusable = r.add(info.Object.(*unstructured.Unstructured), folder)
		return unusable
	})
	if _, end := limited.Read(make([]byte, 1)); errors.As(end, new(*http.MaxBytesError)) {
		unusable = errTooLarge
	}
	switch {
	case unusable != nil:
		return fmt.Errorf("cannot read %s: %w", name, unusable)
	case err != nil:
		return fmt.Errorf("%s is not Kubernetes objects in JSON or YAML: %s", name, decoderComplaint(err))
	}
	return nil
}

// decoderComplaint drops the copy of the input, secrets and all, that some decoder errors quote.
func decoderComplaint(err error) string {
	if strings.Contains(err.Error(), "unstructured.detector") {
		return "it is plain text or a bare array; save what kubectl prints with -o json or -o yaml"
	}
	message := strings.TrimPrefix(err.Error(), `unable to decode "it": `)
	message, _, _ = strings.Cut(strings.TrimPrefix(message, "error parsing it: "), " in '")
	return text.OneLine(message, 160)
}

func (r *reader) add(object *unstructured.Unstructured, folder string) error {
	r.objects++
	kind := object.GroupVersionKind()
	builtIn, isBuiltIn := podstate.LookUp(kind.Kind)
	switch kind.GroupKind().String() {
	case "Pod":
		pod := &corev1.Pod{}
		r.folders[object.GetUID()] = folder
		r.countPods(1)
		return convert(object, pod, &r.pods)
	case "Namespace":
		return convert(object, &corev1.Namespace{}, &r.namespaces)
	case "Node":
		return convert(object, &corev1.Node{}, &r.nodes)
	case "Event":
		return convert(object, &corev1.Event{}, &r.events)
	case "PodDisruptionBudget.policy":
		return convert(object, &policyv1.PodDisruptionBudget{}, &r.budgets)
	case api.ArchiveRecordKind + ".podgc":
		var record api.ArchiveRecord
		err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &record)
		r.archivedAt[folder] = record.ArchivedAt.Time
		return cmp.Or(record.Check(), err)
	}
	if isBuiltIn && builtIn.Group == kind.Group {
		return convert(object, &podstate.Workload{}, &r.workloads)
	}
	return nil
}

func convert[T metav1.Object](object *unstructured.Unstructured, typed T, into *collection[T]) error {
	unstructured.RemoveNestedField(object.Object, "metadata", "managedFields")
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed); err != nil {
		// The converter does not name the field, and encoding/json does.
		encoded, _ := object.MarshalJSON()
		return fmt.Errorf("%s %q is malformed: %w", object.GetKind(), object.GetName(), cmp.Or(json.Unmarshal(encoded, typed), err))
	}
	if typed.GetName() == "" {
		return fmt.Errorf("a %s has no metadata.name", object.GetKind())
	}
	typed.SetNamespace(cmp.Or(typed.GetNamespace(), metav1.NamespaceDefault))
	into.add(object.GetKind(), typed)
	return nil
}
