// Command kubectl-podgc finds, explains and removes dead and broken pods.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth"
	"k8s.io/klog/v2"

	_ "github.com/podgc/kubectl-podgc/cmd/kubectl-podgc/internal/english"
	"github.com/podgc/kubectl-podgc/pkg/cmd"
)

const (
	exitInterrupted = 130
	softMemoryLimit = 170 << 20
	watchGCPercent  = 25
)

func main() {
	// client-go logs the errors that it also returns, and logs them uncleaned.
	klog.SetSlogLogger(slog.New(slog.DiscardHandler))
	// A closed pipe becomes a write error, so it cannot kill a removal halfway.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	// By default Go lets garbage double the heap, which would take a large outage past a pod's memory limit.
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	// A watch holds a copy of the cluster for days and mostly waits, so it has the time to collect sooner.
	if watches := slices.Contains(os.Args, "--watch") || slices.Contains(os.Args, "-w"); watches && os.Getenv("GOGC") == "" {
		debug.SetGCPercent(watchGCPercent)
	}

	ctx, interrupt := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		interrupt()
		<-signals
		os.Exit(exitInterrupted)
	}()
	os.Exit(run(ctx))
}

func run(ctx context.Context) (code int) {
	streams, args := genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}, os.Args[1:]
	// kubectl completes a plugin by running this name, a link to the same program.
	if strings.HasPrefix(filepath.Base(os.Args[0]), "kubectl_complete-") {
		streams.ErrOut, args = io.Discard, append([]string{cmd.CompletionRequest}, args...)
	}
	// Go's own exit code for a panic is 2, which here means that nothing failed.
	defer func() {
		if value := recover(); value != nil {
			cmd.PrintError(os.Stderr, fmt.Sprint("internal error, which is a bug in podgc: ", value))
			code = 1
		}
	}()
	root := cmd.NewRootCommand(streams)
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if message := err.Error(); message != "" {
		cmd.PrintError(os.Stderr, message)
	}
	var coded interface{ ExitCode() int }
	if errors.As(err, &coded) {
		return coded.ExitCode()
	}
	return 1
}
