# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:40:33Z
# pod: app-0
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    generateName: app-
    generation: 1
    labels:
      app: app
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: app-79f755449c
      statefulset.kubernetes.io/pod-name: app-0
    name: app-0
    namespace: statefulset-corrected
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: app
      uid: 161498ed-395b-4190-bbb2-daaec1cd4c69
    resourceVersion: "548"
    uid: db439527-78da-40df-a5f4-898ead7692cb
  spec:
    containers:
    - command:
      - sh
      - -c
      - exit 1
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vmc4l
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
    - name: kube-api-access-vmc4l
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
      lastTransitionTime: "2026-12-29T01:39:39Z"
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
    - containerID: containerd://96529529daff9d44701f420ee384f3606d4ea5ebf2a36730daa12b9d7b5df4ab
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://41bfa4c2f0e08bf254b0718307a5c45e98df0b8da10314801d3698a7cc1908b8
          exitCode: 1
          finishedAt: "2026-12-29T01:39:53Z"
          reason: Error
          startedAt: "2026-12-29T01:39:52Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://96529529daff9d44701f420ee384f3606d4ea5ebf2a36730daa12b9d7b5df4ab
          exitCode: 1
          finishedAt: "2026-12-29T01:40:19Z"
          reason: Error
          startedAt: "2026-12-29T01:40:17Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vmc4l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.136
    podIPs:
    - ip: 192.0.2.136
    qosClass: BestEffort
    startTime: "2026-12-29T01:39:11Z"
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"statefulset-corrected"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: statefulset-corrected
    resourceVersion: "563"
    uid: 161498ed-395b-4190-bbb2-daaec1cd4c69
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
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 0
    collisionCount: 0
    currentReplicas: 1
    currentRevision: app-79f755449c
    observedGeneration: 2
    replicas: 1
    updateRevision: app-848f9d4dfd
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:39:12.184506Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-0
    namespace: statefulset-corrected
    resourceVersion: "265"
    uid: db439527-78da-40df-a5f4-898ead7692cb
  kind: Event
  lastTimestamp: null
  message: Successfully assigned statefulset-corrected/app-0 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-0.18f595d14187e67d
    namespace: statefulset-corrected
    resourceVersion: "270"
    uid: 9695cb54-e756-413e-8fbf-bf33bc322e2c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: statefulset-corrected
    resourceVersion: "268"
    uid: db439527-78da-40df-a5f4-898ead7692cb
  kind: Event
  lastTimestamp: "2026-12-29T01:40:10Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:39:31Z"
    name: app-0.18f595d58f543762
    namespace: statefulset-corrected
    resourceVersion: "512"
    uid: 0118ff7a-9720-4678-872f-22f079c6c091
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
  firstTimestamp: "2026-12-29T01:39:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: statefulset-corrected
    resourceVersion: "268"
    uid: db439527-78da-40df-a5f4-898ead7692cb
  kind: Event
  lastTimestamp: "2026-12-29T01:40:10Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:39:32Z"
    name: app-0.18f595d5a5697f58
    namespace: statefulset-corrected
    resourceVersion: "513"
    uid: 63a53186-0fd8-4786-b18d-af9dbcdb87d9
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
  firstTimestamp: "2026-12-29T01:39:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: statefulset-corrected
    resourceVersion: "268"
    uid: db439527-78da-40df-a5f4-898ead7692cb
  kind: Event
  lastTimestamp: "2026-12-29T01:40:18Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:39:40Z"
    name: app-0.18f595d797cd95a9
    namespace: statefulset-corrected
    resourceVersion: "534"
    uid: 864c3d20-9bd5-443f-8d46-d24bd4340398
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
    name: app-0
    namespace: statefulset-corrected
    resourceVersion: "268"
    uid: db439527-78da-40df-a5f4-898ead7692cb
  kind: Event
  lastTimestamp: "2026-12-29T01:40:23Z"
  message: Back-off restarting failed container app in pod app-0_statefulset-corrected(db439527-78da-40df-a5f4-898ead7692cb)
  metadata:
    creationTimestamp: "2026-12-29T01:39:57Z"
    name: app-0.18f595db9fdfb7ae
    namespace: statefulset-corrected
    resourceVersion: "547"
    uid: cd02e3b0-9f39-4ba7-a3e8-067cc6291b68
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
    kind: StatefulSet
    name: app
    namespace: statefulset-corrected
    resourceVersion: "263"
    uid: 161498ed-395b-4190-bbb2-daaec1cd4c69
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: create Pod app-0 in StatefulSet app successful
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app.18f595d141232db4
    namespace: statefulset-corrected
    resourceVersion: "267"
    uid: a0e3f98b-e1d3-4117-ba83-bdbdde13e180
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
