# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:40:27Z
# pod: app-67d9846c5-6gdzp
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    generateName: app-67d9846c5-
    generation: 1
    labels:
      app: app
      pod-template-hash: 67d9846c5
    name: app-67d9846c5-6gdzp
    namespace: setting-missing
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-67d9846c5
      uid: ed749cdb-da3c-4a75-a6b8-836b13214fa6
    resourceVersion: "551"
    uid: 09153c0f-e24c-4c19-b442-6acfb9b53e14
  spec:
    containers:
    - command:
      - sh
      - -c
      - 'echo fatal: BUCKET is not set; exit 1'
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qz79x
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
    - name: kube-api-access-qz79x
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
      lastTransitionTime: "2026-12-29T01:39:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:23Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:23Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a68481ccf61e85dd4ada504e322850b35951f97c37c5281922d7c3f0b2b0d341
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://c3c5487a785fd3546714a4cbc3852f0780dee62dcadc9dab2bbfbb4daf921694
          exitCode: 1
          finishedAt: "2026-12-29T01:39:54Z"
          reason: Error
          startedAt: "2026-12-29T01:39:53Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://a68481ccf61e85dd4ada504e322850b35951f97c37c5281922d7c3f0b2b0d341
          exitCode: 1
          finishedAt: "2026-12-29T01:40:17Z"
          reason: Error
          startedAt: "2026-12-29T01:40:17Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qz79x
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.135
    podIPs:
    - ip: 192.0.2.135
    qosClass: BestEffort
    startTime: "2026-12-29T01:39:11Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"setting-missing"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","echo fatal: BUCKET is not set; exit 1"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: setting-missing
    resourceVersion: "553"
    uid: 665b45b6-e6a6-4d0d-a0a4-0ad2d17c2b32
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
          - 'echo fatal: BUCKET is not set; exit 1'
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
    - lastTransitionTime: "2026-12-29T01:39:12Z"
      lastUpdateTime: "2026-12-29T01:39:39Z"
      message: ReplicaSet "app-67d9846c5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:40:25Z"
      lastUpdateTime: "2026-12-29T01:40:25Z"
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
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 67d9846c5
    name: app-67d9846c5
    namespace: setting-missing
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 665b45b6-e6a6-4d0d-a0a4-0ad2d17c2b32
    resourceVersion: "552"
    uid: ed749cdb-da3c-4a75-a6b8-836b13214fa6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 67d9846c5
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 67d9846c5
      spec:
        containers:
        - command:
          - sh
          - -c
          - 'echo fatal: BUCKET is not set; exit 1'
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
  eventTime: "2026-12-29T01:39:12.355137Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-67d9846c5-6gdzp
    namespace: setting-missing
    resourceVersion: "286"
    uid: 09153c0f-e24c-4c19-b442-6acfb9b53e14
  kind: Event
  lastTimestamp: null
  message: Successfully assigned setting-missing/app-67d9846c5-6gdzp to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-67d9846c5-6gdzp.18f595d14bb39618
    namespace: setting-missing
    resourceVersion: "293"
    uid: 66e39fd9-b229-4ffb-8aaa-60c06bd0d4e1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-67d9846c5-6gdzp
    namespace: setting-missing
    resourceVersion: "288"
    uid: 09153c0f-e24c-4c19-b442-6acfb9b53e14
  kind: Event
  lastTimestamp: "2026-12-29T01:40:11Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:39:29Z"
    name: app-67d9846c5-6gdzp.18f595d5084a3b5d
    namespace: setting-missing
    resourceVersion: "515"
    uid: 9123e425-a1f9-484f-b717-e6db75bf8596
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
  firstTimestamp: "2026-12-29T01:39:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-67d9846c5-6gdzp
    namespace: setting-missing
    resourceVersion: "288"
    uid: 09153c0f-e24c-4c19-b442-6acfb9b53e14
  kind: Event
  lastTimestamp: "2026-12-29T01:40:11Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:39:30Z"
    name: app-67d9846c5-6gdzp.18f595d51ff8ef46
    namespace: setting-missing
    resourceVersion: "517"
    uid: 2656637b-d5ff-494f-85bc-2b28cb082f8e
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
  firstTimestamp: "2026-12-29T01:39:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-67d9846c5-6gdzp
    namespace: setting-missing
    resourceVersion: "288"
    uid: 09153c0f-e24c-4c19-b442-6acfb9b53e14
  kind: Event
  lastTimestamp: "2026-12-29T01:40:17Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:39:39Z"
    name: app-67d9846c5-6gdzp.18f595d7462e8ceb
    namespace: setting-missing
    resourceVersion: "529"
    uid: 70896e3e-3161-4de1-9342-e54cb8c81dfd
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
  firstTimestamp: "2026-12-29T01:39:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-67d9846c5-6gdzp
    namespace: setting-missing
    resourceVersion: "288"
    uid: 09153c0f-e24c-4c19-b442-6acfb9b53e14
  kind: Event
  lastTimestamp: "2026-12-29T01:40:23Z"
  message: Back-off restarting failed container app in pod app-67d9846c5-6gdzp_setting-missing(09153c0f-e24c-4c19-b442-6acfb9b53e14)
  metadata:
    creationTimestamp: "2026-12-29T01:39:57Z"
    name: app-67d9846c5-6gdzp.18f595db95d62153
    namespace: setting-missing
    resourceVersion: "550"
    uid: 3b583f19-932f-47d3-a2a7-d588b1f84f92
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
  firstTimestamp: "2026-12-29T01:39:12Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-67d9846c5
    namespace: setting-missing
    resourceVersion: "278"
    uid: ed749cdb-da3c-4a75-a6b8-836b13214fa6
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: 'Created pod: app-67d9846c5-6gdzp'
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-67d9846c5.18f595d14affd4a1
    namespace: setting-missing
    resourceVersion: "289"
    uid: 0ad8701d-5d6f-45b3-b33b-97a34e1bee85
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:12Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: setting-missing
    resourceVersion: "275"
    uid: 665b45b6-e6a6-4d0d-a0a4-0ad2d17c2b32
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: Scaled up replica set app-67d9846c5 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app.18f595d149a17a71
    namespace: setting-missing
    resourceVersion: "287"
    uid: cb28fbe0-2c69-4c90-b5bc-8082c48555d7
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
