apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: podgc
spec:
  version: v0.1.0
  homepage: https://github.com/podgc/kubectl-podgc
  shortDescription: Find, explain and remove dead and broken pods
  description: |
    Finds evicted, failed, crash-looping and left-over pods, says why each is
    there, and removes them after showing a plan and asking. It forecasts
    disruption budgets, can archive the evidence first, and shows how long pods
    stay on a failed node.
  caveats: |
    For shell completion, run:
      ln -s kubectl-podgc "${KREW_ROOT:-$HOME/.krew}/bin/kubectl_complete-podgc"
  platforms:
    - selector:
        matchLabels:
          os: linux
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_linux_amd64.tar.gz
      sha256: "cbce2db797ad71d3e75587e41f489ad5413470c27606decf37654c4631a02231"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: linux
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_linux_arm64.tar.gz
      sha256: "f110430f1c1ba6ba502eb4816b562f939f23e4d603397fc87c40b192c4470568"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_darwin_amd64.tar.gz
      sha256: "dc026dd60152d6e64b5ddc9d20fc4f507b8d47b17bbd29a894e58b2998cb3907"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_darwin_arm64.tar.gz
      sha256: "e1bb291731ffafbc92c10bc31a9a1cc7cdc4b4b21cd1fa552d94d70b4104075e"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: windows
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_windows_amd64.zip
      sha256: "04b5e28cdf530b0670c79b674e2e9ca9868e214cccf5d6db2b04d72a15d5d640"
      bin: kubectl-podgc.exe
    - selector:
        matchLabels:
          os: windows
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_windows_arm64.zip
      sha256: "ccf972122658412c2f5fe30161221076141e2b354d213206fba72ec2affc1197"
      bin: kubectl-podgc.exe
