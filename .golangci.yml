version: "2"
run:
  build-tags: [node]
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - exhaustive
    - forbidigo
    - gochecknoinits
    - gocritic
    - misspell
    - noctx
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    rules:
      - {linters: [forbidigo], path-except: "pkg/(selector|internal/core)/"}
      - {linters: [forbidigo], path: _test\.go}
  settings:
    misspell:
      ignore-rules: [mosquitto]
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      forbid:
        - {pattern: '^(time\.(Now|Since|Until|Sleep|After)|metav1\.Now|fmt\.Print.*)$', msg: core uses no clock or terminal}
    # Imports go down only: pkg/cmd, ui, engine, access, api, core. docs/architecture.md has the layers.
    depguard:
      rules:
        leaves:
          files: ["**/pkg/internal/text/**", "**/pkg/internal/version/**", "**/pkg/internal/parallel/**", "!$test"]
          deny:
            - {pkg: github.com/podgc/kubectl-podgc, desc: a leaf imports nothing of podgc}
        selector:
          list-mode: lax
          files: ["**/pkg/selector/**", "!$test"]
          allow:
            - github.com/podgc/kubectl-podgc/pkg/internal/core/podstate
            - github.com/podgc/kubectl-podgc/pkg/internal/text
          deny:
            - {pkg: github.com/podgc/kubectl-podgc, desc: the selector imports only podstate and leaves}
        pure:
          list-mode: lax
          allow:
            - net/netip # It only parses addresses.
          files: ["**/pkg/internal/core/**", "**/pkg/selector/**", "!$test"]
          deny:
            - {pkg: os, desc: core uses no files or terminal}
            - {pkg: io/fs, desc: core uses no files}
            - {pkg: net, desc: core uses no network}
            - {pkg: k8s.io/client-go, desc: core uses no network}
            - {pkg: k8s.io/cli-runtime, desc: core uses no terminal}
            - {pkg: github.com/podgc/kubectl-podgc/pkg/internal/api, desc: imports go down only}
        below-access:
          files: ["**/pkg/internal/core/**", "**/pkg/internal/api/**"]
          deny:
            - {pkg: github.com/podgc/kubectl-podgc/pkg/internal/access, desc: imports go down only}
        below-engine:
          files: ["**/pkg/internal/core/**", "**/pkg/internal/api/**", "**/pkg/internal/access/**"]
          deny:
            - {pkg: github.com/podgc/kubectl-podgc/pkg/internal/engine, desc: imports go down only}
        below-ui:
          files: ["**/pkg/internal/core/**", "**/pkg/internal/api/**", "**/pkg/internal/access/**", "**/pkg/internal/engine/**"]
          deny:
            - {pkg: github.com/podgc/kubectl-podgc/pkg/internal/ui, desc: imports go down only}
        below-cmd:
          files: ["$all", "!**/pkg/cmd/**", "!**/cmd/kubectl-podgc/**"]
          deny:
            - {pkg: github.com/podgc/kubectl-podgc/pkg/cmd, desc: imports go down only}
        flags:
          files: ["$all", "!**/pkg/cmd/**"]
          deny:
            - {pkg: github.com/spf13, desc: only pkg/cmd imports cobra or pflag}
        shipped:
          files: ["$all", "!$test", "!**/pkg/internal/dev/**"]
          deny:
            - {pkg: github.com/podgc/kubectl-podgc/pkg/internal/dev, desc: only tests and dev import dev}
            - {pkg: golang.org/x/sync/errgroup, desc: package parallel hands a panic to the caller}
    errcheck:
      # Closing what was only read, or what has failed already, has nothing to report.
      exclude-functions:
        - (io.Closer).Close
        - (io.ReadCloser).Close
        - (net.Conn).Close
        - (*os.File).Close
        - (*os.Root).Close
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
