# recorded from: a v1.34.3 kubelet, by make record
# now: 2026-12-26T10:06:28Z
# reason: Evicted
# diagnosis: node-pressure
# removal: tidies
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"labels":{"app":"filler"},"name":"filler","namespace":"default"},"spec":{"containers":[{"command":["sh","-c","fallocate -l $(($(df -k /v | awk 'NR==2 {print $4}') - 200000))K /v/fill; sleep 9999"],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/v","name":"v"}]}],"restartPolicy":"Never","terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{},"name":"v"}]}}
  creationTimestamp: "2026-12-26T10:05:46Z"
  generation: 1
  labels:
    app: filler
  name: filler
  namespace: default
  resourceVersion: "965"
  uid: 6bbcf864-3c9a-4a5e-856a-d80b0879eb33
spec:
  containers:
  - command:
    - sh
    - -c
    - fallocate -l $(($(df -k /v | awk 'NR==2 {print $4}') - 200000))K /v/fill; sleep
      9999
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
      name: kube-api-access-kbnw8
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
  - emptyDir: {}
    name: v
  - name: kube-api-access-kbnw8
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
    lastTransitionTime: "2026-12-26T10:06:26Z"
    message: 'The node was low on resource: ephemeral-storage. Threshold quantity:
      300Mi, available: 199996Ki. Container app was using 4Ki, request is 0, has larger
      consumption of ephemeral-storage. '
    observedGeneration: 1
    reason: TerminationByKubelet
    status: "True"
    type: DisruptionTarget
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:06:26Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:05:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:06:26Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:06:26Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T10:05:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: lab.test/busybox:1
    imageID: ""
    lastState:
      terminated:
        exitCode: 137
        finishedAt: null
        message: The container could not be located when the pod was deleted.  The
          container used to be Running
        reason: ContainerStatusUnknown
        startedAt: null
    name: app
    ready: false
    restartCount: 1
    started: false
    state:
      waiting:
        reason: ContainerCreating
    volumeMounts:
    - mountPath: /v
      name: v
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-kbnw8
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 127.0.0.1
  hostIPs:
  - ip: 127.0.0.1
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 300Mi,
    available: 199996Ki. Container app was using 4Ki, request is 0, has larger consumption
    of ephemeral-storage. '
  observedGeneration: 1
  phase: Failed
  podIP: 192.0.2.131
  podIPs:
  - ip: 192.0.2.131
  qosClass: BestEffort
  reason: Evicted
  startTime: "2026-12-26T10:05:46Z"
---
apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-26T10:05:46.888964Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: filler
    namespace: default
    resourceVersion: "936"
    uid: 6bbcf864-3c9a-4a5e-856a-d80b0879eb33
  kind: Event
  lastTimestamp: null
  message: Successfully assigned default/filler to node-a
  metadata:
    creationTimestamp: "2026-12-26T10:05:46Z"
    name: filler.18f4c5b85f2aebd9
    namespace: default
    resourceVersion: "938"
    uid: 8f66d88b-9abd-44e4-99ad-71a74cd2e02d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:06:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: filler
    namespace: default
    resourceVersion: "937"
    uid: 6bbcf864-3c9a-4a5e-856a-d80b0879eb33
  kind: Event
  lastTimestamp: "2026-12-26T10:06:01Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-26T10:06:01Z"
    name: filler.18f4c5bbbe7b52c4
    namespace: default
    resourceVersion: "945"
    uid: ca6c5419-f0a2-4ee6-ab2a-89cead62273f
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
  firstTimestamp: "2026-12-26T10:06:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: filler
    namespace: default
    resourceVersion: "937"
    uid: 6bbcf864-3c9a-4a5e-856a-d80b0879eb33
  kind: Event
  lastTimestamp: "2026-12-26T10:06:02Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-26T10:06:03Z"
    name: filler.18f4c5bc19b6db18
    namespace: default
    resourceVersion: "947"
    uid: fd7cb2cb-a29a-4977-a155-c9eaba794e97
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
  firstTimestamp: "2026-12-26T10:06:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: filler
    namespace: default
    resourceVersion: "937"
    uid: 6bbcf864-3c9a-4a5e-856a-d80b0879eb33
  kind: Event
  lastTimestamp: "2026-12-26T10:06:08Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-26T10:06:08Z"
    name: filler.18f4c5bd601b5070
    namespace: default
    resourceVersion: "950"
    uid: 4718abe7-c1aa-4678-b64f-73ee62a56c27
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
  firstTimestamp: "2026-12-26T10:06:18Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: filler
    namespace: default
    resourceVersion: "937"
    uid: 6bbcf864-3c9a-4a5e-856a-d80b0879eb33
  kind: Event
  lastTimestamp: "2026-12-26T10:06:18Z"
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 300Mi,
    available: 199996Ki. Container app was using 4Ki, request is 0, has larger consumption
    of ephemeral-storage. '
  metadata:
    annotations:
      offending_containers: app
      offending_containers_usage: 4Ki
      starved_resource: ephemeral-storage
    creationTimestamp: "2026-12-26T10:06:18Z"
    name: filler.18f4c5bfa0167007
    namespace: default
    resourceVersion: "958"
    uid: f1e86671-c286-417d-a8e9-cc636c0ef01d
  reason: Evicted
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:06:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: filler
    namespace: default
    resourceVersion: "937"
    uid: 6bbcf864-3c9a-4a5e-856a-d80b0879eb33
  kind: Event
  lastTimestamp: "2026-12-26T10:06:18Z"
  message: Stopping container app
  metadata:
    creationTimestamp: "2026-12-26T10:06:18Z"
    name: filler.18f4c5bfa1737cc3
    namespace: default
    resourceVersion: "959"
    uid: 7bb7eb83-8f19-41ee-bbfb-820a43ea0df5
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
  resourceVersion: "963"
  uid: 685c6c81-98ef-44d2-b3cb-e2c9c25eac9d
spec:
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/disk-pressure
    timeAdded: "2026-12-26T10:06:19Z"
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
  - lastHeartbeatTime: "2026-12-26T10:06:18Z"
    lastTransitionTime: "2026-12-26T10:05:35Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-26T10:06:18Z"
    lastTransitionTime: "2026-12-26T10:06:18Z"
    message: kubelet has disk pressure
    reason: KubeletHasDiskPressure
    status: "True"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-26T10:06:18Z"
    lastTransitionTime: "2026-12-26T10:05:35Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-26T10:06:18Z"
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
