# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T10:02:11Z
# reason: Unready-stuck
# diagnosis: readiness-probe
# removal: may-help
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T09:52:08Z"
  generateName: readiness-5cbdb88bc5-
  generation: 1
  labels:
    app: readiness
    pod-template-hash: 5cbdb88bc5
  name: readiness-5cbdb88bc5-97sgq
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: readiness-5cbdb88bc5
    uid: 29783eaf-a3eb-42a9-8d38-d123d4577751
  resourceVersion: "287"
  uid: dd6d897a-3fe5-4f1f-83d7-e60eeef3abe1
spec:
  containers:
  - command:
    - sh
    - -c
    - trap exit TERM; sleep 99999 & wait
    image: lab.test/busybox:1
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 8080
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9k57t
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
  - name: kube-api-access-9k57t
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
    lastTransitionTime: "2026-12-26T09:52:20Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:08Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:08Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:08Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T09:52:08Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://6c03a615aec89ca6a5994570313234cb3985084e1858d25e3ff2cda8ada38c9c
    image: lab.test/busybox:1
    imageID: sha256:3c3cd4acd67aa70dced91b7f300bd1bdd3b6ba1a2f0c07743b6516643c146ce7
    lastState: {}
    name: app
    ready: false
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-26T09:52:19Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9k57t
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  observedGeneration: 1
  phase: Running
  podIP: 192.0.2.130
  podIPs:
  - ip: 192.0.2.130
  qosClass: BestEffort
  startTime: "2026-12-26T09:52:08Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T09:52:08.454222Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: readiness-5cbdb88bc5-97sgq
    namespace: default
    resourceVersion: "240"
    uid: dd6d897a-3fe5-4f1f-83d7-e60eeef3abe1
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/readiness-5cbdb88bc5-97sgq to node-a
  metadata:
    creationTimestamp: "2026-12-26T09:52:08Z"
    name: readiness-5cbdb88bc5-97sgq.18f4c4f9d0a81321
    namespace: default
    resourceVersion: "246"
    uid: 8ada4769-f4f3-46c2-b00c-91dafc61ca97
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T09:52:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: readiness-5cbdb88bc5-97sgq
    namespace: default
    resourceVersion: "243"
    uid: dd6d897a-3fe5-4f1f-83d7-e60eeef3abe1
  kind: Event
  lastTimestamp: "2026-12-26T09:52:16Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T09:52:16Z"
    name: readiness-5cbdb88bc5-97sgq.18f4c4fbab80f763
    namespace: default
    resourceVersion: "267"
    uid: 5f6ba303-1cdc-4add-b751-27a57a3ad6b2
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
  firstTimestamp: "2026-12-26T09:52:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: readiness-5cbdb88bc5-97sgq
    namespace: default
    resourceVersion: "243"
    uid: dd6d897a-3fe5-4f1f-83d7-e60eeef3abe1
  kind: Event
  lastTimestamp: "2026-12-26T09:52:17Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T09:52:17Z"
    name: readiness-5cbdb88bc5-97sgq.18f4c4fbe51eae9f
    namespace: default
    resourceVersion: "268"
    uid: 332776b7-14c9-4611-853b-19d85c82da8c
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
  firstTimestamp: "2026-12-26T09:52:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: readiness-5cbdb88bc5-97sgq
    namespace: default
    resourceVersion: "243"
    uid: dd6d897a-3fe5-4f1f-83d7-e60eeef3abe1
  kind: Event
  lastTimestamp: "2026-12-26T09:52:19Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-26T09:52:20Z"
    name: readiness-5cbdb88bc5-97sgq.18f4c4fc7d5761ff
    namespace: default
    resourceVersion: "284"
    uid: d73213fa-c6ff-4ea5-ac9b-adeb7adc2884
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 36
  eventTime: null
  firstTimestamp: "2026-12-26T09:52:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: readiness-5cbdb88bc5-97sgq
    namespace: default
    resourceVersion: "243"
    uid: dd6d897a-3fe5-4f1f-83d7-e60eeef3abe1
  kind: Event
  lastTimestamp: "2026-12-26T09:57:28Z"
  message: 'Readiness probe failed: Get "http://192.0.2.130:8080/healthz": dial tcp
    192.0.2.130:8080: connect: connection refused'
  metadata:
    creationTimestamp: "2026-12-26T09:52:20Z"
    name: readiness-5cbdb88bc5-97sgq.18f4c4fc9a1c9570
    namespace: default
    resourceVersion: "733"
    uid: 77a6eebb-cd4c-4fda-8f03-138eef6efe5f
  reason: Unhealthy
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
