package cmd_test

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// problemsOf leaves out the steps, which name the files, and the values of variables, which a dump does not keep.
func problemsOf(t *testing.T, printed string) (report api.PodReport) {
	t.Helper()
	must(t, json.Unmarshal([]byte(printed), &report))
	report.Items = nil
	for i := range report.Problems {
		p := &report.Problems[i]
		p.Next = nil
		fields := cmp.Or(p.Change, &api.Change{}).Fields
		slices.SortFunc(fields, func(a, b api.ChangedField) int { return strings.Compare(a.Path, b.Path) })
		for j, field := range fields {
			if strings.HasSuffix(field.Path, "].value") || strings.Contains(field.Path, "annotations") {
				p.Change.Fields[j] = api.ChangedField{Path: field.Path}
			}
		}
	}
	return report
}

func TestEveryFixtureSurvivesASavedDump(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	lines := []string{demo, hardCases, " -f " + repository + "testdata/archive-v1", " -n shop" + strings.Replace(demo, "demo", "outage", 1)}
	lines = append(lines, strings.Replace(demo, "demo", "outage", 1), " deploy/checkout"+demo, " -f "+bundles+"must-gather-timestamp")
	for _, pattern := range []string{"*/*.yaml", "*/*/case.yaml", "bundles/*"} {
		paths, err := filepath.Glob(repository + "testdata/" + pattern)
		must(t, err)
		for _, path := range paths {
			switch {
			case strings.HasPrefix(path, bundles):
				lines = append(lines, bundlesClock+path)
			case filepath.Base(path) == "case.yaml":
				lines = append(lines, " --now "+clockOf(t, path).Format(time.RFC3339)+" -f "+filepath.Dir(path))
			default:
				lines = append(lines, " --now "+clockOf(t, path).Format(time.RFC3339)+" -f "+path)
			}
		}
	}
	compared := 0
	for _, line := range lines {
		saved := filepath.Join(t.TempDir(), "incident.tar.gz")
		plain := run(t, "", "explain -o json"+line)
		if plain.err != nil {
			continue
		}
		succeed(t, "explain"+line+" --save-dump", saved)
		want, got := problemsOf(t, plain.stdout), problemsOf(t, succeed(t, "explain -o json -f", saved).stdout)
		if diff := gocmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", line, diff)
		}
		compared += len(want.Problems)
	}
	if compared < 150 {
		t.Errorf("only %d problems were compared", compared)
	}
}

func unpack(t *testing.T, path string) map[string]string {
	t.Helper()
	plain, err := gzip.NewReader(strings.NewReader(read(t, path)))
	must(t, err)
	files := map[string]string{}
	for archive := tar.NewReader(plain); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		must(t, err)
		content, err := io.ReadAll(archive)
		must(t, err)
		files[header.Name] = string(content)
	}
}

func TestPlantedSecretsAreInNoOutput(t *testing.T) {
	t.Parallel()
	const planted, files = "PLANTED", " -f " + repository + "testdata/secrets" + clock
	everything := func(flags string) (printed string) {
		for _, command := range []string{"list --reason all,stuck", "list --group-by cause", "explain", "explain deploy/web sts/db", "explain report", "delete --dry-run=client"} {
			for _, format := range []string{"", " -o wide", " -o json", " -o yaml", " -o markdown"} {
				result := succeed(t, command+format+flags)
				printed += result.stdout + result.stderr
			}
		}
		return printed
	}
	leaks := regexp.MustCompile(".{0,60}" + planted + `\w*`)
	masked := everything(files)
	if found := leaks.FindAllString(masked, 10); found != nil {
		t.Errorf("printed %q", found)
	}
	wantIn(t, masked, "postgres://app:(hidden)@pg:5432", "env[DB_PASSWORD].value", "env[MODE].value went from safe to fast")
	wantIn(t, everything(files+" --show-secrets"), "postgres://app:PLANTED_log@", "PLANTED_new", "PLANTED_arg2", "PLANTED_event", "PLANTED_exit", "PLANTED_probe")

	for _, flags := range []string{"", " --show-secrets"} {
		saved := filepath.Join(t.TempDir(), "incident.tar.gz")
		succeed(t, "explain"+files+flags+" --save-dump", saved)
		all := fmt.Sprint(unpack(t, saved))
		// A dump also lacks what no output quotes.
		if found := regexp.MustCompile(".{0,60}("+planted+"|UNMARKED|last-applied|\"fast\")").FindAllString(all, 10); found != nil {
			t.Errorf("saved %q", found)
		}
		wantIn(t, succeed(t, "explain -o wide -f", saved).stdout, "env[MODE].value went from (hidden) to (hidden)", "pg:5432")
	}
}

func TestASavedDumpNeverOverwrites(t *testing.T) {
	taken := write(t, filepath.Join(t.TempDir(), "taken.tar.gz"), "mine")
	wantIn(t, fmt.Sprint(run(t, "", "explain"+demo+" --save-dump", taken).err), "never overwrites")
	wantIn(t, fmt.Sprint(run(t, "", "explain"+demo+" --save-dump", taken+"/x.tar.gz").err), "cannot save the dump")
	if run(t, "", "explain -f "+repository+"testdata/dumps/cut-short.yaml --save-dump", taken+".2").err == nil {
		t.Error("a file that is cut short was read")
	}
	if left, _ := os.ReadDir(filepath.Dir(taken)); len(left) != 1 || read(t, taken) != "mine" {
		t.Errorf("the folder has %v", left)
	}
}

// The sample was saved from a real API server, and is never regenerated.
const dumpV1 = repository + "testdata/dump-v1/incident.tar.gz"

func TestASavedDumpOfFormat1Opens(t *testing.T) {
	report := problemsOf(t, succeed(t, "explain -o json -f", dumpV1).stdout)
	var causes []string
	for _, p := range report.Problems {
		causes = append(causes, string(p.RootCause))
	}
	wantIn(t, strings.Join(causes, " "), "storage-class-missing", "quota-exceeded")

	files := unpack(t, dumpV1)
	for _, path := range inEachForm(t, files) {
		if diff := gocmp.Diff(report, problemsOf(t, succeed(t, "explain -o json -f", path).stdout)); diff != "" {
			t.Errorf("%s:\n%s", path, diff)
		}
	}
	delete(files, "nodes.json")
	lacking := succeed(t, "explain -o json -f", inEachForm(t, files)[0])
	if wantIn(t, lacking.stderr, "the nodes are missing"); strings.Contains(lacking.stdout, "node-lost") {
		t.Error("a lost file has made a node gone")
	}
	files[api.DumpRecordFile] = strings.Replace(files[api.DumpRecordFile], `"formatVersion":1`, `"formatVersion":2`, 1)
	wantIn(t, fmt.Sprint(run(t, "", "explain -f", inEachForm(t, files)[1]).err), "format 2", "upgrade podgc")
	files[api.DumpRecordFile] = files[api.DumpRecordFile][:50]
	wantIn(t, fmt.Sprint(run(t, "", "explain -f", inEachForm(t, files)[1]).err), api.DumpRecordFile, "cut short")
}

func TestASavedDumpDoesNotSpeakForWhatItLeftOut(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "one.tar.gz")
	succeed(t, "explain deploy/checkout"+demo+" --save-dump", saved)
	wantIn(t, succeed(t, "list -o json -f", saved).stdout, "outside the scope of the saved dump", `"allClear": false`)
}

func TestASavedDumpOfOneNamespaceDoesNotSpeakForOthers(t *testing.T) {
	pods := scene{pods: []testpod.Builder{aPod("fine").In("calm"), aPod("loop").In("down").CrashLooping(9)}}.flags(t)
	calm, down := filepath.Join(t.TempDir(), "calm.tar.gz"), filepath.Join(t.TempDir(), "down.tar.gz")
	succeed(t, "explain -n calm"+pods+" --save-dump", calm)
	succeed(t, "explain -n down"+pods+" --save-dump", down)
	const outside = "outside the scope of the saved dump"
	if asSaved := succeed(t, "explain -o json -f", calm).stdout; strings.Contains(asSaved, outside) {
		t.Errorf("in its own scope it has a gap:\n%s", asSaved)
	}
	wantIn(t, succeed(t, "explain -A -o json -f", calm).stdout, outside, `"allClear": false`)
	// The two were saved as of the same moment.
	wantIn(t, fmt.Sprint(run(t, "", "explain -f", down, "-f", calm).err), "second saved dump")
	succeed(t, "explain -f", down, "-f", down)
}
