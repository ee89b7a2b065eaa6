apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: checkout
    pod-template-hash: 7d9f8c5b6
  name: checkout-7d9f8c5b6-0
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: checkout-7d9f8c5b6
    uid: uid-checkout-7d9f8c5b6
  uid: uid-checkout-7d9f8c5b6-0
spec:
  containers:
  - image: example.test/checkout:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:59:10Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/checkout:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:59:50Z"
        reason: Error
        startedAt: "2026-11-20T11:59:45Z"
    name: app
    ready: false
    restartCount: 2
    state:
      waiting:
        message: back-off 20s restarting failed container=app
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
  name: checkout-7d9f8c5b6-1
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: checkout-7d9f8c5b6
    uid: uid-checkout-7d9f8c5b6
  uid: uid-checkout-7d9f8c5b6-1
spec:
  containers:
  - image: example.test/checkout:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:59:10Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/checkout:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:59:50Z"
        reason: Error
        startedAt: "2026-11-20T11:59:45Z"
    name: app
    ready: false
    restartCount: 2
    state:
      waiting:
        message: back-off 20s restarting failed container=app
        reason: CrashLoopBackOff
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: orders
    pod-template-hash: 7d9f8c5b6
  name: orders-7d9f8c5b6-0
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: orders-7d9f8c5b6
    uid: uid-orders-7d9f8c5b6
  uid: uid-orders-7d9f8c5b6-0
spec:
  containers:
  - image: example.test/orders:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:59:10Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/orders:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:59:50Z"
        reason: Error
        startedAt: "2026-11-20T11:59:45Z"
    name: app
    ready: false
    restartCount: 2
    state:
      waiting:
        message: back-off 20s restarting failed container=app
        reason: CrashLoopBackOff
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: orders
    pod-template-hash: 7d9f8c5b6
  name: orders-7d9f8c5b6-1
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: orders-7d9f8c5b6
    uid: uid-orders-7d9f8c5b6
  uid: uid-orders-7d9f8c5b6-1
spec:
  containers:
  - image: example.test/orders:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:59:10Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/orders:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:59:50Z"
        reason: Error
        startedAt: "2026-11-20T11:59:45Z"
    name: app
    ready: false
    restartCount: 2
    state:
      waiting:
        message: back-off 20s restarting failed container=app
        reason: CrashLoopBackOff
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: search
    pod-template-hash: 7d9f8c5b6
  name: search-7d9f8c5b6-0
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: search-7d9f8c5b6
    uid: uid-search-7d9f8c5b6
  uid: uid-search-7d9f8c5b6-0
spec:
  containers:
  - image: example.test/search:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:59:10Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/search:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:59:50Z"
        reason: Error
        startedAt: "2026-11-20T11:59:45Z"
    name: app
    ready: false
    restartCount: 2
    state:
      waiting:
        message: back-off 20s restarting failed container=app
        reason: CrashLoopBackOff
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: search
    pod-template-hash: 7d9f8c5b6
  name: search-7d9f8c5b6-1
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: search-7d9f8c5b6
    uid: uid-search-7d9f8c5b6
  uid: uid-search-7d9f8c5b6-1
spec:
  containers:
  - image: example.test/search:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:59:10Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/search:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-11-20T11:59:50Z"
        reason: Error
        startedAt: "2026-11-20T11:59:45Z"
    name: app
    ready: false
    restartCount: 2
    state:
      waiting:
        message: back-off 20s restarting failed container=app
        reason: CrashLoopBackOff
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-up
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-up
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-10-21T12:00:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-000
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-000
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-001
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-001
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-002
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-002
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-003
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-003
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-004
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-004
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-005
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-005
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-006
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-006
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-007
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-007
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-008
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-008
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-009
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-009
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-010
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-010
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-011
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-011
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-012
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-012
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-013
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-013
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-014
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-014
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-015
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-015
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-016
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-016
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-017
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-017
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-018
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-018
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-019
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-019
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-020
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-020
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-021
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-021
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-022
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-022
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-023
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-023
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-024
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-024
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-025
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-025
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-026
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-026
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-027
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-027
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-028
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-028
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-029
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-029
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-030
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-030
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-031
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-031
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-032
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-032
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-033
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-033
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-034
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-034
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-035
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-035
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-036
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-036
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-037
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-037
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-038
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-038
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-039
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-039
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-040
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-040
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-041
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-041
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-042
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-042
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-043
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-043
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-044
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-044
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-045
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-045
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-046
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-046
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-047
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-047
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-048
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-048
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-049
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-049
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-050
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-050
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-051
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-051
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-052
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-052
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-053
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-053
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-054
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-054
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-055
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-055
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-056
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-056
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-057
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-057
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-058
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-058
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-059
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-059
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-060
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-060
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-061
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-061
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-062
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-062
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-063
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-063
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-064
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-064
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-065
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-065
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-066
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-066
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-067
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-067
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-068
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-068
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-069
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-069
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-070
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-070
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-071
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-071
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-072
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-072
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-073
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-073
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-074
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-074
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-075
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-075
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-076
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-076
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-077
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-077
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-078
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-078
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-079
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-079
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-080
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-080
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-081
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-081
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-082
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-082
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-083
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-083
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-084
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-084
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-085
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-085
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-086
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-086
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-087
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-087
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-088
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-088
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-089
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-089
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-090
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-090
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-091
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-091
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-092
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-092
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-093
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-093
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-094
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-094
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-095
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-095
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-096
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-096
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-097
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-097
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-098
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-098
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-099
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-099
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-100
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-100
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-101
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-101
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-102
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-102
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-103
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-103
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-104
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-104
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-105
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-105
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-106
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-106
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-107
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-107
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-108
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-108
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-109
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-109
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-110
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-110
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-111
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-111
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-112
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-112
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-113
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-113
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-114
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-114
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-115
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-115
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-116
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-116
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-117
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-117
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-118
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-118
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-119
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-119
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-120
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-120
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-121
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-121
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-122
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-122
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-123
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-123
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-124
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-124
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-125
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-125
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-126
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-126
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-127
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-127
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-128
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-128
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-129
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-129
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-130
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-130
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-131
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-131
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-132
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-132
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-133
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-133
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-134
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-134
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-135
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-135
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-136
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-136
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-137
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-137
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-138
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-138
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-139
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-139
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-140
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-140
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-141
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-141
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-142
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-142
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-143
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-143
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-144
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-144
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-145
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-145
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-146
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-146
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-147
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-147
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-148
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-148
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-149
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-149
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-150
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-150
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-151
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-151
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-152
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-152
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-153
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-153
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-154
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-154
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-155
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-155
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-156
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-156
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-157
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-157
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-158
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-158
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-159
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-159
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-160
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-160
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-161
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-161
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-162
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-162
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-163
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-163
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-164
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-164
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-165
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-165
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-166
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-166
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-167
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-167
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-168
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-168
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-169
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-169
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-170
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-170
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-171
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-171
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-172
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-172
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-173
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-173
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-174
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-174
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-175
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-175
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-176
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-176
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-177
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-177
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-178
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-178
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-179
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-179
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-180
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-180
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-181
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-181
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-182
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-182
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-183
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-183
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-184
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-184
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-185
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-185
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-186
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-186
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-187
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-187
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-188
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-188
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-189
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-189
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-190
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-190
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-191
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-191
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-192
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-192
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-193
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-193
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-194
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-194
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-195
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-195
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-196
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-196
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-197
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-197
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-198
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-198
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: resizer
    pod-template-hash: 7d9f8c5b6
  name: resizer-7d9f8c5b6-199
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: resizer-7d9f8c5b6
    uid: uid-resizer-7d9f8c5b6
  uid: uid-resizer-7d9f8c5b6-199
spec:
  containers:
  - image: example.test/resizer:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/resizer:1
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
    available: 955Mi. '
  phase: Failed
  reason: Evicted
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-11-20T11:59:00Z"
  labels:
    app: pg
  name: pg-0
  namespace: data
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: StatefulSet
    name: pg
    uid: uid-pg
  uid: uid-pg-0
spec:
  containers:
  - image: example.test/pg:1
    name: app
    resources: {}
  restartPolicy: Always
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-pg-0
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T11:59:00Z"
    message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
