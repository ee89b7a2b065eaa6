# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:40:36Z
# pod: app-86777cbbd-vzd9p
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    generateName: app-86777cbbd-
    generation: 1
    labels:
      app: app
      pod-template-hash: 86777cbbd
    name: app-86777cbbd-vzd9p
    namespace: lock-file
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-86777cbbd
      uid: 3de31216-cece-4dab-abec-c26bf8b05cf2
    resourceVersion: "603"
    uid: 2f628fc7-c83f-48b3-b001-441fda76524e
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
        name: kube-api-access-trz8l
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
    - name: kube-api-access-trz8l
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
      lastTransitionTime: "2026-12-29T01:39:44Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:33Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:33Z"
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
    - containerID: containerd://c24b5e00c9ebcabfc2afba1675cc779dd8cff1d32ab0945c0396a4178d58b1ee
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://fcc3fc0a9fe4a8527e11508e2bea89bc2a5afa7b6bb8a5d1cdcc37ca714a6d15
          exitCode: 1
          finishedAt: "2026-12-29T01:40:02Z"
          reason: Error
          startedAt: "2026-12-29T01:40:01Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://c24b5e00c9ebcabfc2afba1675cc779dd8cff1d32ab0945c0396a4178d58b1ee
          exitCode: 1
          finishedAt: "2026-12-29T01:40:27Z"
          reason: Error
          startedAt: "2026-12-29T01:40:27Z"
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-trz8l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.131
    podIPs:
    - ip: 192.0.2.131
    qosClass: BestEffort
    startTime: "2026-12-29T01:39:11Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"lock-file"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","if mkdir /node/$NS 2\u003e/dev/null; then touch /s/lock; exit 1; fi; [ -e /s/lock ] \u0026\u0026 { echo fatal: /s/lock already exists; exit 1; }; trap exit TERM; sleep 99999 \u0026 wait"],"env":[{"name":"NS","valueFrom":{"fieldRef":{"fieldPath":"metadata.namespace"}}}],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/s","name":"s"},{"mountPath":"/node","name":"node"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{"medium":""},"name":"s"},{"hostPath":{"path":"/tmp"},"name":"node"}]}}}}
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: lock-file
    resourceVersion: "605"
    uid: a1b3ec3b-64ea-4636-8dc3-f5b91bce5439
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
    - lastTransitionTime: "2026-12-29T01:39:12Z"
      lastUpdateTime: "2026-12-29T01:39:45Z"
      message: ReplicaSet "app-86777cbbd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:40:35Z"
      lastUpdateTime: "2026-12-29T01:40:35Z"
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
      pod-template-hash: 86777cbbd
    name: app-86777cbbd
    namespace: lock-file
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: a1b3ec3b-64ea-4636-8dc3-f5b91bce5439
    resourceVersion: "604"
    uid: 3de31216-cece-4dab-abec-c26bf8b05cf2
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
  eventTime: "2026-12-29T01:39:12.100516Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-86777cbbd-vzd9p
    namespace: lock-file
    resourceVersion: "254"
    uid: 2f628fc7-c83f-48b3-b001-441fda76524e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned lock-file/app-86777cbbd-vzd9p to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-86777cbbd-vzd9p.18f595d13c86616a
    namespace: lock-file
    resourceVersion: "259"
    uid: 8f12ced0-6d92-450e-a2c1-788cb6ade2eb
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-86777cbbd-vzd9p
    namespace: lock-file
    resourceVersion: "257"
    uid: 2f628fc7-c83f-48b3-b001-441fda76524e
  kind: Event
  lastTimestamp: "2026-12-29T01:40:17Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:39:32Z"
    name: app-86777cbbd-vzd9p.18f595d5ae38acc9
    namespace: lock-file
    resourceVersion: "527"
    uid: 7cdefcf4-4d84-4ec3-859f-0bbb01f32620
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
    name: app-86777cbbd-vzd9p
    namespace: lock-file
    resourceVersion: "257"
    uid: 2f628fc7-c83f-48b3-b001-441fda76524e
  kind: Event
  lastTimestamp: "2026-12-29T01:40:18Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:39:32Z"
    name: app-86777cbbd-vzd9p.18f595d5c4fc5060
    namespace: lock-file
    resourceVersion: "535"
    uid: e7f8e5bd-1441-47be-a0cf-725394a4648b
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
  firstTimestamp: "2026-12-29T01:39:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-86777cbbd-vzd9p
    namespace: lock-file
    resourceVersion: "257"
    uid: 2f628fc7-c83f-48b3-b001-441fda76524e
  kind: Event
  lastTimestamp: "2026-12-29T01:40:27Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:39:44Z"
    name: app-86777cbbd-vzd9p.18f595d88716437b
    namespace: lock-file
    resourceVersion: "565"
    uid: ab2085a3-f339-4e48-afd6-3659ad7b360f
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
  firstTimestamp: "2026-12-29T01:40:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-86777cbbd-vzd9p
    namespace: lock-file
    resourceVersion: "257"
    uid: 2f628fc7-c83f-48b3-b001-441fda76524e
  kind: Event
  lastTimestamp: "2026-12-29T01:40:33Z"
  message: Back-off restarting failed container app in pod app-86777cbbd-vzd9p_lock-file(2f628fc7-c83f-48b3-b001-441fda76524e)
  metadata:
    creationTimestamp: "2026-12-29T01:40:05Z"
    name: app-86777cbbd-vzd9p.18f595dd528fda92
    namespace: lock-file
    resourceVersion: "602"
    uid: 777939fe-2a59-45cf-b45c-299ba89bcea9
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
    name: app-86777cbbd
    namespace: lock-file
    resourceVersion: "252"
    uid: 3de31216-cece-4dab-abec-c26bf8b05cf2
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: 'Created pod: app-86777cbbd-vzd9p'
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-86777cbbd.18f595d13be3fd80
    namespace: lock-file
    resourceVersion: "258"
    uid: 0139b423-c052-4dd2-8450-8d6087a357b2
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
    namespace: lock-file
    resourceVersion: "251"
    uid: a1b3ec3b-64ea-4636-8dc3-f5b91bce5439
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: Scaled up replica set app-86777cbbd from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app.18f595d13b51d9ad
    namespace: lock-file
    resourceVersion: "253"
    uid: 4cf3f6d5-f937-4c6c-92ec-a0ae24bdd106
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
