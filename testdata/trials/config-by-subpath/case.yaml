# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:40:39Z
# pod: app-5fc6fd7c46-6ljk9
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    generateName: app-5fc6fd7c46-
    generation: 1
    labels:
      app: app
      pod-template-hash: 5fc6fd7c46
    name: app-5fc6fd7c46-6ljk9
    namespace: config-by-subpath
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-5fc6fd7c46
      uid: 7e02ea49-e91a-42e4-908a-50720dd931c4
    resourceVersion: "590"
    uid: d591a27f-15fc-4be3-a78d-d03d2d7d5587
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
      - mountPath: /c/mode
        name: c
        subPath: mode
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pz4w7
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
    - configMap:
        defaultMode: 420
        name: settings
      name: c
    - name: kube-api-access-pz4w7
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
      lastTransitionTime: "2026-12-29T01:39:47Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:31Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:31Z"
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
    - containerID: containerd://25cfd2ab280b0b5c2615411971713beb94e4cbe8d06166f4bb9075373274abd0
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://96bb290fd621e57f5b9f0848b7d338a39456d989b38306cfb746b9ef900c6670
          exitCode: 1
          finishedAt: "2026-12-29T01:40:03Z"
          reason: Error
          startedAt: "2026-12-29T01:40:03Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://25cfd2ab280b0b5c2615411971713beb94e4cbe8d06166f4bb9075373274abd0
          exitCode: 1
          finishedAt: "2026-12-29T01:40:26Z"
          reason: Error
          startedAt: "2026-12-29T01:40:25Z"
      volumeMounts:
      - mountPath: /c/mode
        name: c
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pz4w7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.133
    podIPs:
    - ip: 192.0.2.133
    qosClass: BestEffort
    startTime: "2026-12-29T01:39:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    generateName: app-5fc6fd7c46-
    generation: 1
    labels:
      app: app
      pod-template-hash: 5fc6fd7c46
    name: app-5fc6fd7c46-ppm9d
    namespace: config-by-subpath
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-5fc6fd7c46
      uid: 7e02ea49-e91a-42e4-908a-50720dd931c4
    resourceVersion: "584"
    uid: a6fe8dd6-36a3-4b6c-bb8f-8608707cf45a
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
      - mountPath: /c/mode
        name: c
        subPath: mode
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gcl54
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
    - configMap:
        defaultMode: 420
        name: settings
      name: c
    - name: kube-api-access-gcl54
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
      lastTransitionTime: "2026-12-29T01:39:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:39:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:16Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:40:16Z"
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
    - containerID: containerd://96378b709c280c98f3a558c91f22bd456d291c78c7e04ffb8c43fd2ebb9fe74c
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://96378b709c280c98f3a558c91f22bd456d291c78c7e04ffb8c43fd2ebb9fe74c
          exitCode: 1
          finishedAt: "2026-12-29T01:40:15Z"
          reason: Error
          startedAt: "2026-12-29T01:40:15Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=app pod=app-5fc6fd7c46-ppm9d_config-by-subpath(a6fe8dd6-36a3-4b6c-bb8f-8608707cf45a)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /c/mode
        name: c
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gcl54
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.132
    podIPs:
    - ip: 192.0.2.132
    qosClass: BestEffort
    startTime: "2026-12-29T01:39:11Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"config-by-subpath"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/c/mode","name":"c","subPath":"mode"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"configMap":{"name":"settings"},"name":"c"}]}}}}
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: config-by-subpath
    resourceVersion: "592"
    uid: a04b0e41-59f0-47f8-823d-984700fc1a23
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
          - 'grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit
            TERM; sleep 99999 & wait'
          image: lab.test/busybox:1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /c/mode
            name: c
            subPath: mode
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - configMap:
            defaultMode: 420
            name: settings
          name: c
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T01:39:12Z"
      lastUpdateTime: "2026-12-29T01:39:12Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T01:39:12Z"
      lastUpdateTime: "2026-12-29T01:40:27Z"
      message: ReplicaSet "app-5fc6fd7c46" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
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
    creationTimestamp: "2026-12-29T01:39:12Z"
    generation: 1
    labels:
      app: app
      pod-template-hash: 5fc6fd7c46
    name: app-5fc6fd7c46
    namespace: config-by-subpath
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: app
      uid: a04b0e41-59f0-47f8-823d-984700fc1a23
    resourceVersion: "591"
    uid: 7e02ea49-e91a-42e4-908a-50720dd931c4
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: app
        pod-template-hash: 5fc6fd7c46
    template:
      metadata:
        labels:
          app: app
          pod-template-hash: 5fc6fd7c46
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
          - mountPath: /c/mode
            name: c
            subPath: mode
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - configMap:
            defaultMode: 420
            name: settings
          name: c
  status:
    fullyLabeledReplicas: 2
    observedGeneration: 1
    replicas: 2
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:39:12.457307Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-5fc6fd7c46-6ljk9
    namespace: config-by-subpath
    resourceVersion: "303"
    uid: d591a27f-15fc-4be3-a78d-d03d2d7d5587
  kind: Event
  lastTimestamp: null
  message: Successfully assigned config-by-subpath/app-5fc6fd7c46-6ljk9 to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-5fc6fd7c46-6ljk9.18f595d151ca8bac
    namespace: config-by-subpath
    resourceVersion: "309"
    uid: 39be857a-bdc0-4ebc-9059-6c0078410cfc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-6ljk9
    namespace: config-by-subpath
    resourceVersion: "308"
    uid: d591a27f-15fc-4be3-a78d-d03d2d7d5587
  kind: Event
  lastTimestamp: "2026-12-29T01:40:18Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:39:36Z"
    name: app-5fc6fd7c46-6ljk9.18f595d695152c47
    namespace: config-by-subpath
    resourceVersion: "536"
    uid: 05fcaa91-99ea-4b0d-aa5d-f936eb52792c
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
  firstTimestamp: "2026-12-29T01:39:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-6ljk9
    namespace: config-by-subpath
    resourceVersion: "308"
    uid: d591a27f-15fc-4be3-a78d-d03d2d7d5587
  kind: Event
  lastTimestamp: "2026-12-29T01:40:19Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:39:36Z"
    name: app-5fc6fd7c46-6ljk9.18f595d6aa102644
    namespace: config-by-subpath
    resourceVersion: "539"
    uid: 861c7095-2edf-4c46-a54c-4601f543b84e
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
  firstTimestamp: "2026-12-29T01:39:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-6ljk9
    namespace: config-by-subpath
    resourceVersion: "308"
    uid: d591a27f-15fc-4be3-a78d-d03d2d7d5587
  kind: Event
  lastTimestamp: "2026-12-29T01:40:25Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:39:48Z"
    name: app-5fc6fd7c46-6ljk9.18f595d964b459af
    namespace: config-by-subpath
    resourceVersion: "556"
    uid: 70ce4ac3-0b75-465a-ad4d-28373839dc9c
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
  firstTimestamp: "2026-12-29T01:40:05Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-6ljk9
    namespace: config-by-subpath
    resourceVersion: "308"
    uid: d591a27f-15fc-4be3-a78d-d03d2d7d5587
  kind: Event
  lastTimestamp: "2026-12-29T01:40:31Z"
  message: Back-off restarting failed container app in pod app-5fc6fd7c46-6ljk9_config-by-subpath(d591a27f-15fc-4be3-a78d-d03d2d7d5587)
  metadata:
    creationTimestamp: "2026-12-29T01:40:06Z"
    name: app-5fc6fd7c46-6ljk9.18f595ddafb57303
    namespace: config-by-subpath
    resourceVersion: "589"
    uid: 719dbe69-0ae5-4767-bb7e-124c3b96de76
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:39:12.443797Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-5fc6fd7c46-ppm9d
    namespace: config-by-subpath
    resourceVersion: "300"
    uid: a6fe8dd6-36a3-4b6c-bb8f-8608707cf45a
  kind: Event
  lastTimestamp: null
  message: Successfully assigned config-by-subpath/app-5fc6fd7c46-ppm9d to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-5fc6fd7c46-ppm9d.18f595d150fc6ba5
    namespace: config-by-subpath
    resourceVersion: "306"
    uid: 1877a089-554d-4ac4-a2a9-25245af64f24
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:39:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-ppm9d
    namespace: config-by-subpath
    resourceVersion: "302"
    uid: a6fe8dd6-36a3-4b6c-bb8f-8608707cf45a
  kind: Event
  lastTimestamp: "2026-12-29T01:40:08Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:39:29Z"
    name: app-5fc6fd7c46-ppm9d.18f595d4fedf2aae
    namespace: config-by-subpath
    resourceVersion: "486"
    uid: 5039afe8-fa74-4ec6-b1d9-86f1e9587695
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
  firstTimestamp: "2026-12-29T01:39:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-ppm9d
    namespace: config-by-subpath
    resourceVersion: "302"
    uid: a6fe8dd6-36a3-4b6c-bb8f-8608707cf45a
  kind: Event
  lastTimestamp: "2026-12-29T01:40:08Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:39:30Z"
    name: app-5fc6fd7c46-ppm9d.18f595d52133e8a3
    namespace: config-by-subpath
    resourceVersion: "487"
    uid: 71e30324-6f41-4833-926d-61a7a5bb260b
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
  firstTimestamp: "2026-12-29T01:39:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-ppm9d
    namespace: config-by-subpath
    resourceVersion: "302"
    uid: a6fe8dd6-36a3-4b6c-bb8f-8608707cf45a
  kind: Event
  lastTimestamp: "2026-12-29T01:40:15Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:39:38Z"
    name: app-5fc6fd7c46-ppm9d.18f595d7354e3e99
    namespace: config-by-subpath
    resourceVersion: "518"
    uid: 4c146652-ad7c-4131-92df-7b522b0f31d4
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
  firstTimestamp: "2026-12-29T01:39:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-ppm9d
    namespace: config-by-subpath
    resourceVersion: "302"
    uid: a6fe8dd6-36a3-4b6c-bb8f-8608707cf45a
  kind: Event
  lastTimestamp: "2026-12-29T01:40:28Z"
  message: Back-off restarting failed container app in pod app-5fc6fd7c46-ppm9d_config-by-subpath(a6fe8dd6-36a3-4b6c-bb8f-8608707cf45a)
  metadata:
    creationTimestamp: "2026-12-29T01:39:58Z"
    name: app-5fc6fd7c46-ppm9d.18f595dbcc69ce18
    namespace: config-by-subpath
    resourceVersion: "578"
    uid: 844b02f0-1742-40e4-a421-1b2d602d7701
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
    name: app-5fc6fd7c46
    namespace: config-by-subpath
    resourceVersion: "295"
    uid: 7e02ea49-e91a-42e4-908a-50720dd931c4
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: 'Created pod: app-5fc6fd7c46-ppm9d'
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-5fc6fd7c46.18f595d150170d4c
    namespace: config-by-subpath
    resourceVersion: "304"
    uid: 0835fc3c-5d51-413f-a342-b0d5cb4320da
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
    kind: ReplicaSet
    name: app-5fc6fd7c46
    namespace: config-by-subpath
    resourceVersion: "295"
    uid: 7e02ea49-e91a-42e4-908a-50720dd931c4
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: 'Created pod: app-5fc6fd7c46-6ljk9'
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app-5fc6fd7c46.18f595d1513a8541
    namespace: config-by-subpath
    resourceVersion: "307"
    uid: 5881a776-4604-45ff-848a-050a8042dd96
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
    namespace: config-by-subpath
    resourceVersion: "294"
    uid: a04b0e41-59f0-47f8-823d-984700fc1a23
  kind: Event
  lastTimestamp: "2026-12-29T01:39:12Z"
  message: Scaled up replica set app-5fc6fd7c46 from 0 to 2
  metadata:
    creationTimestamp: "2026-12-29T01:39:12Z"
    name: app.18f595d14cafebb9
    namespace: config-by-subpath
    resourceVersion: "298"
    uid: 79ef630b-3910-48fc-933f-7549fc3f2bcb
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
        {"apiVersion":"v1","data":{"mode":"good"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"settings","namespace":"config-by-subpath"}}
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
      time: "2026-12-29T01:40:34Z"
    name: settings
    namespace: config-by-subpath
    resourceVersion: "596"
    uid: 43ba7f1b-34a2-4400-b476-bc167662befb
kind: List
metadata:
  resourceVersion: ""
