apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: report
  name: report-5jzlw
  namespace: batch
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: report-29900000
    uid: uid-report-29900000
  uid: 5d1c0e00-0000-4000-8000-000000000044
spec:
  containers:
  - image: example.test/report:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Never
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
    lastTransitionTime: "2026-11-20T04:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/report:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: "2026-11-20T04:00:00Z"
        reason: OOMKilled
        startedAt: "2026-11-20T03:59:55Z"
  phase: Failed
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: report
  name: report-75cfc
  namespace: batch
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: report-29900000
    uid: uid-report-29900000
  uid: 5d1c0e00-0000-4000-8000-000000000045
spec:
  containers:
  - image: example.test/report:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Never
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
    lastTransitionTime: "2026-11-19T04:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/report:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 137
        finishedAt: "2026-11-19T04:00:00Z"
        reason: OOMKilled
        startedAt: "2026-11-19T03:59:55Z"
  phase: Failed
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: report
  name: report-fkmd9
  namespace: batch
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: report-29900000
    uid: uid-report-29900000
  uid: 5d1c0e00-0000-4000-8000-000000000046
spec:
  containers:
  - image: example.test/report:1
    name: app
    resources: {}
  nodeName: node-b
  restartPolicy: Never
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
    lastTransitionTime: "2026-11-18T04:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/report:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-11-18T04:00:00Z"
        reason: Completed
        startedAt: "2026-11-18T03:59:55Z"
  phase: Succeeded
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: report
  name: report-zlzz7
  namespace: batch
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: report-29900000
    uid: uid-report-29900000
  uid: 5d1c0e00-0000-4000-8000-000000000047
spec:
  containers:
  - image: example.test/report:1
    name: app
    resources: {}
  nodeName: node-c
  restartPolicy: Never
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
    lastTransitionTime: "2026-11-17T04:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/report:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-11-17T04:00:00Z"
        reason: Completed
        startedAt: "2026-11-17T03:59:55Z"
  phase: Succeeded
  startTime: "2026-10-21T12:00:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-10-21T12:00:00Z"
  labels:
    app: debug
  name: debug-gncll
  namespace: batch
  uid: 5d1c0e00-0000-4000-8000-000000000048
spec:
  containers:
  - image: example.test/debug:1
    name: app
    resources: {}
  nodeName: node-a
  restartPolicy: Never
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
    lastTransitionTime: "2026-11-08T12:00:00Z"
    status: "False"
    type: Ready
  containerStatuses:
  - image: example.test/debug:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-11-08T12:00:00Z"
        reason: Completed
        startedAt: "2026-11-08T11:59:55Z"
  phase: Succeeded
  startTime: "2026-10-21T12:00:00Z"
