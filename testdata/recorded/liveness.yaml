# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T09:54:21Z
# reason: CrashLoopBackOff
# diagnosis: liveness-probe
# removal: no-help
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T09:52:45Z"
  generateName: liveness-6f88b75b5d-
  generation: 1
  labels:
    app: liveness
    pod-template-hash: 6f88b75b5d
  name: liveness-6f88b75b5d-488g8
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: liveness-6f88b75b5d
    uid: f67a8827-be87-4cb1-986b-6c8635438d0b
  resourceVersion: "511"
  uid: 8348f80f-2dd7-4788-9664-554a0fc09573
spec:
  containers:
  - command:
    - sh
    - -c
    - trap exit TERM; sleep 99999 & wait
    image: lab.test/busybox:1
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 1
      httpGet:
        path: /
        port: 8074
        scheme: HTTP
      periodSeconds: 2
      successThreshold: 1
      timeoutSeconds: 1
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-k7785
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
  - name: kube-api-access-k7785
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
    lastTransitionTime: "2026-12-26T09:53:21Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:53:21Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:53:21Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:45Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://318d564e572d2bc3d8c55713558164832bc42ca1433790786ec490ed0d97a44b
    image: lab.test/busybox:1
    imageID: sha256:3c3cd4acd67aa70dced91b7f300bd1bdd3b6ba1a2f0c07743b6516643c146ce7
    lastState:
      terminated:
        containerID: containerd://50fa9e01e1756a262a77d1522748124aaeb6112e2c7bee1c7b351d1b1c338c15
        exitCode: 143
        finishedAt: "2026-12-26T09:54:13Z"
        reason: Error
        startedAt: "2026-12-26T09:54:09Z"
    name: app
    ready: true
    resources: {}
    restartCount: 4
    started: true
    state:
      running:
        startedAt: "2026-12-26T09:54:19Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-k7785
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Running
  podIP: 192.0.2.134
  podIPs:
  - ip: 192.0.2.134
  qosClass: BestEffort
  startTime: "2026-12-26T09:52:46Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T09:52:45.222086Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: liveness-6f88b75b5d-488g8
    namespace: default
    resourceVersion: "369"
    uid: 8348f80f-2dd7-4788-9664-554a0fc09573
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/liveness-6f88b75b5d-488g8 to node-a
  metadata:
    creationTimestamp: "2026-12-26T09:52:45Z"
    name: liveness-6f88b75b5d-488g8.18f4c5026030e6cc
    namespace: default
    resourceVersion: "373"
    uid: 09c84cdb-4bd5-4763-af14-21a45c0f9c31
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T09:53:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-6f88b75b5d-488g8
    namespace: default
    resourceVersion: "370"
    uid: 8348f80f-2dd7-4788-9664-554a0fc09573
  kind: Event
  lastTimestamp: "2026-12-26T09:54:15Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T09:53:07Z"
    name: liveness-6f88b75b5d-488g8.18f4c50795fd088f
    namespace: default
    resourceVersion: "508"
    uid: 5fa59a52-d1bc-494c-a015-b2c1fe3d968c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T09:53:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-6f88b75b5d-488g8
    namespace: default
    resourceVersion: "370"
    uid: 8348f80f-2dd7-4788-9664-554a0fc09573
  kind: Event
  lastTimestamp: "2026-12-26T09:54:16Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T09:53:08Z"
    name: liveness-6f88b75b5d-488g8.18f4c507cc9f0aea
    namespace: default
    resourceVersion: "509"
    uid: 365bf219-4424-42ff-a372-553d8e582508
  reason: Created
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T09:53:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-6f88b75b5d-488g8
    namespace: default
    resourceVersion: "370"
    uid: 8348f80f-2dd7-4788-9664-554a0fc09573
  kind: Event
  lastTimestamp: "2026-12-26T09:54:19Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-26T09:53:19Z"
    name: liveness-6f88b75b5d-488g8.18f4c50a6cc7ff23
    namespace: default
    resourceVersion: "510"
    uid: 62a5bc5f-36cd-40c1-a818-b343223ad904
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T09:53:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-6f88b75b5d-488g8
    namespace: default
    resourceVersion: "370"
    uid: 8348f80f-2dd7-4788-9664-554a0fc09573
  kind: Event
  lastTimestamp: "2026-12-26T09:54:19Z"
  message: 'Liveness probe failed: Get "http://192.0.2.134:8074/": dial tcp 192.0.2.134:8074:
    connect: connection refused'
  metadata:
    creationTimestamp: "2026-12-26T09:53:21Z"
    name: liveness-6f88b75b5d-488g8.18f4c50ae742cd4f
    namespace: default
    resourceVersion: "513"
    uid: e5088896-811c-4970-977a-8c454ce2eaf2
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T09:53:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: liveness-6f88b75b5d-488g8
    namespace: default
    resourceVersion: "370"
    uid: 8348f80f-2dd7-4788-9664-554a0fc09573
  kind: Event
  lastTimestamp: "2026-12-26T09:54:20Z"
  message: Container app failed liveness probe, will be restarted
  metadata:
    creationTimestamp: "2026-12-26T09:53:22Z"
    name: liveness-6f88b75b5d-488g8.18f4c50afa86dca3
    namespace: default
    resourceVersion: "514"
    uid: 0fa16a29-f015-4c7b-b009-f574476a349a
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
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
  resourceVersion: "232"
  uid: 685c6c81-98ef-44d2-b3cb-e2c9c25eac9d
spec: {}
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
  - lastHeartbeatTime: "2026-12-26T09:52:06Z"
    lastTransitionTime: "2026-12-26T09:52:06Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-26T09:52:06Z"
    lastTransitionTime: "2026-12-26T09:52:06Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-26T09:52:06Z"
    lastTransitionTime: "2026-12-26T09:52:06Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-26T09:52:06Z"
    lastTransitionTime: "2026-12-26T09:52:06Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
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
