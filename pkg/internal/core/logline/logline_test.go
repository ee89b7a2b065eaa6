package logline_test

import (
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/logline"
)

func read(log string) logline.Log {
	return logline.Read(strings.Split(log, "\n"), func(line string) bool { return strings.Contains(line, "refused") })
}

func TestTheLineThatTells(t *testing.T) {
	const python = "Traceback (most recent call last):\n  File \"a.py\", line 1\n    run()\n"
	const retry = "WARN retrying: db:5432 refused\n"
	for name, c := range map[string]struct{ log, want string }{
		"a panic":            {"starting\npanic: nil map\n\ngoroutine 1 [running]:\nmain.main()\n\terror.go:12", "panic: nil map"},
		"a traceback":        {python + "KeyError: 'URL'\n[INFO] Worker exiting\n[ERROR] Reason: Worker failed to boot.", "KeyError: 'URL'"},
		"a Python chain":     {python + "OSError: refused\n\nThe above exception was the direct cause\n\n" + python + "app.Down: no pool", "OSError: refused"},
		"a handler's bug":    {python + "OSError: refused\n\nDuring handling of the above exception\n\n" + python + "NameError: x", "NameError: x"},
		"a Java chain":       {"a.BootException: x\n\tat a.B.c(B.java:1)\nCaused by: a.Inner: disk\n\tat a.E.d(E.java:2)\n\t... 9 more", "Caused by: a.Inner: disk"},
		"Node.js":            {"/a.js:7\n  x.y\n    ^\nError: no key\n    at f (/a.js:7:2) {\n  code: 'ERR'\n}\n\nNode.js v18.20.4", "Error: no key"},
		"a message in lines": {"Error: no pg\nRequire stack:\n- /a.js\n    at f (/a.js:7:2)", "Error: no pg Require stack: - /a.js"},
		"colour and time":    {"2026-11-20T11:59:00.1Z \x1b[31mpanic: nil map\x1b[0m", "panic: nil map"},
		"JSON":               {`{"level":"error","msg":"no start","error":"no key"}`, "no start: no key"},
		"a wrapped record":   {`{"level":"info","msg":"record","record":{"error_severity":"FATAL","message":"no WAL"}}`, "no WAL"},
		"a trace in JSON":    {`{"level":"ERROR","message":"boot","stack_trace":"a.XException: y\n\tat a.B.c(B.java:1)"}`, "a.XException: y"},
		"logfmt":             {`level=fatal msg="no \"key\"" caller=a.go:1`, `no "key"`},
		"a calm level":       {`level=info msg="0 errors, none failed"`, ""},
		"a farewell":         {"db:5432 refused\nerror: shutting down\nexit status 1", "db:5432 refused"},
		"usage text":         {"error: no flag -x\nUsage of app:\n  -retries\n    \tattempts before it has failed", "error: no flag -x"},
		"a detail":           {"[1] FATAL:  bad files\n[1] DETAIL:  version 13\n[1] LOG:  database system is shut down", "[1] FATAL: bad files [1] DETAIL: version 13"},
		"starting up":        {"[7] FATAL:  no WAL\n[8] FATAL:  the database system is starting up", "[7] FATAL: no WAL"},
		"a retry that won":   {retry + retry + "INFO connected to db\nERROR timed out", "ERROR timed out"},
		"a retry in vain":    {retry + retry + "ERROR timed out", "WARN retrying: db:5432 refused"},
		"a lone warning":     {retry + "ERROR timed out", "ERROR timed out"},
		"a warning before":   {retry + retry + "FATAL bad total", "FATAL bad total"},
		"a warning's port":   {"Warning: bind *:6379 refused\nFailed listening on port 6379, aborting.", "Warning: bind *:6379 refused"},
		"an error long ago":  {"ERROR traces refused\nINFO loading\nFATAL bad total", "FATAL bad total"},
		"an error got past":  {"ERROR traces refused\nINFO listening on :80", ""},
		"a cascade":          {"[ERROR] lock refused\n[Note] check it\n[ERROR] no plugin\n[ERROR] no engine\n[ERROR] Aborting", "[ERROR] lock refused"},
		"nothing":            {"starting\nbye", ""},
	} {
		if got := read(c.log).Telling(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAFailureIsFinalOnlyIfTheProgramStopsThere(t *testing.T) {
	if !read("ERROR no key" + strings.Repeat("\nINFO stopping a worker", 9)).Final {
		t.Error("a program that winds down has not gone on")
	}
	if read("ERROR no key" + strings.Repeat("\nINFO GET /", 9)).Final {
		t.Error("a program that serves has gone on")
	}
}
