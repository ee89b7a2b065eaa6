# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:53:19Z
# pod: app-6dc6696975-jtl5t
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:50:03Z"
    generateName: app-6dc6696975-
    generation: 1
    labels:
      app: app
      pod-template-hash: 6dc6696975
    name: app-6dc6696975-jtl5t
    namespace: leftover-in-memory
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-6dc6696975
      uid: ec71be15-4f8b-4841-9541-9e8db2f3e6c6
    resourceVersion: "1120"
    uid: 384675d3-1cc3-4f41-bdc5-593b3a130f66
  spec:
    containers:
    - command:
      - sh
      - -c
      - if mkdir /node/$NS 2>/dev/null; then head -c 44m /dev/zero >/s/fill; exit
        1; fi; dd if=/dev/zero of=/dev/null bs=30M count=1 || exit; trap exit TERM;
        sleep 99999 & wait
      env:
      - name: NS
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.namespace
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        limits:
          memory: 64Mi
        requests:
          memory: 64Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dxhrk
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
    - emptyDir:
        medium: Memory
      name: s
    - hostPath:
        path: /tmp
        type: ""
      name: node
    - name: kube-api-access-dxhrk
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
      lastTransitionTime: "2026-12-27T13:51:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:50:03Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:53:15Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:53:15Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:50:03Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 64Mi
      containerID: containerd://341c9e2cec94aea7ff09ad53aeaf8402965064a490d8a6eed666864ccc408628
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState: {}
      name: app
      ready: false
      resources:
        limits:
          memory: 64Mi
        requests:
          memory: 64Mi
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://341c9e2cec94aea7ff09ad53aeaf8402965064a490d8a6eed666864ccc408628
          exitCode: 1
          finishedAt: "2026-12-27T13:53:13Z"
          reason: Error
          startedAt: "2026-12-27T13:51:13Z"
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dxhrk
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.147
    podIPs:
    - ip: 192.0.2.147
    qosClass: Burstable
    startTime: "2026-12-27T13:50:03Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"leftover-in-memory"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","if mkdir /node/$NS 2\u003e/dev/null; then head -c 44m /dev/zero \u003e/s/fill; exit 1; fi; dd if=/dev/zero of=/dev/null bs=30M count=1 || exit; trap exit TERM; sleep 99999 \u0026 wait"],"env":[{"name":"NS","valueFrom":{"fieldRef":{"fieldPath":"metadata.namespace"}}}],"image":"lab.test/busybox:1","name":"app","resources":{"limits":{"memory":"64Mi"}},"volumeMounts":[{"mountPath":"/s","name":"s"},{"mountPath":"/node","name":"node"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{"medium":"Memory"},"name":"s"},{"hostPath":{"path":"/tmp"},"name":"node"}]}}}}
    creationTimestamp: "2026-12-27T13:50:03Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: leftover-in-memory
    resourceVersion: "1123"
    uid: cf1487d2-ee2d-43f4-92b0-27269d6d4139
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
          - if mkdir /node/$NS 2>/dev/null; then head -c 44m /dev/zero >/s/fill; exit
            1; fi; dd if=/dev/zero of=/dev/null bs=30M count=1 || exit; trap exit
            TERM; sleep 99999 & wait
          env:
          - name: NS
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            limits:
              memory: 64Mi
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
        - emptyDir:
            medium: Memory
          name: s
        - hostPath:
            path: /tmp
            type: ""
          name: node
  status:
    conditions:
    - lastTransitionTime: "2026-12-27T13:50:03Z"
      lastUpdateTime: "2026-12-27T13:51:14Z"
      message: ReplicaSet "app-6dc6696975" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:53:16Z"
      lastUpdateTime: "2026-12-27T13:53:16Z"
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
    creationTimestamp: "2026-12-27T13:50:03Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 6dc6696975
    name: app-6dc6696975
    namespace: leftover-in-memory
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: cf1487d2-ee2d-43f4-92b0-27269d6d4139
    resourceVersion: "1122"
    uid: ec71be15-4f8b-4841-9541-9e8db2f3e6c6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 6dc6696975
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 6dc6696975
      spec:
        containers:
        - command:
          - sh
          - -c
          - if mkdir /node/$NS 2>/dev/null; then head -c 44m /dev/zero >/s/fill; exit
            1; fi; dd if=/dev/zero of=/dev/null bs=30M count=1 || exit; trap exit
            TERM; sleep 99999 & wait
          env:
          - name: NS
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            limits:
              memory: 64Mi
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
        - emptyDir:
            medium: Memory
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
  eventTime: "2026-12-27T13:50:03.505495Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-6dc6696975-jtl5t
    namespace: leftover-in-memory
    resourceVersion: "742"
    uid: 384675d3-1cc3-4f41-bdc5-593b3a130f66
  kind: Event
  lastTimestamp: null
  message: Successfully assigned leftover-in-memory/app-6dc6696975-jtl5t to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:50:03Z"
    name: app-6dc6696975-jtl5t.18f5208a0d530e26
    namespace: leftover-in-memory
    resourceVersion: "747"
    uid: 2f49e226-24d4-43ca-a4a6-6619a7280f7a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6dc6696975-jtl5t
    namespace: leftover-in-memory
    resourceVersion: "743"
    uid: 384675d3-1cc3-4f41-bdc5-593b3a130f66
  kind: Event
  lastTimestamp: "2026-12-27T13:53:15Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:50:55Z"
    name: app-6dc6696975-jtl5t.18f5209604d2dd6b
    namespace: leftover-in-memory
    resourceVersion: "1121"
    uid: 2fcc4932-a714-4157-854b-024a7b68a841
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
  firstTimestamp: "2026-12-27T13:50:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6dc6696975-jtl5t
    namespace: leftover-in-memory
    resourceVersion: "743"
    uid: 384675d3-1cc3-4f41-bdc5-593b3a130f66
  kind: Event
  lastTimestamp: "2026-12-27T13:53:15Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:50:56Z"
    name: app-6dc6696975-jtl5t.18f520962d9d51d9
    namespace: leftover-in-memory
    resourceVersion: "1124"
    uid: 63be60a5-f698-4514-b5c6-dfc8ed6aba1b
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
  firstTimestamp: "2026-12-27T13:51:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6dc6696975-jtl5t
    namespace: leftover-in-memory
    resourceVersion: "743"
    uid: 384675d3-1cc3-4f41-bdc5-593b3a130f66
  kind: Event
  lastTimestamp: "2026-12-27T13:51:13Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:51:14Z"
    name: app-6dc6696975-jtl5t.18f5209a406cb23b
    namespace: leftover-in-memory
    resourceVersion: "891"
    uid: 9e604162-6209-4b7c-ab6f-2f9b2d2c0f6d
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
  firstTimestamp: "2026-12-27T13:50:03Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-6dc6696975
    namespace: leftover-in-memory
    resourceVersion: "739"
    uid: ec71be15-4f8b-4841-9541-9e8db2f3e6c6
  kind: Event
  lastTimestamp: "2026-12-27T13:50:03Z"
  message: 'Created pod: app-6dc6696975-jtl5t'
  metadata:
    creationTimestamp: "2026-12-27T13:50:03Z"
    name: app-6dc6696975.18f5208a0d2546aa
    namespace: leftover-in-memory
    resourceVersion: "744"
    uid: 85d3c12a-e00a-4100-be5e-07e3130a3229
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:03Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: leftover-in-memory
    resourceVersion: "738"
    uid: cf1487d2-ee2d-43f4-92b0-27269d6d4139
  kind: Event
  lastTimestamp: "2026-12-27T13:50:03Z"
  message: Scaled up replica set app-6dc6696975 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:50:03Z"
    name: app.18f5208a0ad4301c
    namespace: leftover-in-memory
    resourceVersion: "741"
    uid: a4a091d4-a08f-4f60-a6cf-1922ed03a48f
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
