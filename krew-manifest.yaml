# A Go template: make dist renders it to dist/podgc.yaml, and make release to plugins/podgc.yaml.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: podgc
spec:
  version: {{ .Version }}
  homepage: https://github.com/podgc/kubectl-podgc
  shortDescription: Find, explain and remove dead or stuck pods
  description: |
    Finds Evicted, Failed, CrashLoopBackOff and stuck pods, names the cause of
    each, says whether removing it will help, and removes them after showing a
    plan and asking. It also explains a stuck drain, cleans up by policy, reads
    support bundles, and shows how long pods stay on a failed node.
  caveats: |
    For shell completion, run:
      ln -s kubectl-podgc "${KREW_ROOT:-$HOME/.krew}/bin/kubectl_complete-podgc"
  platforms:
{{- range .Archives }}
    - selector:
        matchLabels:
          os: {{ .OS }}
          arch: {{ .Arch }}
      uri: {{ $.BaseURL }}/{{ .Name }}
      sha256: "{{ .SHA256 }}"
      bin: {{ .Program }}
{{- end }}
