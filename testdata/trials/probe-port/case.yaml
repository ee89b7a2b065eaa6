# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:42:05Z
# pod: app-746585bc77-x8d4h
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:40:11Z"
    generateName: app-746585bc77-
    generation: 1
    labels:
      app: app
      pod-template-hash: 746585bc77
    name: app-746585bc77-x8d4h
    namespace: probe-port
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-746585bc77
      uid: 0846fa75-00f1-4ea7-a2ef-dc7390b3234e
    resourceVersion: "947"
    uid: eaecdfa2-c0fc-41a5-af2c-c6972464f4d5
  spec:
    containers:
    - command:
      - httpd
      - -f
      - -p
      - "8080"
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 1
        periodSeconds: 2
        successThreshold: 1
        tcpSocket:
          port: 8081
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wtrtw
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
    - name: kube-api-access-wtrtw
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
      lastTransitionTime: "2026-12-29T01:40:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:42:01Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:42:01Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:11Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f2944fadc9afb32fff88f99612f6161a930756f4adafd6dd6d24da2dd5ea090f
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://f2944fadc9afb32fff88f99612f6161a930756f4adafd6dd6d24da2dd5ea090f
          exitCode: 137
          finishedAt: "2026-12-29T01:42:00Z"
          reason: Error
          startedAt: "2026-12-29T01:41:55Z"
      name: app
      ready: false
      resources: {}
      restartCount: 4
      started: false
      state:
        waiting:
          message: back-off 40s restarting failed container=app pod=app-746585bc77-x8d4h_probe-port(eaecdfa2-c0fc-41a5-af2c-c6972464f4d5)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wtrtw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.138
    podIPs:
    - ip: 192.0.2.138
    qosClass: BestEffort
    startTime: "2026-12-29T01:40:10Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"probe-port"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["httpd","-f","-p","8080"],"image":"lab.test/busybox:1","livenessProbe":{"failureThreshold":1,"periodSeconds":2,"tcpSocket":{"port":8081}},"name":"app","ports":[{"containerPort":8080}]}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:40:11Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: probe-port
    resourceVersion: "949"
    uid: 0ccacf4a-8653-4125-b062-9e8982a185a2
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
          - httpd
          - -f
          - -p
          - "8080"
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 1
            periodSeconds: 2
            successThreshold: 1
            tcpSocket:
              port: 8081
            timeoutSeconds: 1
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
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
    - lastTransitionTime: "2026-12-29T01:40:11Z"
      lastUpdateTime: "2026-12-29T01:40:38Z"
      message: ReplicaSet "app-746585bc77" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:42:03Z"
      lastUpdateTime: "2026-12-29T01:42:03Z"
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
    creationTimestamp: "2026-12-29T01:40:11Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 746585bc77
    name: app-746585bc77
    namespace: probe-port
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 0ccacf4a-8653-4125-b062-9e8982a185a2
    resourceVersion: "948"
    uid: 0846fa75-00f1-4ea7-a2ef-dc7390b3234e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 746585bc77
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 746585bc77
      spec:
        containers:
        - command:
          - httpd
          - -f
          - -p
          - "8080"
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 1
            periodSeconds: 2
            successThreshold: 1
            tcpSocket:
              port: 8081
            timeoutSeconds: 1
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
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
  eventTime: "2026-12-29T01:40:11.480481Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-746585bc77-x8d4h
    namespace: probe-port
    resourceVersion: "503"
    uid: eaecdfa2-c0fc-41a5-af2c-c6972464f4d5
  kind: Event
  lastTimestamp: null
  message: Successfully assigned probe-port/app-746585bc77-x8d4h to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:40:11Z"
    name: app-746585bc77-x8d4h.18f595df0fd8c786
    namespace: probe-port
    resourceVersion: "507"
    uid: ce189c55-fd21-45a7-9a98-277b852efabe
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-29T01:40:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-x8d4h
    namespace: probe-port
    resourceVersion: "505"
    uid: eaecdfa2-c0fc-41a5-af2c-c6972464f4d5
  kind: Event
  lastTimestamp: "2026-12-29T01:41:42Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:40:27Z"
    name: app-746585bc77-x8d4h.18f595e273a8664e
    namespace: probe-port
    resourceVersion: "875"
    uid: fc6a9af9-f6ae-4083-a9c3-7f863b93d383
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-29T01:40:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-x8d4h
    namespace: probe-port
    resourceVersion: "505"
    uid: eaecdfa2-c0fc-41a5-af2c-c6972464f4d5
  kind: Event
  lastTimestamp: "2026-12-29T01:41:43Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:40:27Z"
    name: app-746585bc77-x8d4h.18f595e297c964f1
    namespace: probe-port
    resourceVersion: "877"
    uid: 57945419-b96d-4284-9a19-9faf8470ddf6
  reason: Created
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-29T01:40:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-x8d4h
    namespace: probe-port
    resourceVersion: "505"
    uid: eaecdfa2-c0fc-41a5-af2c-c6972464f4d5
  kind: Event
  lastTimestamp: "2026-12-29T01:41:55Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:40:37Z"
    name: app-746585bc77-x8d4h.18f595e4ecef0af6
    namespace: probe-port
    resourceVersion: "913"
    uid: ed044404-7e92-40ee-a0f8-705ec89361c4
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-29T01:40:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-x8d4h
    namespace: probe-port
    resourceVersion: "505"
    uid: eaecdfa2-c0fc-41a5-af2c-c6972464f4d5
  kind: Event
  lastTimestamp: "2026-12-29T01:41:57Z"
  message: 'Liveness probe failed: dial tcp 192.0.2.138:8081: connect: connection
    refused'
  metadata:
    creationTimestamp: "2026-12-29T01:40:40Z"
    name: app-746585bc77-x8d4h.18f595e58daf6a87
    namespace: probe-port
    resourceVersion: "927"
    uid: 6d4db2b6-feb0-4821-ba84-8674997ca5db
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-29T01:40:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-x8d4h
    namespace: probe-port
    resourceVersion: "505"
    uid: eaecdfa2-c0fc-41a5-af2c-c6972464f4d5
  kind: Event
  lastTimestamp: "2026-12-29T01:41:57Z"
  message: Container app failed liveness probe, will be restarted
  metadata:
    creationTimestamp: "2026-12-29T01:40:40Z"
    name: app-746585bc77-x8d4h.18f595e59f4422c7
    namespace: probe-port
    resourceVersion: "938"
    uid: 89c56699-9a5d-41cd-98cb-df2a04f73b7e
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:42:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-x8d4h
    namespace: probe-port
    resourceVersion: "505"
    uid: eaecdfa2-c0fc-41a5-af2c-c6972464f4d5
  kind: Event
  lastTimestamp: "2026-12-29T01:42:03Z"
  message: Back-off restarting failed container app in pod app-746585bc77-x8d4h_probe-port(eaecdfa2-c0fc-41a5-af2c-c6972464f4d5)
  metadata:
    creationTimestamp: "2026-12-29T01:42:02Z"
    name: app-746585bc77-x8d4h.18f595f8b70f05a1
    namespace: probe-port
    resourceVersion: "956"
    uid: a117645c-039c-420f-9277-c9c6631a5e96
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
  firstTimestamp: "2026-12-29T01:40:11Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-746585bc77
    namespace: probe-port
    resourceVersion: "500"
    uid: 0846fa75-00f1-4ea7-a2ef-dc7390b3234e
  kind: Event
  lastTimestamp: "2026-12-29T01:40:11Z"
  message: 'Created pod: app-746585bc77-x8d4h'
  metadata:
    creationTimestamp: "2026-12-29T01:40:11Z"
    name: app-746585bc77.18f595df0f088f24
    namespace: probe-port
    resourceVersion: "506"
    uid: 30d5a535-60db-49c2-aa78-3aa82a2cf93a
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:40:11Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: probe-port
    resourceVersion: "499"
    uid: 0ccacf4a-8653-4125-b062-9e8982a185a2
  kind: Event
  lastTimestamp: "2026-12-29T01:40:11Z"
  message: Scaled up replica set app-746585bc77 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:40:11Z"
    name: app.18f595df0dd8a222
    namespace: probe-port
    resourceVersion: "502"
    uid: 2ae54c4f-b950-43df-9b30-280841ba0bc8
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
