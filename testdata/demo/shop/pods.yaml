apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-2v44j
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000000
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-10-21T12:00:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2026-10-21T12:00:00Z"
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-crqfg
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000001
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-10-21T12:00:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2026-10-21T12:00:00Z"
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-wq8fn
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000002
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-10-21T12:00:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2026-10-21T12:00:00Z"
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-4zrcl
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000003
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-10-21T12:00:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2026-10-21T12:00:00Z"
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-cwhbm
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000004
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:10:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 908Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-zz58q
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000005
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:13:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 905Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-txrbv
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000006
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:13:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 905Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-8xdn7
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000007
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:16:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 902Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-5nxcw
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000008
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:16:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 902Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-p8t75
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000009
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:16:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 902Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-57wkf
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000010
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:16:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 902Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-t959q
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000011
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:16:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 902Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-spz4f
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000012
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-j5sz5
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000013
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-26mzd
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000014
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-vmgkj
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000015
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-dpw6g
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000016
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-tkhkl
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000017
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-sv99l
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000018
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-n52z7
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000019
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-ngbj4
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000020
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:19:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 996Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-ldr26
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000021
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:22:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 993Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-pr84t
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000022
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:22:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 993Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-sdbl9
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000023
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:22:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 993Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-zrzc5
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000024
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:22:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 993Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-58g8x
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000025
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:22:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 993Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-vq8dx
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000026
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:22:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 993Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-ks5wt
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000027
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:22:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 993Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-fx7pp
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000028
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:25:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 990Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-286zj
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000029
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:25:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 990Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-2gp76
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000030
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:25:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 990Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-5gkjk
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000031
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:25:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 990Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-mrfpc
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000032
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:28:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 987Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-85bp6
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000033
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:28:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 987Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-nvpms
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000034
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:28:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 987Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-264b9
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000035
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:31:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 984Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-dsw4p
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000036
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:31:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 984Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-rqzhb
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000037
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:34:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 981Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-tndnk
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000038
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:37:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 978Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: web
    pod-template-hash: 7d9f8c5b6
  name: web-7d9f8c5b6-p7wfj
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7d9f8c5b6
    uid: uid-web-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000039
spec:
  containers:
  - image: example.test/web:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T02:40:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/web:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: null
        reason: ContainerStatusUnknown
        startedAt: null
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi,
    available: 975Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: checkout
    pod-template-hash: 7d9f8c5b6
  name: checkout-7d9f8c5b6-pcdjs
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: checkout-7d9f8c5b6
    uid: uid-checkout-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000040
spec:
  containers:
  - image: example.test/checkout:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:58:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/checkout:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:58:00Z"
        reason: Error
        startedAt: "2026-11-20T11:57:55Z"
    name: app
    ready: false
    restartCount: 38
    state:
      waiting:
        reason: CrashLoopBackOff
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: checkout
    pod-template-hash: 7d9f8c5b6
  name: checkout-7d9f8c5b6-d9x8w
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: checkout-7d9f8c5b6
    uid: uid-checkout-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000041
spec:
  containers:
  - image: example.test/checkout:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:58:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/checkout:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:58:00Z"
        reason: Error
        startedAt: "2026-11-20T11:57:55Z"
    name: app
    ready: false
    restartCount: 39
    state:
      waiting:
        reason: CrashLoopBackOff
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: checkout
    pod-template-hash: 7d9f8c5b6
  name: checkout-7d9f8c5b6-9cgzh
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: checkout-7d9f8c5b6
    uid: uid-checkout-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000042
spec:
  containers:
  - image: example.test/checkout:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:58:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/checkout:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:58:00Z"
        reason: Error
        startedAt: "2026-11-20T11:57:55Z"
    name: app
    ready: false
    restartCount: 40
    state:
      waiting:
        reason: CrashLoopBackOff
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: mailer
    pod-template-hash: 7d9f8c5b6
  name: mailer-7d9f8c5b6-9rhps
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: mailer-7d9f8c5b6
    uid: uid-mailer-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000043
spec:
  containers:
  - image: example.test/mailer:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T09:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/mailer:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      waiting:
        message: secret "smtp-login" not found
        reason: CreateContainerConfigError
  phase: Pending
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: search
    pod-template-hash: 7d9f8c5b6
  name: search-7d9f8c5b6-fcc5j
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: search-7d9f8c5b6
    uid: uid-search-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000054
spec:
  containers:
  - image: example.test/search:1
    name: app
    resources: {}
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:19:00Z"
    message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient
      memory.'
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: search
    pod-template-hash: 7d9f8c5b6
  name: search-7d9f8c5b6-m52s5
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: search-7d9f8c5b6
    uid: uid-search-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000055
spec:
  containers:
  - image: example.test/search:1
    name: app
    resources: {}
  restartPolicy: Always
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:19:00Z"
    message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient
      memory.'
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
