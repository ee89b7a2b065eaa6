# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:43:11Z
# pod: app-6dc6696975-29c59
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:41:26Z"
    generateName: app-6dc6696975-
    generation: 1
    labels:
      app: app
      pod-template-hash: 6dc6696975
    name: app-6dc6696975-29c59
    namespace: leftover-in-memory
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-6dc6696975
      uid: b6645bd0-870b-44a0-966e-4335626c2f3c
    resourceVersion: "1201"
    uid: 70d41a38-1741-4cba-aedd-87a99e95eb49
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
        name: kube-api-access-cn5bw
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
    - name: kube-api-access-cn5bw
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
      lastTransitionTime: "2026-12-29T01:41:51Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:25Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:08Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:08Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:41:26Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 64Mi
      containerID: containerd://94733235ba7699df427818b3e43b899e974f55837c3bb8af9902848f718ecc23
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://f83201f139ce5bd08e38713c6255064552f380a7c13416548b4694fe4744d092
          exitCode: 137
          finishedAt: "2026-12-29T01:42:46Z"
          reason: OOMKilled
          startedAt: "2026-12-29T01:42:45Z"
      name: app
      ready: false
      resources:
        limits:
          memory: 64Mi
        requests:
          memory: 64Mi
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://94733235ba7699df427818b3e43b899e974f55837c3bb8af9902848f718ecc23
          exitCode: 137
          finishedAt: "2026-12-29T01:43:06Z"
          reason: OOMKilled
          startedAt: "2026-12-29T01:43:06Z"
      volumeMounts:
      - mountPath: /s
        name: s
      - mountPath: /node
        name: node
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cn5bw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.146
    podIPs:
    - ip: 192.0.2.146
    qosClass: Burstable
    startTime: "2026-12-29T01:41:25Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"leftover-in-memory"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","if mkdir /node/$NS 2\u003e/dev/null; then head -c 44m /dev/zero \u003e/s/fill; exit 1; fi; dd if=/dev/zero of=/dev/null bs=30M count=1 || exit; trap exit TERM; sleep 99999 \u0026 wait"],"env":[{"name":"NS","valueFrom":{"fieldRef":{"fieldPath":"metadata.namespace"}}}],"image":"lab.test/busybox:1","name":"app","resources":{"limits":{"memory":"64Mi"}},"volumeMounts":[{"mountPath":"/s","name":"s"},{"mountPath":"/node","name":"node"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"emptyDir":{"medium":"Memory"},"name":"s"},{"hostPath":{"path":"/tmp"},"name":"node"}]}}}}
    creationTimestamp: "2026-12-29T01:41:26Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: leftover-in-memory
    resourceVersion: "1203"
    uid: b911fff2-5d73-443e-8282-c97fdd2c424b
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
    - lastTransitionTime: "2026-12-29T01:41:26Z"
      lastUpdateTime: "2026-12-29T01:41:52Z"
      message: ReplicaSet "app-6dc6696975" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:43:09Z"
      lastUpdateTime: "2026-12-29T01:43:09Z"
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
    creationTimestamp: "2026-12-29T01:41:26Z"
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
      uid: b911fff2-5d73-443e-8282-c97fdd2c424b
    resourceVersion: "1202"
    uid: b6645bd0-870b-44a0-966e-4335626c2f3c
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
  eventTime: "2026-12-29T01:41:26.036768Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-6dc6696975-29c59
    namespace: leftover-in-memory
    resourceVersion: "801"
    uid: 70d41a38-1741-4cba-aedd-87a99e95eb49
  kind: Event
  lastTimestamp: null
  message: Successfully assigned leftover-in-memory/app-6dc6696975-29c59 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:41:26Z"
    name: app-6dc6696975-29c59.18f595f06bbf57f2
    namespace: leftover-in-memory
    resourceVersion: "806"
    uid: 780feba9-a88b-4c78-9814-e8c579554e11
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6dc6696975-29c59
    namespace: leftover-in-memory
    resourceVersion: "803"
    uid: 70d41a38-1741-4cba-aedd-87a99e95eb49
  kind: Event
  lastTimestamp: "2026-12-29T01:43:03Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:41:46Z"
    name: app-6dc6696975-29c59.18f595f4e7f98444
    namespace: leftover-in-memory
    resourceVersion: "1188"
    uid: 8272de47-f7fa-4ae6-bf55-a637935f62b3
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
  firstTimestamp: "2026-12-29T01:41:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6dc6696975-29c59
    namespace: leftover-in-memory
    resourceVersion: "803"
    uid: 70d41a38-1741-4cba-aedd-87a99e95eb49
  kind: Event
  lastTimestamp: "2026-12-29T01:43:03Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:41:47Z"
    name: app-6dc6696975-29c59.18f595f521104f59
    namespace: leftover-in-memory
    resourceVersion: "1189"
    uid: 12753493-24bf-4e9b-8c3f-ac1fa3948ff7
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
  firstTimestamp: "2026-12-29T01:41:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6dc6696975-29c59
    namespace: leftover-in-memory
    resourceVersion: "803"
    uid: 70d41a38-1741-4cba-aedd-87a99e95eb49
  kind: Event
  lastTimestamp: "2026-12-29T01:43:06Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:41:51Z"
    name: app-6dc6696975-29c59.18f595f6006812fd
    namespace: leftover-in-memory
    resourceVersion: "1195"
    uid: 2fb6d435-e8ce-45c9-9346-616d5124edee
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
  firstTimestamp: "2026-12-29T01:42:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-6dc6696975-29c59
    namespace: leftover-in-memory
    resourceVersion: "803"
    uid: 70d41a38-1741-4cba-aedd-87a99e95eb49
  kind: Event
  lastTimestamp: "2026-12-29T01:43:08Z"
  message: Back-off restarting failed container app in pod app-6dc6696975-29c59_leftover-in-memory(70d41a38-1741-4cba-aedd-87a99e95eb49)
  metadata:
    creationTimestamp: "2026-12-29T01:42:49Z"
    name: app-6dc6696975-29c59.18f596037fd9bb9f
    namespace: leftover-in-memory
    resourceVersion: "1200"
    uid: 8c78e6f2-2015-46a5-bf7c-17d3b440d6d3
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
  firstTimestamp: "2026-12-29T01:41:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-6dc6696975
    namespace: leftover-in-memory
    resourceVersion: "798"
    uid: b6645bd0-870b-44a0-966e-4335626c2f3c
  kind: Event
  lastTimestamp: "2026-12-29T01:41:26Z"
  message: 'Created pod: app-6dc6696975-29c59'
  metadata:
    creationTimestamp: "2026-12-29T01:41:26Z"
    name: app-6dc6696975.18f595f06b191d4a
    namespace: leftover-in-memory
    resourceVersion: "802"
    uid: cf873d8e-0625-4b54-823a-71b57e3159c5
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:41:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: leftover-in-memory
    resourceVersion: "797"
    uid: b911fff2-5d73-443e-8282-c97fdd2c424b
  kind: Event
  lastTimestamp: "2026-12-29T01:41:26Z"
  message: Scaled up replica set app-6dc6696975 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:41:26Z"
    name: app.18f595f06a5afc63
    namespace: leftover-in-memory
    resourceVersion: "800"
    uid: 53612022-570f-496d-a79b-72b781d48db4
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
