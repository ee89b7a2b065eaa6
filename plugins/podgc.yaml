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
      sha256: "1c61b3ebbccf4c4991dbc3519e8cda141f633617634f217a11bdfb05cce2dfcc"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: linux
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_linux_arm64.tar.gz
      sha256: "7849807c15bb15110805c5b7adfd63bd77b42fb9f5f1f5fb1a03d852a89334a4"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_darwin_amd64.tar.gz
      sha256: "6b52996d13416592ebcc22e4c7fc3fb80c958af2545ceee2d3c45b708194e832"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_darwin_arm64.tar.gz
      sha256: "a0d08cad76caff94ca2eee7097fc0780c2300a0f94bc40c5e285c38c03bdac8d"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: windows
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_windows_amd64.zip
      sha256: "8f7b1f2cf22ca63f5a1ff96b74dc989a85159be75bbb07fbfe21abe7aa5194ca"
      bin: kubectl-podgc.exe
    - selector:
        matchLabels:
          os: windows
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.2.0/kubectl-podgc_v0.2.0_windows_arm64.zip
      sha256: "531171f8beecddc5cad1a494eccb4216aacbc68d4ee874ff485dc4569e9ca2fa"
      bin: kubectl-podgc.exe
