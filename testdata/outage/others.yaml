apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: checkout
  strategy: {}
  template:
    metadata:
      labels:
        app: checkout
    spec:
      containers:
      - image: example.test/checkout:1
        name: app
        resources: {}
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: orders
  strategy: {}
  template:
    metadata:
      labels:
        app: orders
    spec:
      containers:
      - image: example.test/orders:1
        name: app
        resources: {}
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: search
  strategy: {}
  template:
    metadata:
      labels:
        app: search
    spec:
      containers:
      - image: example.test/search:1
        name: app
        resources: {}
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: resizer
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: resizer
  strategy: {}
  template:
    metadata:
      labels:
        app: resizer
    spec:
      containers:
      - image: example.test/resizer:1
        name: app
        resources: {}
status:
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  creationTimestamp: "2026-11-20T11:59:00Z"
  name: pg
  namespace: data
spec:
  replicas: 1
  selector:
    matchLabels:
      app: pg
  serviceName: ""
  template:
    metadata:
      labels:
        app: pg
    spec:
      containers:
      - image: example.test/pg:1
        name: app
        resources: {}
  updateStrategy: {}
status:
  availableReplicas: 0
  replicas: 1
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-11-20T11:59:00Z"
  name: pg
  namespace: data
spec:
  ports:
  - port: 5432
    targetPort: 0
  selector:
    app: pg
status:
  loadBalancer: {}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  creationTimestamp: "2026-11-20T11:59:00Z"
  name: data-pg-0
  namespace: data
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 20Gi
  storageClassName: fast-ssd
status:
  phase: Pending
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  creationTimestamp: "2026-11-20T11:59:00Z"
  name: gp3
provisioner: disk.example.test
---
apiVersion: v1
kind: ResourceQuota
metadata:
  creationTimestamp: "2026-11-20T11:59:00Z"
  name: small
  namespace: reports
spec:
  hard:
    limits.memory: 512Mi
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: weekly
  namespace: reports
spec:
  replicas: 2
  selector:
    matchLabels:
      app: weekly
  strategy: {}
  template:
    metadata:
      labels:
        app: weekly
    spec:
      containers:
      - image: example.test/app:1
        name: app
        resources:
          limits:
            memory: 1Gi
status:
  conditions:
  - lastTransitionTime: "2026-11-20T11:59:00Z"
    lastUpdateTime: null
    message: 'pods "weekly-7d9f8c5b6-x" is forbidden: exceeded quota: small, requested:
      limits.memory=1Gi, used: limits.memory=0, limited: limits.memory=512Mi'
    reason: FailedCreate
    status: "True"
    type: ReplicaFailure
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
spec: {}
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: null
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
