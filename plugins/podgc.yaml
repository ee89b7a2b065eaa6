apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: podgc
spec:
  version: v0.2.0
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
    - selector:
        matchLabels:
          os: linux
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_linux_amd64.tar.gz
      sha256: "6c3196e0f5aa0a89f9fe694fdf51f61acd571a84e7bdeab0e63d87f6c84d9c83"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: linux
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_linux_arm64.tar.gz
      sha256: "eae9fe61b4d7af03a43571063e851d64f260f5b1573a026ad12f89c13840afa7"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_darwin_amd64.tar.gz
      sha256: "ffabe7344037a2916fd5021fca87a0cce31096d44fca332d06aca01c0af9d8da"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_darwin_arm64.tar.gz
      sha256: "688b7c6027bde8b5cc380146802b97de28d87648f059ed148e5146786d36f912"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: windows
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_windows_amd64.zip
      sha256: "5604e1fe2acb4fe0c40046bcd3c5c1f4cd7eb661ca9ae5ab0b7ebd20d82008d1"
      bin: kubectl-podgc.exe
    - selector:
        matchLabels:
          os: windows
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_windows_arm64.zip
      sha256: "65db90d4979e97ef667810398b7965def24124be98dbddc50b2c3652b06099f4"
      bin: kubectl-podgc.exe
