# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:45:37Z
# pod: app-0
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:44:55Z"
    generateName: app-
    generation: 1
    labels:
      app: app
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: app-b8f57488d
      statefulset.kubernetes.io/pod-name: app-0
    name: app-0
    namespace: partition
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: app
      uid: 25ef56b8-32c2-48df-bc51-36f9d33e5088
    resourceVersion: "1776"
    uid: a5ac8f27-03fb-4905-bc30-1a0f41af6a48
  spec:
    containers:
    - command:
      - /no/program
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-p774g
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: app-0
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
    - name: kube-api-access-p774g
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
      lastTransitionTime: "2026-12-29T01:45:28Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:54Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:54Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:54Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:55Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c33d4a10edd22e359861cef9729b488cf27ff433aba2db01db3bef2b68dd4c2f
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://c33d4a10edd22e359861cef9729b488cf27ff433aba2db01db3bef2b68dd4c2f
          exitCode: 128
          finishedAt: "2026-12-29T01:45:27Z"
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: exec: "/no/program": stat /no/program: no such file or directory:
            unknown'
          reason: StartError
          startedAt: "1970-01-01T00:00:00Z"
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: exec: "/no/program": stat /no/program: no such file or directory:
            unknown'
          reason: RunContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-p774g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.168
    podIPs:
    - ip: 192.0.2.168
    qosClass: BestEffort
    startTime: "2026-12-29T01:44:54Z"
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"partition"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}},"updateStrategy":{"rollingUpdate":{"partition":1}}}}
    creationTimestamp: "2026-12-29T01:44:55Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: partition
    resourceVersion: "1780"
    uid: 25ef56b8-32c2-48df-bc51-36f9d33e5088
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: app
    serviceName: ""
    template:
      metadata:
        labels:
          app: app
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
        partition: 1
      type: RollingUpdate
  status:
    availableReplicas: 0
    collisionCount: 0
    currentReplicas: 1
    currentRevision: app-b8f57488d
    observedGeneration: 2
    replicas: 1
    updateRevision: app-848f9d4dfd
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:44:56.000019Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-0
    namespace: partition
    resourceVersion: "1638"
    uid: a5ac8f27-03fb-4905-bc30-1a0f41af6a48
  kind: Event
  lastTimestamp: null
  message: Successfully assigned partition/app-0 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:44:56Z"
    name: app-0.18f596214e8db529
    namespace: partition
    resourceVersion: "1643"
    uid: 51dbbb8b-4708-4484-8c07-4826cf000626
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:45:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: partition
    resourceVersion: "1641"
    uid: a5ac8f27-03fb-4905-bc30-1a0f41af6a48
  kind: Event
  lastTimestamp: "2026-12-29T01:45:28Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:45:18Z"
    name: app-0.18f596265a4a868c
    namespace: partition
    resourceVersion: "1772"
    uid: b246ca3b-98b8-4dca-b1c4-ebf0614c0e7a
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
  firstTimestamp: "2026-12-29T01:45:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: partition
    resourceVersion: "1641"
    uid: a5ac8f27-03fb-4905-bc30-1a0f41af6a48
  kind: Event
  lastTimestamp: "2026-12-29T01:45:28Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:45:19Z"
    name: app-0.18f596266eaaa580
    namespace: partition
    resourceVersion: "1777"
    uid: efd85add-a072-4804-8a9b-91d8ec1bed40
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
  firstTimestamp: "2026-12-29T01:45:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: partition
    resourceVersion: "1641"
    uid: a5ac8f27-03fb-4905-bc30-1a0f41af6a48
  kind: Event
  lastTimestamp: "2026-12-29T01:45:27Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/program": stat /no/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-29T01:45:28Z"
    name: app-0.18f59628a97e6a56
    namespace: partition
    resourceVersion: "1762"
    uid: 591cace6-4584-49d6-9098-807c34e55b33
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:44:55Z"
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: app
    namespace: partition
    resourceVersion: "1636"
    uid: 25ef56b8-32c2-48df-bc51-36f9d33e5088
  kind: Event
  lastTimestamp: "2026-12-29T01:44:55Z"
  message: create Pod app-0 in StatefulSet app successful
  metadata:
    creationTimestamp: "2026-12-29T01:44:55Z"
    name: app.18f596214e00708e
    namespace: partition
    resourceVersion: "1639"
    uid: 408a3e09-bfe9-42d8-8976-5ab7be4d1ad1
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ""
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
      volumes.kubernetes.io/controller-managed-attach-detach: "true"
    creationTimestamp: "2026-12-29T01:38:46Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-a
      kubernetes.io/os: linux
    name: node-a
    resourceVersion: "229"
    uid: d638a794-445e-412b-b441-ef54785844aa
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
    - lastHeartbeatTime: "2026-12-29T01:39:09Z"
      lastTransitionTime: "2026-12-29T01:39:09Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-29T01:39:09Z"
      lastTransitionTime: "2026-12-29T01:39:09Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-29T01:39:09Z"
      lastTransitionTime: "2026-12-29T01:39:09Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-29T01:39:09Z"
      lastTransitionTime: "2026-12-29T01:39:09Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 52699
    images:
    - names:
      - podgc.invalid/kubectl-podgc:test
      sizeBytes: 49482771
    - names:
      - lab.test/pause:1
      sizeBytes: 2130581
    - names:
      - lab.test/busybox:1
      sizeBytes: 2130537
    nodeInfo:
      architecture: amd64
      bootID: 29801e23-4c64-49fc-870f-a88af2ef56a7
      containerRuntimeVersion: containerd://1.6.20
      kernelVersion: 6.1.0-59-cloud-amd64
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: c80a859cea28a25ad34ce1852bbc3026
      operatingSystem: linux
      osImage: Unknown
      systemUUID: c80a859cea28a25ad34ce1852bbc3026
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items: []
kind: List
metadata:
  resourceVersion: ""
