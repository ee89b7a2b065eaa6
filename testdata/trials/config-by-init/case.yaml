# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:48:16Z
# pod: app-665b87cff9-hrhq8
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    generateName: app-665b87cff9-
    generation: 1
    labels:
      app: app
      pod-template-hash: 665b87cff9
    name: app-665b87cff9-hrhq8
    namespace: config-by-init
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-665b87cff9
      uid: 51947021-38a8-4c84-bfa7-d34590a0b0c9
    resourceVersion: "515"
    uid: b864f417-b52f-4977-bafc-464be25be9de
  spec:
    containers:
    - command:
      - sh
      - -c
      - 'grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit TERM;
        sleep 99999 & wait'
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /c
        name: s
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j9lzv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - cp
      - /c/mode
      - /s/mode
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: render
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /c
        name: c
      - mountPath: /s
        name: s
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j9lzv
        readOnly: true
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
    - configMap:
        defaultMode: 420
        name: settings
      name: c
    - emptyDir: {}
      name: s
    - name: kube-api-access-j9lzv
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
      lastTransitionTime: "2026-12-27T13:47:17Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:19Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:48:06Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:48:06Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://99d8f12bf1482b2027963659d5c258d15f7875eb822ab3d13d29073904e5a7d1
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
          containerID: containerd://99d8f12bf1482b2027963659d5c258d15f7875eb822ab3d13d29073904e5a7d1
          exitCode: 1
          finishedAt: "2026-12-27T13:47:59Z"
          reason: Error
          startedAt: "2026-12-27T13:47:51Z"
      volumeMounts:
      - mountPath: /c
        name: s
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j9lzv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    initContainerStatuses:
    - containerID: containerd://4bc331a595ea7e8f32dafed110534b79000ef1794b9342dde3b3324be9a60db4
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState: {}
      name: render
      ready: true
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://4bc331a595ea7e8f32dafed110534b79000ef1794b9342dde3b3324be9a60db4
          exitCode: 0
          finishedAt: "2026-12-27T13:47:12Z"
          reason: Completed
          startedAt: "2026-12-27T13:47:10Z"
      volumeMounts:
      - mountPath: /c
        name: c
      - mountPath: /s
        name: s
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j9lzv
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.132
    podIPs:
    - ip: 192.0.2.132
    qosClass: BestEffort
    startTime: "2026-12-27T13:46:06Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"config-by-init"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/c","name":"s"}]}],"initContainers":[{"command":["cp","/c/mode","/s/mode"],"image":"lab.test/busybox:1","name":"render","volumeMounts":[{"mountPath":"/c","name":"c"},{"mountPath":"/s","name":"s"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"configMap":{"name":"settings"},"name":"c"},{"emptyDir":{},"name":"s"}]}}}}
    creationTimestamp: "2026-12-27T13:46:06Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: config-by-init
    resourceVersion: "517"
    uid: 56a6a5ee-b54c-4e92-90c2-11168e28a795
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
          - 'grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit
            TERM; sleep 99999 & wait'
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c
            name: s
        dnsPolicy: ClusterFirst
        initContainers:
        - command:
          - cp
          - /c/mode
          - /s/mode
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: render
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c
            name: c
          - mountPath: /s
            name: s
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - configMap:
            defaultMode: 420
            name: settings
          name: c
        - emptyDir: {}
          name: s
  status:
    conditions:
    - lastTransitionTime: "2026-12-27T13:46:07Z"
      lastUpdateTime: "2026-12-27T13:47:54Z"
      message: ReplicaSet "app-665b87cff9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:48:08Z"
      lastUpdateTime: "2026-12-27T13:48:08Z"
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
    creationTimestamp: "2026-12-27T13:46:06Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 665b87cff9
    name: app-665b87cff9
    namespace: config-by-init
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 56a6a5ee-b54c-4e92-90c2-11168e28a795
    resourceVersion: "516"
    uid: 51947021-38a8-4c84-bfa7-d34590a0b0c9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 665b87cff9
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 665b87cff9
      spec:
        containers:
        - command:
          - sh
          - -c
          - 'grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit
            TERM; sleep 99999 & wait'
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c
            name: s
        dnsPolicy: ClusterFirst
        initContainers:
        - command:
          - cp
          - /c/mode
          - /s/mode
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: render
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c
            name: c
          - mountPath: /s
            name: s
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - configMap:
            defaultMode: 420
            name: settings
          name: c
        - emptyDir: {}
          name: s
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-27T13:46:07.078210Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-665b87cff9-hrhq8
    namespace: config-by-init
    resourceVersion: "303"
    uid: b864f417-b52f-4977-bafc-464be25be9de
  kind: Event
  lastTimestamp: null
  message: Successfully assigned config-by-init/app-665b87cff9-hrhq8 to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    name: app-665b87cff9-hrhq8.18f52053012915bc
    namespace: config-by-init
    resourceVersion: "307"
    uid: 127b2117-daa5-4621-83b7-98dfae6434d5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{render}
    kind: Pod
    name: app-665b87cff9-hrhq8
    namespace: config-by-init
    resourceVersion: "304"
    uid: b864f417-b52f-4977-bafc-464be25be9de
  kind: Event
  lastTimestamp: "2026-12-27T13:46:45Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:46:46Z"
    name: app-665b87cff9-hrhq8.18f5205be3e52b37
    namespace: config-by-init
    resourceVersion: "344"
    uid: c0fb6056-8a69-4441-a48e-4a96e97c7313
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
  firstTimestamp: "2026-12-27T13:46:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{render}
    kind: Pod
    name: app-665b87cff9-hrhq8
    namespace: config-by-init
    resourceVersion: "304"
    uid: b864f417-b52f-4977-bafc-464be25be9de
  kind: Event
  lastTimestamp: "2026-12-27T13:46:49Z"
  message: 'Created container: render'
  metadata:
    creationTimestamp: "2026-12-27T13:46:50Z"
    name: app-665b87cff9-hrhq8.18f5205cd6f8e151
    namespace: config-by-init
    resourceVersion: "351"
    uid: 01933cf8-28fb-4e62-806a-1a6aa82a49cc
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
  firstTimestamp: "2026-12-27T13:47:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{render}
    kind: Pod
    name: app-665b87cff9-hrhq8
    namespace: config-by-init
    resourceVersion: "304"
    uid: b864f417-b52f-4977-bafc-464be25be9de
  kind: Event
  lastTimestamp: "2026-12-27T13:47:10Z"
  message: Started container render
  metadata:
    creationTimestamp: "2026-12-27T13:47:11Z"
    name: app-665b87cff9-hrhq8.18f52061c4a30f44
    namespace: config-by-init
    resourceVersion: "378"
    uid: 69ea9c90-453b-4d51-82c2-f3ce82d18904
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:47:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-665b87cff9-hrhq8
    namespace: config-by-init
    resourceVersion: "304"
    uid: b864f417-b52f-4977-bafc-464be25be9de
  kind: Event
  lastTimestamp: "2026-12-27T13:48:07Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:47:20Z"
    name: app-665b87cff9-hrhq8.18f52063e2c9d386
    namespace: config-by-init
    resourceVersion: "518"
    uid: 3d31cfea-8d81-40ac-bf66-9b78fc56e78b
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
  firstTimestamp: "2026-12-27T13:47:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-665b87cff9-hrhq8
    namespace: config-by-init
    resourceVersion: "304"
    uid: b864f417-b52f-4977-bafc-464be25be9de
  kind: Event
  lastTimestamp: "2026-12-27T13:48:08Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:47:22Z"
    name: app-665b87cff9-hrhq8.18f5206437fadbef
    namespace: config-by-init
    resourceVersion: "525"
    uid: aace355c-d158-42f3-b7cc-b1ef90722091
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
  firstTimestamp: "2026-12-27T13:47:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-665b87cff9-hrhq8
    namespace: config-by-init
    resourceVersion: "304"
    uid: b864f417-b52f-4977-bafc-464be25be9de
  kind: Event
  lastTimestamp: "2026-12-27T13:47:51Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:47:52Z"
    name: app-665b87cff9-hrhq8.18f5206b6ae8e87e
    namespace: config-by-init
    resourceVersion: "490"
    uid: 9600a4b7-f623-46d2-87d4-0684b3d5c1d1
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
  firstTimestamp: "2026-12-27T13:46:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-665b87cff9
    namespace: config-by-init
    resourceVersion: "300"
    uid: 51947021-38a8-4c84-bfa7-d34590a0b0c9
  kind: Event
  lastTimestamp: "2026-12-27T13:46:07Z"
  message: 'Created pod: app-665b87cff9-hrhq8'
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    name: app-665b87cff9.18f52052ff1b9c72
    namespace: config-by-init
    resourceVersion: "306"
    uid: db207ff2-5b8c-4e26-a7bf-a42ff24c4dc4
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: config-by-init
    resourceVersion: "299"
    uid: 56a6a5ee-b54c-4e92-90c2-11168e28a795
  kind: Event
  lastTimestamp: "2026-12-27T13:46:07Z"
  message: Scaled up replica set app-665b87cff9 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    name: app.18f52052fc83c53e
    namespace: config-by-init
    resourceVersion: "301"
    uid: 6b75761b-9fd0-46cc-b61d-874edb6ae649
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
    resourceVersion: "233"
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
    - lastHeartbeatTime: "2026-12-27T13:46:02Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-27T13:46:02Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-27T13:46:02Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-27T13:46:02Z"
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
items:
- apiVersion: v1
  data:
    mode: good
  kind: ConfigMap
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"good"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"settings","namespace":"config-by-init"}}
    creationTimestamp: "2026-12-27T13:46:06Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:mode: {}
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-27T13:48:10Z"
    name: settings
    namespace: config-by-init
    resourceVersion: "526"
    uid: fc2ba809-fdaf-4597-889a-65a13bd9316e
kind: List
metadata:
  resourceVersion: ""
