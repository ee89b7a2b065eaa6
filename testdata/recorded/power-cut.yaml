# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T10:04:49Z
# reason: Unready-stuck
# diagnosis: node-lost
# removal: no-help
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T10:02:26Z"
  generateName: steady-7bf458fd6f-
  generation: 1
  labels:
    app: steady
    pod-template-hash: 7bf458fd6f
  name: steady-7bf458fd6f-h5g6c
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: steady-7bf458fd6f
    uid: 30cc4556-e292-4517-a5bb-dd1dd60badfb
  resourceVersion: "901"
  uid: b087fcaa-6086-4d1c-8bd0-6b54668ae368
spec:
  containers:
  - command:
    - sh
    - -c
    - trap exit TERM; sleep 99999 & wait
    image: lab.test/busybox:1
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dd95g
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node-a
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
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
  - name: kube-api-access-dd95g
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:02:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:02:26Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:04:47Z"
    observedGeneration: 1
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:02:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:02:26Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b61852e86cbc9bdedc1f5ca709f88f220493db30ff0cd74f6141d980ca841ef5
    image: lab.test/busybox:1
    imageID: sha256:3c3cd4acd67aa70dced91b7f300bd1bdd3b6ba1a2f0c07743b6516643c146ce7
    lastState: {}
    name: app
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-26T10:02:41Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dd95g
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Running
  podIP: 192.0.2.141
  podIPs:
  - ip: 192.0.2.141
  qosClass: BestEffort
  startTime: "2026-12-26T10:02:26Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T10:02:26.433878Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: steady-7bf458fd6f-h5g6c
    namespace: default
    resourceVersion: "852"
    uid: b087fcaa-6086-4d1c-8bd0-6b54668ae368
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/steady-7bf458fd6f-h5g6c to node-a
  metadata:
    creationTimestamp: "2026-12-26T10:02:26Z"
    name: steady-7bf458fd6f-h5g6c.18f4c589b31d244d
    namespace: default
    resourceVersion: "858"
    uid: 0e54d8ae-1338-4c69-bd30-097b4829eb89
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:02:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: steady-7bf458fd6f-h5g6c
    namespace: default
    resourceVersion: "855"
    uid: b087fcaa-6086-4d1c-8bd0-6b54668ae368
  kind: Event
  lastTimestamp: "2026-12-26T10:02:31Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T10:02:31Z"
    name: steady-7bf458fd6f-h5g6c.18f4c58af183b447
    namespace: default
    resourceVersion: "866"
    uid: c4c3e912-f8a8-4275-ad02-2b41435a340c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:02:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: steady-7bf458fd6f-h5g6c
    namespace: default
    resourceVersion: "855"
    uid: b087fcaa-6086-4d1c-8bd0-6b54668ae368
  kind: Event
  lastTimestamp: "2026-12-26T10:02:32Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T10:02:32Z"
    name: steady-7bf458fd6f-h5g6c.18f4c58b17ece247
    namespace: default
    resourceVersion: "869"
    uid: 00fb3de5-451a-4d27-b15a-fc3ac2ade3b7
  reason: Created
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:02:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: steady-7bf458fd6f-h5g6c
    namespace: default
    resourceVersion: "855"
    uid: b087fcaa-6086-4d1c-8bd0-6b54668ae368
  kind: Event
  lastTimestamp: "2026-12-26T10:02:41Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-26T10:02:41Z"
    name: steady-7bf458fd6f-h5g6c.18f4c58d20a90dea
    namespace: default
    resourceVersion: "871"
    uid: 81910c3a-4875-4617-a085-8a870a9af217
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:04:47Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: steady-7bf458fd6f-h5g6c
    namespace: default
    resourceVersion: "872"
    uid: b087fcaa-6086-4d1c-8bd0-6b54668ae368
  kind: Event
  lastTimestamp: "2026-12-26T10:04:47Z"
  message: Node is not ready
  metadata:
    creationTimestamp: "2026-12-26T10:04:47Z"
    name: steady-7bf458fd6f-h5g6c.18f4c5aa843428ef
    namespace: default
    resourceVersion: "903"
    uid: a8f9101e-7fa5-4fce-bccc-9be4efc5f222
  reason: NodeNotReady
  reportingComponent: node-controller
  reportingInstance: ""
  source:
    component: node-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-26T09:51:15Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-a
    kubernetes.io/os: linux
  name: node-a
  resourceVersion: "909"
  uid: 685c6c81-98ef-44d2-b3cb-e2c9c25eac9d
spec:
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/unreachable
    timeAdded: "2026-12-26T10:04:47Z"
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    timeAdded: "2026-12-26T10:04:47Z"
status:
  addresses:
  - address: 127.0.0.1
    type: InternalIP
  allocatable:
    cpu: "1"
    ephemeral-storage: 1167400Ki
    hugepages-2Mi: "0"
    memory: 1408764Ki
    pods: "110"
  capacity:
    cpu: "1"
    ephemeral-storage: 1474600Ki
    hugepages-2Mi: "0"
    memory: 1511164Ki
    pods: "110"
  conditions:
  - lastHeartbeatTime: "2026-12-26T09:59:09Z"
    lastTransitionTime: "2026-12-26T10:04:47Z"
    message: Kubelet stopped posting node status.
    reason: NodeStatusUnknown
    status: Unknown
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-26T09:59:09Z"
    lastTransitionTime: "2026-12-26T10:04:47Z"
    message: Kubelet stopped posting node status.
    reason: NodeStatusUnknown
    status: Unknown
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-26T09:59:09Z"
    lastTransitionTime: "2026-12-26T10:04:47Z"
    message: Kubelet stopped posting node status.
    reason: NodeStatusUnknown
    status: Unknown
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-26T09:59:09Z"
    lastTransitionTime: "2026-12-26T10:04:47Z"
    message: Kubelet stopped posting node status.
    reason: NodeStatusUnknown
    status: Unknown
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 38917
  images:
  - names:
    - podgc.invalid/kubectl-podgc:test
    sizeBytes: 46271507
  - names:
    - lab.test/pause:1
    sizeBytes: 2130581
  - names:
    - lab.test/busybox:1
    sizeBytes: 2130537
  nodeInfo:
    architecture: amd64
    bootID: a4b5d8d3-adad-4b67-8791-f2464cb1ede8
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 6.1.0-59-cloud-amd64
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 599d8af1ce5fc79fb79e847f94dda286
    operatingSystem: linux
    osImage: Unknown
    systemUUID: 599d8af1ce5fc79fb79e847f94dda286
---
apiVersion: v1
items: []
kind: List
metadata:
  resourceVersion: ""
