# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:44:47Z
# pod: app-5976795bc-bvsjb
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:43:38Z"
    generateName: app-5976795bc-
    generation: 1
    labels:
      app: app
      pod-template-hash: 5976795bc
    name: app-5976795bc-bvsjb
    namespace: read-only-root
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-5976795bc
      uid: fcbdef0e-d4a7-4145-bcd5-eb638fc7b866
    resourceVersion: "1605"
    uid: a34d5a05-2cea-4815-8d16-48ecd367787b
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
        name: kube-api-access-c9n5t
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
    - name: kube-api-access-c9n5t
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
      lastTransitionTime: "2026-12-29T01:44:10Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:46Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:46Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ecaeb28736bb08b5da7286817cdb2c50902b4d4421c1b5e033b980f76cb2eddc
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://158659027591296277bcb3f0cd1ff0ca68214201b1fb8e8139fc30dbb199b97b
          exitCode: 1
          finishedAt: "2026-12-29T01:44:13Z"
          reason: Error
          startedAt: "2026-12-29T01:44:12Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://ecaeb28736bb08b5da7286817cdb2c50902b4d4421c1b5e033b980f76cb2eddc
          exitCode: 1
          finishedAt: "2026-12-29T01:44:44Z"
          reason: Error
          startedAt: "2026-12-29T01:44:43Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-c9n5t
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.161
    podIPs:
    - ip: 192.0.2.161
    qosClass: BestEffort
    startTime: "2026-12-29T01:43:37Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"read-only-root"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","mkdir /cache || exit; trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app","securityContext":{"readOnlyRootFilesystem":true}}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:43:38Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: read-only-root
    resourceVersion: "1607"
    uid: 0441ac5a-2b67-49b7-b6c6-2be5719b469e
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
    - lastTransitionTime: "2026-12-29T01:43:38Z"
      lastUpdateTime: "2026-12-29T01:44:11Z"
      message: ReplicaSet "app-5976795bc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:44:47Z"
      lastUpdateTime: "2026-12-29T01:44:47Z"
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
    creationTimestamp: "2026-12-29T01:43:38Z"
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
      uid: 0441ac5a-2b67-49b7-b6c6-2be5719b469e
    resourceVersion: "1606"
    uid: fcbdef0e-d4a7-4145-bcd5-eb638fc7b866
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
  eventTime: "2026-12-29T01:43:38.552934Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-5976795bc-bvsjb
    namespace: read-only-root
    resourceVersion: "1317"
    uid: a34d5a05-2cea-4815-8d16-48ecd367787b
  kind: Event
  lastTimestamp: null
  message: Successfully assigned read-only-root/app-5976795bc-bvsjb to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:43:38Z"
    name: app-5976795bc-bvsjb.18f5960f46539e33
    namespace: read-only-root
    resourceVersion: "1322"
    uid: ec19fc4b-e774-4ce7-9a7a-29e59e0a1efc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:44:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5976795bc-bvsjb
    namespace: read-only-root
    resourceVersion: "1320"
    uid: a34d5a05-2cea-4815-8d16-48ecd367787b
  kind: Event
  lastTimestamp: "2026-12-29T01:44:31Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:44:08Z"
    name: app-5976795bc-bvsjb.18f59615ef62caff
    namespace: read-only-root
    resourceVersion: "1551"
    uid: f68d3d80-4144-4ad2-aae7-0831cf4ea049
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
  firstTimestamp: "2026-12-29T01:44:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5976795bc-bvsjb
    namespace: read-only-root
    resourceVersion: "1320"
    uid: a34d5a05-2cea-4815-8d16-48ecd367787b
  kind: Event
  lastTimestamp: "2026-12-29T01:44:32Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:44:08Z"
    name: app-5976795bc-bvsjb.18f59615f7a16c79
    namespace: read-only-root
    resourceVersion: "1555"
    uid: be42180c-6048-4caa-8304-86e33602f5f6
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
  firstTimestamp: "2026-12-29T01:44:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5976795bc-bvsjb
    namespace: read-only-root
    resourceVersion: "1320"
    uid: a34d5a05-2cea-4815-8d16-48ecd367787b
  kind: Event
  lastTimestamp: "2026-12-29T01:44:43Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:44:10Z"
    name: app-5976795bc-bvsjb.18f596168830f6b0
    namespace: read-only-root
    resourceVersion: "1594"
    uid: 68a92026-36b8-469f-bb4d-62dfcac3bce9
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:44:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5976795bc-bvsjb
    namespace: read-only-root
    resourceVersion: "1320"
    uid: a34d5a05-2cea-4815-8d16-48ecd367787b
  kind: Event
  lastTimestamp: "2026-12-29T01:44:46Z"
  message: Back-off restarting failed container app in pod app-5976795bc-bvsjb_read-only-root(a34d5a05-2cea-4815-8d16-48ecd367787b)
  metadata:
    creationTimestamp: "2026-12-29T01:44:16Z"
    name: app-5976795bc-bvsjb.18f59617eb6acef6
    namespace: read-only-root
    resourceVersion: "1604"
    uid: 64bda833-c9e7-4b0e-9628-b99f65a27b2a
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
  firstTimestamp: "2026-12-29T01:43:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-5976795bc
    namespace: read-only-root
    resourceVersion: "1313"
    uid: fcbdef0e-d4a7-4145-bcd5-eb638fc7b866
  kind: Event
  lastTimestamp: "2026-12-29T01:43:38Z"
  message: 'Created pod: app-5976795bc-bvsjb'
  metadata:
    creationTimestamp: "2026-12-29T01:43:38Z"
    name: app-5976795bc.18f5960f45d39b90
    namespace: read-only-root
    resourceVersion: "1319"
    uid: 808f81d2-bdd1-4377-9a4f-321d5ee7d523
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: read-only-root
    resourceVersion: "1312"
    uid: 0441ac5a-2b67-49b7-b6c6-2be5719b469e
  kind: Event
  lastTimestamp: "2026-12-29T01:43:38Z"
  message: Scaled up replica set app-5976795bc from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:43:38Z"
    name: app.18f5960f44a8212b
    namespace: read-only-root
    resourceVersion: "1315"
    uid: 4f10f4b3-606e-4186-9f31-7d700204accf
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
