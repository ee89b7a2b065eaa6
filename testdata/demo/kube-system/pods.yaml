apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: node-exporter
  name: node-exporter-wptq5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: DaemonSet
    name: node-exporter
    uid: uid-node-exporter
  uid: 5d1c0e00-0000-4000-8000-000000000051
spec:
  containers:
  - image: example.test/node-exporter:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Always
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-10-21T12:00:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: example.test/node-exporter:1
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
    app: node-exporter
  name: node-exporter-jz65w
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: DaemonSet
    name: node-exporter
    uid: uid-node-exporter
  uid: 5d1c0e00-0000-4000-8000-000000000052
spec:
  containers:
  - image: example.test/node-exporter:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Always
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-10-21T12:00:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: example.test/node-exporter:1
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
    app: node-exporter
  name: node-exporter-hcqf9
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: DaemonSet
    name: node-exporter
    uid: uid-node-exporter
  uid: 5d1c0e00-0000-4000-8000-000000000053
spec:
  containers:
  - image: example.test/node-exporter:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Always
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-10-21T12:00:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: example.test/node-exporter:1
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
