# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:44:26Z
# pod: app-5b8b8fd57b-mxvx7
# removal: helps
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:42:53Z"
    generateName: app-5b8b8fd57b-
    generation: 1
    labels:
      app: app
      pod-template-hash: 5b8b8fd57b
    name: app-5b8b8fd57b-mxvx7
    namespace: leftover-folder
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-5b8b8fd57b
      uid: 35572954-61b6-45df-8b78-b49f35fb9360
    resourceVersion: "1510"
    uid: 83e7723d-4300-4fec-9abe-b80797eaebba
  spec:
    containers:
    - command:
      - sh
      - -c
      - if mkdir /node/$NS 2>/dev/null; then mkdir /s/keys; exit 1; fi; mkdir /s/keys
        || exit 1; trap exit TERM; sleep 99999 & wait
      env:
      - name: NS
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.namespace
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lcbwz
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
    - emptyDir: {}
      name: s
    - hostPath:
        path: /tmp
        type: ""
      name: node
    - name: kube-api-access-lcbwz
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
      lastTransitionTime: "2026-12-29T01:43:33Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:42:52Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:24Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:24Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:42:53Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9b425366a2c250e718027c9b3701fbb5eb40c7d364308799475b3621d9d4087b
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://3756e4db92dace8459b266c3c59b7b29276b4fc9d7e878c99b5d21e4dd875cbe
          exitCode: 1
          finishedAt: "2026-12-29T01:44:01Z"
          reason: Error
          startedAt: "2026-12-29T01:44:01Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://9b425366a2c250e718027c9b3701fbb5eb40c7d364308799475b3621d9d4087b
          exitCode: 1
          finishedAt: "2026-12-29T01:44:22Z"
          reason: Error
          startedAt: "2026-12-29T01:44:21Z"
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lcbwz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.154
    podIPs:
    - ip: 192.0.2.154
    qosClass: BestEffort
    startTime: "2026-12-29T01:42:52Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"leftover-folder"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","if mkdir /node/$NS 2\u003e/dev/null; then mkdir /s/keys; exit 1; fi; mkdir /s/keys || exit 1; trap exit TERM; sleep 99999 \u0026 wait"],"env":[{"name":"NS","valueFrom":{"fieldRef":{"fieldPath":"metadata.namespace"}}}],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/s","name":"s"},{"mountPath":"/node","name":"node"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{"medium":""},"name":"s"},{"hostPath":{"path":"/tmp"},"name":"node"}]}}}}
    creationTimestamp: "2026-12-29T01:42:53Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: leftover-folder
    resourceVersion: "1512"
    uid: d6da6c16-84e7-4974-a380-cefcaf91a3af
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
          - if mkdir /node/$NS 2>/dev/null; then mkdir /s/keys; exit 1; fi; mkdir
            /s/keys || exit 1; trap exit TERM; sleep 99999 & wait
          env:
          - name: NS
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /s
            name: s
          - mountPath: /node
            name: node
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - emptyDir: {}
          name: s
        - hostPath:
            path: /tmp
            type: ""
          name: node
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T01:42:53Z"
      lastUpdateTime: "2026-12-29T01:43:35Z"
      message: ReplicaSet "app-5b8b8fd57b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:44:25Z"
      lastUpdateTime: "2026-12-29T01:44:25Z"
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
    creationTimestamp: "2026-12-29T01:42:53Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 5b8b8fd57b
    name: app-5b8b8fd57b
    namespace: leftover-folder
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: d6da6c16-84e7-4974-a380-cefcaf91a3af
    resourceVersion: "1511"
    uid: 35572954-61b6-45df-8b78-b49f35fb9360
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 5b8b8fd57b
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 5b8b8fd57b
      spec:
        containers:
        - command:
          - sh
          - -c
          - if mkdir /node/$NS 2>/dev/null; then mkdir /s/keys; exit 1; fi; mkdir
            /s/keys || exit 1; trap exit TERM; sleep 99999 & wait
          env:
          - name: NS
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /s
            name: s
          - mountPath: /node
            name: node
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - emptyDir: {}
          name: s
        - hostPath:
            path: /tmp
            type: ""
          name: node
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:42:53.173533Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-5b8b8fd57b-mxvx7
    namespace: leftover-folder
    resourceVersion: "1123"
    uid: 83e7723d-4300-4fec-9abe-b80797eaebba
  kind: Event
  lastTimestamp: null
  message: Successfully assigned leftover-folder/app-5b8b8fd57b-mxvx7 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:42:53Z"
    name: app-5b8b8fd57b-mxvx7.18f59604b580eea2
    namespace: leftover-folder
    resourceVersion: "1130"
    uid: 2949bfc7-6871-4593-91d8-1abb29b0e26f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5b8b8fd57b-mxvx7
    namespace: leftover-folder
    resourceVersion: "1127"
    uid: 83e7723d-4300-4fec-9abe-b80797eaebba
  kind: Event
  lastTimestamp: "2026-12-29T01:44:14Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:43:19Z"
    name: app-5b8b8fd57b-mxvx7.18f5960a9c30b557
    namespace: leftover-folder
    resourceVersion: "1456"
    uid: 389d9414-5f6c-4d85-b19c-1ed7f44bee03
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
  firstTimestamp: "2026-12-29T01:43:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5b8b8fd57b-mxvx7
    namespace: leftover-folder
    resourceVersion: "1127"
    uid: 83e7723d-4300-4fec-9abe-b80797eaebba
  kind: Event
  lastTimestamp: "2026-12-29T01:44:14Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:43:19Z"
    name: app-5b8b8fd57b-mxvx7.18f5960aa65b5161
    namespace: leftover-folder
    resourceVersion: "1461"
    uid: 5e14bde0-7fe7-43b9-9b70-ac873b73d434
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
  firstTimestamp: "2026-12-29T01:43:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5b8b8fd57b-mxvx7
    namespace: leftover-folder
    resourceVersion: "1127"
    uid: 83e7723d-4300-4fec-9abe-b80797eaebba
  kind: Event
  lastTimestamp: "2026-12-29T01:44:21Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:43:32Z"
    name: app-5b8b8fd57b-mxvx7.18f5960d924ec2df
    namespace: leftover-folder
    resourceVersion: "1488"
    uid: aa5b7b52-e044-4b9d-bb70-4c06e7e8a329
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
  firstTimestamp: "2026-12-29T01:44:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5b8b8fd57b-mxvx7
    namespace: leftover-folder
    resourceVersion: "1127"
    uid: 83e7723d-4300-4fec-9abe-b80797eaebba
  kind: Event
  lastTimestamp: "2026-12-29T01:44:24Z"
  message: Back-off restarting failed container app in pod app-5b8b8fd57b-mxvx7_leftover-folder(83e7723d-4300-4fec-9abe-b80797eaebba)
  metadata:
    creationTimestamp: "2026-12-29T01:44:04Z"
    name: app-5b8b8fd57b-mxvx7.18f59614eef328df
    namespace: leftover-folder
    resourceVersion: "1509"
    uid: 03e28966-929e-48ad-8706-02442ee76ad0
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
  firstTimestamp: "2026-12-29T01:42:53Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-5b8b8fd57b
    namespace: leftover-folder
    resourceVersion: "1119"
    uid: 35572954-61b6-45df-8b78-b49f35fb9360
  kind: Event
  lastTimestamp: "2026-12-29T01:42:53Z"
  message: 'Created pod: app-5b8b8fd57b-mxvx7'
  metadata:
    creationTimestamp: "2026-12-29T01:42:53Z"
    name: app-5b8b8fd57b.18f59604b3f4e1a3
    namespace: leftover-folder
    resourceVersion: "1126"
    uid: 949b91dd-6950-4680-a8f1-1e781fb52f2e
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:42:53Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: leftover-folder
    resourceVersion: "1118"
    uid: d6da6c16-84e7-4974-a380-cefcaf91a3af
  kind: Event
  lastTimestamp: "2026-12-29T01:42:53Z"
  message: Scaled up replica set app-5b8b8fd57b from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:42:53Z"
    name: app.18f59604b22c9673
    namespace: leftover-folder
    resourceVersion: "1122"
    uid: 84cac08b-34fe-4b73-9e5d-f2131f07b132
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
