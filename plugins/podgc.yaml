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
      sha256: "341633310c8e12f3e8b2f8447fb1c32327bd0aeb3769d705c81af2a910c82def"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: linux
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_linux_arm64.tar.gz
      sha256: "32d033e98d2a59e15b1578206030caaeb405cc8874015173087f7f4d45aa2fba"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_darwin_amd64.tar.gz
      sha256: "cc312537fe08fc23fa80aca9c1e162888bf02a9629eca18fbbd18caf8dd1161d"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_darwin_arm64.tar.gz
      sha256: "fce4f5bb286790a1f77cd44febd846375892aa8575b66d474f955bdd6510b64d"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: windows
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_windows_amd64.zip
      sha256: "71b274f47e0522d86dc6c7db147ca0051b00d1182125df11191d02c9c453f600"
      bin: kubectl-podgc.exe
    - selector:
        matchLabels:
          os: windows
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_windows_arm64.zip
      sha256: "29f9601b5557560a8400cd0ec6d236fcd121e0dd7918d6686575d5c439644df5"
      bin: kubectl-podgc.exe
