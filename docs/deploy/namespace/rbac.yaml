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
  # This is for podgc/keep on the namespace.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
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
