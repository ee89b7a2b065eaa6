# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:56:16Z
# pod: app-66bf5d698-mn7ld
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: memory request for container
        app; memory limit for container app'
    creationTimestamp: "2026-12-27T13:55:01Z"
    generateName: app-66bf5d698-
    generation: 1
    labels:
      app: app
      pod-template-hash: 66bf5d698
    name: app-66bf5d698-mn7ld
    namespace: limit-range-raised
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-66bf5d698
      uid: d4a792e3-b532-4e79-9d7d-65e15a6cba84
    resourceVersion: "1469"
    uid: b9012296-c63e-4614-ac56-65bd4a2886db
  spec:
    containers:
    - command:
      - sh
      - -c
      - dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; trap exit TERM; sleep
        99999 & wait
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        limits:
          memory: 24Mi
        requests:
          memory: 24Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-km9zx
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
    - name: kube-api-access-km9zx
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
      lastTransitionTime: "2026-12-27T13:55:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:55:01Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:13Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:13Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:55:01Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 24Mi
      containerID: containerd://b506e75a3508723c8ab7ddc03aa6aa4ec1e70975491e46bf9b81702cd8428a73
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState: {}
      name: app
      ready: false
      resources:
        limits:
          memory: 24Mi
        requests:
          memory: 24Mi
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://b506e75a3508723c8ab7ddc03aa6aa4ec1e70975491e46bf9b81702cd8428a73
          exitCode: 137
          finishedAt: "2026-12-27T13:56:05Z"
          reason: OOMKilled
          startedAt: "2026-12-27T13:56:03Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-km9zx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.163
    podIPs:
    - ip: 192.0.2.163
    qosClass: Burstable
    startTime: "2026-12-27T13:55:01Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"limit-range-raised"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:55:01Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: limit-range-raised
    resourceVersion: "1471"
    uid: 03e49c38-b59b-4eaf-8a23-7637cc9114c6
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
          - dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; trap exit TERM; sleep
            99999 & wait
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
    - lastTransitionTime: "2026-12-27T13:55:01Z"
      lastUpdateTime: "2026-12-27T13:55:28Z"
      message: ReplicaSet "app-66bf5d698" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:56:14Z"
      lastUpdateTime: "2026-12-27T13:56:14Z"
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
    creationTimestamp: "2026-12-27T13:55:01Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 66bf5d698
    name: app-66bf5d698
    namespace: limit-range-raised
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 03e49c38-b59b-4eaf-8a23-7637cc9114c6
    resourceVersion: "1470"
    uid: d4a792e3-b532-4e79-9d7d-65e15a6cba84
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 66bf5d698
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 66bf5d698
      spec:
        containers:
        - command:
          - sh
          - -c
          - dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; trap exit TERM; sleep
            99999 & wait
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
- apiVersion: v1
  kind: LimitRange
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"LimitRange","metadata":{"annotations":{},"name":"defaults","namespace":"limit-range-raised"},"spec":{"limits":[{"default":{"memory":"96Mi"},"type":"Container"}]}}
    creationTimestamp: "2026-12-27T13:55:01Z"
    name: defaults
    namespace: limit-range-raised
    resourceVersion: "1372"
    uid: 94ea88ec-1f08-43d6-8901-caeccdb2a47a
  spec:
    limits:
    - default:
        memory: 96Mi
      defaultRequest:
        memory: 96Mi
      type: Container
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-27T13:55:01.557012Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-66bf5d698-mn7ld
    namespace: limit-range-raised
    resourceVersion: "1289"
    uid: b9012296-c63e-4614-ac56-65bd4a2886db
  kind: Event
  lastTimestamp: null
  message: Successfully assigned limit-range-raised/app-66bf5d698-mn7ld to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:55:01Z"
    name: app-66bf5d698-mn7ld.18f520cf72944c0c
    namespace: limit-range-raised
    resourceVersion: "1294"
    uid: 1b96a48e-4ea4-4485-9530-7a6ddf1f8293
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-27T13:55:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-66bf5d698-mn7ld
    namespace: limit-range-raised
    resourceVersion: "1292"
    uid: b9012296-c63e-4614-ac56-65bd4a2886db
  kind: Event
  lastTimestamp: "2026-12-27T13:55:51Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:55:25Z"
    name: app-66bf5d698-mn7ld.18f520d4beed5c26
    namespace: limit-range-raised
    resourceVersion: "1411"
    uid: b9e2a8fc-cb48-4fd6-b976-022b4d241021
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-27T13:55:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-66bf5d698-mn7ld
    namespace: limit-range-raised
    resourceVersion: "1292"
    uid: b9012296-c63e-4614-ac56-65bd4a2886db
  kind: Event
  lastTimestamp: "2026-12-27T13:55:52Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:55:25Z"
    name: app-66bf5d698-mn7ld.18f520d4d0a899bd
    namespace: limit-range-raised
    resourceVersion: "1412"
    uid: cfd5d7b7-7f43-42c8-ada5-d8ff67fc0565
  reason: Created
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-27T13:55:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-66bf5d698-mn7ld
    namespace: limit-range-raised
    resourceVersion: "1292"
    uid: b9012296-c63e-4614-ac56-65bd4a2886db
  kind: Event
  lastTimestamp: "2026-12-27T13:56:03Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:55:27Z"
    name: app-66bf5d698-mn7ld.18f520d555faa76c
    namespace: limit-range-raised
    resourceVersion: "1430"
    uid: 441473fb-da78-4365-a796-9cae279d2a3d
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
  firstTimestamp: "2026-12-27T13:55:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-66bf5d698-mn7ld
    namespace: limit-range-raised
    resourceVersion: "1292"
    uid: b9012296-c63e-4614-ac56-65bd4a2886db
  kind: Event
  lastTimestamp: "2026-12-27T13:56:13Z"
  message: Back-off restarting failed container app in pod app-66bf5d698-mn7ld_limit-range-raised(b9012296-c63e-4614-ac56-65bd4a2886db)
  metadata:
    creationTimestamp: "2026-12-27T13:55:39Z"
    name: app-66bf5d698-mn7ld.18f520d8060b23ef
    namespace: limit-range-raised
    resourceVersion: "1472"
    uid: 8d236741-5608-4aca-97f9-b8aeac211054
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:55:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-66bf5d698
    namespace: limit-range-raised
    resourceVersion: "1286"
    uid: d4a792e3-b532-4e79-9d7d-65e15a6cba84
  kind: Event
  lastTimestamp: "2026-12-27T13:55:01Z"
  message: 'Created pod: app-66bf5d698-mn7ld'
  metadata:
    creationTimestamp: "2026-12-27T13:55:01Z"
    name: app-66bf5d698.18f520cf710795ec
    namespace: limit-range-raised
    resourceVersion: "1290"
    uid: 7c8221e0-e9d1-416c-9c14-9f44ef37ee73
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:55:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: limit-range-raised
    resourceVersion: "1285"
    uid: 03e49c38-b59b-4eaf-8a23-7637cc9114c6
  kind: Event
  lastTimestamp: "2026-12-27T13:55:01Z"
  message: Scaled up replica set app-66bf5d698 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:55:01Z"
    name: app.18f520cf70289101
    namespace: limit-range-raised
    resourceVersion: "1287"
    uid: 77f95173-e37f-457d-90d5-0c07d3a69a40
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
