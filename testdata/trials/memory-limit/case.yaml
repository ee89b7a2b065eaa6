# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:51:20Z
# pod: app-6f64556ff9-s2bbx
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:50:17Z"
    generateName: app-6f64556ff9-
    generation: 1
    labels:
      app: app
      pod-template-hash: 6f64556ff9
    name: app-6f64556ff9-s2bbx
    namespace: memory-limit
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-6f64556ff9
      uid: b0a3bfc2-6bb1-411d-926f-1debad3b2918
    resourceVersion: "901"
    uid: d6e83534-0c4b-4a1e-837c-250214462430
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
        name: kube-api-access-s7tpt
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
    - name: kube-api-access-s7tpt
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
      lastTransitionTime: "2026-12-27T13:51:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:50:16Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:51:16Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:51:16Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:50:17Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://cdd7f971d4c936032d2267dd696fc3349cc65b0c716982b645c98afcd97c068d
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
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
          containerID: containerd://cdd7f971d4c936032d2267dd696fc3349cc65b0c716982b645c98afcd97c068d
          exitCode: 137
          finishedAt: "2026-12-27T13:51:14Z"
          reason: OOMKilled
          startedAt: "2026-12-27T13:51:13Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-s7tpt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.148
    podIPs:
    - ip: 192.0.2.148
    qosClass: Burstable
    startTime: "2026-12-27T13:50:16Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"memory-limit"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","exec dd if=/dev/zero of=/dev/null bs=60M count=1"],"image":"lab.test/busybox:1","name":"app","resources":{"limits":{"memory":"32Mi"}}}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:50:17Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: memory-limit
    resourceVersion: "903"
    uid: 83181818-cfdd-4d96-b229-fee019d0213f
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
    - lastTransitionTime: "2026-12-27T13:50:17Z"
      lastUpdateTime: "2026-12-27T13:51:15Z"
      message: ReplicaSet "app-6f64556ff9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:51:17Z"
      lastUpdateTime: "2026-12-27T13:51:17Z"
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
    creationTimestamp: "2026-12-27T13:50:17Z"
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
      uid: 83181818-cfdd-4d96-b229-fee019d0213f
    resourceVersion: "902"
    uid: b0a3bfc2-6bb1-411d-926f-1debad3b2918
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
  eventTime: "2026-12-27T13:50:17.078696Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-6f64556ff9-s2bbx
    namespace: memory-limit
    resourceVersion: "782"
    uid: d6e83534-0c4b-4a1e-837c-250214462430
  kind: Event
  lastTimestamp: null
  message: Successfully assigned memory-limit/app-6f64556ff9-s2bbx to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:50:17Z"
    name: app-6f64556ff9-s2bbx.18f5208d3659a2ce
    namespace: memory-limit
    resourceVersion: "787"
    uid: 4201c6b6-5326-421d-89d5-cd6ff1916e93
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:51:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6f64556ff9-s2bbx
    namespace: memory-limit
    resourceVersion: "786"
    uid: d6e83534-0c4b-4a1e-837c-250214462430
  kind: Event
  lastTimestamp: "2026-12-27T13:51:16Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:51:04Z"
    name: app-6f64556ff9-s2bbx.18f52098066a2a76
    namespace: memory-limit
    resourceVersion: "904"
    uid: 50ae8cca-26e1-47d0-8ddd-c2e57755a857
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
  firstTimestamp: "2026-12-27T13:51:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6f64556ff9-s2bbx
    namespace: memory-limit
    resourceVersion: "786"
    uid: d6e83534-0c4b-4a1e-837c-250214462430
  kind: Event
  lastTimestamp: "2026-12-27T13:51:16Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:51:05Z"
    name: app-6f64556ff9-s2bbx.18f520982bd84080
    namespace: memory-limit
    resourceVersion: "905"
    uid: 7c6aaae9-be64-457b-9f54-b6d2e482b19e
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
  firstTimestamp: "2026-12-27T13:51:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6f64556ff9-s2bbx
    namespace: memory-limit
    resourceVersion: "786"
    uid: d6e83534-0c4b-4a1e-837c-250214462430
  kind: Event
  lastTimestamp: "2026-12-27T13:51:13Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:51:14Z"
    name: app-6f64556ff9-s2bbx.18f5209a5b538a81
    namespace: memory-limit
    resourceVersion: "892"
    uid: 871e2650-008c-44a3-b012-d0928d181e38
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
  firstTimestamp: "2026-12-27T13:50:17Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-6f64556ff9
    namespace: memory-limit
    resourceVersion: "780"
    uid: b0a3bfc2-6bb1-411d-926f-1debad3b2918
  kind: Event
  lastTimestamp: "2026-12-27T13:50:17Z"
  message: 'Created pod: app-6f64556ff9-s2bbx'
  metadata:
    creationTimestamp: "2026-12-27T13:50:17Z"
    name: app-6f64556ff9.18f5208d356f219b
    namespace: memory-limit
    resourceVersion: "784"
    uid: 91489a39-f38b-40df-b9c3-f6f2333a73d4
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:17Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: memory-limit
    resourceVersion: "779"
    uid: 83181818-cfdd-4d96-b229-fee019d0213f
  kind: Event
  lastTimestamp: "2026-12-27T13:50:17Z"
  message: Scaled up replica set app-6f64556ff9 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:50:17Z"
    name: app.18f5208d34382c9d
    namespace: memory-limit
    resourceVersion: "781"
    uid: 8bd2639b-d73a-4484-8421-61a3fe5812ae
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
    resourceVersion: "618"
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
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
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
