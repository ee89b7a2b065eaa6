RELEASE := v0.2.0
# Any build but a release says which commit it is.
VERSION ?= $(or $(shell git describe --tags --exact-match --match 'v*' --dirty=-dirty 2>/dev/null),$(RELEASE)-dev$(shell git describe --always --exclude '*' --dirty=.dirty 2>/dev/null | sed 's/^/.g/'))
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
BASE_URL ?= https://github.com/podgc/kubectl-podgc/releases/download/$(VERSION)
IMAGE ?= podgc.invalid/kubectl-podgc
IMAGE_PLATFORMS ?= linux/amd64 linux/arm64
BINDIR ?= $(or $(shell go env GOBIN),$(shell go env GOPATH)/bin)
KUBERNETES ?= 1.34.3
TEST_FLAGS ?= -race

HOST := $(shell go env GOHOSTOS)/$(shell go env GOHOSTARCH)
LDFLAGS = -s -w -X github.com/podgc/kubectl-podgc/pkg/internal/version.release=$(VERSION)
DEMO := -f testdata/demo --now 2026-11-20T12:00:00Z
WITHOUT_CLUSTER = $$(go list ./... | grep -v /dev/e2e)
WITH_CLUSTER = KUBEBUILDER_ASSETS="$$(.ci/control-plane $(KUBERNETES))" && export KUBEBUILDER_ASSETS &&

.PHONY: build install demo playground test test-with test-quick test-cluster test-node record test-versions lint bench generate picture dist image krew-install release check-release

build:
	CGO_ENABLED=0 go build -trimpath -ldflags '$(LDFLAGS)' -o bin/ ./cmd/kubectl-podgc

install: build
	mkdir -p "$(BINDIR)"
	install bin/kubectl-podgc "$(BINDIR)/kubectl-podgc"
	ln -sf kubectl-podgc "$(BINDIR)/kubectl_complete-podgc"
	@case ":$$PATH:" in *":$(BINDIR):"*) ;; *) echo "Add $(BINDIR) to your PATH, so that kubectl finds podgc." ;; esac

demo: build
	@printf '$$ kubectl podgc explain -A\n'
	@bin/kubectl-podgc explain -A $(subst demo,outage,$(DEMO))
	@for command in "list -A" "explain deploy/checkout -n shop" "evict -A --reason all,stuck --removal helps --allow emptydir --dry-run=client"; do \
		printf '\n$$ kubectl podgc %s\n' "$$command"; \
		bin/kubectl-podgc $$command $(DEMO) || exit; \
	done
	@printf '\nThose were snapshots. Try any command with:\n    bin/kubectl-podgc list $(DEMO)\n'

playground: build
	$(WITH_CLUSTER) go build -o bin/ ./pkg/internal/dev/playground && exec bin/playground

# A test that is too slow under the race detector skips itself, and then runs without it.
test: SHELL = bash -o pipefail
test:
	mkdir -p bin && $(MAKE) test-with TEST_FLAGS='$(TEST_FLAGS) -v' | tee bin/test.log | grep -Ev '^(=== | *--- PASS)'
	skipped="$$(awk '/^--- SKIP/ {print $$3}' bin/test.log | paste -sd '|')" && \
		CGO_ENABLED=0 $(MAKE) test-with TEST_FLAGS="$(filter-out -race,$(TEST_FLAGS)) -trimpath -run '^($$skipped)\b'"

# The cluster tests come last and alone, since their control planes fill the machine.
test-with:
	go test $(TEST_FLAGS) -count=1 -timeout 45m $(WITHOUT_CLUSTER)
	$(MAKE) test-cluster

test-cluster:
	$(WITH_CLUSTER) PATH="$$PATH:$$(.ci/tool kubectl-krew || echo /nonexistent):$$(.ci/tool helm || echo /nonexistent):$$(.ci/tool promtool || echo /nonexistent)" \
		go test $(TEST_FLAGS) -count=1 -parallel 8 -timeout 45m ./pkg/internal/dev/e2e

# Everything that needs no cluster.
test-quick:
	go test $(WITHOUT_CLUSTER)

# Real faults on a real kubelet, in an emulated machine. It needs Debian and about 35 minutes.
test-node: build
	pkg/internal/dev/testnode/install
	$(MAKE) image VERSION=test IMAGE_PLATFORMS=linux/amd64
	go test -c -tags node -o bin/testnode ./pkg/internal/dev/testnode
	$(WITH_CLUSTER) PATH="$$PATH:$$(.ci/tool helm)" && cd pkg/internal/dev/testnode && ./cluster $(CURDIR)/bin/testnode -test.v -test.timeout 90m -test.parallel 6 -test.run "$(RUN)"

# Saves the states of test-node under testdata/recorded, which make test replays.
record:
	RECORD=1 $(MAKE) test-node

# make test covers the newest version, and CI has time for one more, so it passes the oldest.
VERSIONS ?= 1.25.3 1.29.4 1.34.3
test-versions:
	for version in $(VERSIONS); do \
		TEST_VERSIONS=1 KUBEBUILDER_ASSETS= $(MAKE) test-cluster KUBERNETES=$$version TEST_FLAGS='$(filter-out -race,$(TEST_FLAGS))' || exit; \
	done

lint: check-release
	go mod tidy -diff
	go vet -tags node ./...
	go run ./pkg/internal/dev/typecheck windows darwin
	bin="$$(.ci/tool golangci-lint)" && "$$bin/golangci-lint" run

bench: build
	$(WITH_CLUSTER) go run ./pkg/internal/dev/bench bin/kubectl-podgc $(STAGES)

# Rewrites the demo's snapshot and all of the docs that comes from the program.
generate:
	UPDATE=1 go test -count=1 -run 'IsCurrent$$' ./pkg/cmd

# The README's picture: the demo on a pseudo-terminal.
picture:
	UPDATE=1 go test -count=1 -run TestPictureIsCurrent ./pkg/cmd

dist:
	go run ./pkg/internal/dev/dist -version '$(VERSION)' -ldflags '$(LDFLAGS)' -base-url '$(BASE_URL)' $(PLATFORMS)

# An OCI archive, dist/image.tar, built with no container engine.
image:
	go run ./pkg/internal/dev/dist -version '$(VERSION)' -ldflags '$(LDFLAGS)' -image '$(IMAGE)' $(IMAGE_PLATFORMS)

# krew passes over a plugin that it has, and can uninstall one only once it has an index.
krew-install: PLATFORMS = $(HOST)
krew-install: dist
	bin="$$(.ci/tool kubectl-krew)" && export KREW_NO_UPGRADE_CHECK=1 && \
	root="$${KREW_ROOT:-$$HOME/.krew}" && \
	if [ -e "$$root/receipts/podgc.yaml" ]; then "$$bin/kubectl-krew" uninstall podgc; fi && \
	"$$bin/kubectl-krew" install --manifest=dist/podgc.yaml --archive="$$(ls dist/kubectl-podgc_*)"

release: VERSION = $(RELEASE)
release:
	@test -z "$$(git status --porcelain)" || { echo "commit your changes first, so that the tag has what was built" >&2; exit 1; }
	$(MAKE) dist VERSION=$(VERSION)
	mkdir -p plugins && cp dist/podgc.yaml plugins/podgc.yaml

# Checksums fit only the source that they were built from, so the manifest must be its tag's, and that commit must change nothing else.
check-release:
	@test ! -e plugins/podgc.yaml || { tag="refs/tags/$$(sed -n 's/^  version: //p' plugins/podgc.yaml)" && \
		git diff --quiet "$$tag" -- plugins/podgc.yaml && git diff --quiet "$$tag~" "$$tag" -- . ':!plugins'; } || \
		{ echo "plugins/podgc.yaml is not the manifest of a tagged release; see docs/releasing.md" >&2; exit 1; }
