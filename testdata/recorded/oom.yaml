# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T09:53:45Z
# reason: CrashLoopBackOff
# diagnosis: out-of-memory
# removal: no-help
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T09:52:34Z"
  generateName: oom-96ff44cd7-
  generation: 1
  labels:
    app: oom
    pod-template-hash: 96ff44cd7
  name: oom-96ff44cd7-6nq64
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: oom-96ff44cd7
    uid: a7759de3-dc04-4704-8371-7201c4073a8e
  resourceVersion: "468"
  uid: d54992ed-78b0-4432-8435-e22c420d3483
spec:
  containers:
  - command:
    - sh
    - -c
    - sleep 2; exec tail /dev/zero
    image: lab.test/busybox:1
    imagePullPolicy: IfNotPresent
    name: app
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-947nh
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
  - name: kube-api-access-947nh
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
    lastTransitionTime: "2026-12-26T09:52:56Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:53:32Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:53:32Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      memory: 32Mi
    containerID: containerd://244988840cb6309d73e01b31bc1052f4b5ac25c3fe643349134877f94f8b2bb2
    image: lab.test/busybox:1
    imageID: sha256:3c3cd4acd67aa70dced91b7f300bd1bdd3b6ba1a2f0c07743b6516643c146ce7
    lastState:
      terminated:
        containerID: containerd://244988840cb6309d73e01b31bc1052f4b5ac25c3fe643349134877f94f8b2bb2
        exitCode: 137
        finishedAt: "2026-12-26T09:53:28Z"
        reason: OOMKilled
        startedAt: "2026-12-26T09:53:17Z"
    name: app
    ready: false
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    restartCount: 1
    started: false
    state:
      waiting:
        message: back-off 10s restarting failed container=app pod=oom-96ff44cd7-6nq64_default(d54992ed-78b0-4432-8435-e22c420d3483)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-947nh
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Running
  podIP: 192.0.2.132
  podIPs:
  - ip: 192.0.2.132
  qosClass: Burstable
  startTime: "2026-12-26T09:52:34Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T09:52:34.549579Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: oom-96ff44cd7-6nq64
    namespace: default
    resourceVersion: "329"
    uid: d54992ed-78b0-4432-8435-e22c420d3483
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/oom-96ff44cd7-6nq64 to node-a
  metadata:
    creationTimestamp: "2026-12-26T09:52:34Z"
    name: oom-96ff44cd7-6nq64.18f4c4ffe40f6a6f
    namespace: default
    resourceVersion: "334"
    uid: 04e6f1bf-14c0-438d-a447-ee10e7116282
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T09:52:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: oom-96ff44cd7-6nq64
    namespace: default
    resourceVersion: "331"
    uid: d54992ed-78b0-4432-8435-e22c420d3483
  kind: Event
  lastTimestamp: "2026-12-26T09:53:44Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T09:52:51Z"
    name: oom-96ff44cd7-6nq64.18f4c503c48d0ac3
    namespace: default
    resourceVersion: "469"
    uid: 254b4c3e-63e6-41b2-8d8e-ccac1931214a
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
  firstTimestamp: "2026-12-26T09:52:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: oom-96ff44cd7-6nq64
    namespace: default
    resourceVersion: "331"
    uid: d54992ed-78b0-4432-8435-e22c420d3483
  kind: Event
  lastTimestamp: "2026-12-26T09:53:45Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T09:52:51Z"
    name: oom-96ff44cd7-6nq64.18f4c503e62fb90b
    namespace: default
    resourceVersion: "470"
    uid: 4961e9d1-27da-4a19-a473-f5928bd6b476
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
  firstTimestamp: "2026-12-26T09:52:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: oom-96ff44cd7-6nq64
    namespace: default
    resourceVersion: "331"
    uid: d54992ed-78b0-4432-8435-e22c420d3483
  kind: Event
  lastTimestamp: "2026-12-26T09:53:17Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-26T09:52:56Z"
    name: oom-96ff44cd7-6nq64.18f4c504ec161f47
    namespace: default
    resourceVersion: "421"
    uid: a6352c3d-aa89-40d6-817b-359fa6a47669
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
  firstTimestamp: "2026-12-26T09:53:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: oom-96ff44cd7-6nq64
    namespace: default
    resourceVersion: "331"
    uid: d54992ed-78b0-4432-8435-e22c420d3483
  kind: Event
  lastTimestamp: "2026-12-26T09:53:32Z"
  message: Back-off restarting failed container app in pod oom-96ff44cd7-6nq64_default(d54992ed-78b0-4432-8435-e22c420d3483)
  metadata:
    creationTimestamp: "2026-12-26T09:53:32Z"
    name: oom-96ff44cd7-6nq64.18f4c50d5a5c38fc
    namespace: default
    resourceVersion: "450"
    uid: 0a2f1c3e-ac8f-4514-9bb7-a058248d9dc0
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
