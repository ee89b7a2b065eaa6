# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:45:12Z
# pod: app-lzmcq
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:44:31Z"
    generateName: app-
    generation: 1
    labels:
      app: app
    name: app-lzmcq
    namespace: replicaset-corrected
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app
      uid: 1f905ec1-d2df-421e-89ac-2f6fc73dce5f
    resourceVersion: "1667"
    uid: 01ca0c1d-4dec-4dca-ae1e-96954b12ec60
  spec:
    containers:
    - command:
      - /no/program
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-42rtm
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
    - name: kube-api-access-42rtm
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
      lastTransitionTime: "2026-12-29T01:45:04Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:30Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:30Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:30Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:31Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://700b941e2576616392cc595e71f5a39ed5b8d05694d4813731edfc3f8e1c4e41
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://700b941e2576616392cc595e71f5a39ed5b8d05694d4813731edfc3f8e1c4e41
          exitCode: 128
          finishedAt: "2026-12-29T01:45:04Z"
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: exec: "/no/program": stat /no/program: no such file or directory:
            unknown'
          reason: StartError
          startedAt: "1970-01-01T00:00:00Z"
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: exec: "/no/program": stat /no/program: no such file or directory:
            unknown'
          reason: RunContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-42rtm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.165
    podIPs:
    - ip: 192.0.2.165
    qosClass: BestEffort
    startTime: "2026-12-29T01:44:30Z"
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"replicaset-corrected"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:44:31Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: replicaset-corrected
    resourceVersion: "1674"
    uid: 1f905ec1-d2df-421e-89ac-2f6fc73dce5f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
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
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 2
    replicas: 1
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:44:31.339559Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-lzmcq
    namespace: replicaset-corrected
    resourceVersion: "1539"
    uid: 01ca0c1d-4dec-4dca-ae1e-96954b12ec60
  kind: Event
  lastTimestamp: null
  message: Successfully assigned replicaset-corrected/app-lzmcq to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:44:31Z"
    name: app-lzmcq.18f5961b90a794db
    namespace: replicaset-corrected
    resourceVersion: "1543"
    uid: fe442d35-0a32-4b1b-b863-91bb46ec7be6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:44:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-lzmcq
    namespace: replicaset-corrected
    resourceVersion: "1542"
    uid: 01ca0c1d-4dec-4dca-ae1e-96954b12ec60
  kind: Event
  lastTimestamp: "2026-12-29T01:45:04Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:44:59Z"
    name: app-lzmcq.18f59621dc2b305d
    namespace: replicaset-corrected
    resourceVersion: "1666"
    uid: fb384720-7ce0-41ab-824b-a2401489d2d1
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
  firstTimestamp: "2026-12-29T01:44:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-lzmcq
    namespace: replicaset-corrected
    resourceVersion: "1542"
    uid: 01ca0c1d-4dec-4dca-ae1e-96954b12ec60
  kind: Event
  lastTimestamp: "2026-12-29T01:45:05Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:44:59Z"
    name: app-lzmcq.18f59621f22e1e9d
    namespace: replicaset-corrected
    resourceVersion: "1672"
    uid: 029b35f0-d431-477d-a94f-37f9490ff4f7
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
  firstTimestamp: "2026-12-29T01:45:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-lzmcq
    namespace: replicaset-corrected
    resourceVersion: "1542"
    uid: 01ca0c1d-4dec-4dca-ae1e-96954b12ec60
  kind: Event
  lastTimestamp: "2026-12-29T01:45:04Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/program": stat /no/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-29T01:45:05Z"
    name: app-lzmcq.18f596232d9b261f
    namespace: replicaset-corrected
    resourceVersion: "1664"
    uid: 197fe9b0-408c-462d-9075-2667ba53e177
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
  firstTimestamp: "2026-12-29T01:44:31Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app
    namespace: replicaset-corrected
    resourceVersion: "1538"
    uid: 1f905ec1-d2df-421e-89ac-2f6fc73dce5f
  kind: Event
  lastTimestamp: "2026-12-29T01:44:31Z"
  message: 'Created pod: app-lzmcq'
  metadata:
    creationTimestamp: "2026-12-29T01:44:31Z"
    name: app.18f5961b8fa327e3
    namespace: replicaset-corrected
    resourceVersion: "1541"
    uid: c7056235-a59d-4714-9d89-b551b46b7985
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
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
