# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:56:44Z
# pod: app-5976795bc-c5sfr
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:55:10Z"
    generateName: app-5976795bc-
    generation: 1
    labels:
      app: app
      pod-template-hash: 5976795bc
    name: app-5976795bc-c5sfr
    namespace: read-only-root
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-5976795bc
      uid: 34688ea0-bdaa-428a-aec0-ab32ee6baf39
    resourceVersion: "1555"
    uid: 5f94a10a-d3d6-42aa-a510-8e2a8ad3037b
  spec:
    containers:
    - command:
      - sh
      - -c
      - mkdir /cache || exit; trap exit TERM; sleep 99999 & wait
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      securityContext:
        readOnlyRootFilesystem: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5ggjv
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
    - name: kube-api-access-5ggjv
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
      lastTransitionTime: "2026-12-27T13:56:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:55:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:42Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:42Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:55:10Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b4352bfd460d8a29a3eb622c0845ff92de73e7edf12f9c07a891a271c3e592ef
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState: {}
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b4352bfd460d8a29a3eb622c0845ff92de73e7edf12f9c07a891a271c3e592ef
          exitCode: 1
          finishedAt: "2026-12-27T13:56:37Z"
          reason: Error
          startedAt: "2026-12-27T13:56:37Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5ggjv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.164
    podIPs:
    - ip: 192.0.2.164
    qosClass: BestEffort
    startTime: "2026-12-27T13:55:10Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"read-only-root"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","mkdir /cache || exit; trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app","securityContext":{"readOnlyRootFilesystem":true}}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:55:10Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: read-only-root
    resourceVersion: "1557"
    uid: ca4610ae-ecd1-4a45-aee8-53e9d9d140a8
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
          - sh
          - -c
          - mkdir /cache || exit; trap exit TERM; sleep 99999 & wait
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          securityContext:
            readOnlyRootFilesystem: true
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-27T13:55:10Z"
      lastUpdateTime: "2026-12-27T13:56:40Z"
      message: ReplicaSet "app-5976795bc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:56:43Z"
      lastUpdateTime: "2026-12-27T13:56:43Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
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
    creationTimestamp: "2026-12-27T13:55:10Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 5976795bc
    name: app-5976795bc
    namespace: read-only-root
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: ca4610ae-ecd1-4a45-aee8-53e9d9d140a8
    resourceVersion: "1556"
    uid: 34688ea0-bdaa-428a-aec0-ab32ee6baf39
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 5976795bc
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 5976795bc
      spec:
        containers:
        - command:
          - sh
          - -c
          - mkdir /cache || exit; trap exit TERM; sleep 99999 & wait
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          securityContext:
            readOnlyRootFilesystem: true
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
  eventTime: "2026-12-27T13:55:10.767368Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-5976795bc-c5sfr
    namespace: read-only-root
    resourceVersion: "1325"
    uid: 5f94a10a-d3d6-42aa-a510-8e2a8ad3037b
  kind: Event
  lastTimestamp: null
  message: Successfully assigned read-only-root/app-5976795bc-c5sfr to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:55:10Z"
    name: app-5976795bc-c5sfr.18f520d1978f3827
    namespace: read-only-root
    resourceVersion: "1329"
    uid: 4c8e08cd-4131-4433-aa3f-4518444703f9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:56:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5976795bc-c5sfr
    namespace: read-only-root
    resourceVersion: "1326"
    uid: 5f94a10a-d3d6-42aa-a510-8e2a8ad3037b
  kind: Event
  lastTimestamp: "2026-12-27T13:56:42Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:56:17Z"
    name: app-5976795bc-c5sfr.18f520e0d2e45a5f
    namespace: read-only-root
    resourceVersion: "1558"
    uid: 432cc7f5-7131-48b7-b1ff-2336f3c8d540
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
  firstTimestamp: "2026-12-27T13:56:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5976795bc-c5sfr
    namespace: read-only-root
    resourceVersion: "1326"
    uid: 5f94a10a-d3d6-42aa-a510-8e2a8ad3037b
  kind: Event
  lastTimestamp: "2026-12-27T13:56:17Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:56:19Z"
    name: app-5976795bc-c5sfr.18f520e136f384f9
    namespace: read-only-root
    resourceVersion: "1486"
    uid: 98956595-8bca-492e-acf2-99b61cd45bc0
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
  firstTimestamp: "2026-12-27T13:56:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5976795bc-c5sfr
    namespace: read-only-root
    resourceVersion: "1326"
    uid: 5f94a10a-d3d6-42aa-a510-8e2a8ad3037b
  kind: Event
  lastTimestamp: "2026-12-27T13:56:37Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:56:38Z"
    name: app-5976795bc-c5sfr.18f520e5dc871140
    namespace: read-only-root
    resourceVersion: "1521"
    uid: 218da902-7194-476a-a069-ce7d8d2d800c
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
  firstTimestamp: "2026-12-27T13:55:10Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-5976795bc
    namespace: read-only-root
    resourceVersion: "1322"
    uid: 34688ea0-bdaa-428a-aec0-ab32ee6baf39
  kind: Event
  lastTimestamp: "2026-12-27T13:55:10Z"
  message: 'Created pod: app-5976795bc-c5sfr'
  metadata:
    creationTimestamp: "2026-12-27T13:55:10Z"
    name: app-5976795bc.18f520d195d03b16
    namespace: read-only-root
    resourceVersion: "1328"
    uid: ccb5a02e-a85d-438f-adad-1bcb9b061d4a
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:55:10Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: read-only-root
    resourceVersion: "1321"
    uid: ca4610ae-ecd1-4a45-aee8-53e9d9d140a8
  kind: Event
  lastTimestamp: "2026-12-27T13:55:10Z"
  message: Scaled up replica set app-5976795bc from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:55:10Z"
    name: app.18f520d19446258d
    namespace: read-only-root
    resourceVersion: "1324"
    uid: 413e98a1-f9ae-453d-96da-4ae0c946757f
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
