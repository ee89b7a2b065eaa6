apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: podgc
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  # This is for podgc/keep on a namespace.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: podgc
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: podgc
subjects:
  - kind: ServiceAccount
    name: podgc
