# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:54:22Z
# pod: app-5b8b8fd57b-mx2fn
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:52:22Z"
    generateName: app-5b8b8fd57b-
    generation: 1
    labels:
      app: app
      pod-template-hash: 5b8b8fd57b
    name: app-5b8b8fd57b-mx2fn
    namespace: leftover-folder
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-5b8b8fd57b
      uid: ee09beff-af8a-4c00-b279-f5f7acf36de4
    resourceVersion: "1191"
    uid: 67c510a6-702a-48bd-b8e8-f77d2286cff4
  spec:
    containers:
    - command:
      - sh
      - -c
      - if mkdir /node/$NS 2>/dev/null; then mkdir /s/keys; exit 1; fi; mkdir /s/keys
        || exit 1; trap exit TERM; sleep 99999 & wait
      env:
      - name: NS
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.namespace
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fgstt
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
    - emptyDir: {}
      name: s
    - hostPath:
        path: /tmp
        type: ""
      name: node
    - name: kube-api-access-fgstt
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
      lastTransitionTime: "2026-12-27T13:54:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:52:22Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:54:18Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:54:18Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:52:22Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://185f43e718b7b52fcf17778a1e127529dd96b631d8a47d3e1c50187b132ce88b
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
          containerID: containerd://185f43e718b7b52fcf17778a1e127529dd96b631d8a47d3e1c50187b132ce88b
          exitCode: 1
          finishedAt: "2026-12-27T13:54:16Z"
          reason: Error
          startedAt: "2026-12-27T13:54:15Z"
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fgstt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.155
    podIPs:
    - ip: 192.0.2.155
    qosClass: BestEffort
    startTime: "2026-12-27T13:52:22Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"leftover-folder"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","if mkdir /node/$NS 2\u003e/dev/null; then mkdir /s/keys; exit 1; fi; mkdir /s/keys || exit 1; trap exit TERM; sleep 99999 \u0026 wait"],"env":[{"name":"NS","valueFrom":{"fieldRef":{"fieldPath":"metadata.namespace"}}}],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/s","name":"s"},{"mountPath":"/node","name":"node"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{"medium":""},"name":"s"},{"hostPath":{"path":"/tmp"},"name":"node"}]}}}}
    creationTimestamp: "2026-12-27T13:52:22Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: leftover-folder
    resourceVersion: "1193"
    uid: 1f2b1463-8364-43d5-81fa-cfc66593e9d9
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
          - if mkdir /node/$NS 2>/dev/null; then mkdir /s/keys; exit 1; fi; mkdir
            /s/keys || exit 1; trap exit TERM; sleep 99999 & wait
          env:
          - name: NS
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /s
            name: s
          - mountPath: /node
            name: node
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - emptyDir: {}
          name: s
        - hostPath:
            path: /tmp
            type: ""
          name: node
  status:
    conditions:
    - lastTransitionTime: "2026-12-27T13:52:22Z"
      lastUpdateTime: "2026-12-27T13:54:17Z"
      message: ReplicaSet "app-5b8b8fd57b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:54:19Z"
      lastUpdateTime: "2026-12-27T13:54:19Z"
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
    creationTimestamp: "2026-12-27T13:52:22Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 5b8b8fd57b
    name: app-5b8b8fd57b
    namespace: leftover-folder
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 1f2b1463-8364-43d5-81fa-cfc66593e9d9
    resourceVersion: "1192"
    uid: ee09beff-af8a-4c00-b279-f5f7acf36de4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 5b8b8fd57b
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 5b8b8fd57b
      spec:
        containers:
        - command:
          - sh
          - -c
          - if mkdir /node/$NS 2>/dev/null; then mkdir /s/keys; exit 1; fi; mkdir
            /s/keys || exit 1; trap exit TERM; sleep 99999 & wait
          env:
          - name: NS
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /s
            name: s
          - mountPath: /node
            name: node
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - emptyDir: {}
          name: s
        - hostPath:
            path: /tmp
            type: ""
          name: node
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-27T13:52:22.267855Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-5b8b8fd57b-mx2fn
    namespace: leftover-folder
    resourceVersion: "1029"
    uid: 67c510a6-702a-48bd-b8e8-f77d2286cff4
  kind: Event
  lastTimestamp: null
  message: Successfully assigned leftover-folder/app-5b8b8fd57b-mx2fn to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:52:22Z"
    name: app-5b8b8fd57b-mx2fn.18f520aa5c34954a
    namespace: leftover-folder
    resourceVersion: "1034"
    uid: 82df661b-7f2b-4c6f-85c7-65ab28116051
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:53:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5b8b8fd57b-mx2fn
    namespace: leftover-folder
    resourceVersion: "1030"
    uid: 67c510a6-702a-48bd-b8e8-f77d2286cff4
  kind: Event
  lastTimestamp: "2026-12-27T13:54:18Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:53:33Z"
    name: app-5b8b8fd57b-mx2fn.18f520bacdfc3790
    namespace: leftover-folder
    resourceVersion: "1190"
    uid: 82f744cf-62d4-4065-8544-d50f6ef44a75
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
  firstTimestamp: "2026-12-27T13:53:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5b8b8fd57b-mx2fn
    namespace: leftover-folder
    resourceVersion: "1030"
    uid: 67c510a6-702a-48bd-b8e8-f77d2286cff4
  kind: Event
  lastTimestamp: "2026-12-27T13:54:19Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:53:35Z"
    name: app-5b8b8fd57b-mx2fn.18f520bb120d2f02
    namespace: leftover-folder
    resourceVersion: "1195"
    uid: 48fb1ec8-65ea-478b-aaed-e16e343da9cb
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
  firstTimestamp: "2026-12-27T13:54:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5b8b8fd57b-mx2fn
    namespace: leftover-folder
    resourceVersion: "1030"
    uid: 67c510a6-702a-48bd-b8e8-f77d2286cff4
  kind: Event
  lastTimestamp: "2026-12-27T13:54:15Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:54:16Z"
    name: app-5b8b8fd57b-mx2fn.18f520c4d036ecf0
    namespace: leftover-folder
    resourceVersion: "1184"
    uid: 7f6801fe-1e91-4d2e-8a86-3958417845ee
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
  firstTimestamp: "2026-12-27T13:52:22Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-5b8b8fd57b
    namespace: leftover-folder
    resourceVersion: "1026"
    uid: ee09beff-af8a-4c00-b279-f5f7acf36de4
  kind: Event
  lastTimestamp: "2026-12-27T13:52:22Z"
  message: 'Created pod: app-5b8b8fd57b-mx2fn'
  metadata:
    creationTimestamp: "2026-12-27T13:52:22Z"
    name: app-5b8b8fd57b.18f520aa5b57a1cd
    namespace: leftover-folder
    resourceVersion: "1033"
    uid: d80520ab-168f-4bd9-9c0f-d4be1f14080e
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:52:22Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: leftover-folder
    resourceVersion: "1025"
    uid: 1f2b1463-8364-43d5-81fa-cfc66593e9d9
  kind: Event
  lastTimestamp: "2026-12-27T13:52:22Z"
  message: Scaled up replica set app-5b8b8fd57b from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:52:22Z"
    name: app.18f520aa58a52304
    namespace: leftover-folder
    resourceVersion: "1027"
    uid: d60f2433-7661-4ffb-b3f4-49458f8fdbdb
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
