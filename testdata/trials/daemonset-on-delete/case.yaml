# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:42:12Z
# pod: app-hb6l2
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:41:18Z"
    generateName: app-
    generation: 1
    labels:
      app: app
      controller-revision-hash: 5ff556b856
      pod-template-generation: "1"
    name: app-hb6l2
    namespace: daemonset-on-delete
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: app
      uid: c95a63db-6461-4406-ad7a-13b49258e255
    resourceVersion: "954"
    uid: 8a574f70-8dad-4efc-92b9-73e899dfc2a0
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-a
    containers:
    - command:
      - /no/agent
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ggtzx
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
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    volumes:
    - name: kube-api-access-ggtzx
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
      lastTransitionTime: "2026-12-29T01:42:02Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:17Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:17Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:17Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:18Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a9c49303c05c319f02825f73e9e9e297d85445a9faf7888dec00a1ee0345d566
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://a9c49303c05c319f02825f73e9e9e297d85445a9faf7888dec00a1ee0345d566
          exitCode: 128
          finishedAt: "2026-12-29T01:42:02Z"
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: exec: "/no/agent": stat /no/agent: no such file or directory:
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
            process: exec: "/no/agent": stat /no/agent: no such file or directory:
            unknown'
          reason: RunContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ggtzx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.144
    podIPs:
    - ip: 192.0.2.144
    qosClass: BestEffort
    startTime: "2026-12-29T01:41:17Z"
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"daemonset-on-delete"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}},"updateStrategy":{"type":"OnDelete"}}}
    creationTimestamp: "2026-12-29T01:41:18Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: daemonset-on-delete
    resourceVersion: "974"
    uid: c95a63db-6461-4406-ad7a-13b49258e255
  spec:
    revisionHistoryLimit: 10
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
    updateStrategy:
      type: OnDelete
  status:
    currentNumberScheduled: 1
    desiredNumberScheduled: 1
    numberMisscheduled: 0
    numberReady: 0
    numberUnavailable: 1
    observedGeneration: 2
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:41:18.524219Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-hb6l2
    namespace: daemonset-on-delete
    resourceVersion: "755"
    uid: 8a574f70-8dad-4efc-92b9-73e899dfc2a0
  kind: Event
  lastTimestamp: null
  message: Successfully assigned daemonset-on-delete/app-hb6l2 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:41:18Z"
    name: app-hb6l2.18f595eeabf701df
    namespace: daemonset-on-delete
    resourceVersion: "759"
    uid: 4335122f-540f-42ab-9fdc-6b9ff66a1f3f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-hb6l2
    namespace: daemonset-on-delete
    resourceVersion: "756"
    uid: 8a574f70-8dad-4efc-92b9-73e899dfc2a0
  kind: Event
  lastTimestamp: "2026-12-29T01:42:03Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:41:51Z"
    name: app-hb6l2.18f595f604e43cde
    namespace: daemonset-on-delete
    resourceVersion: "955"
    uid: 73a44fe8-0d6b-44c3-b805-2555d773d754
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
  firstTimestamp: "2026-12-29T01:41:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-hb6l2
    namespace: daemonset-on-delete
    resourceVersion: "756"
    uid: 8a574f70-8dad-4efc-92b9-73e899dfc2a0
  kind: Event
  lastTimestamp: "2026-12-29T01:42:03Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:41:51Z"
    name: app-hb6l2.18f595f610bfa2c7
    namespace: daemonset-on-delete
    resourceVersion: "957"
    uid: 615824f6-a6f6-46cb-8aff-ab1486e28c72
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
  firstTimestamp: "2026-12-29T01:42:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-hb6l2
    namespace: daemonset-on-delete
    resourceVersion: "756"
    uid: 8a574f70-8dad-4efc-92b9-73e899dfc2a0
  kind: Event
  lastTimestamp: "2026-12-29T01:42:02Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/agent": stat /no/agent: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-29T01:42:03Z"
    name: app-hb6l2.18f595f8f850ac02
    namespace: daemonset-on-delete
    resourceVersion: "953"
    uid: 40fdcb86-607d-44a4-a962-53791604522f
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
  firstTimestamp: "2026-12-29T01:41:18Z"
  involvedObject:
    apiVersion: apps/v1
    kind: DaemonSet
    name: app
    namespace: daemonset-on-delete
    resourceVersion: "753"
    uid: c95a63db-6461-4406-ad7a-13b49258e255
  kind: Event
  lastTimestamp: "2026-12-29T01:41:18Z"
  message: 'Created pod: app-hb6l2'
  metadata:
    creationTimestamp: "2026-12-29T01:41:18Z"
    name: app.18f595eeaba7b7e0
    namespace: daemonset-on-delete
    resourceVersion: "757"
    uid: 7a3e0dec-b8f4-4914-a9e5-4fb593afdde7
  reason: SuccessfulCreate
  reportingComponent: daemonset-controller
  reportingInstance: ""
  source:
    component: daemonset-controller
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
