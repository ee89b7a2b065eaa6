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
      sha256: "1cf64ca9cbe25e5fbebd608a41e22816bee1311585a5a7ce0b58ac34b608b6df"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: linux
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_linux_arm64.tar.gz
      sha256: "e4163d492bfe078e516a3e22d24948b5f51b938a9cd6c5c06832cfce3992d821"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_darwin_amd64.tar.gz
      sha256: "4293f369359bb3f1cdea5658835e48e4557cc73dba56d523bd19e48d49b34337"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: darwin
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_darwin_arm64.tar.gz
      sha256: "ee9d59bd9c5cfb1e8b7db66aa9104f03fec58b4a4c15a736e386ffdd63758b9d"
      bin: kubectl-podgc
    - selector:
        matchLabels:
          os: windows
          arch: amd64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_windows_amd64.zip
      sha256: "d261804f0b9ebb6af050f36fca24c302a85d05e12032841f179759171a011a91"
      bin: kubectl-podgc.exe
    - selector:
        matchLabels:
          os: windows
          arch: arm64
      uri: https://github.com/podgc/kubectl-podgc/releases/download/v0.1.0/kubectl-podgc_v0.1.0_windows_arm64.zip
      sha256: "e06c313c9fbf98207788541c96ac9c44c07cb2d0ef1acdb7fec77152aa698c31"
      bin: kubectl-podgc.exe
