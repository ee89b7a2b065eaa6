# recorded from: a real kubelet, by make record
# now: 2026-12-27T13:47:34Z
# pod: app-5fc6fd7c46-4mgqm
# removal: may-help
# cured: true
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    generateName: app-5fc6fd7c46-
    generation: 1
    labels:
      app: app
      pod-template-hash: 5fc6fd7c46
    name: app-5fc6fd7c46-4mgqm
    namespace: config-by-subpath
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-5fc6fd7c46
      uid: 343e8858-bffa-4a59-8b6f-acfaeafe4b9f
    resourceVersion: "422"
    uid: 221933e4-96d4-443e-ab0c-da97841d49e6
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
        name: kube-api-access-n95np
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
    - name: kube-api-access-n95np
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
      lastTransitionTime: "2026-12-27T13:47:10Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:22Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:22Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://84a6e1851552128bc1f6a9191118d359ca08ad24d1117298d51238e8a7d3a2de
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
          containerID: containerd://84a6e1851552128bc1f6a9191118d359ca08ad24d1117298d51238e8a7d3a2de
          exitCode: 1
          finishedAt: "2026-12-27T13:47:12Z"
          reason: Error
          startedAt: "2026-12-27T13:47:08Z"
      volumeMounts:
      - mountPath: /c/mode
        name: c
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n95np
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.136
    podIPs:
    - ip: 192.0.2.136
    qosClass: BestEffort
    startTime: "2026-12-27T13:46:08Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    generateName: app-5fc6fd7c46-
    generation: 1
    labels:
      app: app
      pod-template-hash: 5fc6fd7c46
    name: app-5fc6fd7c46-92rl9
    namespace: config-by-subpath
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: app-5fc6fd7c46
      uid: 343e8858-bffa-4a59-8b6f-acfaeafe4b9f
    resourceVersion: "442"
    uid: 7e2373c5-ce50-4eef-a459-e6fe85f9fb89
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
        name: kube-api-access-wmr2w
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
    - name: kube-api-access-wmr2w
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
      lastTransitionTime: "2026-12-27T13:47:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:06Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:25Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:47:25Z"
      message: 'containers with unready status: [app]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-27T13:46:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6ad6edf6f811bc04ca0417f288362b02d6efe8aac20fa3124eb0c856a36d5363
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
          containerID: containerd://6ad6edf6f811bc04ca0417f288362b02d6efe8aac20fa3124eb0c856a36d5363
          exitCode: 1
          finishedAt: "2026-12-27T13:47:12Z"
          reason: Error
          startedAt: "2026-12-27T13:47:09Z"
      volumeMounts:
      - mountPath: /c/mode
        name: c
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wmr2w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 127.0.0.1
    hostIPs:
    - ip: 127.0.0.1
    observedGeneration: 1
    phase: Running
    podIP: 192.0.2.135
    podIPs:
    - ip: 192.0.2.135
    qosClass: BestEffort
    startTime: "2026-12-27T13:46:06Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"app":"app"},"name":"app","namespace":"config-by-subpath"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"app"}},"template":{"metadata":{"labels":{"app":"app"}},"spec":{"containers":[{"command":["sh","-c","grep -q good /c/mode || { echo fatal: bad mode; exit 1; }; trap exit TERM; sleep 99999 \u0026 wait"],"image":"lab.test/busybox:1","name":"app","volumeMounts":[{"mountPath":"/c/mode","name":"c","subPath":"mode"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"configMap":{"name":"settings"},"name":"c"}]}}}}
    creationTimestamp: "2026-12-27T13:46:07Z"
    generation: 1
    labels:
      app: app
    name: app
    namespace: config-by-subpath
    resourceVersion: "444"
    uid: a3852f25-4984-4612-bdc9-10648f1cb6b0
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
    - lastTransitionTime: "2026-12-27T13:46:07Z"
      lastUpdateTime: "2026-12-27T13:47:17Z"
      message: ReplicaSet "app-5fc6fd7c46" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-27T13:47:24Z"
      lastUpdateTime: "2026-12-27T13:47:24Z"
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
    creationTimestamp: "2026-12-27T13:46:07Z"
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
      uid: a3852f25-4984-4612-bdc9-10648f1cb6b0
    resourceVersion: "443"
    uid: 343e8858-bffa-4a59-8b6f-acfaeafe4b9f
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
  eventTime: "2026-12-27T13:46:07.441372Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-5fc6fd7c46-4mgqm
    namespace: config-by-subpath
    resourceVersion: "320"
    uid: 221933e4-96d4-443e-ab0c-da97841d49e6
  kind: Event
  lastTimestamp: null
  message: Successfully assigned config-by-subpath/app-5fc6fd7c46-4mgqm to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    name: app-5fc6fd7c46-4mgqm.18f5205316d0313d
    namespace: config-by-subpath
    resourceVersion: "324"
    uid: 75253f63-77dd-4b02-90ba-f30d1c7e9093
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-4mgqm
    namespace: config-by-subpath
    resourceVersion: "322"
    uid: 221933e4-96d4-443e-ab0c-da97841d49e6
  kind: Event
  lastTimestamp: "2026-12-27T13:47:22Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:46:51Z"
    name: app-5fc6fd7c46-4mgqm.18f5205d2857d619
    namespace: config-by-subpath
    resourceVersion: "421"
    uid: c98e493c-96c5-408f-8179-ebd762bf51bd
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
  firstTimestamp: "2026-12-27T13:46:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-4mgqm
    namespace: config-by-subpath
    resourceVersion: "322"
    uid: 221933e4-96d4-443e-ab0c-da97841d49e6
  kind: Event
  lastTimestamp: "2026-12-27T13:47:26Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:46:56Z"
    name: app-5fc6fd7c46-4mgqm.18f5205e30ed3816
    namespace: config-by-subpath
    resourceVersion: "441"
    uid: 18bbc723-082d-41b0-b2ea-c68ea04178ad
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
  firstTimestamp: "2026-12-27T13:47:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-4mgqm
    namespace: config-by-subpath
    resourceVersion: "322"
    uid: 221933e4-96d4-443e-ab0c-da97841d49e6
  kind: Event
  lastTimestamp: "2026-12-27T13:47:08Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:47:09Z"
    name: app-5fc6fd7c46-4mgqm.18f5206155e8e23c
    namespace: config-by-subpath
    resourceVersion: "371"
    uid: e03a8e6a-fab6-4671-beae-50611fe8690e
  reason: Started
  reportingComponent: kubelet
  reportingInstance: node-a
  source:
    component: kubelet
    host: node-a
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-27T13:46:07.405393Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: app-5fc6fd7c46-92rl9
    namespace: config-by-subpath
    resourceVersion: "316"
    uid: 7e2373c5-ce50-4eef-a459-e6fe85f9fb89
  kind: Event
  lastTimestamp: null
  message: Successfully assigned config-by-subpath/app-5fc6fd7c46-92rl9 to node-a
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    name: app-5fc6fd7c46-92rl9.18f5205314a9888b
    namespace: config-by-subpath
    resourceVersion: "318"
    uid: e6c6a775-d43e-4ea0-a462-63e50f0ecbe6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-vm
  source: {}
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-92rl9
    namespace: config-by-subpath
    resourceVersion: "317"
    uid: 7e2373c5-ce50-4eef-a459-e6fe85f9fb89
  kind: Event
  lastTimestamp: "2026-12-27T13:47:26Z"
  message: Container image "lab.test/busybox:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-27T13:46:46Z"
    name: app-5fc6fd7c46-92rl9.18f5205be1e8cc60
    namespace: config-by-subpath
    resourceVersion: "439"
    uid: bf81934a-f031-4dd9-9173-2661ba0f4b29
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
  firstTimestamp: "2026-12-27T13:46:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-92rl9
    namespace: config-by-subpath
    resourceVersion: "317"
    uid: 7e2373c5-ce50-4eef-a459-e6fe85f9fb89
  kind: Event
  lastTimestamp: "2026-12-27T13:47:28Z"
  message: 'Created container: app'
  metadata:
    creationTimestamp: "2026-12-27T13:46:50Z"
    name: app-5fc6fd7c46-92rl9.18f5205ce098c6e1
    namespace: config-by-subpath
    resourceVersion: "457"
    uid: 43ec4856-1b03-4a33-96e4-39dd0c95fca9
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
  firstTimestamp: "2026-12-27T13:47:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: app-5fc6fd7c46-92rl9
    namespace: config-by-subpath
    resourceVersion: "317"
    uid: 7e2373c5-ce50-4eef-a459-e6fe85f9fb89
  kind: Event
  lastTimestamp: "2026-12-27T13:47:09Z"
  message: Started container app
  metadata:
    creationTimestamp: "2026-12-27T13:47:11Z"
    name: app-5fc6fd7c46-92rl9.18f52061a18e2770
    namespace: config-by-subpath
    resourceVersion: "377"
    uid: 7a95f306-8ceb-4a8a-90de-63ab3a2a41af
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
  firstTimestamp: "2026-12-27T13:46:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-5fc6fd7c46
    namespace: config-by-subpath
    resourceVersion: "313"
    uid: 343e8858-bffa-4a59-8b6f-acfaeafe4b9f
  kind: Event
  lastTimestamp: "2026-12-27T13:46:07Z"
  message: 'Created pod: app-5fc6fd7c46-92rl9'
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    name: app-5fc6fd7c46.18f52053140d1f75
    namespace: config-by-subpath
    resourceVersion: "321"
    uid: 04250531-6b3c-4e16-92dc-0a67d7025d82
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: app-5fc6fd7c46
    namespace: config-by-subpath
    resourceVersion: "313"
    uid: 343e8858-bffa-4a59-8b6f-acfaeafe4b9f
  kind: Event
  lastTimestamp: "2026-12-27T13:46:07Z"
  message: 'Created pod: app-5fc6fd7c46-4mgqm'
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    name: app-5fc6fd7c46.18f5205316b79eb0
    namespace: config-by-subpath
    resourceVersion: "326"
    uid: 05f8e186-bec2-412b-9141-bc837d8d5a60
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:46:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: app
    namespace: config-by-subpath
    resourceVersion: "312"
    uid: a3852f25-4984-4612-bdc9-10648f1cb6b0
  kind: Event
  lastTimestamp: "2026-12-27T13:46:07Z"
  message: Scaled up replica set app-5fc6fd7c46 from 0 to 2
  metadata:
    creationTimestamp: "2026-12-27T13:46:07Z"
    name: app.18f5205311df94c9
    namespace: config-by-subpath
    resourceVersion: "314"
    uid: 88c6987a-bd1f-4931-973e-47c031a506b5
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
    resourceVersion: "233"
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
    - lastHeartbeatTime: "2026-12-27T13:46:02Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-27T13:46:02Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-27T13:46:02Z"
      lastTransitionTime: "2026-12-27T13:46:02Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-27T13:46:02Z"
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
items:
- apiVersion: v1
  data:
    mode: good
  kind: ConfigMap
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"good"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"settings","namespace":"config-by-subpath"}}
    creationTimestamp: "2026-12-27T13:46:07Z"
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
      time: "2026-12-27T13:47:28Z"
    name: settings
    namespace: config-by-subpath
    resourceVersion: "445"
    uid: a55eb09b-44cb-473a-a949-8e5cdece91d4
kind: List
metadata:
  resourceVersion: ""
