# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:41:57Z
# pod: app-6f64556ff9-4v9xg
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:41:30Z"
    generateName: app-6f64556ff9-
    generation: 1
    labels:
      app: app
      pod-template-hash: 6f64556ff9
    name: app-6f64556ff9-4v9xg
    namespace: memory-limit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-6f64556ff9
      uid: b9c56af0-03ff-47f7-84c9-bd7f8f0697aa
    resourceVersion: "909"
    uid: 48a08c2d-b61e-4d67-8f46-d4e5bb183905
  spec:
    containers:
    - command:
      - sh
      - -c
      - exec dd if=/dev/zero of=/dev/null bs=60M count=1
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
        name: kube-api-access-s9x7t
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
    - name: kube-api-access-s9x7t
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
      lastTransitionTime: "2026-12-29T01:41:52Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:29Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:53Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:53Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:30Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://791367473253982db374d8f3904b86c8d5697d3a4af9220428322981bd3e341c
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState: {}
      name: app
      ready: false
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://791367473253982db374d8f3904b86c8d5697d3a4af9220428322981bd3e341c
          exitCode: 137
          finishedAt: "2026-12-29T01:41:52Z"
          reason: OOMKilled
          startedAt: "2026-12-29T01:41:51Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-s9x7t
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.147
    podIPs:
    - ip: 192.0.2.147
    qosClass: Burstable
    startTime: "2026-12-29T01:41:29Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"memory-limit"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","exec dd if=/dev/zero of=/dev/null bs=60M count=1"],"image":"lab.test/busybox:1","name":"app","resources":{"limits":{"memory":"32Mi"}}}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:41:30Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: memory-limit
    resourceVersion: "911"
    uid: 7b466723-af77-4ed0-b257-c950b125c3d4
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
          - exec dd if=/dev/zero of=/dev/null bs=60M count=1
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            limits:
              memory: 32Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T01:41:30Z"
      lastUpdateTime: "2026-12-29T01:41:54Z"
      message: ReplicaSet "app-6f64556ff9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:41:55Z"
      lastUpdateTime: "2026-12-29T01:41:55Z"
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
    creationTimestamp: "2026-12-29T01:41:30Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 6f64556ff9
    name: app-6f64556ff9
    namespace: memory-limit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 7b466723-af77-4ed0-b257-c950b125c3d4
    resourceVersion: "910"
    uid: b9c56af0-03ff-47f7-84c9-bd7f8f0697aa
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 6f64556ff9
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 6f64556ff9
      spec:
        containers:
        - command:
          - sh
          - -c
          - exec dd if=/dev/zero of=/dev/null bs=60M count=1
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            limits:
              memory: 32Mi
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
  eventTime: "2026-12-29T01:41:30.652070Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-6f64556ff9-4v9xg
    namespace: memory-limit
    resourceVersion: "823"
    uid: 48a08c2d-b61e-4d67-8f46-d4e5bb183905
  kind: Event
  lastTimestamp: null
  message: Successfully assigned memory-limit/app-6f64556ff9-4v9xg to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:41:30Z"
    name: app-6f64556ff9-4v9xg.18f595f17ed74428
    namespace: memory-limit
    resourceVersion: "829"
    uid: 4b39a971-0fdf-477e-b8c2-31970b7d21f1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6f64556ff9-4v9xg
    namespace: memory-limit
    resourceVersion: "824"
    uid: 48a08c2d-b61e-4d67-8f46-d4e5bb183905
  kind: Event
  lastTimestamp: "2026-12-29T01:41:54Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:41:47Z"
    name: app-6f64556ff9-4v9xg.18f595f5343d9bd4
    namespace: memory-limit
    resourceVersion: "908"
    uid: 6c4ab1e4-8b31-44ba-95cf-52f870733afa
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
  firstTimestamp: "2026-12-29T01:41:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6f64556ff9-4v9xg
    namespace: memory-limit
    resourceVersion: "824"
    uid: 48a08c2d-b61e-4d67-8f46-d4e5bb183905
  kind: Event
  lastTimestamp: "2026-12-29T01:41:54Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:41:48Z"
    name: app-6f64556ff9-4v9xg.18f595f559aa12d1
    namespace: memory-limit
    resourceVersion: "912"
    uid: 680c20e3-e69c-48d5-a715-e6baf3a7eea9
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
  firstTimestamp: "2026-12-29T01:41:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6f64556ff9-4v9xg
    namespace: memory-limit
    resourceVersion: "824"
    uid: 48a08c2d-b61e-4d67-8f46-d4e5bb183905
  kind: Event
  lastTimestamp: "2026-12-29T01:41:51Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:41:52Z"
    name: app-6f64556ff9-4v9xg.18f595f65a00fb4c
    namespace: memory-limit
    resourceVersion: "898"
    uid: e2043f8e-a1a6-4e6e-82a9-c88aa72c00bf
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
  firstTimestamp: "2026-12-29T01:41:30Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-6f64556ff9
    namespace: memory-limit
    resourceVersion: "820"
    uid: b9c56af0-03ff-47f7-84c9-bd7f8f0697aa
  kind: Event
  lastTimestamp: "2026-12-29T01:41:30Z"
  message: 'Created pod: app-6f64556ff9-4v9xg'
  metadata:
    creationTimestamp: "2026-12-29T01:41:30Z"
    name: app-6f64556ff9.18f595f17e56c511
    namespace: memory-limit
    resourceVersion: "826"
    uid: d25a144d-1720-4466-aa6a-64f2b0753486
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:30Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: memory-limit
    resourceVersion: "819"
    uid: 7b466723-af77-4ed0-b257-c950b125c3d4
  kind: Event
  lastTimestamp: "2026-12-29T01:41:30Z"
  message: Scaled up replica set app-6f64556ff9 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:41:30Z"
    name: app.18f595f17de3eda0
    namespace: memory-limit
    resourceVersion: "821"
    uid: 31b71213-5204-459a-bd3b-50a1a0c51112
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
