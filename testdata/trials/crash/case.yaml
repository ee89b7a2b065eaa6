# recorded from: a real kubelet, by make record
# now: 2026-12-29T01:44:40Z
# pod: app-85569b8cbc-9cvhm
# removal: may-help
# cured: false
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:43:01Z"
    generateName: app-85569b8cbc-
    generation: 1
    labels:
      app: app
      pod-template-hash: 85569b8cbc
    name: app-85569b8cbc-9cvhm
    namespace: crash
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-85569b8cbc
      uid: ed65bfbe-665b-421b-a362-9b37474cca82
    resourceVersion: "1569"
    uid: 2798bd9e-c938-4c40-afaa-bf15eb2c897f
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
        name: kube-api-access-j8vvq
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
    - name: kube-api-access-j8vvq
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
      lastTransitionTime: "2026-12-29T01:43:50Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:00Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:37Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:37Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:01Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://62c490e7a7aacc11fd3c457fa67d79185aabd4047c3c80af47d5f74ed955d123
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://dabca09afddf444612ef3c14bb3d2c2252e274a4a3a5eab5229a44dbfd71231d
          exitCode: 2
          finishedAt: "2026-12-29T01:44:05Z"
          reason: Error
          startedAt: "2026-12-29T01:44:04Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://62c490e7a7aacc11fd3c457fa67d79185aabd4047c3c80af47d5f74ed955d123
          exitCode: 2
          finishedAt: "2026-12-29T01:44:33Z"
          reason: Error
          startedAt: "2026-12-29T01:44:32Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j8vvq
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
    startTime: "2026-12-29T01:43:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-29T01:43:01Z"
    generateName: app-85569b8cbc-
    generation: 1
    labels:
      app: app
      pod-template-hash: 85569b8cbc
    name: app-85569b8cbc-fqflj
    namespace: crash
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-85569b8cbc
      uid: ed65bfbe-665b-421b-a362-9b37474cca82
    resourceVersion: "1561"
    uid: b70dca1f-fe21-4c20-91e9-5a7cf0650efb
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
        name: kube-api-access-65hwm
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
    - name: kube-api-access-65hwm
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
      lastTransitionTime: "2026-12-29T01:43:45Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:00Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:34Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:44:34Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T01:43:01Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f0f95a685f371f7c08ef48f254ff160b87c6db1e96c173fea6476068adddcb2c
      image: lab.test/busybox:1
      imageID: sha256:40983950c71a408b5d898ea25a41c3bfdf63a2ff1c40b873544ce829a3ee96c5
      lastState:
        terminated:
          containerID: containerd://e2012cbccd0ea697302fa61934d63ea3399f3f917ac58a8f798373344f056060
          exitCode: 2
          finishedAt: "2026-12-29T01:44:03Z"
          reason: Error
          startedAt: "2026-12-29T01:44:03Z"
      name: app
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://f0f95a685f371f7c08ef48f254ff160b87c6db1e96c173fea6476068adddcb2c
          exitCode: 2
          finishedAt: "2026-12-29T01:44:30Z"
          reason: Error
          startedAt: "2026-12-29T01:44:29Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-65hwm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.156
    podIPs:
    - ip: 192.0.2.156
    qosClass: BestEffort
    startTime: "2026-12-29T01:43:00Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"crash"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","echo panic: nil map; exit 2"],"image":"lab.test/busybox:1","name":"app"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T01:43:01Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: crash
    resourceVersion: "1571"
    uid: 850224be-69c3-4340-9e7e-b3f7afc80c83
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
    - lastTransitionTime: "2026-12-29T01:43:01Z"
      lastUpdateTime: "2026-12-29T01:43:01Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T01:43:01Z"
      lastUpdateTime: "2026-12-29T01:44:36Z"
      message: ReplicaSet "app-85569b8cbc" is progressing.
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
    creationTimestamp: "2026-12-29T01:43:01Z"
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
      uid: 850224be-69c3-4340-9e7e-b3f7afc80c83
    resourceVersion: "1570"
    uid: ed65bfbe-665b-421b-a362-9b37474cca82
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
  eventTime: "2026-12-29T01:43:01.120919Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-85569b8cbc-9cvhm
    namespace: crash
    resourceVersion: "1172"
    uid: 2798bd9e-c938-4c40-afaa-bf15eb2c897f
  kind: Event
  lastTimestamp: null
  message: Successfully assigned crash/app-85569b8cbc-9cvhm to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:43:01Z"
    name: app-85569b8cbc-9cvhm.18f596068f345960
    namespace: crash
    resourceVersion: "1176"
    uid: bf2abb4b-0eff-491c-bf9c-8c98b9636628
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-9cvhm
    namespace: crash
    resourceVersion: "1175"
    uid: 2798bd9e-c938-4c40-afaa-bf15eb2c897f
  kind: Event
  lastTimestamp: "2026-12-29T01:44:19Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:43:30Z"
    name: app-85569b8cbc-9cvhm.18f5960d0ae8c01b
    namespace: crash
    resourceVersion: "1482"
    uid: cc327894-dbf3-4860-9ced-d895664d3ec5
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
  firstTimestamp: "2026-12-29T01:43:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-9cvhm
    namespace: crash
    resourceVersion: "1175"
    uid: 2798bd9e-c938-4c40-afaa-bf15eb2c897f
  kind: Event
  lastTimestamp: "2026-12-29T01:44:19Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:43:30Z"
    name: app-85569b8cbc-9cvhm.18f5960d12b2bdd8
    namespace: crash
    resourceVersion: "1483"
    uid: e2eb18a0-edd9-4f84-b7e4-25719b688f11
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
  firstTimestamp: "2026-12-29T01:43:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-9cvhm
    namespace: crash
    resourceVersion: "1175"
    uid: 2798bd9e-c938-4c40-afaa-bf15eb2c897f
  kind: Event
  lastTimestamp: "2026-12-29T01:44:32Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:43:50Z"
    name: app-85569b8cbc-9cvhm.18f59611e810c496
    namespace: crash
    resourceVersion: "1556"
    uid: f1f68ba7-30d5-4990-8ef3-26dd778670ce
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
  firstTimestamp: "2026-12-29T01:44:06Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-9cvhm
    namespace: crash
    resourceVersion: "1175"
    uid: 2798bd9e-c938-4c40-afaa-bf15eb2c897f
  kind: Event
  lastTimestamp: "2026-12-29T01:44:37Z"
  message: Back-off restarting failed container app in pod app-85569b8cbc-9cvhm_crash(2798bd9e-c938-4c40-afaa-bf15eb2c897f)
  metadata:
    creationTimestamp: "2026-12-29T01:44:07Z"
    name: app-85569b8cbc-9cvhm.18f59615d35f5858
    namespace: crash
    resourceVersion: "1568"
    uid: 28cbdad1-3c93-4792-83d5-0457c9d3fd69
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T01:43:01.110505Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-85569b8cbc-fqflj
    namespace: crash
    resourceVersion: "1168"
    uid: b70dca1f-fe21-4c20-91e9-5a7cf0650efb
  kind: Event
  lastTimestamp: null
  message: Successfully assigned crash/app-85569b8cbc-fqflj to node-a
  metadata:
    creationTimestamp: "2026-12-29T01:43:01Z"
    name: app-85569b8cbc-fqflj.18f596068ea365b7
    namespace: crash
    resourceVersion: "1173"
    uid: a932d0e4-81c4-4e2d-b387-d0f1148efec5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-fqflj
    namespace: crash
    resourceVersion: "1171"
    uid: b70dca1f-fe21-4c20-91e9-5a7cf0650efb
  kind: Event
  lastTimestamp: "2026-12-29T01:44:17Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T01:43:29Z"
    name: app-85569b8cbc-fqflj.18f5960ccaae4898
    namespace: crash
    resourceVersion: "1473"
    uid: f772ee66-6bd8-41c2-8dab-b3aadb510176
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
  firstTimestamp: "2026-12-29T01:43:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-fqflj
    namespace: crash
    resourceVersion: "1171"
    uid: b70dca1f-fe21-4c20-91e9-5a7cf0650efb
  kind: Event
  lastTimestamp: "2026-12-29T01:44:17Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-29T01:43:29Z"
    name: app-85569b8cbc-fqflj.18f5960cd5455667
    namespace: crash
    resourceVersion: "1477"
    uid: fbad5476-9fcf-4132-bbdc-c83d7f77d18e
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
  firstTimestamp: "2026-12-29T01:43:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-fqflj
    namespace: crash
    resourceVersion: "1171"
    uid: b70dca1f-fe21-4c20-91e9-5a7cf0650efb
  kind: Event
  lastTimestamp: "2026-12-29T01:44:29Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-29T01:43:46Z"
    name: app-85569b8cbc-fqflj.18f59610e70e88c7
    namespace: crash
    resourceVersion: "1529"
    uid: ce527f08-e5f5-4f9e-8779-4cc8f452f3fe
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
  firstTimestamp: "2026-12-29T01:44:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-85569b8cbc-fqflj
    namespace: crash
    resourceVersion: "1171"
    uid: b70dca1f-fe21-4c20-91e9-5a7cf0650efb
  kind: Event
  lastTimestamp: "2026-12-29T01:44:34Z"
  message: Back-off restarting failed container app in pod app-85569b8cbc-fqflj_crash(b70dca1f-fe21-4c20-91e9-5a7cf0650efb)
  metadata:
    creationTimestamp: "2026-12-29T01:44:05Z"
    name: app-85569b8cbc-fqflj.18f596154103aed6
    namespace: crash
    resourceVersion: "1560"
    uid: 111f6c8f-6b34-4f00-8972-35d02a5a18b2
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
  firstTimestamp: "2026-12-29T01:43:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-85569b8cbc
    namespace: crash
    resourceVersion: "1166"
    uid: ed65bfbe-665b-421b-a362-9b37474cca82
  kind: Event
  lastTimestamp: "2026-12-29T01:43:01Z"
  message: 'Created pod: app-85569b8cbc-fqflj'
  metadata:
    creationTimestamp: "2026-12-29T01:43:01Z"
    name: app-85569b8cbc.18f596068e43eaa8
    namespace: crash
    resourceVersion: "1170"
    uid: 36894568-aecd-4222-808a-456f50f7595e
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-85569b8cbc
    namespace: crash
    resourceVersion: "1166"
    uid: ed65bfbe-665b-421b-a362-9b37474cca82
  kind: Event
  lastTimestamp: "2026-12-29T01:43:01Z"
  message: 'Created pod: app-85569b8cbc-9cvhm'
  metadata:
    creationTimestamp: "2026-12-29T01:43:01Z"
    name: app-85569b8cbc.18f596068ec8e0b5
    namespace: crash
    resourceVersion: "1179"
    uid: 0dc01370-7197-4013-932d-036d897ed7cf
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T01:43:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: crash
    resourceVersion: "1164"
    uid: 850224be-69c3-4340-9e7e-b3f7afc80c83
  kind: Event
  lastTimestamp: "2026-12-29T01:43:01Z"
  message: Scaled up replica set app-85569b8cbc from 0 to 2
  metadata:
    creationTimestamp: "2026-12-29T01:43:01Z"
    name: app.18f596068dc0c852
    namespace: crash
    resourceVersion: "1169"
    uid: 42713342-7bde-4be6-9b5a-89e9054a7868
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
