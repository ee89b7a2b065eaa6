# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:54:32Z
# pod: app-746585bc77-kjcdn
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:48:43Z"
    generateName: app-746585bc77-
    generation: 1
    labels:
      app: app
      pod-template-hash: 746585bc77
    name: app-746585bc77-kjcdn
    namespace: probe-port
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-746585bc77
      uid: 9fa7be41-3533-41d1-9c02-2f4ce9169c37
    resourceVersion: "1234"
    uid: da926901-a79a-492e-b073-14775891c9a6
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
        name: kube-api-access-htqxn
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
    - name: kube-api-access-htqxn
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
      lastTransitionTime: "2026-12-27T13:50:06Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:48:42Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:54:28Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:54:28Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:48:43Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4e891b5dcfadbcc4d68a73f74d9fd14fc576bed8dae2b96b4fdd67877f87dab0
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState:
        terminated:
          containerID: containerd://4e891b5dcfadbcc4d68a73f74d9fd14fc576bed8dae2b96b4fdd67877f87dab0
          exitCode: 137
          finishedAt: "2026-12-27T13:54:22Z"
          reason: Error
          startedAt: "2026-12-27T13:54:16Z"
      name: app
      ready: false
      resources: {}
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 40s restarting failed container=app pod=app-746585bc77-kjcdn_probe-port(da926901-a79a-492e-b073-14775891c9a6)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-htqxn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.143
    podIPs:
    - ip: 192.0.2.143
    qosClass: BestEffort
    startTime: "2026-12-27T13:48:42Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"probe-port"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["httpd","-f","-p","8080"],"image":"lab.test/busybox:1","livenessProbe":{"failureThreshold":1,"periodSeconds":2,"tcpSocket":{"port":8081}},"name":"app","ports":[{"containerPort":8080}]}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:48:43Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: probe-port
    resourceVersion: "1236"
    uid: e6741a01-d87a-4444-ab65-cba38197cf01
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
    - lastTransitionTime: "2026-12-27T13:48:43Z"
      lastUpdateTime: "2026-12-27T13:50:08Z"
      message: ReplicaSet "app-746585bc77" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:54:29Z"
      lastUpdateTime: "2026-12-27T13:54:29Z"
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
    creationTimestamp: "2026-12-27T13:48:43Z"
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
      uid: e6741a01-d87a-4444-ab65-cba38197cf01
    resourceVersion: "1235"
    uid: 9fa7be41-3533-41d1-9c02-2f4ce9169c37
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
  eventTime: "2026-12-27T13:48:43.616862Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-746585bc77-kjcdn
    namespace: probe-port
    resourceVersion: "596"
    uid: da926901-a79a-492e-b073-14775891c9a6
  kind: Event
  lastTimestamp: null
  message: Successfully assigned probe-port/app-746585bc77-kjcdn to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:48:43Z"
    name: app-746585bc77-kjcdn.18f52077739741b7
    namespace: probe-port
    resourceVersion: "602"
    uid: 63de610f-604c-4e21-9a19-4dd076c9f499
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-27T13:49:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-kjcdn
    namespace: probe-port
    resourceVersion: "597"
    uid: da926901-a79a-492e-b073-14775891c9a6
  kind: Event
  lastTimestamp: "2026-12-27T13:53:48Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:49:48Z"
    name: app-746585bc77-kjcdn.18f520865d4eac37
    namespace: probe-port
    resourceVersion: "1155"
    uid: 0545cae9-c364-408f-b4a8-ec5396f2ee10
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-27T13:49:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-kjcdn
    namespace: probe-port
    resourceVersion: "597"
    uid: da926901-a79a-492e-b073-14775891c9a6
  kind: Event
  lastTimestamp: "2026-12-27T13:52:53Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:49:49Z"
    name: app-746585bc77-kjcdn.18f520868099afa6
    namespace: probe-port
    resourceVersion: "1067"
    uid: 12f59e40-6de0-4f57-ad05-dc486fcc74f6
  reason: Created
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:06Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-kjcdn
    namespace: probe-port
    resourceVersion: "597"
    uid: da926901-a79a-492e-b073-14775891c9a6
  kind: Event
  lastTimestamp: "2026-12-27T13:53:38Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:50:07Z"
    name: app-746585bc77-kjcdn.18f5208abf709f2b
    namespace: probe-port
    resourceVersion: "1147"
    uid: 40608ec0-9c65-4f91-a70d-cf6f1ad24358
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-kjcdn
    namespace: probe-port
    resourceVersion: "597"
    uid: da926901-a79a-492e-b073-14775891c9a6
  kind: Event
  lastTimestamp: "2026-12-27T13:54:17Z"
  message: 'Liveness probe failed: dial tcp 192.0.2.143:8081: connect: connection
    refused'
  metadata:
    creationTimestamp: "2026-12-27T13:50:08Z"
    name: app-746585bc77-kjcdn.18f5208b09d82221
    namespace: probe-port
    resourceVersion: "1189"
    uid: 4ee6b150-054c-49c6-8380-7f52bedb8554
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-27T13:50:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-kjcdn
    namespace: probe-port
    resourceVersion: "597"
    uid: da926901-a79a-492e-b073-14775891c9a6
  kind: Event
  lastTimestamp: "2026-12-27T13:53:42Z"
  message: Container app failed liveness probe, will be restarted
  metadata:
    creationTimestamp: "2026-12-27T13:50:09Z"
    name: app-746585bc77-kjcdn.18f5208b1c2b3cdb
    namespace: probe-port
    resourceVersion: "1151"
    uid: dc50c1bd-f3bc-4a48-9795-ce42a58559ed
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
  firstTimestamp: "2026-12-27T13:54:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-746585bc77-kjcdn
    namespace: probe-port
    resourceVersion: "597"
    uid: da926901-a79a-492e-b073-14775891c9a6
  kind: Event
  lastTimestamp: "2026-12-27T13:54:28Z"
  message: Back-off restarting failed container app in pod app-746585bc77-kjcdn_probe-port(da926901-a79a-492e-b073-14775891c9a6)
  metadata:
    creationTimestamp: "2026-12-27T13:54:27Z"
    name: app-746585bc77-kjcdn.18f520c720ecb80b
    namespace: probe-port
    resourceVersion: "1233"
    uid: 448911c7-dff2-43d4-8b7f-5fe4b8ebcb8c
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
  firstTimestamp: "2026-12-27T13:48:43Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-746585bc77
    namespace: probe-port
    resourceVersion: "595"
    uid: 9fa7be41-3533-41d1-9c02-2f4ce9169c37
  kind: Event
  lastTimestamp: "2026-12-27T13:48:43Z"
  message: 'Created pod: app-746585bc77-kjcdn'
  metadata:
    creationTimestamp: "2026-12-27T13:48:43Z"
    name: app-746585bc77.18f5207773408695
    namespace: probe-port
    resourceVersion: "600"
    uid: afb45daf-e727-46c7-be4b-6466e35c29de
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:48:43Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: probe-port
    resourceVersion: "594"
    uid: e6741a01-d87a-4444-ab65-cba38197cf01
  kind: Event
  lastTimestamp: "2026-12-27T13:48:43Z"
  message: Scaled up replica set app-746585bc77 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:48:43Z"
    name: app.18f520777243967d
    namespace: probe-port
    resourceVersion: "599"
    uid: 33912886-263f-4c9e-9538-69395885ef18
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
