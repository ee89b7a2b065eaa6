# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:57:58Z
# pod: app-0
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:56:08Z"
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
      uid: 5898a557-2725-468b-b88f-63d9701fd4f9
    resourceVersion: "1644"
    uid: cc0384db-d227-4d14-a656-f9223a452e3e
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
        name: kube-api-access-crlc8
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
    - name: kube-api-access-crlc8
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
      lastTransitionTime: "2026-12-27T13:57:50Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:08Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:08Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4cac50b6ca1327319686912f52393fb0963a66743c6d365c849f6f45b39dfed7
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState:
        terminated:
          containerID: containerd://4cac50b6ca1327319686912f52393fb0963a66743c6d365c849f6f45b39dfed7
          exitCode: 128
          finishedAt: "2026-12-27T13:57:48Z"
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
        name: kube-api-access-crlc8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.166
    podIPs:
    - ip: 192.0.2.166
    qosClass: BestEffort
    startTime: "2026-12-27T13:56:08Z"
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"partition"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}},"updateStrategy":{"rollingUpdate":{"partition":1}}}}
    creationTimestamp: "2026-12-27T13:56:08Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: partition
    resourceVersion: "1650"
    uid: 5898a557-2725-468b-b88f-63d9701fd4f9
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
  eventTime: "2026-12-27T13:56:08.960597Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-0
    namespace: partition
    resourceVersion: "1457"
    uid: cc0384db-d227-4d14-a656-f9223a452e3e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned partition/app-0 to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:56:08Z"
    name: app-0.18f520df2425525c
    namespace: partition
    resourceVersion: "1460"
    uid: f016cabf-6615-4113-8a60-7f510115194c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:57:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: partition
    resourceVersion: "1458"
    uid: cc0384db-d227-4d14-a656-f9223a452e3e
  kind: Event
  lastTimestamp: "2026-12-27T13:57:50Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:57:03Z"
    name: app-0.18f520ebacf48afc
    namespace: partition
    resourceVersion: "1643"
    uid: 9b867de9-019b-40ae-a022-1a4e91bda89a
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
  firstTimestamp: "2026-12-27T13:57:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: partition
    resourceVersion: "1458"
    uid: cc0384db-d227-4d14-a656-f9223a452e3e
  kind: Event
  lastTimestamp: "2026-12-27T13:57:51Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:57:04Z"
    name: app-0.18f520ebd4731331
    namespace: partition
    resourceVersion: "1647"
    uid: beeda527-2603-49eb-ab29-ea4b282c2435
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
  firstTimestamp: "2026-12-27T13:57:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: partition
    resourceVersion: "1458"
    uid: cc0384db-d227-4d14-a656-f9223a452e3e
  kind: Event
  lastTimestamp: "2026-12-27T13:57:48Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/program": stat /no/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-27T13:57:49Z"
    name: app-0.18f520f6620e5ae3
    namespace: partition
    resourceVersion: "1641"
    uid: 7f46fe3a-9d1e-4058-9d5f-f5c69200db7b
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
  firstTimestamp: "2026-12-27T13:56:08Z"
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: app
    namespace: partition
    resourceVersion: "1455"
    uid: 5898a557-2725-468b-b88f-63d9701fd4f9
  kind: Event
  lastTimestamp: "2026-12-27T13:56:08Z"
  message: create Pod app-0 in StatefulSet app successful
  metadata:
    creationTimestamp: "2026-12-27T13:56:08Z"
    name: app.18f520df239352f0
    namespace: partition
    resourceVersion: "1461"
    uid: a7969680-2488-452b-b323-9098b4476be9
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
    creationTimestamp: "2026-12-27T13:45:13Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-a
      kubernetes.io/os: linux
    name: node-a
    resourceVersion: "1162"
    uid: 27d7366f-5c10-4f7c-b56d-da7a8ed31387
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
    - lastHeartbeatTime: "2026-12-27T13:53:58Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-27T13:53:58Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-27T13:53:58Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-27T13:53:58Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 54247
    images:
    - names:
      - podgc.invalid/kubectl-podgc:test
      sizeBytes: 49175571
    - names:
      - lab.test/pause:1
      sizeBytes: 2130581
    - names:
      - lab.test/busybox:1
      sizeBytes: 2130537
    nodeInfo:
      architecture: amd64
      bootID: f341c04b-be6f-4879-9b37-ed8321f3baf2
      containerRuntimeVersion: containerd://1.6.20
      kernelVersion: 6.1.0-59-cloud-amd64
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: 0bdc763e4988e413ea74e4de6588aa6f
      operatingSystem: linux
      osImage: Unknown
      systemUUID: 0bdc763e4988e413ea74e4de6588aa6f
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
items: []
kind: List
metadata:
  resourceVersion: ""
