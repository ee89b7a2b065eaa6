# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:41:55Z
# pod: app-7b45c48b78-9mhxp
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:41:19Z"
    generateName: app-7b45c48b78-
    generation: 1
    labels:
      app: app
      pod-template-hash: 7b45c48b78
    name: app-7b45c48b78-9mhxp
    namespace: missing-secret
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-7b45c48b78
      uid: 4ec407ce-07f5-4b90-8e7a-6631373d8e40
    resourceVersion: "902"
    uid: c6fecb22-5784-4b61-aa77-f013b4ef4a0d
  spec:
    containers:
    - command:
      - sh
      - -c
      - trap exit TERM; sleep 99999 & wait
      envFrom:
      - secretRef:
          name: absent
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ngwnk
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
    - name: kube-api-access-ngwnk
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
      lastTransitionTime: "2026-12-29T01:41:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:20Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:20Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:19Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: lab.test/busybox:1
      imageID: ""
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: secret "absent" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ngwnk
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Pending
    podIP: 192.0.2.145
    podIPs:
    - ip: 192.0.2.145
    qosClass: BestEffort
    startTime: "2026-12-29T01:41:20Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"missing-secret"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"envFrom":[{"secretRef":{"name":"absent"}}],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:41:19Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: missing-secret
    resourceVersion: "783"
    uid: b453348b-adff-49df-ae0a-a321c90e4e74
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
          - trap exit TERM; sleep 99999 & wait
          envFrom:
          - secretRef:
              name: absent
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
    - lastTransitionTime: "2026-12-29T01:41:19Z"
      lastUpdateTime: "2026-12-29T01:41:19Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T01:41:19Z"
      lastUpdateTime: "2026-12-29T01:41:19Z"
      message: ReplicaSet "app-7b45c48b78" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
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
    creationTimestamp: "2026-12-29T01:41:19Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 7b45c48b78
    name: app-7b45c48b78
    namespace: missing-secret
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: b453348b-adff-49df-ae0a-a321c90e4e74
    resourceVersion: "782"
    uid: 4ec407ce-07f5-4b90-8e7a-6631373d8e40
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 7b45c48b78
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 7b45c48b78
      spec:
        containers:
        - command:
          - sh
          - -c
          - trap exit TERM; sleep 99999 & wait
          envFrom:
          - secretRef:
              name: absent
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
  eventTime: "2026-12-29T01:41:19.807561Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-7b45c48b78-9mhxp
    namespace: missing-secret
    resourceVersion: "776"
    uid: c6fecb22-5784-4b61-aa77-f013b4ef4a0d
  kind: Event
  lastTimestamp: null
  message: Successfully assigned missing-secret/app-7b45c48b78-9mhxp to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:41:19Z"
    name: app-7b45c48b78-9mhxp.18f595eef8752e36
    namespace: missing-secret
    resourceVersion: "781"
    uid: d550816a-e25b-469b-9a9c-7f58601b60ba
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-7b45c48b78-9mhxp
    namespace: missing-secret
    resourceVersion: "777"
    uid: c6fecb22-5784-4b61-aa77-f013b4ef4a0d
  kind: Event
  lastTimestamp: "2026-12-29T01:41:52Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:41:53Z"
    name: app-7b45c48b78-9mhxp.18f595f66f4f3b9a
    namespace: missing-secret
    resourceVersion: "901"
    uid: 8c02b5a5-edf4-4665-b00a-01d12eb6168f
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
  firstTimestamp: "2026-12-29T01:41:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-7b45c48b78-9mhxp
    namespace: missing-secret
    resourceVersion: "777"
    uid: c6fecb22-5784-4b61-aa77-f013b4ef4a0d
  kind: Event
  lastTimestamp: "2026-12-29T01:41:52Z"
  message: 'Error: secret "absent" not found'
  metadata:
    creationTimestamp: "2026-12-29T01:41:53Z"
    name: app-7b45c48b78-9mhxp.18f595f66f658706
    namespace: missing-secret
    resourceVersion: "903"
    uid: ac5000a9-9412-4532-b7a7-c652b1bb78e4
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-7b45c48b78
    namespace: missing-secret
    resourceVersion: "773"
    uid: 4ec407ce-07f5-4b90-8e7a-6631373d8e40
  kind: Event
  lastTimestamp: "2026-12-29T01:41:19Z"
  message: 'Created pod: app-7b45c48b78-9mhxp'
  metadata:
    creationTimestamp: "2026-12-29T01:41:19Z"
    name: app-7b45c48b78.18f595eef7da9913
    namespace: missing-secret
    resourceVersion: "780"
    uid: dcc0c3fa-e121-42d6-82c6-782cdaecf306
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: missing-secret
    resourceVersion: "772"
    uid: b453348b-adff-49df-ae0a-a321c90e4e74
  kind: Event
  lastTimestamp: "2026-12-29T01:41:19Z"
  message: Scaled up replica set app-7b45c48b78 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:41:19Z"
    name: app.18f595eef6bf05e5
    namespace: missing-secret
    resourceVersion: "775"
    uid: df4d8943-955a-4928-a2da-707637d771af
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
