# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T09:53:14Z
# reason: CrashLoopBackOff
# diagnosis: app-error
# removal: may-help
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T09:52:29Z"
  generateName: crash-b4cb9f8fb-
  generation: 1
  labels:
    app: crash
    pod-template-hash: b4cb9f8fb
  name: crash-b4cb9f8fb-szvnc
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: crash-b4cb9f8fb
    uid: a7384a33-6c7c-40b5-8a8e-dac27984ae3d
  resourceVersion: "413"
  uid: a1d4a173-edd3-46a2-b87f-55b7f73d1a37
spec:
  containers:
  - command:
    - sh
    - -c
    - 'echo panic: no database; exit 2'
    image: lab.test/busybox:1
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nnk5t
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
  - name: kube-api-access-nnk5t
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
    lastTransitionTime: "2026-12-26T09:52:39Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:29Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:53:00Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:53:00Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:29Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0d9cf38ea681cbf15212c2d124210776ba446355f9e4c23481c4d15ec09c466b
    image: lab.test/busybox:1
    imageID: sha256:3c3cd4acd67aa70dced91b7f300bd1bdd3b6ba1a2f0c07743b6516643c146ce7
    lastState:
      terminated:
        containerID: containerd://0d9cf38ea681cbf15212c2d124210776ba446355f9e4c23481c4d15ec09c466b
        exitCode: 2
        finishedAt: "2026-12-26T09:52:58Z"
        reason: Error
        startedAt: "2026-12-26T09:52:57Z"
    name: app
    ready: false
    resources: {}
    restartCount: 1
    started: false
    state:
      waiting:
        message: back-off 10s restarting failed container=app pod=crash-b4cb9f8fb-szvnc_default(a1d4a173-edd3-46a2-b87f-55b7f73d1a37)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nnk5t
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Running
  podIP: 192.0.2.131
  podIPs:
  - ip: 192.0.2.131
  qosClass: BestEffort
  startTime: "2026-12-26T09:52:29Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T09:52:29.377022Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: crash-b4cb9f8fb-szvnc
    namespace: default
    resourceVersion: "312"
    uid: a1d4a173-edd3-46a2-b87f-55b7f73d1a37
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/crash-b4cb9f8fb-szvnc to node-a
  metadata:
    creationTimestamp: "2026-12-26T09:52:29Z"
    name: crash-b4cb9f8fb-szvnc.18f4c4feafc07925
    namespace: default
    resourceVersion: "316"
    uid: cb95e649-d294-4028-9ebf-d205a327e520
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T09:52:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: crash-b4cb9f8fb-szvnc
    namespace: default
    resourceVersion: "314"
    uid: a1d4a173-edd3-46a2-b87f-55b7f73d1a37
  kind: Event
  lastTimestamp: "2026-12-26T09:53:12Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T09:52:33Z"
    name: crash-b4cb9f8fb-szvnc.18f4c4ffb4011a84
    namespace: default
    resourceVersion: "414"
    uid: cd86b419-27f9-440c-93de-d8489b93a6fb
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T09:52:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: crash-b4cb9f8fb-szvnc
    namespace: default
    resourceVersion: "314"
    uid: a1d4a173-edd3-46a2-b87f-55b7f73d1a37
  kind: Event
  lastTimestamp: "2026-12-26T09:53:13Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T09:52:34Z"
    name: crash-b4cb9f8fb-szvnc.18f4c4ffd24c2e68
    namespace: default
    resourceVersion: "417"
    uid: 7f375325-d3d1-4442-b30d-d62096ef65b1
  reason: Created
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T09:52:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: crash-b4cb9f8fb-szvnc
    namespace: default
    resourceVersion: "314"
    uid: a1d4a173-edd3-46a2-b87f-55b7f73d1a37
  kind: Event
  lastTimestamp: "2026-12-26T09:52:57Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-26T09:52:39Z"
    name: crash-b4cb9f8fb-szvnc.18f4c500f89d187c
    namespace: default
    resourceVersion: "390"
    uid: 70b3a9f2-6d5a-4184-9955-8028dbc6c06a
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
  firstTimestamp: "2026-12-26T09:53:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: crash-b4cb9f8fb-szvnc
    namespace: default
    resourceVersion: "314"
    uid: a1d4a173-edd3-46a2-b87f-55b7f73d1a37
  kind: Event
  lastTimestamp: "2026-12-26T09:53:00Z"
  message: Back-off restarting failed container app in pod crash-b4cb9f8fb-szvnc_default(a1d4a173-edd3-46a2-b87f-55b7f73d1a37)
  metadata:
    creationTimestamp: "2026-12-26T09:53:00Z"
    name: crash-b4cb9f8fb-szvnc.18f4c505fc27eb71
    namespace: default
    resourceVersion: "394"
    uid: 5c163b32-523d-422d-8677-1a31b4e85a5e
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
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
