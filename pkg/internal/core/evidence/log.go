package evidence

import (
	"bytes"
	"compress/flate"
	"io"
	"strings"
	"sync"
)

// Log is the end of one run of a container.
type Log struct {
	Pod, Container string
	// Previous says that it is the run before the container's current or last one.
	Previous bool
	// AskedPrevious differs from Previous where that run's log is gone.
	AskedPrevious bool
	Err           error
	// deflated is nil for an empty log. An outage has thousands of logs, and each shrinks to about a tenth.
	deflated []byte
}

// Empty reports whether the container wrote nothing, or its log was not read.
func (l *Log) Empty() bool { return l.deflated == nil }

// Lines unpacks the log at each call.
func (l *Log) Lines() (lines []string) {
	if l.Empty() {
		return nil
	}
	var content strings.Builder
	_, _ = io.Copy(&content, flate.NewReader(bytes.NewReader(l.deflated))) // A LogPacker has written it.
	for line := range strings.Lines(content.String()) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}

// LogPacker fills in logs. Its zero value is ready for use, and it is safe for concurrent use.
type LogPacker struct {
	mutex sync.Mutex
	// writer takes a megabyte, so one serves all the logs.
	writer *flate.Writer
}

// Fill gives the log its content.
func (p *LogPacker) Fill(log *Log, content []byte) {
	if content = bytes.TrimRight(content, " \t\r\n"); len(content) == 0 {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	// The level is valid and a buffer takes all that it is given, so nothing here can fail.
	if p.writer == nil {
		p.writer, _ = flate.NewWriter(nil, flate.BestSpeed)
	}
	var deflated bytes.Buffer
	p.writer.Reset(&deflated)
	_, _ = p.writer.Write(content)
	_ = p.writer.Close()
	log.deflated = bytes.Clone(deflated.Bytes())
}
