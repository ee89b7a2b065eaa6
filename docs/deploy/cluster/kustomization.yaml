# Cleans every namespace.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: podgc
resources:
  - namespace.yaml
  - ../base
  - rbac.yaml
patches:
  - target:
      kind: CronJob
    patch: |
      - op: add
        path: /spec/jobTemplate/spec/template/spec/containers/0/args/-
        value: --all-namespaces
