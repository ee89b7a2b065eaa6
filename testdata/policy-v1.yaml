# The first format of a policy, with every key. Each later release must read it. Never regenerate it.
apiVersion: podgc/v1
kind: Policy
rules:
- {name: system, namespaces: ["kube-*"], action: keep}
- {name: prod, namespaceSelector: env=prod, reasons: [finished], olderThan: 7d, action: remove}
- {name: trial, reasons: [Completed-bare], action: preview}
- {name: finished, reasons: [finished], olderThan: 1h, ttl: {min: 10m, max: 2d}, action: remove}
- {name: loops, reasons: [CrashLoopBackOff], maxLive: 2, action: remove}
- name: every-key
  action: remove
  namespaces: ["team-*"]
  excludeNamespaces: [team-ops]
  selector: app=web
  fieldSelector: status.phase!=Succeeded
  nodes: ["node-*"]
  reasons: [ContainerError, stuck, OOMKilled]
  diagnoses: [node-restart, node-lost]
  removals: [helps]
  ownerKinds: [Deployment]
  excludeOwnerKinds: [Job]
  containerExitCodes: [255]
  minRestarts: 0
  olderThan: 30m
  since: 2w
  allow: [emptydir]
  keep: 1
  limit: 5
  limitPerNode: 3
  limitPerNamespace: 4
  maxLive: 5
