# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:43:51Z
# pod: app-78ff7c6cf7-xxsk6
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:41:38Z"
    generateName: app-78ff7c6cf7-
    generation: 1
    labels:
      app: app
      pod-template-hash: 78ff7c6cf7
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-78ff7c6cf7
      uid: c56e74bb-799e-4c35-88e9-0c45804d7adf
    resourceVersion: "1346"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  spec:
    containers:
    - command:
      - sh
      - -c
      - if mkdir /node/$NS 2>/dev/null; then touch /s/junk; exit 1; fi; trap exit
        TERM; sleep 99999 & wait
      env:
      - name: NS
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.namespace
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      livenessProbe:
        exec:
          command:
          - test
          - '!'
          - -e
          - /s/junk
        failureThreshold: 1
        periodSeconds: 5
        successThreshold: 1
        timeoutSeconds: 20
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
        name: kube-api-access-srb7w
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
    - name: kube-api-access-srb7w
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
      lastTransitionTime: "2026-12-29T01:42:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:47Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:47Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://40ec82cfa4f933c3ab0f1d9b121279a89a868c971a4159a451c25f5a6ba48ecf
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://40ec82cfa4f933c3ab0f1d9b121279a89a868c971a4159a451c25f5a6ba48ecf
          exitCode: 143
          finishedAt: "2026-12-29T01:43:46Z"
          reason: Error
          startedAt: "2026-12-29T01:43:30Z"
      name: app
      ready: false
      resources: {}
      restartCount: 4
      started: false
      state:
        waiting:
          message: back-off 40s restarting failed container=app pod=app-78ff7c6cf7-xxsk6_leftover-fails-probe(d430ca1d-5223-46e9-a2e8-a6778f134707)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-srb7w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.148
    podIPs:
    - ip: 192.0.2.148
    qosClass: BestEffort
    startTime: "2026-12-29T01:41:37Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"leftover-fails-probe"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","if mkdir /node/$NS 2\u003e/dev/null; then touch /s/junk; exit 1; fi; trap exit TERM; sleep 99999 \u0026 wait"],"env":[{"name":"NS","valueFrom":{"fieldRef":{"fieldPath":"metadata.namespace"}}}],"image":"lab.test/busybox:1","livenessProbe":{"exec":{"command":["test","!","-e","/s/junk"]},"failureThreshold":1,"periodSeconds":5,"timeoutSeconds":20},"name":"app","volumeMounts":[{"mountPath":"/s","name":"s"},{"mountPath":"/node","name":"node"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{"medium":""},"name":"s"},{"hostPath":{"path":"/tmp"},"name":"node"}]}}}}
    creationTimestamp: "2026-12-29T01:41:38Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: leftover-fails-probe
    resourceVersion: "1348"
    uid: d01f4c48-1a2c-4e21-aa24-002d9402762e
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
          - if mkdir /node/$NS 2>/dev/null; then touch /s/junk; exit 1; fi; trap exit
            TERM; sleep 99999 & wait
          env:
          - name: NS
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          livenessProbe:
            exec:
              command:
              - test
              - '!'
              - -e
              - /s/junk
            failureThreshold: 1
            periodSeconds: 5
            successThreshold: 1
            timeoutSeconds: 20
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
    - lastTransitionTime: "2026-12-29T01:41:38Z"
      lastUpdateTime: "2026-12-29T01:42:14Z"
      message: ReplicaSet "app-78ff7c6cf7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:43:49Z"
      lastUpdateTime: "2026-12-29T01:43:49Z"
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
    creationTimestamp: "2026-12-29T01:41:38Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 78ff7c6cf7
    name: app-78ff7c6cf7
    namespace: leftover-fails-probe
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: d01f4c48-1a2c-4e21-aa24-002d9402762e
    resourceVersion: "1347"
    uid: c56e74bb-799e-4c35-88e9-0c45804d7adf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 78ff7c6cf7
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 78ff7c6cf7
      spec:
        containers:
        - command:
          - sh
          - -c
          - if mkdir /node/$NS 2>/dev/null; then touch /s/junk; exit 1; fi; trap exit
            TERM; sleep 99999 & wait
          env:
          - name: NS
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          livenessProbe:
            exec:
              command:
              - test
              - '!'
              - -e
              - /s/junk
            failureThreshold: 1
            periodSeconds: 5
            successThreshold: 1
            timeoutSeconds: 20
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
  eventTime: "2026-12-29T01:41:38.789253Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    resourceVersion: "860"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  kind: Event
  lastTimestamp: null
  message: Successfully assigned leftover-fails-probe/app-78ff7c6cf7-xxsk6 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:41:38Z"
    name: app-78ff7c6cf7-xxsk6.18f595f363dacec5
    namespace: leftover-fails-probe
    resourceVersion: "866"
    uid: f3e65a43-fb27-423e-bcf2-f94af2da18a1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-29T01:42:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    resourceVersion: "864"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  kind: Event
  lastTimestamp: "2026-12-29T01:43:22Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:42:03Z"
    name: app-78ff7c6cf7-xxsk6.18f595f8d96599f8
    namespace: leftover-fails-probe
    resourceVersion: "1256"
    uid: 109c378d-4ac4-44d1-a47c-92230a442b76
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
  firstTimestamp: "2026-12-29T01:42:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    resourceVersion: "864"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  kind: Event
  lastTimestamp: "2026-12-29T01:43:22Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:42:03Z"
    name: app-78ff7c6cf7-xxsk6.18f595f8f73a6a0c
    namespace: leftover-fails-probe
    resourceVersion: "1257"
    uid: 6bf969e2-6885-44c3-938e-08435cd32b64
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
  firstTimestamp: "2026-12-29T01:42:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    resourceVersion: "864"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  kind: Event
  lastTimestamp: "2026-12-29T01:43:30Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:42:13Z"
    name: app-78ff7c6cf7-xxsk6.18f595fb468db416
    namespace: leftover-fails-probe
    resourceVersion: "1274"
    uid: 554590a2-1f68-4f76-998d-75743db90d60
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:42:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    resourceVersion: "864"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  kind: Event
  lastTimestamp: "2026-12-29T01:42:13Z"
  message: 'Liveness probe errored and resulted in unknown state: rpc error: code
    = NotFound desc = failed to exec in container: failed to load task: no running
    task found: task d988e7730431fc845b89787f4a848b717055723eb20f1c58daa257d2683389ac
    not found: not found'
  metadata:
    creationTimestamp: "2026-12-29T01:42:14Z"
    name: app-78ff7c6cf7-xxsk6.18f595fb7a122ecd
    namespace: leftover-fails-probe
    resourceVersion: "990"
    uid: e966ceb1-46f6-4958-8ef2-8a84b2e026b5
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T01:42:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    resourceVersion: "864"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  kind: Event
  lastTimestamp: "2026-12-29T01:43:45Z"
  message: 'Liveness probe failed: '
  metadata:
    creationTimestamp: "2026-12-29T01:42:35Z"
    name: app-78ff7c6cf7-xxsk6.18f596003e84309c
    namespace: leftover-fails-probe
    resourceVersion: "1337"
    uid: 913254cd-4cca-45e1-8b20-d40911863749
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T01:42:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    resourceVersion: "864"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  kind: Event
  lastTimestamp: "2026-12-29T01:43:45Z"
  message: Container app failed liveness probe, will be restarted
  metadata:
    creationTimestamp: "2026-12-29T01:42:35Z"
    name: app-78ff7c6cf7-xxsk6.18f596004007ab95
    namespace: leftover-fails-probe
    resourceVersion: "1338"
    uid: 827326ad-5c3b-4d4e-b0ba-4b77174110bc
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-xxsk6
    namespace: leftover-fails-probe
    resourceVersion: "864"
    uid: d430ca1d-5223-46e9-a2e8-a6778f134707
  kind: Event
  lastTimestamp: "2026-12-29T01:43:47Z"
  message: Back-off restarting failed container app in pod app-78ff7c6cf7-xxsk6_leftover-fails-probe(d430ca1d-5223-46e9-a2e8-a6778f134707)
  metadata:
    creationTimestamp: "2026-12-29T01:43:48Z"
    name: app-78ff7c6cf7-xxsk6.18f5961152a5faf2
    namespace: leftover-fails-probe
    resourceVersion: "1345"
    uid: 602e0b29-ab17-4d9e-8375-b9b3c53ccd24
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
  firstTimestamp: "2026-12-29T01:41:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-78ff7c6cf7
    namespace: leftover-fails-probe
    resourceVersion: "859"
    uid: c56e74bb-799e-4c35-88e9-0c45804d7adf
  kind: Event
  lastTimestamp: "2026-12-29T01:41:38Z"
  message: 'Created pod: app-78ff7c6cf7-xxsk6'
  metadata:
    creationTimestamp: "2026-12-29T01:41:38Z"
    name: app-78ff7c6cf7.18f595f36317b8e5
    namespace: leftover-fails-probe
    resourceVersion: "862"
    uid: 5fe2e1d2-d897-4cd7-9675-c435f0907bfb
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: leftover-fails-probe
    resourceVersion: "858"
    uid: d01f4c48-1a2c-4e21-aa24-002d9402762e
  kind: Event
  lastTimestamp: "2026-12-29T01:41:38Z"
  message: Scaled up replica set app-78ff7c6cf7 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:41:38Z"
    name: app.18f595f362bda0fb
    namespace: leftover-fails-probe
    resourceVersion: "861"
    uid: fe7763eb-f513-4047-9217-f3925ea059ee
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
