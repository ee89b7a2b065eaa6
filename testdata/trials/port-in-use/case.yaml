# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:56:42Z
# pod: app-755fd79f5c-s9fst
# removal: no-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:54:26Z"
    generateName: app-755fd79f5c-
    generation: 1
    labels:
      app: app
      pod-template-hash: 755fd79f5c
    name: app-755fd79f5c-s9fst
    namespace: port-in-use
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-755fd79f5c
      uid: 749f9295-9009-4557-811e-ca7e568db90a
    resourceVersion: "1527"
    uid: 6088e945-4b6e-4212-9a8b-0d5df155d27a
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
        name: kube-api-access-gwhdj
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
        name: kube-api-access-gwhdj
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
    - name: kube-api-access-gwhdj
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
      lastTransitionTime: "2026-12-27T13:56:30Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:54:26Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:38Z"
      message: 'containers with unready status: [second]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:56:38Z"
      message: 'containers with unready status: [second]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:54:26Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9a50a86a7dcb36502771307e42f59c561b86f10adcf90da0de875a3bf9692ca8
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState: {}
      name: app
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-27T13:55:50Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gwhdj
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://2c586a88db10f616414f0dc22193e046d6235bb2ff76918ee01c838479471912
      image: lab.test/busybox:1
      imageID: sha256:ebacb61fe60aa2cd17e6d979e21dc397ae32305044b1f1e3cddb0c978ac7f16d
      lastState: {}
      name: second
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://2c586a88db10f616414f0dc22193e046d6235bb2ff76918ee01c838479471912
          exitCode: 1
          finishedAt: "2026-12-27T13:56:33Z"
          reason: Error
          startedAt: "2026-12-27T13:56:29Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gwhdj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.161
    podIPs:
    - ip: 192.0.2.161
    qosClass: BestEffort
    startTime: "2026-12-27T13:54:26Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"port-in-use"},"spec":{"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["httpd","-f","-p","8080"],"image":"lab.test/busybox:1","name":"app"},{"command":["sh","-c","sleep 3; exec httpd -f -p 8080"],"image":"lab.test/busybox:1","name":"second"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-27T13:54:26Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: port-in-use
    resourceVersion: "1529"
    uid: f18d255a-3cad-4274-b86e-5e4b6754777d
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
    - lastTransitionTime: "2026-12-27T13:54:26Z"
      lastUpdateTime: "2026-12-27T13:56:31Z"
      message: ReplicaSet "app-755fd79f5c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:56:39Z"
      lastUpdateTime: "2026-12-27T13:56:39Z"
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
    creationTimestamp: "2026-12-27T13:54:26Z"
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
      uid: f18d255a-3cad-4274-b86e-5e4b6754777d
    resourceVersion: "1528"
    uid: 749f9295-9009-4557-811e-ca7e568db90a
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
  eventTime: "2026-12-27T13:54:26.743670Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-755fd79f5c-s9fst
    namespace: port-in-use
    resourceVersion: "1218"
    uid: 6088e945-4b6e-4212-9a8b-0d5df155d27a
  kind: Event
  lastTimestamp: null
  message: Successfully assigned port-in-use/app-755fd79f5c-s9fst to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:54:26Z"
    name: app-755fd79f5c-s9fst.18f520c7578ad464
    namespace: port-in-use
    resourceVersion: "1221"
    uid: a6cee7b8-f8fb-4fdf-9398-44715c4518d7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:55:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-755fd79f5c-s9fst
    namespace: port-in-use
    resourceVersion: "1220"
    uid: 6088e945-4b6e-4212-9a8b-0d5df155d27a
  kind: Event
  lastTimestamp: "2026-12-27T13:55:27Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:55:28Z"
    name: app-755fd79f5c-s9fst.18f520d57a706359
    namespace: port-in-use
    resourceVersion: "1360"
    uid: de0ddc8d-40c9-4405-b4ed-72ba78f84eea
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
  firstTimestamp: "2026-12-27T13:55:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-755fd79f5c-s9fst
    namespace: port-in-use
    resourceVersion: "1220"
    uid: 6088e945-4b6e-4212-9a8b-0d5df155d27a
  kind: Event
  lastTimestamp: "2026-12-27T13:55:27Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:55:28Z"
    name: app-755fd79f5c-s9fst.18f520d5958d8d00
    namespace: port-in-use
    resourceVersion: "1364"
    uid: 97d86373-57b1-4a2d-95a8-4f1f5e70ab79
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
  firstTimestamp: "2026-12-27T13:55:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-755fd79f5c-s9fst
    namespace: port-in-use
    resourceVersion: "1220"
    uid: 6088e945-4b6e-4212-9a8b-0d5df155d27a
  kind: Event
  lastTimestamp: "2026-12-27T13:55:50Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:55:51Z"
    name: app-755fd79f5c-s9fst.18f520daf4d3bd26
    namespace: port-in-use
    resourceVersion: "1407"
    uid: d525b39e-97d1-4e03-aa0c-25d648b2a4e4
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
  firstTimestamp: "2026-12-27T13:55:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: app-755fd79f5c-s9fst
    namespace: port-in-use
    resourceVersion: "1220"
    uid: 6088e945-4b6e-4212-9a8b-0d5df155d27a
  kind: Event
  lastTimestamp: "2026-12-27T13:56:38Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:55:52Z"
    name: app-755fd79f5c-s9fst.18f520daf667e475
    namespace: port-in-use
    resourceVersion: "1526"
    uid: 7c6e3a44-2d42-4b7a-b13f-662953ed3166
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
  firstTimestamp: "2026-12-27T13:55:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: app-755fd79f5c-s9fst
    namespace: port-in-use
    resourceVersion: "1220"
    uid: 6088e945-4b6e-4212-9a8b-0d5df155d27a
  kind: Event
  lastTimestamp: "2026-12-27T13:56:39Z"
  message: 'Created container: second'
  metadata:
    creationTimestamp: "2026-12-27T13:55:52Z"
    name: app-755fd79f5c-s9fst.18f520db03d60221
    namespace: port-in-use
    resourceVersion: "1536"
    uid: 6aa5135b-0722-448b-a33f-03dec8b5d429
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
  firstTimestamp: "2026-12-27T13:56:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: app-755fd79f5c-s9fst
    namespace: port-in-use
    resourceVersion: "1220"
    uid: 6088e945-4b6e-4212-9a8b-0d5df155d27a
  kind: Event
  lastTimestamp: "2026-12-27T13:56:29Z"
  message: Started container second
  metadata:
    creationTimestamp: "2026-12-27T13:56:30Z"
    name: app-755fd79f5c-s9fst.18f520e3e70547e1
    namespace: port-in-use
    resourceVersion: "1498"
    uid: b2dc3a00-91b6-4418-8f37-f181ef94678f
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
  firstTimestamp: "2026-12-27T13:54:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-755fd79f5c
    namespace: port-in-use
    resourceVersion: "1215"
    uid: 749f9295-9009-4557-811e-ca7e568db90a
  kind: Event
  lastTimestamp: "2026-12-27T13:54:26Z"
  message: 'Created pod: app-755fd79f5c-s9fst'
  metadata:
    creationTimestamp: "2026-12-27T13:54:26Z"
    name: app-755fd79f5c.18f520c757a7b55c
    namespace: port-in-use
    resourceVersion: "1222"
    uid: d5586f3f-9a2e-4069-99d2-81bd99666bae
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:54:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: port-in-use
    resourceVersion: "1214"
    uid: f18d255a-3cad-4274-b86e-5e4b6754777d
  kind: Event
  lastTimestamp: "2026-12-27T13:54:26Z"
  message: Scaled up replica set app-755fd79f5c from 0 to 1
  metadata:
    creationTimestamp: "2026-12-27T13:54:26Z"
    name: app.18f520c75478852c
    namespace: port-in-use
    resourceVersion: "1216"
    uid: efc281dc-d02a-483a-ab35-64104d0bec14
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
