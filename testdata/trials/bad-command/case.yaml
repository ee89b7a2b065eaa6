# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:42:52Z
# pod: app-684f9c8487-pmdrm
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:42:22Z"
    generateName: app-684f9c8487-
    generation: 1
    labels:
      app: app
      pod-template-hash: 684f9c8487
    name: app-684f9c8487-pmdrm
    namespace: bad-command
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-684f9c8487
      uid: e823bc69-bba6-4bd0-9617-1b169865ea9e
    resourceVersion: "1107"
    uid: c1e8a5a5-5f81-4156-be97-20b49b58d1ec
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
        name: kube-api-access-lvz4l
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
    - name: kube-api-access-lvz4l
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
      lastTransitionTime: "2026-12-29T01:42:50Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:42:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:42:21Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:42:21Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:42:22Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9213fe710c1f0dc2abdee2a136708ebb0ec84eb9312069272f46e0d846a5c9c9
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://9213fe710c1f0dc2abdee2a136708ebb0ec84eb9312069272f46e0d846a5c9c9
          exitCode: 128
          finishedAt: "2026-12-29T01:42:49Z"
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
        name: kube-api-access-lvz4l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.153
    podIPs:
    - ip: 192.0.2.153
    qosClass: BestEffort
    startTime: "2026-12-29T01:42:21Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"bad-command"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["/no/program"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:42:22Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: bad-command
    resourceVersion: "1037"
    uid: b3b214d9-6ac7-4d50-89cd-7ffe3c2e1985
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: app
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: app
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
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T01:42:22Z"
      lastUpdateTime: "2026-12-29T01:42:22Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T01:42:22Z"
      lastUpdateTime: "2026-12-29T01:42:22Z"
      message: ReplicaSet "app-684f9c8487" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-29T01:42:22Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 684f9c8487
    name: app-684f9c8487
    namespace: bad-command
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: b3b214d9-6ac7-4d50-89cd-7ffe3c2e1985
    resourceVersion: "1034"
    uid: e823bc69-bba6-4bd0-9617-1b169865ea9e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 684f9c8487
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 684f9c8487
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
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:42:22.276210Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-684f9c8487-pmdrm
    namespace: bad-command
    resourceVersion: "1030"
    uid: c1e8a5a5-5f81-4156-be97-20b49b58d1ec
  kind: Event
  lastTimestamp: null
  message: Successfully assigned bad-command/app-684f9c8487-pmdrm to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:42:22Z"
    name: app-684f9c8487-pmdrm.18f595fd83e132c9
    namespace: bad-command
    resourceVersion: "1035"
    uid: e2b43841-02fd-4c1b-99dc-8e4242515116
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:42:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-pmdrm
    namespace: bad-command
    resourceVersion: "1031"
    uid: c1e8a5a5-5f81-4156-be97-20b49b58d1ec
  kind: Event
  lastTimestamp: "2026-12-29T01:42:50Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:42:44Z"
    name: app-684f9c8487-pmdrm.18f5960277d0f914
    namespace: bad-command
    resourceVersion: "1106"
    uid: ad1cb0c3-c35b-4977-85ed-93c85ff51e19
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
  firstTimestamp: "2026-12-29T01:42:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-pmdrm
    namespace: bad-command
    resourceVersion: "1031"
    uid: c1e8a5a5-5f81-4156-be97-20b49b58d1ec
  kind: Event
  lastTimestamp: "2026-12-29T01:42:50Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:42:44Z"
    name: app-684f9c8487-pmdrm.18f5960283ba5215
    namespace: bad-command
    resourceVersion: "1108"
    uid: e67c43be-5151-4284-a97e-8c2945fce94d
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
  firstTimestamp: "2026-12-29T01:42:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-pmdrm
    namespace: bad-command
    resourceVersion: "1031"
    uid: c1e8a5a5-5f81-4156-be97-20b49b58d1ec
  kind: Event
  lastTimestamp: "2026-12-29T01:42:49Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/program": stat /no/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-29T01:42:50Z"
    name: app-684f9c8487-pmdrm.18f59603d55c5b82
    namespace: bad-command
    resourceVersion: "1103"
    uid: 7618e911-5c09-4a3a-b21e-366e319706e3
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
  firstTimestamp: "2026-12-29T01:42:22Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-684f9c8487
    namespace: bad-command
    resourceVersion: "1027"
    uid: e823bc69-bba6-4bd0-9617-1b169865ea9e
  kind: Event
  lastTimestamp: "2026-12-29T01:42:22Z"
  message: 'Created pod: app-684f9c8487-pmdrm'
  metadata:
    creationTimestamp: "2026-12-29T01:42:22Z"
    name: app-684f9c8487.18f595fd82c2c768
    namespace: bad-command
    resourceVersion: "1036"
    uid: c33ce8cf-82fc-439a-a768-a9aadc2724d6
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:42:22Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: bad-command
    resourceVersion: "1026"
    uid: b3b214d9-6ac7-4d50-89cd-7ffe3c2e1985
  kind: Event
  lastTimestamp: "2026-12-29T01:42:22Z"
  message: Scaled up replica set app-684f9c8487 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:42:22Z"
    name: app.18f595fd81d6b469
    namespace: bad-command
    resourceVersion: "1029"
    uid: 348650dd-7859-40f3-a6b6-0375ffb2bf59
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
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
