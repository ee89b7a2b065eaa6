package kube

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	utilnet "k8s.io/apimachinery/pkg/util/net"
)

// Stream sends the call one time and hands its answer to read as it arrives. The answer may take
// as long as it needs, but may not fall silent.
func (c *Client) Stream(ctx context.Context, call Call, read func(io.Reader) error) error {
	accept := preferProtobuf + ",*/*"
	if call.MetadataOnly {
		// There is no fallback on whole objects, which would have the server send a Secret's values.
		const asMetadata = ";as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
		accept = runtime.ContentTypeProtobuf + asMetadata + "," + runtime.ContentTypeJSON + asMetadata
	}
	if call.AsJSON {
		accept = runtime.ContentTypeJSON
	}
	request, err := call.request(c.large, accept)
	if err != nil {
		return err
	}
	if c.near.Load() {
		request.SetHeader("Accept-Encoding", "identity")
	}
	if err := c.AwaitTurn(ctx); err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := cmp.Or(call.Silence, c.streamSilence)
	watchdog := time.AfterFunc(silence, func() { cancel(context.DeadlineExceeded) })
	defer watchdog.Stop()
	judge := func(err error) error {
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
			// What silenced this connection has probably silenced the idle ones too.
			utilnet.CloseIdleConnectionsFor(c.large.Client.Transport)
		}
		return c.judge(err, silence)
	}

	body, err := request.Stream(ctx)
	if err := judge(err); err != nil {
		return err
	}
	defer body.Close()
	err = read(watchedReader{body, func() { watchdog.Reset(silence) }})
	if broken := (brokenStreamError{}); errors.As(err, &broken) || errors.Is(err, io.ErrUnexpectedEOF) {
		return &NoAnswerError{message: "the answer from " + c.Server + " was cut off midway", cause: judge(err), Midway: true}
	}
	return err
}

// Open is Stream for a caller that reads the answer at its own pace. It returns once the answer has begun.
func (c *Client) Open(ctx context.Context, call Call) (io.ReadCloser, error) {
	ctx, cancel := context.WithCancel(ctx)
	reader, writer := io.Pipe()
	began := make(chan error, 2)
	go func() {
		err := c.Stream(ctx, call, func(body io.Reader) error {
			began <- nil
			_, err := io.Copy(writer, body)
			return err
		})
		began <- err
		_ = writer.CloseWithError(err) // It always succeeds.
	}()
	if err := <-began; err != nil {
		cancel()
		return nil, err
	}
	return openAnswer{reader, cancel}, nil
}

type openAnswer struct {
	*io.PipeReader
	cancel context.CancelFunc
}

func (a openAnswer) Close() error {
	a.cancel()
	return a.PipeReader.Close()
}

// brokenStreamError tells a failure of the connection from one of whoever reads it.
type brokenStreamError struct{ error }

type watchedReader struct {
	io.Reader
	alive func()
}

func (r watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.alive()
	if err != nil && !errors.Is(err, io.EOF) {
		err = brokenStreamError{err}
	}
	return n, err
}
