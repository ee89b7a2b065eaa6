FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY pkg pkg
ARG TARGETOS TARGETARCH VERSION=devel
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath \
    -ldflags "-s -w -X github.com/podgc/kubectl-podgc/pkg/internal/version.release=$VERSION" \
    -o /kubectl-podgc ./cmd/kubectl-podgc

# A pod is given the cluster's CA, so the image needs nothing but the program.
FROM scratch
COPY LICENSE /LICENSE
COPY --from=build /kubectl-podgc /kubectl-podgc
USER 65532:65532
ENTRYPOINT ["/kubectl-podgc"]
