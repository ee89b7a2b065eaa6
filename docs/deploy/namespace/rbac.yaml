apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: podgc
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  # The rest is for podgc/keep on a namespace or on a workload.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [list]
  - apiGroups: [""]
    resources: [replicationcontrollers]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: podgc
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: podgc
subjects:
  - kind: ServiceAccount
    name: podgc
