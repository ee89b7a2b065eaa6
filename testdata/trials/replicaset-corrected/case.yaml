# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:58:00Z
# pod: app-bz74f
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:56:08Z"
    generateName: app-
    generation: 1
    labels:
      app: app
    name: app-bz74f
    namespace: replicaset-corrected
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app
      uid: 5d82619b-c87b-4c21-8510-8eae437efc70
    resourceVersion: "1651"
    uid: 5f15c16e-e39f-4a65-8427-9dbaa14e9c49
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
        name: kube-api-access-fgpnx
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
    - name: kube-api-access-fgpnx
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
      lastTransitionTime: "2026-12-27T13:57:51Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:08Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:08Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://eba9bfdd1045690134f507bd63645bbf3ec72dabd9f365782c5c160dca6f06fc
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState:
        terminated:
          containerID: containerd://eba9bfdd1045690134f507bd63645bbf3ec72dabd9f365782c5c160dca6f06fc
          exitCode: 128
          finishedAt: "2026-12-27T13:57:50Z"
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
        name: kube-api-access-fgpnx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.167
    podIPs:
    - ip: 192.0.2.167
    qosClass: BestEffort
    startTime: "2026-12-27T13:56:08Z"
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"replicaset-corrected"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:56:08Z"
    generation: 2
    labels:
      app: app
    name: app
    namespace: replicaset-corrected
    resourceVersion: "1657"
    uid: 5d82619b-c87b-4c21-8510-8eae437efc70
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
  eventTime: "2026-12-27T13:56:08.199970Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-bz74f
    namespace: replicaset-corrected
    resourceVersion: "1443"
    uid: 5f15c16e-e39f-4a65-8427-9dbaa14e9c49
  kind: Event
  lastTimestamp: null
  message: Successfully assigned replicaset-corrected/app-bz74f to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:56:08Z"
    name: app-bz74f.18f520def6cf20cd
    namespace: replicaset-corrected
    resourceVersion: "1447"
    uid: 43c92a4e-f6dc-49c5-83e6-a4904b2472f2
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:57:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-bz74f
    namespace: replicaset-corrected
    resourceVersion: "1445"
    uid: 5f15c16e-e39f-4a65-8427-9dbaa14e9c49
  kind: Event
  lastTimestamp: "2026-12-27T13:57:51Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:57:03Z"
    name: app-bz74f.18f520eba265acbb
    namespace: replicaset-corrected
    resourceVersion: "1652"
    uid: 60cc6fe1-9a88-49bf-9255-dfc4ebbde5f4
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
  firstTimestamp: "2026-12-27T13:57:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-bz74f
    namespace: replicaset-corrected
    resourceVersion: "1445"
    uid: 5f15c16e-e39f-4a65-8427-9dbaa14e9c49
  kind: Event
  lastTimestamp: "2026-12-27T13:57:52Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:57:04Z"
    name: app-bz74f.18f520ebc4c79db9
    namespace: replicaset-corrected
    resourceVersion: "1653"
    uid: cada73c4-9aad-4763-a035-e3462e3bc68e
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
  firstTimestamp: "2026-12-27T13:57:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-bz74f
    namespace: replicaset-corrected
    resourceVersion: "1445"
    uid: 5f15c16e-e39f-4a65-8427-9dbaa14e9c49
  kind: Event
  lastTimestamp: "2026-12-27T13:57:50Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/no/program": stat /no/program: no such file or directory: unknown'
  metadata:
    creationTimestamp: "2026-12-27T13:57:51Z"
    name: app-bz74f.18f520f6ddd70018
    namespace: replicaset-corrected
    resourceVersion: "1646"
    uid: aec90c93-4d9e-4efa-a4a0-ecf0cad8ce22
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
  firstTimestamp: "2026-12-27T13:56:08Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app
    namespace: replicaset-corrected
    resourceVersion: "1442"
    uid: 5d82619b-c87b-4c21-8510-8eae437efc70
  kind: Event
  lastTimestamp: "2026-12-27T13:56:08Z"
  message: 'Created pod: app-bz74f'
  metadata:
    creationTimestamp: "2026-12-27T13:56:08Z"
    name: app.18f520def621c005
    namespace: replicaset-corrected
    resourceVersion: "1444"
    uid: c08ac0ad-6abd-4ce5-9c4a-65b10856389e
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
    creationTimestamp: "2026-12-27T13:45:13Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-a
      kubernetes.io/os: linux
    name: node-a
    resourceVersion: "1162"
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
    - lastHeartbeatTime: "2026-12-27T13:53:58Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-27T13:53:58Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-27T13:53:58Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-27T13:53:58Z"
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
