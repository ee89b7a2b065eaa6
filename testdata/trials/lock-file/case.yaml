# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:47:25Z
# pod: app-86777cbbd-xc65q
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:46:06Z"
    generateName: app-86777cbbd-
    generation: 1
    labels:
      app: app
      pod-template-hash: 86777cbbd
    name: app-86777cbbd-xc65q
    namespace: lock-file
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-86777cbbd
      uid: 94aeea5c-e4ca-409b-9639-efa3d8e33b41
    resourceVersion: "401"
    uid: 230c0e93-4d7c-4e11-a91f-5f4768173dbf
  spec:
    containers:
    - command:
      - sh
      - -c
      - 'if mkdir /node/$NS 2>/dev/null; then touch /s/lock; exit 1; fi; [ -e /s/lock
        ] && { echo fatal: /s/lock already exists; exit 1; }; trap exit TERM; sleep
        99999 & wait'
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
        name: kube-api-access-kfr9k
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
    - name: kube-api-access-kfr9k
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
      lastTransitionTime: "2026-12-27T13:47:07Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:20Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:20Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:06Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9c65dd22009847b81ffc9a0090d6ea40c0d7eef3f2b8350072619826ad3cf4f3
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
          containerID: containerd://9c65dd22009847b81ffc9a0090d6ea40c0d7eef3f2b8350072619826ad3cf4f3
          exitCode: 1
          finishedAt: "2026-12-27T13:47:10Z"
          reason: Error
          startedAt: "2026-12-27T13:47:07Z"
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kfr9k
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.130
    podIPs:
    - ip: 192.0.2.130
    qosClass: BestEffort
    startTime: "2026-12-27T13:46:05Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"lock-file"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","if mkdir /node/$NS 2\u003e/dev/null; then touch /s/lock; exit 1; fi; [ -e /s/lock ] \u0026\u0026 { echo fatal: /s/lock already exists; exit 1; }; trap exit TERM; sleep 99999 \u0026 wait"],"env":[{"name":"NS","valueFrom":{"fieldRef":{"fieldPath":"metadata.namespace"}}}],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/s","name":"s"},{"mountPath":"/node","name":"node"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{"medium":""},"name":"s"},{"hostPath":{"path":"/tmp"},"name":"node"}]}}}}
    creationTimestamp: "2026-12-27T13:46:05Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: lock-file
    resourceVersion: "403"
    uid: 8a76fd4b-5cd9-4deb-951d-021a3bdca3ab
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
          - 'if mkdir /node/$NS 2>/dev/null; then touch /s/lock; exit 1; fi; [ -e
            /s/lock ] && { echo fatal: /s/lock already exists; exit 1; }; trap exit
            TERM; sleep 99999 & wait'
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
    - lastTransitionTime: "2026-12-27T13:46:05Z"
      lastUpdateTime: "2026-12-27T13:47:08Z"
      message: ReplicaSet "app-86777cbbd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:47:21Z"
      lastUpdateTime: "2026-12-27T13:47:21Z"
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
      pod-template-hash: 86777cbbd
    name: app-86777cbbd
    namespace: lock-file
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 8a76fd4b-5cd9-4deb-951d-021a3bdca3ab
    resourceVersion: "402"
    uid: 94aeea5c-e4ca-409b-9639-efa3d8e33b41
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 86777cbbd
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 86777cbbd
      spec:
        containers:
        - command:
          - sh
          - -c
          - 'if mkdir /node/$NS 2>/dev/null; then touch /s/lock; exit 1; fi; [ -e
            /s/lock ] && { echo fatal: /s/lock already exists; exit 1; }; trap exit
            TERM; sleep 99999 & wait'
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
  eventTime: "2026-12-27T13:46:06.077790Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-86777cbbd-xc65q
    namespace: lock-file
    resourceVersion: "270"
    uid: 230c0e93-4d7c-4e11-a91f-5f4768173dbf
  kind: Event
  lastTimestamp: null
  message: Successfully assigned lock-file/app-86777cbbd-xc65q to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:46:06Z"
    name: app-86777cbbd-xc65q.18f52052c587ca9f
    namespace: lock-file
    resourceVersion: "276"
    uid: aac5e67c-dea2-4226-a7c1-574e166d7d25
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-86777cbbd-xc65q
    namespace: lock-file
    resourceVersion: "272"
    uid: 230c0e93-4d7c-4e11-a91f-5f4768173dbf
  kind: Event
  lastTimestamp: "2026-12-27T13:47:20Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:46:46Z"
    name: app-86777cbbd-xc65q.18f5205be4e28a79
    namespace: lock-file
    resourceVersion: "414"
    uid: cfd421ae-1252-4708-a5f4-0baf7c783056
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
  firstTimestamp: "2026-12-27T13:46:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-86777cbbd-xc65q
    namespace: lock-file
    resourceVersion: "272"
    uid: 230c0e93-4d7c-4e11-a91f-5f4768173dbf
  kind: Event
  lastTimestamp: "2026-12-27T13:47:21Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:46:50Z"
    name: app-86777cbbd-xc65q.18f5205cd48b54b8
    namespace: lock-file
    resourceVersion: "420"
    uid: 5f54f7d8-a4b2-4748-8de7-77c57fa6d57f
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
  firstTimestamp: "2026-12-27T13:47:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-86777cbbd-xc65q
    namespace: lock-file
    resourceVersion: "272"
    uid: 230c0e93-4d7c-4e11-a91f-5f4768173dbf
  kind: Event
  lastTimestamp: "2026-12-27T13:47:07Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:47:08Z"
    name: app-86777cbbd-xc65q.18f520610be6086d
    namespace: lock-file
    resourceVersion: "366"
    uid: 9f76aa64-a236-46a3-be0b-ec7deb55992c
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
  firstTimestamp: "2026-12-27T13:46:06Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-86777cbbd
    namespace: lock-file
    resourceVersion: "267"
    uid: 94aeea5c-e4ca-409b-9639-efa3d8e33b41
  kind: Event
  lastTimestamp: "2026-12-27T13:46:06Z"
  message: 'Created pod: app-86777cbbd-xc65q'
  metadata:
    creationTimestamp: "2026-12-27T13:46:06Z"
    name: app-86777cbbd.18f52052c4407365
    namespace: lock-file
    resourceVersion: "274"
    uid: c4652daf-25ca-490e-b9bf-c43adaa0622d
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
    namespace: lock-file
    resourceVersion: "266"
    uid: 8a76fd4b-5cd9-4deb-951d-021a3bdca3ab
  kind: Event
  lastTimestamp: "2026-12-27T13:46:05Z"
  message: Scaled up replica set app-86777cbbd from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:46:05Z"
    name: app.18f52052bdfbd6f1
    namespace: lock-file
    resourceVersion: "269"
    uid: 438b8317-a33c-44e7-a869-02bc2afa8ea6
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
