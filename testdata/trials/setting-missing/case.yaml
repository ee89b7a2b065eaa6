# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:47:28Z
# pod: app-67d9846c5-zlq2r
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:46:05Z"
    generateName: app-67d9846c5-
    generation: 1
    labels:
      app: app
      pod-template-hash: 67d9846c5
    name: app-67d9846c5-zlq2r
    namespace: setting-missing
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-67d9846c5
      uid: c8964cb6-65c4-4e98-96b3-e550344f74a3
    resourceVersion: "425"
    uid: 422030d1-44a3-4401-875b-69444014cbbb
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
        name: kube-api-access-q5n46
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
    - name: kube-api-access-q5n46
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
      lastTransitionTime: "2026-12-27T13:47:08Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:25Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:25Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:05Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3a4f1f0890f1610188b565dce2cffcaa90dd5103f6a66c35e8468a6dedf86a7d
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
          containerID: containerd://3a4f1f0890f1610188b565dce2cffcaa90dd5103f6a66c35e8468a6dedf86a7d
          exitCode: 1
          finishedAt: "2026-12-27T13:47:09Z"
          reason: Error
          startedAt: "2026-12-27T13:47:06Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q5n46
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.134
    podIPs:
    - ip: 192.0.2.134
    qosClass: BestEffort
    startTime: "2026-12-27T13:46:05Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"setting-missing"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","echo fatal: BUCKET is not set; exit 1"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:46:05Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: setting-missing
    resourceVersion: "427"
    uid: 6e485227-d31a-483b-b7f1-456531157b07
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
    - lastTransitionTime: "2026-12-27T13:46:05Z"
      lastUpdateTime: "2026-12-27T13:47:10Z"
      message: ReplicaSet "app-67d9846c5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:47:26Z"
      lastUpdateTime: "2026-12-27T13:47:26Z"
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
    creationTimestamp: "2026-12-27T13:46:05Z"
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
      uid: 6e485227-d31a-483b-b7f1-456531157b07
    resourceVersion: "426"
    uid: c8964cb6-65c4-4e98-96b3-e550344f74a3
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
  eventTime: "2026-12-27T13:46:05.844356Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-67d9846c5-zlq2r
    namespace: setting-missing
    resourceVersion: "258"
    uid: 422030d1-44a3-4401-875b-69444014cbbb
  kind: Event
  lastTimestamp: null
  message: Successfully assigned setting-missing/app-67d9846c5-zlq2r to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:46:05Z"
    name: app-67d9846c5-zlq2r.18f52052b7a2371b
    namespace: setting-missing
    resourceVersion: "263"
    uid: 320b38a9-cb53-4522-b609-bc6fa2d457d6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-67d9846c5-zlq2r
    namespace: setting-missing
    resourceVersion: "260"
    uid: 422030d1-44a3-4401-875b-69444014cbbb
  kind: Event
  lastTimestamp: "2026-12-27T13:47:25Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:46:50Z"
    name: app-67d9846c5-zlq2r.18f5205cc955c851
    namespace: setting-missing
    resourceVersion: "428"
    uid: 5dde4fec-c581-451e-9f6a-ac1084791ef5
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
  firstTimestamp: "2026-12-27T13:46:53Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-67d9846c5-zlq2r
    namespace: setting-missing
    resourceVersion: "260"
    uid: 422030d1-44a3-4401-875b-69444014cbbb
  kind: Event
  lastTimestamp: "2026-12-27T13:46:53Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:46:55Z"
    name: app-67d9846c5-zlq2r.18f5205dd3350cf6
    namespace: setting-missing
    resourceVersion: "356"
    uid: 4aee6ddb-4576-4fc7-9380-181e5dbeaeb0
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
  firstTimestamp: "2026-12-27T13:47:06Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-67d9846c5-zlq2r
    namespace: setting-missing
    resourceVersion: "260"
    uid: 422030d1-44a3-4401-875b-69444014cbbb
  kind: Event
  lastTimestamp: "2026-12-27T13:47:06Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:47:07Z"
    name: app-67d9846c5-zlq2r.18f52060e231e23c
    namespace: setting-missing
    resourceVersion: "364"
    uid: 7e0779e8-b1b2-4aae-8ba2-e693fa04861e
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
  firstTimestamp: "2026-12-27T13:46:05Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-67d9846c5
    namespace: setting-missing
    resourceVersion: "255"
    uid: c8964cb6-65c4-4e98-96b3-e550344f74a3
  kind: Event
  lastTimestamp: "2026-12-27T13:46:05Z"
  message: 'Created pod: app-67d9846c5-zlq2r'
  metadata:
    creationTimestamp: "2026-12-27T13:46:05Z"
    name: app-67d9846c5.18f52052b71be0ee
    namespace: setting-missing
    resourceVersion: "262"
    uid: 28bddea4-60d4-4d52-8a25-e2adc4667fe1
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:05Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: setting-missing
    resourceVersion: "254"
    uid: 6e485227-d31a-483b-b7f1-456531157b07
  kind: Event
  lastTimestamp: "2026-12-27T13:46:05Z"
  message: Scaled up replica set app-67d9846c5 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:46:05Z"
    name: app.18f52052b42d78e6
    namespace: setting-missing
    resourceVersion: "256"
    uid: 268299bb-df66-4ae3-b5f9-fe8390498d4b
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
items: []
kind: List
metadata:
  resourceVersion: ""
