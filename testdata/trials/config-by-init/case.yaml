# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:40:42Z
# pod: app-665b87cff9-qlgbt
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    generateName: app-665b87cff9-
    generation: 1
    labels:
      app: app
      pod-template-hash: 665b87cff9
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-665b87cff9
      uid: 7bcffff9-cd73-42e4-9c51-6ca03eb02bf0
    resourceVersion: "599"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  spec:
    containers:
    - command:
      - sh
      - -c
      - 'grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit TERM;
        sleep 99999 & wait'
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /c
        name: s
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7b4rl
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - cp
      - /c/mode
      - /s/mode
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: render
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /c
        name: c
      - mountPath: /s
        name: s
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7b4rl
        readOnly: true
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
    - configMap:
        defaultMode: 420
        name: settings
      name: c
    - emptyDir: {}
      name: s
    - name: kube-api-access-7b4rl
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
      lastTransitionTime: "2026-12-29T01:39:44Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:33Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:33Z"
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
    - containerID: containerd://1f17caf89172b2ef98703171b8bd99962488abb8a9c9b12bb9430e88eee5bff1
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://962d2063642fea2122da4984b76241000e2760fed58fbf68f882fbc2becef778
          exitCode: 1
          finishedAt: "2026-12-29T01:40:05Z"
          reason: Error
          startedAt: "2026-12-29T01:40:04Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://1f17caf89172b2ef98703171b8bd99962488abb8a9c9b12bb9430e88eee5bff1
          exitCode: 1
          finishedAt: "2026-12-29T01:40:28Z"
          reason: Error
          startedAt: "2026-12-29T01:40:27Z"
      volumeMounts:
      - mountPath: /c
        name: s
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7b4rl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    initContainerStatuses:
    - containerID: containerd://19b9ddc48bfdfad877a531aa28cadf5743ac15634b3104c23e3e9477282077f3
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState: {}
      name: render
      ready: true
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://19b9ddc48bfdfad877a531aa28cadf5743ac15634b3104c23e3e9477282077f3
          exitCode: 0
          finishedAt: "2026-12-29T01:39:43Z"
          reason: Completed
          startedAt: "2026-12-29T01:39:42Z"
      volumeMounts:
      - mountPath: /c
        name: c
      - mountPath: /s
        name: s
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7b4rl
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.134
    podIPs:
    - ip: 192.0.2.134
    qosClass: BestEffort
    startTime: "2026-12-29T01:39:11Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"config-by-init"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/c","name":"s"}]}],"initContainers":[{"command":["cp","/c/mode","/s/mode"],"image":"lab.test/busybox:1","name":"render","volumeMounts":[{"mountPath":"/c","name":"c"},{"mountPath":"/s","name":"s"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"configMap":{"name":"settings"},"name":"c"},{"emptyDir":{},"name":"s"}]}}}}
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: config-by-init
    resourceVersion: "601"
    uid: 0a50714d-d599-4cbd-8fb2-16d0e06f8899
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
          - 'grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit
            TERM; sleep 99999 & wait'
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c
            name: s
        dnsPolicy: ClusterFirst
        initContainers:
        - command:
          - cp
          - /c/mode
          - /s/mode
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: render
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c
            name: c
          - mountPath: /s
            name: s
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - configMap:
            defaultMode: 420
            name: settings
          name: c
        - emptyDir: {}
          name: s
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T01:39:12Z"
      lastUpdateTime: "2026-12-29T01:39:56Z"
      message: ReplicaSet "app-665b87cff9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:40:34Z"
      lastUpdateTime: "2026-12-29T01:40:34Z"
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
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 665b87cff9
    name: app-665b87cff9
    namespace: config-by-init
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 0a50714d-d599-4cbd-8fb2-16d0e06f8899
    resourceVersion: "600"
    uid: 7bcffff9-cd73-42e4-9c51-6ca03eb02bf0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 665b87cff9
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 665b87cff9
      spec:
        containers:
        - command:
          - sh
          - -c
          - 'grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit
            TERM; sleep 99999 & wait'
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c
            name: s
        dnsPolicy: ClusterFirst
        initContainers:
        - command:
          - cp
          - /c/mode
          - /s/mode
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: render
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c
            name: c
          - mountPath: /s
            name: s
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - configMap:
            defaultMode: 420
            name: settings
          name: c
        - emptyDir: {}
          name: s
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:39:12.643347Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    resourceVersion: "317"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  kind: Event
  lastTimestamp: null
  message: Successfully assigned config-by-init/app-665b87cff9-qlgbt to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-665b87cff9-qlgbt.18f595d15ce15174
    namespace: config-by-init
    resourceVersion: "323"
    uid: 243f2bc2-34bb-47d7-95d5-bf17d80b57e4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{render}
    kind: Pod
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    resourceVersion: "319"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  kind: Event
  lastTimestamp: "2026-12-29T01:39:33Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:39:34Z"
    name: app-665b87cff9-qlgbt.18f595d632ed6417
    namespace: config-by-init
    resourceVersion: "346"
    uid: 1863208d-35d1-4e17-8f6f-f1154bd0218c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{render}
    kind: Pod
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    resourceVersion: "319"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  kind: Event
  lastTimestamp: "2026-12-29T01:39:33Z"
  message: 'Created container: render'
  metadata:
    creationTimestamp: "2026-12-29T01:39:34Z"
    name: app-665b87cff9-qlgbt.18f595d63ccd2687
    namespace: config-by-init
    resourceVersion: "347"
    uid: b8b22252-9f34-43ac-9d52-96b038d7024b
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
  firstTimestamp: "2026-12-29T01:39:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{render}
    kind: Pod
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    resourceVersion: "319"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  kind: Event
  lastTimestamp: "2026-12-29T01:39:42Z"
  message: Started container render
  metadata:
    creationTimestamp: "2026-12-29T01:39:43Z"
    name: app-665b87cff9-qlgbt.18f595d83f4ecdf1
    namespace: config-by-init
    resourceVersion: "373"
    uid: 35100d84-0109-4552-9e7b-8445a7ae1cc5
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    resourceVersion: "319"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  kind: Event
  lastTimestamp: "2026-12-29T01:40:19Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:39:47Z"
    name: app-665b87cff9-qlgbt.18f595d91e7493f3
    namespace: config-by-init
    resourceVersion: "540"
    uid: ec092fc6-624c-437e-b87e-f33d2cbc999b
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
  firstTimestamp: "2026-12-29T01:39:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    resourceVersion: "319"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  kind: Event
  lastTimestamp: "2026-12-29T01:40:21Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:39:47Z"
    name: app-665b87cff9-qlgbt.18f595d92fee4209
    namespace: config-by-init
    resourceVersion: "545"
    uid: 051e92c4-02be-415b-af76-3d437fadb971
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
  firstTimestamp: "2026-12-29T01:39:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    resourceVersion: "319"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  kind: Event
  lastTimestamp: "2026-12-29T01:40:27Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:39:55Z"
    name: app-665b87cff9-qlgbt.18f595db1bcc3ff8
    namespace: config-by-init
    resourceVersion: "576"
    uid: 439c8783-f509-4a53-858f-f881964f133c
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
  firstTimestamp: "2026-12-29T01:40:06Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-665b87cff9-qlgbt
    namespace: config-by-init
    resourceVersion: "319"
    uid: 8d53068d-7464-41aa-b599-e7c4adb065df
  kind: Event
  lastTimestamp: "2026-12-29T01:40:33Z"
  message: Back-off restarting failed container app in pod app-665b87cff9-qlgbt_config-by-init(8d53068d-7464-41aa-b599-e7c4adb065df)
  metadata:
    creationTimestamp: "2026-12-29T01:40:07Z"
    name: app-665b87cff9-qlgbt.18f595ddef6e60fc
    namespace: config-by-init
    resourceVersion: "598"
    uid: eafd6ca1-848b-4771-a3f4-3969c4d22b57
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
  firstTimestamp: "2026-12-29T01:39:12Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-665b87cff9
    namespace: config-by-init
    resourceVersion: "314"
    uid: 7bcffff9-cd73-42e4-9c51-6ca03eb02bf0
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: 'Created pod: app-665b87cff9-qlgbt'
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-665b87cff9.18f595d15ba80b7e
    namespace: config-by-init
    resourceVersion: "321"
    uid: bb393d01-1968-4662-adf8-1c1710afd0d3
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
    namespace: config-by-init
    resourceVersion: "313"
    uid: 0a50714d-d599-4cbd-8fb2-16d0e06f8899
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: Scaled up replica set app-665b87cff9 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app.18f595d15a876963
    namespace: config-by-init
    resourceVersion: "316"
    uid: 32349963-39ea-40e1-a4ed-529fb0bda486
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
items:
- apiVersion: v1
  data:
    mode: good
  kind: ConfigMap
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"good"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"settings","namespace":"config-by-init"}}
    creationTimestamp: "2026-12-29T01:39:12Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:mode: {}
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-29T01:40:37Z"
    name: settings
    namespace: config-by-init
    resourceVersion: "610"
    uid: aa8583a1-8341-45b8-b017-a0090e1b0006
kind: List
metadata:
  resourceVersion: ""
