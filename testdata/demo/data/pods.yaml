apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: postgres
  name: postgres-0
  namespace: data
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: StatefulSet
    name: postgres
    uid: uid-postgres
  uid: 5d1c0e00-0000-4000-8000-000000000049
spec:
  containers:
  - image: example.test/postgres:1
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
  - image: example.test/postgres:1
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
    app: cache
    pod-template-hash: 7d9f8c5b6
  name: cache-7d9f8c5b6-zg4j7
  namespace: data
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: cache-7d9f8c5b6
    uid: uid-cache-7d9f8c5b6
  uid: 5d1c0e00-0000-4000-8000-000000000050
spec:
  containers:
  - image: example.test/cache:1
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
  volumes:
  - emptyDir: {}
    name: spill
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-11-20T03:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/cache:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 255
        finishedAt: "2026-11-20T03:00:00Z"
        reason: Unknown
        startedAt: "2026-11-20T02:59:55Z"
  phase: Running
  startTime: "2026-10-21T12:00:00Z"
