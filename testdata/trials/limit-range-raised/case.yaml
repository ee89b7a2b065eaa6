# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:44:24Z
# pod: app-66bf5d698-6g7tn
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/limit-ranger: 'LimitRanger plugin set: memory request for container
        app; memory limit for container app'
    creationTimestamp: "2026-12-29T01:43:33Z"
    generateName: app-66bf5d698-
    generation: 1
    labels:
      app: app
      pod-template-hash: 66bf5d698
    name: app-66bf5d698-6g7tn
    namespace: limit-range-raised
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-66bf5d698
      uid: bf2f94b1-cab6-4ec5-9a7b-d0b4023dd450
    resourceVersion: "1485"
    uid: 08b931e4-d8b5-444b-a2a9-94258433ad00
  spec:
    containers:
    - command:
      - sh
      - -c
      - dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; trap exit TERM; sleep
        99999 & wait
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        limits:
          memory: 24Mi
        requests:
          memory: 24Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5hnsd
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
    - name: kube-api-access-5hnsd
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
      lastTransitionTime: "2026-12-29T01:43:52Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:33Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:19Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:19Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:33Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 24Mi
      containerID: containerd://a3eb47c4de12e4741b2d20fd2b0f3ebfa1aaa915dca24feb3b2b2d100476776b
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://fead500cd49fd83189fed06c9980f04ca91f71ca77aa61cb3611566d551bcc83
          exitCode: 137
          finishedAt: "2026-12-29T01:43:59Z"
          reason: OOMKilled
          startedAt: "2026-12-29T01:43:58Z"
      name: app
      ready: false
      resources:
        limits:
          memory: 24Mi
        requests:
          memory: 24Mi
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://a3eb47c4de12e4741b2d20fd2b0f3ebfa1aaa915dca24feb3b2b2d100476776b
          exitCode: 137
          finishedAt: "2026-12-29T01:44:18Z"
          reason: OOMKilled
          startedAt: "2026-12-29T01:44:17Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5hnsd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.160
    podIPs:
    - ip: 192.0.2.160
    qosClass: Burstable
    startTime: "2026-12-29T01:43:33Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"limit-range-raised"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:43:33Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: limit-range-raised
    resourceVersion: "1487"
    uid: 398a2f94-9df9-44f6-8234-f5fb7e76fbdf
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
          - dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; trap exit TERM; sleep
            99999 & wait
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
    - lastTransitionTime: "2026-12-29T01:43:33Z"
      lastUpdateTime: "2026-12-29T01:43:53Z"
      message: ReplicaSet "app-66bf5d698" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:44:21Z"
      lastUpdateTime: "2026-12-29T01:44:21Z"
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
    creationTimestamp: "2026-12-29T01:43:33Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 66bf5d698
    name: app-66bf5d698
    namespace: limit-range-raised
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 398a2f94-9df9-44f6-8234-f5fb7e76fbdf
    resourceVersion: "1486"
    uid: bf2f94b1-cab6-4ec5-9a7b-d0b4023dd450
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 66bf5d698
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 66bf5d698
      spec:
        containers:
        - command:
          - sh
          - -c
          - dd if=/dev/zero of=/dev/null bs=40M count=1 || exit; trap exit TERM; sleep
            99999 & wait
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
- apiVersion: v1
  kind: LimitRange
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"LimitRange","metadata":{"annotations":{},"name":"defaults","namespace":"limit-range-raised"},"spec":{"limits":[{"default":{"memory":"96Mi"},"type":"Container"}]}}
    creationTimestamp: "2026-12-29T01:43:33Z"
    name: defaults
    namespace: limit-range-raised
    resourceVersion: "1398"
    uid: 0e44b091-2aba-46be-a8e2-f1a0f38493b4
  spec:
    limits:
    - default:
        memory: 96Mi
      defaultRequest:
        memory: 96Mi
      type: Container
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:43:33.344030Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-66bf5d698-6g7tn
    namespace: limit-range-raised
    resourceVersion: "1289"
    uid: 08b931e4-d8b5-444b-a2a9-94258433ad00
  kind: Event
  lastTimestamp: null
  message: Successfully assigned limit-range-raised/app-66bf5d698-6g7tn to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:43:33Z"
    name: app-66bf5d698-6g7tn.18f5960e0fda2012
    namespace: limit-range-raised
    resourceVersion: "1294"
    uid: ba15a959-fa96-4bf3-98d7-f9d47d42a683
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-66bf5d698-6g7tn
    namespace: limit-range-raised
    resourceVersion: "1291"
    uid: 08b931e4-d8b5-444b-a2a9-94258433ad00
  kind: Event
  lastTimestamp: "2026-12-29T01:44:12Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:43:48Z"
    name: app-66bf5d698-6g7tn.18f596116e2d1e83
    namespace: limit-range-raised
    resourceVersion: "1451"
    uid: 50a65ac9-8a06-4cdc-8aa9-da5d6601246d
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
  firstTimestamp: "2026-12-29T01:43:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-66bf5d698-6g7tn
    namespace: limit-range-raised
    resourceVersion: "1291"
    uid: 08b931e4-d8b5-444b-a2a9-94258433ad00
  kind: Event
  lastTimestamp: "2026-12-29T01:44:12Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:43:49Z"
    name: app-66bf5d698-6g7tn.18f596118ebbe531
    namespace: limit-range-raised
    resourceVersion: "1453"
    uid: 86e28a57-98eb-444e-876a-da1e880216ac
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
  firstTimestamp: "2026-12-29T01:43:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-66bf5d698-6g7tn
    namespace: limit-range-raised
    resourceVersion: "1291"
    uid: 08b931e4-d8b5-444b-a2a9-94258433ad00
  kind: Event
  lastTimestamp: "2026-12-29T01:44:17Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:43:52Z"
    name: app-66bf5d698-6g7tn.18f59612372d9b6f
    namespace: limit-range-raised
    resourceVersion: "1475"
    uid: f175bf3e-18d3-4c13-8770-c7b42adb5857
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
  firstTimestamp: "2026-12-29T01:44:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-66bf5d698-6g7tn
    namespace: limit-range-raised
    resourceVersion: "1291"
    uid: 08b931e4-d8b5-444b-a2a9-94258433ad00
  kind: Event
  lastTimestamp: "2026-12-29T01:44:19Z"
  message: Back-off restarting failed container app in pod app-66bf5d698-6g7tn_limit-range-raised(08b931e4-d8b5-444b-a2a9-94258433ad00)
  metadata:
    creationTimestamp: "2026-12-29T01:44:01Z"
    name: app-66bf5d698-6g7tn.18f5961461996d8f
    namespace: limit-range-raised
    resourceVersion: "1484"
    uid: 45e71e6d-2e9b-48ec-9116-724c0314116c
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
  firstTimestamp: "2026-12-29T01:43:33Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-66bf5d698
    namespace: limit-range-raised
    resourceVersion: "1287"
    uid: bf2f94b1-cab6-4ec5-9a7b-d0b4023dd450
  kind: Event
  lastTimestamp: "2026-12-29T01:43:33Z"
  message: 'Created pod: app-66bf5d698-6g7tn'
  metadata:
    creationTimestamp: "2026-12-29T01:43:33Z"
    name: app-66bf5d698.18f5960e0f88a6ac
    namespace: limit-range-raised
    resourceVersion: "1292"
    uid: 7fb9be17-bb0a-47d9-a9a8-23a8fc971d15
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:33Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: limit-range-raised
    resourceVersion: "1286"
    uid: 398a2f94-9df9-44f6-8234-f5fb7e76fbdf
  kind: Event
  lastTimestamp: "2026-12-29T01:43:33Z"
  message: Scaled up replica set app-66bf5d698 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:43:33Z"
    name: app.18f5960e0eda1320
    namespace: limit-range-raised
    resourceVersion: "1290"
    uid: d008efe9-7c38-45c8-9274-3d1974882f58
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
