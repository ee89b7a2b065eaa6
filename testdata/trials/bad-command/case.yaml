# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:53:00Z
# pod: app-684f9c8487-tlrgj
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:51:38Z"
    generateName: app-684f9c8487-
    generation: 1
    labels:
      app: app
      pod-template-hash: 684f9c8487
    name: app-684f9c8487-tlrgj
    namespace: bad-command
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-684f9c8487
      uid: 69f880c1-e389-4dae-b0f2-9392956fc6a8
    resourceVersion: "1074"
    uid: 88dec2c2-811a-49be-b1e8-8311983f555e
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
        name: kube-api-access-fxbsg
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
    - name: kube-api-access-fxbsg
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
      lastTransitionTime: "2026-12-27T13:52:57Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:51:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:51:38Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:51:38Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:51:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://394004e0268b80322d1d7f7f17a257e7cc71653764ce7d22409d4621af79b772
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState:
        terminated:
          containerID: containerd://394004e0268b80322d1d7f7f17a257e7cc71653764ce7d22409d4621af79b772
          exitCode: 128
          finishedAt: "2026-12-27T13:52:57Z"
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
        name: kube-api-access-fxbsg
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
    startTime: "2026-12-27T13:51:38Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"bad-command"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["/no/program"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:51:38Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: bad-command
    resourceVersion: "956"
    uid: 9702b3cb-6ad2-4537-aa85-c930103e9d10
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
    - lastTransitionTime: "2026-12-27T13:51:38Z"
      lastUpdateTime: "2026-12-27T13:51:38Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-27T13:51:38Z"
      lastUpdateTime: "2026-12-27T13:51:38Z"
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
    creationTimestamp: "2026-12-27T13:51:38Z"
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
      uid: 9702b3cb-6ad2-4537-aa85-c930103e9d10
    resourceVersion: "955"
    uid: 69f880c1-e389-4dae-b0f2-9392956fc6a8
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
  eventTime: "2026-12-27T13:51:38.151338Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-684f9c8487-tlrgj
    namespace: bad-command
    resourceVersion: "949"
    uid: 88dec2c2-811a-49be-b1e8-8311983f555e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned bad-command/app-684f9c8487-tlrgj to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:51:38Z"
    name: app-684f9c8487-tlrgj.18f520a016a803ed
    namespace: bad-command
    resourceVersion: "953"
    uid: 66f39080-6652-4ce6-9379-1d5eab8c8bda
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:52:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-tlrgj
    namespace: bad-command
    resourceVersion: "950"
    uid: 88dec2c2-811a-49be-b1e8-8311983f555e
  kind: Event
  lastTimestamp: "2026-12-27T13:52:57Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:52:29Z"
    name: app-684f9c8487-tlrgj.18f520abe997553d
    namespace: bad-command
    resourceVersion: "1073"
    uid: b4f0825f-edb5-4c28-9e0c-bb63e504d1d5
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
  firstTimestamp: "2026-12-27T13:52:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-tlrgj
    namespace: bad-command
    resourceVersion: "950"
    uid: 88dec2c2-811a-49be-b1e8-8311983f555e
  kind: Event
  lastTimestamp: "2026-12-27T13:52:58Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:52:30Z"
    name: app-684f9c8487-tlrgj.18f520ac0a4e7adb
    namespace: bad-command
    resourceVersion: "1075"
    uid: d6b92225-cab8-4dbd-8427-809f608521e6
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
  firstTimestamp: "2026-12-27T13:52:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-tlrgj
    namespace: bad-command
    resourceVersion: "950"
    uid: 88dec2c2-811a-49be-b1e8-8311983f555e
  kind: Event
  lastTimestamp: "2026-12-27T13:52:57Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/program": stat /no/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-27T13:52:58Z"
    name: app-684f9c8487-tlrgj.18f520b29e451fab
    namespace: bad-command
    resourceVersion: "1072"
    uid: f9afb08a-099a-4c8d-8924-13dfe282484b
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
  firstTimestamp: "2026-12-27T13:51:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-684f9c8487
    namespace: bad-command
    resourceVersion: "946"
    uid: 69f880c1-e389-4dae-b0f2-9392956fc6a8
  kind: Event
  lastTimestamp: "2026-12-27T13:51:38Z"
  message: 'Created pod: app-684f9c8487-tlrgj'
  metadata:
    creationTimestamp: "2026-12-27T13:51:38Z"
    name: app-684f9c8487.18f520a01557e2f8
    namespace: bad-command
    resourceVersion: "951"
    uid: d0eea19a-6a40-40e0-8fde-e10483762d52
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:51:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: bad-command
    resourceVersion: "945"
    uid: 9702b3cb-6ad2-4537-aa85-c930103e9d10
  kind: Event
  lastTimestamp: "2026-12-27T13:51:38Z"
  message: Scaled up replica set app-684f9c8487 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:51:38Z"
    name: app.18f520a0135bc8c6
    namespace: bad-command
    resourceVersion: "947"
    uid: 5662ea67-284e-41c8-a4c8-0aac925a1f21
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
    creationTimestamp: "2026-12-27T13:45:13Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-a
      kubernetes.io/os: linux
    name: node-a
    resourceVersion: "618"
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
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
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
