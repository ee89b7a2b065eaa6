# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T09:55:09Z
# reason: CrashLoopBackOff
# diagnosis: bad-command
# removal: no-help
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T09:54:23Z"
  generateName: bad-command-d9b746447-
  generation: 1
  labels:
    app: bad-command
    pod-template-hash: d9b746447
  name: bad-command-d9b746447-wmk7r
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: bad-command-d9b746447
    uid: 3f2ee18c-14d3-4a80-b559-5ebd69e3b278
  resourceVersion: "583"
  uid: 2e899ce6-88c0-4788-8317-e4ae5b2a1c22
spec:
  containers:
  - command:
    - /no/such/program
    image: lab.test/busybox:1
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7c9q6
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
  - name: kube-api-access-7c9q6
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
    lastTransitionTime: "2026-12-26T09:54:55Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:54:23Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:54:23Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:54:23Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:54:23Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://cb574fe530b8a0caa98d9a0a266706424c5fd450600abdce03ef7f4a5ac15a27
    image: lab.test/busybox:1
    imageID: sha256:3c3cd4acd67aa70dced91b7f300bd1bdd3b6ba1a2f0c07743b6516643c146ce7
    lastState:
      terminated:
        containerID: containerd://cb574fe530b8a0caa98d9a0a266706424c5fd450600abdce03ef7f4a5ac15a27
        exitCode: 128
        finishedAt: "2026-12-26T09:55:06Z"
        message: 'failed to create containerd task: failed to create shim task: OCI
          runtime create failed: runc create failed: unable to start container process:
          exec: "/no/such/program": stat /no/such/program: no such file or directory:
          unknown'
        reason: StartError
        startedAt: "1970-01-01T00:00:00Z"
    name: app
    ready: false
    resources: {}
    restartCount: 1
    started: false
    state:
      waiting:
        message: back-off 10s restarting failed container=app pod=bad-command-d9b746447-wmk7r_default(2e899ce6-88c0-4788-8317-e4ae5b2a1c22)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7c9q6
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Running
  podIP: 192.0.2.135
  podIPs:
  - ip: 192.0.2.135
  qosClass: BestEffort
  startTime: "2026-12-26T09:54:23Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T09:54:23.488246Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bad-command-d9b746447-wmk7r
    namespace: default
    resourceVersion: "524"
    uid: 2e899ce6-88c0-4788-8317-e4ae5b2a1c22
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/bad-command-d9b746447-wmk7r to node-a
  metadata:
    creationTimestamp: "2026-12-26T09:54:23Z"
    name: bad-command-d9b746447-wmk7r.18f4c519414f787a
    namespace: default
    resourceVersion: "527"
    uid: c7cbf259-58d4-4a60-8f9b-2905fa55af3d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T09:54:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: bad-command-d9b746447-wmk7r
    namespace: default
    resourceVersion: "525"
    uid: 2e899ce6-88c0-4788-8317-e4ae5b2a1c22
  kind: Event
  lastTimestamp: "2026-12-26T09:54:55Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T09:54:43Z"
    name: bad-command-d9b746447-wmk7r.18f4c51dcf535ecd
    namespace: default
    resourceVersion: "566"
    uid: 2615cf23-4b26-4afd-bf83-3e9131b4249c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T09:54:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: bad-command-d9b746447-wmk7r
    namespace: default
    resourceVersion: "525"
    uid: 2e899ce6-88c0-4788-8317-e4ae5b2a1c22
  kind: Event
  lastTimestamp: "2026-12-26T09:54:56Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T09:54:43Z"
    name: bad-command-d9b746447-wmk7r.18f4c51df519e504
    namespace: default
    resourceVersion: "568"
    uid: 2b529157-2c28-461a-af70-2729650de4e5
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
  firstTimestamp: "2026-12-26T09:54:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: bad-command-d9b746447-wmk7r
    namespace: default
    resourceVersion: "525"
    uid: 2e899ce6-88c0-4788-8317-e4ae5b2a1c22
  kind: Event
  lastTimestamp: "2026-12-26T09:55:06Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/such/program": stat /no/such/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-26T09:54:54Z"
    name: bad-command-d9b746447-wmk7r.18f4c520767e3fd3
    namespace: default
    resourceVersion: "578"
    uid: eb354875-12d7-4b29-883b-3133d2a16de1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T09:55:06Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: bad-command-d9b746447-wmk7r
    namespace: default
    resourceVersion: "525"
    uid: 2e899ce6-88c0-4788-8317-e4ae5b2a1c22
  kind: Event
  lastTimestamp: "2026-12-26T09:55:08Z"
  message: Back-off restarting failed container app in pod bad-command-d9b746447-wmk7r_default(2e899ce6-88c0-4788-8317-e4ae5b2a1c22)
  metadata:
    creationTimestamp: "2026-12-26T09:55:06Z"
    name: bad-command-d9b746447-wmk7r.18f4c5235632733c
    namespace: default
    resourceVersion: "582"
    uid: f1286ef3-28a3-4c0c-b9d8-f6909a6d42c7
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
