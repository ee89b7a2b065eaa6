# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:55:11Z
# pod: app-85569b8cbc-7bjs5
# removal: may-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:53:06Z"
    generateName: app-85569b8cbc-
    generation: 1
    labels:
      app: app
      pod-template-hash: 85569b8cbc
    name: app-85569b8cbc-7bjs5
    namespace: crash
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-85569b8cbc
      uid: 6b89d58c-d7b2-4cb3-94f7-73f97c68bd51
    resourceVersion: "1309"
    uid: 1c052ac9-254c-45ae-b5f3-e4e8eaf7fef7
  spec:
    containers:
    - command:
      - sh
      - -c
      - 'echo panic: nil map; exit 2'
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-txvwg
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
    - name: kube-api-access-txvwg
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
      lastTransitionTime: "2026-12-27T13:55:00Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:53:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:55:07Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:55:07Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:53:06Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://933e4a3f64f3511d0e82dfa8423c1686f9a52693518e08da12eb95305814d172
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
          containerID: containerd://933e4a3f64f3511d0e82dfa8423c1686f9a52693518e08da12eb95305814d172
          exitCode: 2
          finishedAt: "2026-12-27T13:55:01Z"
          reason: Error
          startedAt: "2026-12-27T13:54:59Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-txvwg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.157
    podIPs:
    - ip: 192.0.2.157
    qosClass: BestEffort
    startTime: "2026-12-27T13:53:05Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:53:06Z"
    generateName: app-85569b8cbc-
    generation: 1
    labels:
      app: app
      pod-template-hash: 85569b8cbc
    name: app-85569b8cbc-87gkr
    namespace: crash
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-85569b8cbc
      uid: 6b89d58c-d7b2-4cb3-94f7-73f97c68bd51
    resourceVersion: "1305"
    uid: 5a667401-8c18-479e-8c08-dad470eecad7
  spec:
    containers:
    - command:
      - sh
      - -c
      - 'echo panic: nil map; exit 2'
      image: lab.test/busybox:1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zfc8g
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
    - name: kube-api-access-zfc8g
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
      lastTransitionTime: "2026-12-27T13:55:00Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:53:06Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:55:06Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:55:06Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:53:06Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0d65e56cde8a6465008563d0d8f77839f98b8737287c48b8bc6a84abb27c22d8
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
          containerID: containerd://0d65e56cde8a6465008563d0d8f77839f98b8737287c48b8bc6a84abb27c22d8
          exitCode: 2
          finishedAt: "2026-12-27T13:55:01Z"
          reason: Error
          startedAt: "2026-12-27T13:54:59Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zfc8g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.158
    podIPs:
    - ip: 192.0.2.158
    qosClass: BestEffort
    startTime: "2026-12-27T13:53:06Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"crash"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","echo panic: nil map; exit 2"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:53:06Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: crash
    resourceVersion: "1311"
    uid: 98e89bbb-6add-48a0-870e-279ea6b56c1d
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
          - 'echo panic: nil map; exit 2'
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
    - lastTransitionTime: "2026-12-27T13:53:06Z"
      lastUpdateTime: "2026-12-27T13:55:01Z"
      message: ReplicaSet "app-85569b8cbc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:55:08Z"
      lastUpdateTime: "2026-12-27T13:55:08Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-27T13:53:06Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 85569b8cbc
    name: app-85569b8cbc
    namespace: crash
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: 98e89bbb-6add-48a0-870e-279ea6b56c1d
    resourceVersion: "1310"
    uid: 6b89d58c-d7b2-4cb3-94f7-73f97c68bd51
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: app
        pod-template-hash: 85569b8cbc
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 85569b8cbc
      spec:
        containers:
        - command:
          - sh
          - -c
          - 'echo panic: nil map; exit 2'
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
    fullyLabeledReplicas: 2
    observedGeneration: 1
    replicas: 2
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-27T13:53:06.690092Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-85569b8cbc-7bjs5
    namespace: crash
    resourceVersion: "1103"
    uid: 1c052ac9-254c-45ae-b5f3-e4e8eaf7fef7
  kind: Event
  lastTimestamp: null
  message: Successfully assigned crash/app-85569b8cbc-7bjs5 to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:53:06Z"
    name: app-85569b8cbc-7bjs5.18f520b4b3fa46d0
    namespace: crash
    resourceVersion: "1108"
    uid: 5f0c3ac6-c4b8-4538-87cf-2f5a459af8db
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:54:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-7bjs5
    namespace: crash
    resourceVersion: "1104"
    uid: 1c052ac9-254c-45ae-b5f3-e4e8eaf7fef7
  kind: Event
  lastTimestamp: "2026-12-27T13:55:07Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:54:29Z"
    name: app-85569b8cbc-7bjs5.18f520c7b47f5863
    namespace: crash
    resourceVersion: "1312"
    uid: 3ca0e192-8e4c-463d-ad03-3d9cd39320b2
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
  firstTimestamp: "2026-12-27T13:54:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-7bjs5
    namespace: crash
    resourceVersion: "1104"
    uid: 1c052ac9-254c-45ae-b5f3-e4e8eaf7fef7
  kind: Event
  lastTimestamp: "2026-12-27T13:55:08Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:54:32Z"
    name: app-85569b8cbc-7bjs5.18f520c886f812f5
    namespace: crash
    resourceVersion: "1314"
    uid: 3ee2e68e-632c-43d7-8f10-602a3c8000c7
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
  firstTimestamp: "2026-12-27T13:54:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-7bjs5
    namespace: crash
    resourceVersion: "1104"
    uid: 1c052ac9-254c-45ae-b5f3-e4e8eaf7fef7
  kind: Event
  lastTimestamp: "2026-12-27T13:54:59Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:55:00Z"
    name: app-85569b8cbc-7bjs5.18f520cf0c20a1a2
    namespace: crash
    resourceVersion: "1272"
    uid: 558dcf4c-ea61-4a21-9dc6-9f0b53d7b137
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-27T13:53:06.720436Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-85569b8cbc-87gkr
    namespace: crash
    resourceVersion: "1106"
    uid: 5a667401-8c18-479e-8c08-dad470eecad7
  kind: Event
  lastTimestamp: null
  message: Successfully assigned crash/app-85569b8cbc-87gkr to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:53:06Z"
    name: app-85569b8cbc-87gkr.18f520b4b5c9293b
    namespace: crash
    resourceVersion: "1112"
    uid: cadd39b7-a426-4512-b864-3f5879253779
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:54:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-87gkr
    namespace: crash
    resourceVersion: "1109"
    uid: 5a667401-8c18-479e-8c08-dad470eecad7
  kind: Event
  lastTimestamp: "2026-12-27T13:55:07Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:54:28Z"
    name: app-85569b8cbc-87gkr.18f520c79321167e
    namespace: crash
    resourceVersion: "1308"
    uid: ac9e2242-5152-4a1c-9972-b6555e1e9dae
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
  firstTimestamp: "2026-12-27T13:54:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-87gkr
    namespace: crash
    resourceVersion: "1109"
    uid: 5a667401-8c18-479e-8c08-dad470eecad7
  kind: Event
  lastTimestamp: "2026-12-27T13:55:08Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:54:30Z"
    name: app-85569b8cbc-87gkr.18f520c80d14f7a4
    namespace: crash
    resourceVersion: "1313"
    uid: 3faf962c-3549-4225-80bb-c800374949b6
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
  firstTimestamp: "2026-12-27T13:54:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-87gkr
    namespace: crash
    resourceVersion: "1109"
    uid: 5a667401-8c18-479e-8c08-dad470eecad7
  kind: Event
  lastTimestamp: "2026-12-27T13:54:59Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:55:00Z"
    name: app-85569b8cbc-87gkr.18f520cefd9a4d3a
    namespace: crash
    resourceVersion: "1270"
    uid: 0572ae9e-ee44-4fb3-9a1e-9bfbdc2db4dc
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
  firstTimestamp: "2026-12-27T13:53:06Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-85569b8cbc
    namespace: crash
    resourceVersion: "1100"
    uid: 6b89d58c-d7b2-4cb3-94f7-73f97c68bd51
  kind: Event
  lastTimestamp: "2026-12-27T13:53:06Z"
  message: 'Created pod: app-85569b8cbc-7bjs5'
  metadata:
    creationTimestamp: "2026-12-27T13:53:06Z"
    name: app-85569b8cbc.18f520b4b35f67dd
    namespace: crash
    resourceVersion: "1105"
    uid: e50a7ba4-0f4e-4ae5-b675-3301034daab1
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:53:06Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-85569b8cbc
    namespace: crash
    resourceVersion: "1100"
    uid: 6b89d58c-d7b2-4cb3-94f7-73f97c68bd51
  kind: Event
  lastTimestamp: "2026-12-27T13:53:06Z"
  message: 'Created pod: app-85569b8cbc-87gkr'
  metadata:
    creationTimestamp: "2026-12-27T13:53:06Z"
    name: app-85569b8cbc.18f520b4b4faea3a
    namespace: crash
    resourceVersion: "1111"
    uid: 4bb0a2ce-3845-4fde-a170-16328c3da208
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:53:06Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: crash
    resourceVersion: "1099"
    uid: 98e89bbb-6add-48a0-870e-279ea6b56c1d
  kind: Event
  lastTimestamp: "2026-12-27T13:53:06Z"
  message: Scaled up replica set app-85569b8cbc from 0 to 2
  metadata:
    creationTimestamp: "2026-12-27T13:53:06Z"
    name: app.18f520b4b1df78f3
    namespace: crash
    resourceVersion: "1102"
    uid: 32f3857f-5457-4200-9526-e076956d710d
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
