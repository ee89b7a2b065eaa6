package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// growth explains each shape of outage at its size and at ten times that. It needs no cluster.
func growth(ctx context.Context, podgc string) error {
	dir, err := os.MkdirTemp("", "podgc-growth-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	fmt.Println("| What grows | N | At N | At 10 N | Ratio |\n|---|--:|--:|--:|--:|")
	for _, s := range shapes() {
		small, err := s.measure(ctx, podgc, dir, s.size)
		if err != nil {
			return err
		}
		large, err := s.measure(ctx, podgc, dir, 10*s.size)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %.2f s | %.2f s | %.1f |\n", s.name, s.size, small.Seconds(), large.Seconds(), large.Seconds()/small.Seconds())
	}
	return nil
}

func (s shape) write(path string, size int) error {
	var d snapshot
	s.fill(&d, size)
	var content bytes.Buffer
	for _, object := range d.objects {
		if err := json.NewEncoder(&content).Encode(object); err != nil {
			return err
		}
	}
	return os.WriteFile(path, append(content.Bytes(), d.written.Bytes()...), 0o600)
}

// measure gives the median processor time of three runs.
func (s shape) measure(ctx context.Context, podgc, dir string, size int) (time.Duration, error) {
	path := filepath.Join(dir, "dump.json")
	if err := s.write(path, size); err != nil {
		return 0, err
	}
	var times []time.Duration
	for range 3 {
		args := append([]string{"explain", "-f", path, "--now", testpod.Clock().Format(time.RFC3339)}, s.args...)
		cmd := exec.CommandContext(ctx, podgc, args...)
		printed, err := cmd.Output()
		if err != nil || !bytes.Contains(printed, []byte(s.says)) {
			return 0, fmt.Errorf("%s: no %q in what it printed (%w): %.500s", s.name, s.says, err, printed)
		}
		times = append(times, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	}
	slices.Sort(times)
	return times[1], nil
}
