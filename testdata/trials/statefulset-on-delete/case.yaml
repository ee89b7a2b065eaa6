# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:45:45Z
# pod: app-0
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:45:15Z"
    generateName: app-
    generation: 1
    labels:
      app: app
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: app-676b4dc76b
      statefulset.kubernetes.io/pod-name: app-0
    name: app-0
    namespace: statefulset-on-delete
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: app
      uid: 5dbedf0a-070a-4cf8-9446-0e2713e4620c
    resourceVersion: "1795"
    uid: ad7647ab-fc95-4323-88ae-fb56219c5b01
  spec:
    containers:
    - command:
      - sh
      - -c
      - trap exit TERM; sleep 99999 & wait
      image: lab.test/absent:1
      imagePullPolicy: Never
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fzxzf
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
    - name: kube-api-access-fzxzf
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
      lastTransitionTime: "2026-12-29T01:45:35Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:45:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:45:14Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:45:14Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:45:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: lab.test/absent:1
      imageID: ""
      lastState: {}
      name: app
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Container image "lab.test/absent:1" is not present with pull policy
            of Never
          reason: ErrImageNeverPull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fzxzf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Pending
    podIP: 192.0.2.171
    podIPs:
    - ip: 192.0.2.171
    qosClass: BestEffort
    startTime: "2026-12-29T01:45:14Z"
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"statefulset-on-delete"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}},"updateStrategy":{"type":"OnDelete"}}}
    creationTimestamp: "2026-12-29T01:45:15Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: statefulset-on-delete
    resourceVersion: "1807"
    uid: 5dbedf0a-070a-4cf8-9446-0e2713e4620c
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
      type: OnDelete
  status:
    availableReplicas: 0
    collisionCount: 0
    currentReplicas: 1
    currentRevision: app-676b4dc76b
    observedGeneration: 2
    replicas: 1
    updateRevision: app-848f9d4dfd
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:45:15.523131Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-0
    namespace: statefulset-on-delete
    resourceVersion: "1725"
    uid: ad7647ab-fc95-4323-88ae-fb56219c5b01
  kind: Event
  lastTimestamp: null
  message: Successfully assigned statefulset-on-delete/app-0 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:45:15Z"
    name: app-0.18f59625da335bc3
    namespace: statefulset-on-delete
    resourceVersion: "1730"
    uid: 5f23c9e9-19b1-485d-8d0f-4c4041a85932
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:45:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: statefulset-on-delete
    resourceVersion: "1729"
    uid: ad7647ab-fc95-4323-88ae-fb56219c5b01
  kind: Event
  lastTimestamp: "2026-12-29T01:45:35Z"
  message: Container image "lab.test/absent:1" is not present with pull policy of
    Never
  metadata:
    creationTimestamp: "2026-12-29T01:45:36Z"
    name: app-0.18f5962a8de45208
    namespace: statefulset-on-delete
    resourceVersion: "1794"
    uid: b8e5b688-2e8b-4e10-92b5-619dca1c6c7b
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:45:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-0
    namespace: statefulset-on-delete
    resourceVersion: "1729"
    uid: ad7647ab-fc95-4323-88ae-fb56219c5b01
  kind: Event
  lastTimestamp: "2026-12-29T01:45:35Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-29T01:45:36Z"
    name: app-0.18f5962a8def326a
    namespace: statefulset-on-delete
    resourceVersion: "1796"
    uid: 4b5a02b5-6366-4acc-acfe-4de44753216b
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
  firstTimestamp: "2026-12-29T01:45:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: app
    namespace: statefulset-on-delete
    resourceVersion: "1723"
    uid: 5dbedf0a-070a-4cf8-9446-0e2713e4620c
  kind: Event
  lastTimestamp: "2026-12-29T01:45:15Z"
  message: create Pod app-0 in StatefulSet app successful
  metadata:
    creationTimestamp: "2026-12-29T01:45:15Z"
    name: app.18f59625d931ff76
    namespace: statefulset-on-delete
    resourceVersion: "1727"
    uid: 19729f32-828c-44f9-990b-f0e052effee7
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
