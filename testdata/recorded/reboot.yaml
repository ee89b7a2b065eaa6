# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T10:05:42Z
# reason: Failed
# diagnosis: node-restart
# removal: tidies
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"labels":{"app":"task"},"name":"task","namespace":"default"},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"restartPolicy":"Never","terminationGracePeriodSeconds":1}}
  creationTimestamp: "2026-12-26T10:02:31Z"
  generation: 1
  labels:
    app: task
  name: task
  namespace: default
  resourceVersion: "934"
  uid: 92acf93a-d808-4e05-8d04-77860ebbc49f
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
      name: kube-api-access-s7nm5
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node-a
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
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
  - name: kube-api-access-s7nm5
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
    lastTransitionTime: "2026-12-26T10:05:36Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:02:31Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:04:47Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:05:36Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:02:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://8cb33ae644ff52786dc884f8d53658d2cef2743e3a7974d9422ce81b666bb05d
    image: lab.test/busybox:1
    imageID: sha256:3c3cd4acd67aa70dced91b7f300bd1bdd3b6ba1a2f0c07743b6516643c146ce7
    lastState: {}
    name: app
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://8cb33ae644ff52786dc884f8d53658d2cef2743e3a7974d9422ce81b666bb05d
        exitCode: 255
        finishedAt: "2026-12-26T10:05:02Z"
        reason: Unknown
        startedAt: "2026-12-26T10:02:53Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-s7nm5
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-26T10:02:31Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T10:02:31.759683Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: task
    namespace: default
    resourceVersion: "863"
    uid: 92acf93a-d808-4e05-8d04-77860ebbc49f
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/task to node-a
  metadata:
    creationTimestamp: "2026-12-26T10:02:31Z"
    name: task.18f4c58af08e5493
    namespace: default
    resourceVersion: "865"
    uid: 452ced40-a6c0-4303-ad58-f96d4047a776
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:02:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: task
    namespace: default
    resourceVersion: "864"
    uid: 92acf93a-d808-4e05-8d04-77860ebbc49f
  kind: Event
  lastTimestamp: "2026-12-26T10:02:44Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T10:02:44Z"
    name: task.18f4c58dcb5fa750
    namespace: default
    resourceVersion: "876"
    uid: b430b298-4a87-47e9-8da8-043abe461051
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
  firstTimestamp: "2026-12-26T10:02:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: task
    namespace: default
    resourceVersion: "864"
    uid: 92acf93a-d808-4e05-8d04-77860ebbc49f
  kind: Event
  lastTimestamp: "2026-12-26T10:02:45Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T10:02:45Z"
    name: task.18f4c58e0b369db9
    namespace: default
    resourceVersion: "878"
    uid: 65b260c3-f902-4ca6-aac6-8243a2bf25c5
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
  firstTimestamp: "2026-12-26T10:02:53Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: task
    namespace: default
    resourceVersion: "864"
    uid: 92acf93a-d808-4e05-8d04-77860ebbc49f
  kind: Event
  lastTimestamp: "2026-12-26T10:02:53Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-26T10:02:54Z"
    name: task.18f4c59018d8a3f0
    namespace: default
    resourceVersion: "880"
    uid: 1deb09d6-8d99-440d-b6da-f5f97cf12d7b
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
    name: task
    namespace: default
    resourceVersion: "882"
    uid: 92acf93a-d808-4e05-8d04-77860ebbc49f
  kind: Event
  lastTimestamp: "2026-12-26T10:04:47Z"
  message: Node is not ready
  metadata:
    creationTimestamp: "2026-12-26T10:04:47Z"
    name: task.18f4c5aa85759730
    namespace: default
    resourceVersion: "906"
    uid: 86ca69d5-66ad-4922-a13e-9cd8ff962d42
  reason: NodeNotReady
  reportingComponent: node-controller
  reportingInstance: ""
  source:
    component: node-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:05:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: task
    namespace: default
  kind: Event
  lastTimestamp: "2026-12-26T10:05:37Z"
  message: Cancelling deletion of Pod default/task
  metadata:
    creationTimestamp: "2026-12-26T10:05:37Z"
    name: task.18f4c5b637fd15ff
    namespace: default
    resourceVersion: "928"
    uid: e2ab06c4-2e3b-4c60-8c48-56be22a396da
  reason: TaintManagerEviction
  reportingComponent: taint-eviction-controller
  reportingInstance: ""
  source:
    component: taint-eviction-controller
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
  resourceVersion: "926"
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
  - lastHeartbeatTime: "2026-12-26T10:05:35Z"
    lastTransitionTime: "2026-12-26T10:05:35Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-26T10:05:35Z"
    lastTransitionTime: "2026-12-26T10:05:35Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-26T10:05:35Z"
    lastTransitionTime: "2026-12-26T10:05:35Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-26T10:05:35Z"
    lastTransitionTime: "2026-12-26T10:05:35Z"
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
    bootID: 68fa080f-87ae-43a4-9541-654bece016e6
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
