# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:47:20Z
# pod: app-684f9c8487-9htfp
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:46:06Z"
    generateName: app-684f9c8487-
    generation: 1
    labels:
      app: app
      pod-template-hash: 684f9c8487
    name: app-684f9c8487-9htfp
    namespace: paused
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-684f9c8487
      uid: 9d8a59e6-1114-412d-aba0-003411a632cd
    resourceVersion: "370"
    uid: 6ffae083-e32a-449a-ad45-90ed0005eedf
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
        name: kube-api-access-x54l7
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
    - name: kube-api-access-x54l7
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
      lastTransitionTime: "2026-12-27T13:47:08Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:06Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:06Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:06Z"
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
    - containerID: containerd://bbc177bfafd9daa9f1657e44fc5c21fa745539cf2ac3f391effddf57e1fc0546
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState:
        terminated:
          containerID: containerd://bbc177bfafd9daa9f1657e44fc5c21fa745539cf2ac3f391effddf57e1fc0546
          exitCode: 128
          finishedAt: "2026-12-27T13:47:06Z"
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
        name: kube-api-access-x54l7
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
    startTime: "2026-12-27T13:46:06Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"paused"},"spec":{"paused":true,"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:46:06Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: paused
    resourceVersion: "382"
    uid: 69bf2d40-755f-4f2f-9db3-1365d5c332d5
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
    - lastTransitionTime: "2026-12-27T13:46:06Z"
      lastUpdateTime: "2026-12-27T13:46:06Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-27T13:47:12Z"
      lastUpdateTime: "2026-12-27T13:47:12Z"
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
    creationTimestamp: "2026-12-27T13:46:06Z"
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
      uid: 69bf2d40-755f-4f2f-9db3-1365d5c332d5
    resourceVersion: "288"
    uid: 9d8a59e6-1114-412d-aba0-003411a632cd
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
  eventTime: "2026-12-27T13:46:06.211774Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-684f9c8487-9htfp
    namespace: paused
    resourceVersion: "282"
    uid: 6ffae083-e32a-449a-ad45-90ed0005eedf
  kind: Event
  lastTimestamp: null
  message: Successfully assigned paused/app-684f9c8487-9htfp to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:46:06Z"
    name: app-684f9c8487-9htfp.18f52052cd8437b9
    namespace: paused
    resourceVersion: "287"
    uid: 1323a5d1-5eaf-4187-849f-4dfaa81fb429
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-9htfp
    namespace: paused
    resourceVersion: "284"
    uid: 6ffae083-e32a-449a-ad45-90ed0005eedf
  kind: Event
  lastTimestamp: "2026-12-27T13:47:08Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:46:47Z"
    name: app-684f9c8487-9htfp.18f5205c2830044b
    namespace: paused
    resourceVersion: "372"
    uid: 518b826e-7293-4737-ba64-aa5f80d6d27b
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
    name: app-684f9c8487-9htfp
    namespace: paused
    resourceVersion: "284"
    uid: 6ffae083-e32a-449a-ad45-90ed0005eedf
  kind: Event
  lastTimestamp: "2026-12-27T13:47:10Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:46:51Z"
    name: app-684f9c8487-9htfp.18f5205ce131a917
    namespace: paused
    resourceVersion: "379"
    uid: 108c812d-8b36-426b-acf8-e5094ebf0569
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
  firstTimestamp: "2026-12-27T13:47:06Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-684f9c8487-9htfp
    namespace: paused
    resourceVersion: "284"
    uid: 6ffae083-e32a-449a-ad45-90ed0005eedf
  kind: Event
  lastTimestamp: "2026-12-27T13:47:06Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/program": stat /no/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-27T13:47:07Z"
    name: app-684f9c8487-9htfp.18f52060ee148f89
    namespace: paused
    resourceVersion: "365"
    uid: b8248773-af56-4a4a-bb29-d8e4f6109b21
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
  firstTimestamp: "2026-12-27T13:46:06Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-684f9c8487
    namespace: paused
    resourceVersion: "277"
    uid: 9d8a59e6-1114-412d-aba0-003411a632cd
  kind: Event
  lastTimestamp: "2026-12-27T13:46:06Z"
  message: 'Created pod: app-684f9c8487-9htfp'
  metadata:
    creationTimestamp: "2026-12-27T13:46:06Z"
    name: app-684f9c8487.18f52052cd9ae145
    namespace: paused
    resourceVersion: "285"
    uid: 0e8551c4-ca97-40be-a6ea-fbc1d21ff9bf
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:06Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: paused
    resourceVersion: "275"
    uid: 69bf2d40-755f-4f2f-9db3-1365d5c332d5
  kind: Event
  lastTimestamp: "2026-12-27T13:46:06Z"
  message: Scaled up replica set app-684f9c8487 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:46:06Z"
    name: app.18f52052c7702c5c
    namespace: paused
    resourceVersion: "279"
    uid: 31feafac-7a7d-4783-9b8e-6b2e67cea934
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
