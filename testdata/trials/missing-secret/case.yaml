# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:50:27Z
# pod: app-7b45c48b78-7qkxd
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:49:30Z"
    generateName: app-7b45c48b78-
    generation: 1
    labels:
      app: app
      pod-template-hash: 7b45c48b78
    name: app-7b45c48b78-7qkxd
    namespace: missing-secret
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-7b45c48b78
      uid: 744732bb-5a46-44f4-a860-8d9963d71f46
    resourceVersion: "812"
    uid: 91b3c8de-71b5-42b6-bb37-46d684689036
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
        name: kube-api-access-jjwq5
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
    - name: kube-api-access-jjwq5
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
      lastTransitionTime: "2026-12-27T13:50:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:49:31Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:49:31Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:49:31Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:49:30Z"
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
        name: kube-api-access-jjwq5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Pending
    podIP: 192.0.2.146
    podIPs:
    - ip: 192.0.2.146
    qosClass: BestEffort
    startTime: "2026-12-27T13:49:31Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"missing-secret"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"envFrom":[{"secretRef":{"name":"absent"}}],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:49:30Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: missing-secret
    resourceVersion: "695"
    uid: dec380fa-063d-4892-a570-e24011db74b8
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
    - lastTransitionTime: "2026-12-27T13:49:30Z"
      lastUpdateTime: "2026-12-27T13:49:30Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-27T13:49:30Z"
      lastUpdateTime: "2026-12-27T13:49:30Z"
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
    creationTimestamp: "2026-12-27T13:49:30Z"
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
      uid: dec380fa-063d-4892-a570-e24011db74b8
    resourceVersion: "694"
    uid: 744732bb-5a46-44f4-a860-8d9963d71f46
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
  eventTime: "2026-12-27T13:49:30.346188Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-7b45c48b78-7qkxd
    namespace: missing-secret
    resourceVersion: "688"
    uid: 91b3c8de-71b5-42b6-bb37-46d684689036
  kind: Event
  lastTimestamp: null
  message: Successfully assigned missing-secret/app-7b45c48b78-7qkxd to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:49:30Z"
    name: app-7b45c48b78-7qkxd.18f5208254e031db
    namespace: missing-secret
    resourceVersion: "693"
    uid: d7445493-5d30-440b-9f1a-545368df2468
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-7b45c48b78-7qkxd
    namespace: missing-secret
    resourceVersion: "689"
    uid: 91b3c8de-71b5-42b6-bb37-46d684689036
  kind: Event
  lastTimestamp: "2026-12-27T13:50:26Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:50:26Z"
    name: app-7b45c48b78-7qkxd.18f5208f254b4a32
    namespace: missing-secret
    resourceVersion: "811"
    uid: 5ef32b20-8bd2-41e4-8f04-29379f741fef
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
  firstTimestamp: "2026-12-27T13:50:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-7b45c48b78-7qkxd
    namespace: missing-secret
    resourceVersion: "689"
    uid: 91b3c8de-71b5-42b6-bb37-46d684689036
  kind: Event
  lastTimestamp: "2026-12-27T13:50:26Z"
  message: 'Error: secret "absent" not found'
  metadata:
    creationTimestamp: "2026-12-27T13:50:26Z"
    name: app-7b45c48b78-7qkxd.18f5208f28aa6e15
    namespace: missing-secret
    resourceVersion: "813"
    uid: 159d6a63-3019-4b36-b888-530d2fe419bf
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
  firstTimestamp: "2026-12-27T13:49:30Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-7b45c48b78
    namespace: missing-secret
    resourceVersion: "685"
    uid: 744732bb-5a46-44f4-a860-8d9963d71f46
  kind: Event
  lastTimestamp: "2026-12-27T13:49:30Z"
  message: 'Created pod: app-7b45c48b78-7qkxd'
  metadata:
    creationTimestamp: "2026-12-27T13:49:30Z"
    name: app-7b45c48b78.18f5208253c3a385
    namespace: missing-secret
    resourceVersion: "691"
    uid: ce2dcede-3288-43e5-9150-85488c2c5052
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:49:30Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: missing-secret
    resourceVersion: "684"
    uid: dec380fa-063d-4892-a570-e24011db74b8
  kind: Event
  lastTimestamp: "2026-12-27T13:49:30Z"
  message: Scaled up replica set app-7b45c48b78 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:49:30Z"
    name: app.18f52082516d2058
    namespace: missing-secret
    resourceVersion: "686"
    uid: 22c016b2-6644-4444-a116-e086a8d6f2ff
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
