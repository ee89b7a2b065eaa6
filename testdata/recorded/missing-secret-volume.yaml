# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T10:02:20Z
# reason: Pending-stuck
# diagnosis: config-missing
# removal: no-help
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T09:52:18Z"
  generateName: missing-secret-volume-84bdbcd7f9-
  generation: 1
  labels:
    app: missing-secret-volume
    pod-template-hash: 84bdbcd7f9
  name: missing-secret-volume-84bdbcd7f9-qdhsk
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: missing-secret-volume-84bdbcd7f9
    uid: 7497aeef-2724-4fc4-854a-842ca5e32c74
  resourceVersion: "282"
  uid: 24498d35-5f98-40a2-90e3-16e6546af989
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
    - mountPath: /v
      name: v
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6ldwl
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
  - name: v
    secret:
      defaultMode: 420
      secretName: absent
  - name: kube-api-access-6ldwl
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
    lastTransitionTime: "2026-12-26T09:52:19Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:19Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:19Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:19Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:18Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: lab.test/busybox:1
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        reason: ContainerCreating
    volumeMounts:
    - mountPath: /v
      name: v
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6ldwl
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Pending
  qosClass: BestEffort
  startTime: "2026-12-26T09:52:19Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T09:52:18.961785Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: missing-secret-volume-84bdbcd7f9-qdhsk
    namespace: default
    resourceVersion: "272"
    uid: 24498d35-5f98-40a2-90e3-16e6546af989
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/missing-secret-volume-84bdbcd7f9-qdhsk to
    node-a
  metadata:
    creationTimestamp: "2026-12-26T09:52:18Z"
    name: missing-secret-volume-84bdbcd7f9-qdhsk.18f4c4fc42f49de4
    namespace: default
    resourceVersion: "278"
    uid: 189ca964-ebfc-4016-acfc-374948678dbf
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 12
  eventTime: null
  firstTimestamp: "2026-12-26T09:52:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: missing-secret-volume-84bdbcd7f9-qdhsk
    namespace: default
    resourceVersion: "275"
    uid: 24498d35-5f98-40a2-90e3-16e6546af989
  kind: Event
  lastTimestamp: "2026-12-26T10:00:33Z"
  message: 'MountVolume.SetUp failed for volume "v" : secret "absent" not found'
  metadata:
    creationTimestamp: "2026-12-26T09:52:19Z"
    name: missing-secret-volume-84bdbcd7f9-qdhsk.18f4c4fc61172b10
    namespace: default
    resourceVersion: "796"
    uid: 2a4995c7-4937-4852-9a01-65f79ca22c51
  reason: FailedMount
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
  resourceVersion: "777"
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
  - lastHeartbeatTime: "2026-12-26T09:59:09Z"
    lastTransitionTime: "2026-12-26T09:52:06Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-26T09:59:09Z"
    lastTransitionTime: "2026-12-26T09:52:06Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-26T09:59:09Z"
    lastTransitionTime: "2026-12-26T09:52:06Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-26T09:59:09Z"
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
