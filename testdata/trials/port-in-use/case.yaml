# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:45:07Z
# pod: app-755fd79f5c-xq8m4
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:43:15Z"
    generateName: app-755fd79f5c-
    generation: 1
    labels:
      app: app
      pod-template-hash: 755fd79f5c
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-755fd79f5c
      uid: dfebc32c-60f0-474b-932f-97d25a52474f
    resourceVersion: "1669"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  spec:
    containers:
    - command:
      - httpd
      - -f
      - -p
      - "8080"
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sqv47
        readOnly: true
    - command:
      - sh
      - -c
      - sleep 3; exec httpd -f -p 8080
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: second
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sqv47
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
    - name: kube-api-access-sqv47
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
      lastTransitionTime: "2026-12-29T01:44:10Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:45:05Z"
      message: 'containers with unready status: [second]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:45:05Z"
      message: 'containers with unready status: [second]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://173204320e49057f774f87dd79169fee518ed51f701832d596bcf21ed4f32c6d
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState: {}
      name: app
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T01:44:04Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sqv47
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://1abfd8d9ebb2a718b2af11618b959e5d1cc1c849cb2d1033f78b9b0d93a756fd
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState: {}
      name: second
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://1abfd8d9ebb2a718b2af11618b959e5d1cc1c849cb2d1033f78b9b0d93a756fd
          exitCode: 1
          finishedAt: "2026-12-29T01:45:04Z"
          reason: Error
          startedAt: "2026-12-29T01:45:00Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sqv47
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.159
    podIPs:
    - ip: 192.0.2.159
    qosClass: BestEffort
    startTime: "2026-12-29T01:43:15Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"port-in-use"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["httpd","-f","-p","8080"],"image":"lab.test/busybox:1","name":"app"},{"command":["sh","-c","sleep 3; exec httpd -f -p 8080"],"image":"lab.test/busybox:1","name":"second"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:43:15Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: port-in-use
    resourceVersion: "1671"
    uid: 79109a4b-b651-4288-a605-7a4cee9a541a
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
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - command:
          - sh
          - -c
          - sleep 3; exec httpd -f -p 8080
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: second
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
    - lastTransitionTime: "2026-12-29T01:43:15Z"
      lastUpdateTime: "2026-12-29T01:44:11Z"
      message: ReplicaSet "app-755fd79f5c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T01:45:06Z"
      lastUpdateTime: "2026-12-29T01:45:06Z"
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
    creationTimestamp: "2026-12-29T01:43:15Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 755fd79f5c
    name: app-755fd79f5c
    namespace: port-in-use
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 79109a4b-b651-4288-a605-7a4cee9a541a
    resourceVersion: "1670"
    uid: dfebc32c-60f0-474b-932f-97d25a52474f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: app
        pod-template-hash: 755fd79f5c
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 755fd79f5c
      spec:
        containers:
        - command:
          - httpd
          - -f
          - -p
          - "8080"
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - command:
          - sh
          - -c
          - sleep 3; exec httpd -f -p 8080
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: second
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
  eventTime: "2026-12-29T01:43:15.924722Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    resourceVersion: "1235"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  kind: Event
  lastTimestamp: null
  message: Successfully assigned port-in-use/app-755fd79f5c-xq8m4 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:43:15Z"
    name: app-755fd79f5c-xq8m4.18f5960a01948663
    namespace: port-in-use
    resourceVersion: "1241"
    uid: 01a7497d-cd5f-43b5-9198-e3d6338ff663
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    resourceVersion: "1238"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  kind: Event
  lastTimestamp: "2026-12-29T01:43:50Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:43:51Z"
    name: app-755fd79f5c-xq8m4.18f596121f6977c8
    namespace: port-in-use
    resourceVersion: "1369"
    uid: 404fb233-2e8d-48e1-8187-0705b0c2bc31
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
  firstTimestamp: "2026-12-29T01:43:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    resourceVersion: "1238"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  kind: Event
  lastTimestamp: "2026-12-29T01:43:51Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:43:53Z"
    name: app-755fd79f5c-xq8m4.18f59612608a93fd
    namespace: port-in-use
    resourceVersion: "1373"
    uid: 2daf3701-0865-499d-826f-a3819ac7c732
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
  firstTimestamp: "2026-12-29T01:44:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    resourceVersion: "1238"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  kind: Event
  lastTimestamp: "2026-12-29T01:44:04Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:44:05Z"
    name: app-755fd79f5c-xq8m4.18f59615569fdbcf
    namespace: port-in-use
    resourceVersion: "1418"
    uid: 79639d92-3649-4ae3-afdf-3569a24215f0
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
  firstTimestamp: "2026-12-29T01:44:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    resourceVersion: "1238"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  kind: Event
  lastTimestamp: "2026-12-29T01:44:44Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:44:05Z"
    name: app-755fd79f5c-xq8m4.18f59615586268ca
    namespace: port-in-use
    resourceVersion: "1598"
    uid: 367d98c0-17be-4c6c-850f-c0896d6fe16f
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
  firstTimestamp: "2026-12-29T01:44:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    resourceVersion: "1238"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  kind: Event
  lastTimestamp: "2026-12-29T01:44:44Z"
  message: 'Created container: second'
  metadata:
    creationTimestamp: "2026-12-29T01:44:06Z"
    name: app-755fd79f5c-xq8m4.18f59615669c398f
    namespace: port-in-use
    resourceVersion: "1600"
    uid: 0ee5a443-e4a1-4db1-a2c8-e89619260da9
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
  firstTimestamp: "2026-12-29T01:44:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    resourceVersion: "1238"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  kind: Event
  lastTimestamp: "2026-12-29T01:45:00Z"
  message: Started container second
  metadata:
    creationTimestamp: "2026-12-29T01:44:10Z"
    name: app-755fd79f5c-xq8m4.18f59616607b8d0b
    namespace: port-in-use
    resourceVersion: "1652"
    uid: cb46122a-4dd9-4193-b611-61c9c5216451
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
  firstTimestamp: "2026-12-29T01:44:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: app-755fd79f5c-xq8m4
    namespace: port-in-use
    resourceVersion: "1238"
    uid: 1a19151e-fbb1-48aa-ae3b-bbf9454e1624
  kind: Event
  lastTimestamp: "2026-12-29T01:45:05Z"
  message: Back-off restarting failed container second in pod app-755fd79f5c-xq8m4_port-in-use(1a19151e-fbb1-48aa-ae3b-bbf9454e1624)
  metadata:
    creationTimestamp: "2026-12-29T01:44:31Z"
    name: app-755fd79f5c-xq8m4.18f5961b62993d07
    namespace: port-in-use
    resourceVersion: "1668"
    uid: 2a77b545-4809-4aca-a274-ac551c8bdc05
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
  firstTimestamp: "2026-12-29T01:43:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-755fd79f5c
    namespace: port-in-use
    resourceVersion: "1232"
    uid: dfebc32c-60f0-474b-932f-97d25a52474f
  kind: Event
  lastTimestamp: "2026-12-29T01:43:15Z"
  message: 'Created pod: app-755fd79f5c-xq8m4'
  metadata:
    creationTimestamp: "2026-12-29T01:43:15Z"
    name: app-755fd79f5c.18f5960a0065bf90
    namespace: port-in-use
    resourceVersion: "1237"
    uid: 912b38b8-8ac5-41f4-aa04-bfaece907370
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: port-in-use
    resourceVersion: "1231"
    uid: 79109a4b-b651-4288-a605-7a4cee9a541a
  kind: Event
  lastTimestamp: "2026-12-29T01:43:15Z"
  message: Scaled up replica set app-755fd79f5c from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T01:43:15Z"
    name: app.18f59609ff437d5e
    namespace: port-in-use
    resourceVersion: "1233"
    uid: 2f4e4eb7-d0a6-4103-b729-1ad46207d1c0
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
