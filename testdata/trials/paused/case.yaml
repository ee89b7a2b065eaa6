# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:39:51Z
# pod: app-684f9c8487-ndcxc
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    generateName: app-684f9c8487-
    generation: 1
    labels:
      app: app
      pod-template-hash: 684f9c8487
    name: app-684f9c8487-ndcxc
    namespace: paused
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-684f9c8487
      uid: 4b236d9b-c9aa-4088-b0b1-9d7201be9fab
    resourceVersion: "374"
    uid: bc72b9f9-19dc-49ba-a3ba-11e73300e112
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
        name: kube-api-access-v6pdl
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
    - name: kube-api-access-v6pdl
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
      lastTransitionTime: "2026-12-29T01:39:42Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:11Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:11Z"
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
    - containerID: containerd://a0043c6ab2dc7fdb2af92b2cafbddc5cf7b95daf1a70a9ede38bee9e151d3df3
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://a0043c6ab2dc7fdb2af92b2cafbddc5cf7b95daf1a70a9ede38bee9e151d3df3
          exitCode: 128
          finishedAt: "2026-12-29T01:39:41Z"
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
        name: kube-api-access-v6pdl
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
    startTime: "2026-12-29T01:39:11Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"paused"},"spec":{"paused":true,"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: paused
    resourceVersion: "388"
    uid: b6d6d3fa-1b81-45dc-8ec9-3dca9d42d9c1
  spec:
    paused: true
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
    - lastTransitionTime: "2026-12-29T01:39:12Z"
      lastUpdateTime: "2026-12-29T01:39:12Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T01:39:45Z"
      lastUpdateTime: "2026-12-29T01:39:45Z"
      message: Deployment is paused
      reason: DeploymentPaused
      status: Unknown
      type: Progressing
    observedGeneration: 2
    replicas: 1
    unavailableReplicas: 1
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
      pod-template-hash: 684f9c8487
    name: app-684f9c8487
    namespace: paused
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: b6d6d3fa-1b81-45dc-8ec9-3dca9d42d9c1
    resourceVersion: "285"
    uid: 4b236d9b-c9aa-4088-b0b1-9d7201be9fab
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 684f9c8487
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 684f9c8487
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
  eventTime: "2026-12-29T01:39:12.311931Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-684f9c8487-ndcxc
    namespace: paused
    resourceVersion: "276"
    uid: bc72b9f9-19dc-49ba-a3ba-11e73300e112
  kind: Event
  lastTimestamp: null
  message: Successfully assigned paused/app-684f9c8487-ndcxc to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-684f9c8487-ndcxc.18f595d1492041b2
    namespace: paused
    resourceVersion: "283"
    uid: 1325bcce-6bcd-43bb-8c59-08e85de648d6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-ndcxc
    namespace: paused
    resourceVersion: "277"
    uid: bc72b9f9-19dc-49ba-a3ba-11e73300e112
  kind: Event
  lastTimestamp: "2026-12-29T01:39:42Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:39:33Z"
    name: app-684f9c8487-ndcxc.18f595d5f3afb747
    namespace: paused
    resourceVersion: "375"
    uid: 1440edc7-c2d0-4840-becc-65ed44702845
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
  firstTimestamp: "2026-12-29T01:39:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-ndcxc
    namespace: paused
    resourceVersion: "277"
    uid: bc72b9f9-19dc-49ba-a3ba-11e73300e112
  kind: Event
  lastTimestamp: "2026-12-29T01:39:42Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:39:33Z"
    name: app-684f9c8487-ndcxc.18f595d6077b5b4b
    namespace: paused
    resourceVersion: "377"
    uid: 71ecea74-b589-499f-ad50-4c82ea4a07d7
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
  firstTimestamp: "2026-12-29T01:39:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-ndcxc
    namespace: paused
    resourceVersion: "277"
    uid: bc72b9f9-19dc-49ba-a3ba-11e73300e112
  kind: Event
  lastTimestamp: "2026-12-29T01:39:41Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/program": stat /no/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-29T01:39:42Z"
    name: app-684f9c8487-ndcxc.18f595d812719b53
    namespace: paused
    resourceVersion: "367"
    uid: 2d9d58ac-3ba1-4d83-9227-7610a853bc9d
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
  firstTimestamp: "2026-12-29T01:39:12Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-684f9c8487
    namespace: paused
    resourceVersion: "272"
    uid: 4b236d9b-c9aa-4088-b0b1-9d7201be9fab
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: 'Created pod: app-684f9c8487-ndcxc'
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-684f9c8487.18f595d148c10071
    namespace: paused
    resourceVersion: "281"
    uid: 8a32013e-1973-461e-819a-bfefd7889f77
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
    namespace: paused
    resourceVersion: "271"
    uid: b6d6d3fa-1b81-45dc-8ec9-3dca9d42d9c1
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: Scaled up replica set app-684f9c8487 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app.18f595d146af02cf
    namespace: paused
    resourceVersion: "274"
    uid: 102238c2-0244-4829-9f29-fa69d424e488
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
