# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T09:56:04Z
# reason: CrashLoopBackOff
# diagnosis: old-revision
# removal: helps
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T09:54:28Z"
  generateName: index-
  generation: 1
  labels:
    app: index
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: index-66fbc5d954
    statefulset.kubernetes.io/pod-name: index-0
  name: index-0
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: index
    uid: cd57f674-586d-4a1a-ab29-1ac6780ebbf9
  resourceVersion: "647"
  uid: 0878cf8d-04ac-4846-9687-8d72c564d4da
spec:
  containers:
  - command:
    - sh
    - -c
    - exit 1
    image: lab.test/busybox:1
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-jtrvt
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: index-0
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
  - name: kube-api-access-jtrvt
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
    lastTransitionTime: "2026-12-26T09:54:57Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:54:28Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:55:43Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:55:43Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:54:28Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://6b6a4136abcb9e809594db99cd918f6b9958fe3ba127b410a7cf9e9e2611854d
    image: lab.test/busybox:1
    imageID: sha256:3c3cd4acd67aa70dced91b7f300bd1bdd3b6ba1a2f0c07743b6516643c146ce7
    lastState:
      terminated:
        containerID: containerd://6b6a4136abcb9e809594db99cd918f6b9958fe3ba127b410a7cf9e9e2611854d
        exitCode: 1
        finishedAt: "2026-12-26T09:55:38Z"
        reason: Error
        startedAt: "2026-12-26T09:55:37Z"
    name: app
    ready: false
    resources: {}
    restartCount: 2
    started: false
    state:
      waiting:
        message: back-off 20s restarting failed container=app pod=index-0_default(0878cf8d-04ac-4846-9687-8d72c564d4da)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-jtrvt
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Running
  podIP: 192.0.2.136
  podIPs:
  - ip: 192.0.2.136
  qosClass: BestEffort
  startTime: "2026-12-26T09:54:28Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T09:54:28.763294Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: index-0
    namespace: default
    resourceVersion: "541"
    uid: 0878cf8d-04ac-4846-9687-8d72c564d4da
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/index-0 to node-a
  metadata:
    creationTimestamp: "2026-12-26T09:54:28Z"
    name: index-0.18f4c51a7bba6f02
    namespace: default
    resourceVersion: "545"
    uid: 3ec29366-28f5-456b-a624-bc0c0e438fda
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T09:54:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: index-0
    namespace: default
    resourceVersion: "543"
    uid: 0878cf8d-04ac-4846-9687-8d72c564d4da
  kind: Event
  lastTimestamp: "2026-12-26T09:55:25Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T09:54:48Z"
    name: index-0.18f4c51f06f5a5b7
    namespace: default
    resourceVersion: "613"
    uid: 2281a491-0f97-4ff5-8f37-8708d521c636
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
  firstTimestamp: "2026-12-26T09:54:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: index-0
    namespace: default
    resourceVersion: "543"
    uid: 0878cf8d-04ac-4846-9687-8d72c564d4da
  kind: Event
  lastTimestamp: "2026-12-26T09:55:26Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T09:54:48Z"
    name: index-0.18f4c51f28a062d8
    namespace: default
    resourceVersion: "614"
    uid: c48d68d3-4563-483b-bd04-46dfab6ccaa7
  reason: Created
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T09:54:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: index-0
    namespace: default
    resourceVersion: "543"
    uid: 0878cf8d-04ac-4846-9687-8d72c564d4da
  kind: Event
  lastTimestamp: "2026-12-26T09:55:38Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-26T09:54:56Z"
    name: index-0.18f4c520d787f569
    namespace: default
    resourceVersion: "618"
    uid: 7d455661-fae8-4c6e-9669-53f7abc4cc06
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T09:55:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: index-0
    namespace: default
    resourceVersion: "543"
    uid: 0878cf8d-04ac-4846-9687-8d72c564d4da
  kind: Event
  lastTimestamp: "2026-12-26T09:55:56Z"
  message: Back-off restarting failed container app in pod index-0_default(0878cf8d-04ac-4846-9687-8d72c564d4da)
  metadata:
    creationTimestamp: "2026-12-26T09:55:10Z"
    name: index-0.18f4c52437b79e1f
    namespace: default
    resourceVersion: "646"
    uid: f76dfc92-fe6b-4d5a-a2ab-ea20c16c8b79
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
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"labels":{"app":"index"},"name":"index","namespace":"default"},"spec":{"selector":{"matchLabels":{"app":"index"}},"template":{"metadata":{"labels":{"app":"index"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-26T09:54:28Z"
    generation: 2
    labels:
      app: index
    name: index
    namespace: default
    resourceVersion: "651"
    uid: cd57f674-586d-4a1a-ab29-1ac6780ebbf9
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: index
    serviceName: ""
    template:
      metadata:
        labels:
          app: index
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
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 0
    collisionCount: 0
    currentReplicas: 1
    currentRevision: index-66fbc5d954
    observedGeneration: 2
    replicas: 1
    updateRevision: index-65fb775bdc
kind: List
metadata:
  resourceVersion: ""
