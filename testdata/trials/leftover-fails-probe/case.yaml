# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:52:02Z
# pod: app-78ff7c6cf7-t7xt9
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:50:28Z"
    generateName: app-78ff7c6cf7-
    generation: 1
    labels:
      app: app
      pod-template-hash: 78ff7c6cf7
    name: app-78ff7c6cf7-t7xt9
    namespace: leftover-fails-probe
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-78ff7c6cf7
      uid: a88803df-c5dc-4000-b20a-4ab5e4b2f1da
    resourceVersion: "983"
    uid: 68494af2-0dad-4a76-908f-c1c389d3e1a6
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
        name: kube-api-access-8wlvq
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
    - name: kube-api-access-8wlvq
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
      lastTransitionTime: "2026-12-27T13:51:53Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:50:28Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:52:00Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:52:00Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:50:28Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://268c064026c64312fd9bb5df2d0513b91702f4d362a07b290fcfd2481873d572
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState: {}
      name: app
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://268c064026c64312fd9bb5df2d0513b91702f4d362a07b290fcfd2481873d572
          exitCode: 1
          finishedAt: "2026-12-27T13:51:54Z"
          reason: Error
          startedAt: "2026-12-27T13:51:52Z"
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8wlvq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.149
    podIPs:
    - ip: 192.0.2.149
    qosClass: BestEffort
    startTime: "2026-12-27T13:50:28Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"leftover-fails-probe"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","if mkdir /node/$NS 2\u003e/dev/null; then touch /s/junk; exit 1; fi; trap exit TERM; sleep 99999 \u0026 wait"],"env":[{"name":"NS","valueFrom":{"fieldRef":{"fieldPath":"metadata.namespace"}}}],"image":"lab.test/busybox:1","livenessProbe":{"exec":{"command":["test","!","-e","/s/junk"]},"failureThreshold":1,"periodSeconds":5,"timeoutSeconds":20},"name":"app","volumeMounts":[{"mountPath":"/s","name":"s"},{"mountPath":"/node","name":"node"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{"medium":""},"name":"s"},{"hostPath":{"path":"/tmp"},"name":"node"}]}}}}
    creationTimestamp: "2026-12-27T13:50:28Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: leftover-fails-probe
    resourceVersion: "985"
    uid: 4af928a0-53c7-43ef-b12c-f71e9e2569e3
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
    - lastTransitionTime: "2026-12-27T13:50:28Z"
      lastUpdateTime: "2026-12-27T13:51:54Z"
      message: ReplicaSet "app-78ff7c6cf7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:52:01Z"
      lastUpdateTime: "2026-12-27T13:52:01Z"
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
    creationTimestamp: "2026-12-27T13:50:28Z"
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
      uid: 4af928a0-53c7-43ef-b12c-f71e9e2569e3
    resourceVersion: "984"
    uid: a88803df-c5dc-4000-b20a-4ab5e4b2f1da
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
  eventTime: "2026-12-27T13:50:28.757747Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-78ff7c6cf7-t7xt9
    namespace: leftover-fails-probe
    resourceVersion: "828"
    uid: 68494af2-0dad-4a76-908f-c1c389d3e1a6
  kind: Event
  lastTimestamp: null
  message: Successfully assigned leftover-fails-probe/app-78ff7c6cf7-t7xt9 to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:50:28Z"
    name: app-78ff7c6cf7-t7xt9.18f5208fee7a0605
    namespace: leftover-fails-probe
    resourceVersion: "830"
    uid: c5fcfe29-6385-413d-9769-cdbcf686bfc8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:51:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-t7xt9
    namespace: leftover-fails-probe
    resourceVersion: "829"
    uid: 68494af2-0dad-4a76-908f-c1c389d3e1a6
  kind: Event
  lastTimestamp: "2026-12-27T13:52:00Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:51:25Z"
    name: app-78ff7c6cf7-t7xt9.18f5209cec450ece
    namespace: leftover-fails-probe
    resourceVersion: "986"
    uid: 753325ae-05a1-42b0-873a-a2dd70611eba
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
  firstTimestamp: "2026-12-27T13:51:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-t7xt9
    namespace: leftover-fails-probe
    resourceVersion: "829"
    uid: 68494af2-0dad-4a76-908f-c1c389d3e1a6
  kind: Event
  lastTimestamp: "2026-12-27T13:52:00Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:51:27Z"
    name: app-78ff7c6cf7-t7xt9.18f5209d53f38a82
    namespace: leftover-fails-probe
    resourceVersion: "987"
    uid: bae36554-909f-478a-a1be-77cbc25afc06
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
  firstTimestamp: "2026-12-27T13:51:52Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-t7xt9
    namespace: leftover-fails-probe
    resourceVersion: "829"
    uid: 68494af2-0dad-4a76-908f-c1c389d3e1a6
  kind: Event
  lastTimestamp: "2026-12-27T13:51:52Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:51:53Z"
    name: app-78ff7c6cf7-t7xt9.18f520a379be9ecd
    namespace: leftover-fails-probe
    resourceVersion: "969"
    uid: 73a96b91-d7d8-4d1d-89eb-bd334a1934fe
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
  firstTimestamp: "2026-12-27T13:51:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-78ff7c6cf7-t7xt9
    namespace: leftover-fails-probe
    resourceVersion: "829"
    uid: 68494af2-0dad-4a76-908f-c1c389d3e1a6
  kind: Event
  lastTimestamp: "2026-12-27T13:51:59Z"
  message: 'Liveness probe errored and resulted in unknown state: rpc error: code
    = NotFound desc = failed to exec in container: failed to load task: no running
    task found: task 268c064026c64312fd9bb5df2d0513b91702f4d362a07b290fcfd2481873d572
    not found: not found'
  metadata:
    creationTimestamp: "2026-12-27T13:52:00Z"
    name: app-78ff7c6cf7-t7xt9.18f520a4f079f19d
    namespace: leftover-fails-probe
    resourceVersion: "982"
    uid: 970cc44f-532a-4b1b-9b6c-e3b38d35cfb8
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:28Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-78ff7c6cf7
    namespace: leftover-fails-probe
    resourceVersion: "825"
    uid: a88803df-c5dc-4000-b20a-4ab5e4b2f1da
  kind: Event
  lastTimestamp: "2026-12-27T13:50:28Z"
  message: 'Created pod: app-78ff7c6cf7-t7xt9'
  metadata:
    creationTimestamp: "2026-12-27T13:50:28Z"
    name: app-78ff7c6cf7.18f5208fee09ee6f
    namespace: leftover-fails-probe
    resourceVersion: "832"
    uid: f2878a6c-91bb-47ba-a67d-35b4fe1473c5
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:28Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: leftover-fails-probe
    resourceVersion: "824"
    uid: 4af928a0-53c7-43ef-b12c-f71e9e2569e3
  kind: Event
  lastTimestamp: "2026-12-27T13:50:28Z"
  message: Scaled up replica set app-78ff7c6cf7 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:50:28Z"
    name: app.18f5208feb9bbbf8
    namespace: leftover-fails-probe
    resourceVersion: "827"
    uid: fe75971a-a463-4f2b-9773-5765e547caf1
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
    resourceVersion: "618"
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
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-27T13:48:49Z"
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
