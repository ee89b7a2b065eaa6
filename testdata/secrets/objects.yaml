# Each secret here has a mark, which must be in no output. Those that nothing shows to be secrets must be in no saved dump.
# The objects are modelled.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, uid: web, annotations: {kubectl.kubernetes.io/last-applied-configuration: UNMARKED_applied, example.com/original: UNMARKED_copy, kubernetes.io/change-cause: "set env TOKEN=PLANTED_cause"}}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}, annotations: {example.com/api-key: PLANTED_note1}}
    spec:
      containers:
      - name: app
        image: example.com/web:1
        command: [web, --api-token, PLANTED_cmd]
        args: ["--password=PLANTED_arg2", "--queue=amqp://web:PLANTED_queue@mq"]
        env:
        - {name: DB_PASSWORD, value: PLANTED_new}
        - {name: DB_URL, value: "postgres://app:PLANTED_url1@pg:5432/shop"}
        - {name: MODE, value: fast}
        - {name: LICENCE, value: UNMARKED_env}
        readinessProbe:
          httpGet: {port: 80, path: "/ready?token=PLANTED_path1", httpHeaders: [{name: Authorization, value: PLANTED_header1}]}
        lifecycle: {preStop: {exec: {command: [sh, -c, "PGPASSWORD=PLANTED_hook1 psql"]}}}
      volumes:
      - {name: share, csi: {driver: smb, volumeAttributes: {password: PLANTED_csi1}}}
status:
  conditions: [{type: Progressing, status: "True", message: "hook said password=PLANTED_condition"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  {name: web-a, namespace: shop, uid: web-a, creationTimestamp: "2026-11-20T09:00:00Z", ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: web, controller: true}],
   labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web, pod-template-hash: a}, annotations: {example.com/api-key: PLANTED_note0}}
    spec:
      containers:
      - name: app
        image: example.com/web:1
        command: [web, --api-token, PLANTED_cmd]
        args: ["--password=PLANTED_arg1", "--queue=amqp://web:PLANTED_queue@mq"]
        env:
        - {name: DB_PASSWORD, value: PLANTED_old}
        - {name: DB_URL, value: "postgres://app:PLANTED_url0@pg:5432/shop"}
        - {name: MODE, value: safe}
        - {name: LICENCE, value: UNMARKED_env}
        readinessProbe:
          httpGet: {port: 80, path: "/ready?token=PLANTED_path0", httpHeaders: [{name: Authorization, value: PLANTED_header0}]}
        lifecycle: {preStop: {exec: {command: [sh, -c, "PGPASSWORD=PLANTED_hook0 psql"]}}}
      volumes:
      - {name: share, csi: {driver: smb, volumeAttributes: {password: PLANTED_csi0}}}
---
apiVersion: v1
kind: Pod
metadata:
  {name: web-a-1, namespace: shop, uid: web-a-1, creationTimestamp: "2026-11-20T09:00:00Z", ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, uid: web-a, controller: true}],
   labels: {app: web, pod-template-hash: a}, annotations: {kubectl.kubernetes.io/last-applied-configuration: UNMARKED_applied, example.com/original: UNMARKED_copy, kubernetes.io/change-cause: "set env TOKEN=PLANTED_cause"}}
spec:
  nodeName: node-a
  containers:
  - name: app
    image: example.com/web:1
    command: [web, --api-token, PLANTED_cmd]
    args: ["--password=PLANTED_arg1", "--queue=amqp://web:PLANTED_queue@mq"]
    env:
    - {name: DB_PASSWORD, value: PLANTED_old}
    - {name: DB_URL, value: "postgres://app:PLANTED_url0@pg:5432/shop"}
    - {name: MODE, value: safe}
    - {name: LICENCE, value: UNMARKED_env}
    readinessProbe:
      httpGet: {port: 80, path: "/ready?token=PLANTED_path0", httpHeaders: [{name: Authorization, value: PLANTED_header0}]}
    lifecycle: {preStop: {exec: {command: [sh, -c, "PGPASSWORD=PLANTED_hook0 psql"]}}}
  volumes:
  - {name: share, csi: {driver: smb, volumeAttributes: {password: PLANTED_csi0}}}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-20T09:00:00Z"}]
  containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2026-11-20T09:00:00Z"}}}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  {name: web-b, namespace: shop, uid: web-b, creationTimestamp: "2026-11-20T11:30:00Z", ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: web, controller: true}],
   labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web, pod-template-hash: b}, annotations: {example.com/api-key: PLANTED_note1}}
    spec:
      containers:
      - name: app
        image: example.com/web:1
        command: [web, --api-token, PLANTED_cmd]
        args: ["--password=PLANTED_arg2", "--queue=amqp://web:PLANTED_queue@mq"]
        env:
        - {name: DB_PASSWORD, value: PLANTED_new}
        - {name: DB_URL, value: "postgres://app:PLANTED_url1@pg:5432/shop"}
        - {name: MODE, value: fast}
        - {name: LICENCE, value: UNMARKED_env}
        readinessProbe:
          httpGet: {port: 80, path: "/ready?token=PLANTED_path1", httpHeaders: [{name: Authorization, value: PLANTED_header1}]}
        lifecycle: {preStop: {exec: {command: [sh, -c, "PGPASSWORD=PLANTED_hook1 psql"]}}}
      volumes:
      - {name: share, csi: {driver: smb, volumeAttributes: {password: PLANTED_csi1}}}
---
apiVersion: v1
kind: Pod
metadata:
  {name: web-b-1, namespace: shop, uid: web-b-1, creationTimestamp: "2026-11-20T11:30:00Z", ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-b, uid: web-b, controller: true}],
   labels: {app: web, pod-template-hash: b}, annotations: {kubectl.kubernetes.io/last-applied-configuration: UNMARKED_applied, example.com/original: UNMARKED_copy, kubernetes.io/change-cause: "set env TOKEN=PLANTED_cause"}}
spec:
  nodeName: node-a
  containers:
  - name: app
    image: example.com/web:1
    command: [web, --api-token, PLANTED_cmd]
    args: ["--password=PLANTED_arg2", "--queue=amqp://web:PLANTED_queue@mq"]
    env:
    - {name: DB_PASSWORD, value: PLANTED_new}
    - {name: DB_URL, value: "postgres://app:PLANTED_url1@pg:5432/shop"}
    - {name: MODE, value: fast}
    - {name: LICENCE, value: UNMARKED_env}
    readinessProbe:
      httpGet: {port: 80, path: "/ready?token=PLANTED_path1", httpHeaders: [{name: Authorization, value: PLANTED_header1}]}
    lifecycle: {preStop: {exec: {command: [sh, -c, "PGPASSWORD=PLANTED_hook1 psql"]}}}
  volumes:
  - {name: share, csi: {driver: smb, volumeAttributes: {password: PLANTED_csi1}}}
status:
  phase: Running
  conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-11-20T11:30:00Z"}]
  containerStatuses:
  - name: app
    restartCount: 9
    state: {waiting: {reason: CrashLoopBackOff}}
    lastState:
      terminated: {exitCode: 1, reason: Error, message: "cannot log in with PLANTED_new", startedAt: "2026-11-20T11:58:00Z", finishedAt: "2026-11-20T11:58:01Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: db-0, namespace: shop, uid: db-0, creationTimestamp: "2026-11-20T09:00:00Z", ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: db, controller: true}]}
spec:
  nodeName: node-a
  containers:
  - {name: db, image: example.com/db:1, readinessProbe: {exec: {command: [mysqladmin, ping, -pPLANTED_probe]}}}
status:
  phase: Running
  conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-11-20T09:00:00Z"}]
  containerStatuses: [{name: db, started: true, state: {running: {startedAt: "2026-11-20T09:00:00Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: db-0.1, namespace: shop}
involvedObject: {kind: Pod, name: db-0, namespace: shop, uid: db-0}
type: Warning
reason: Unhealthy
message: "Readiness probe failed: sent Authorization: Bearer PLANTED_event"
lastTimestamp: "2026-11-20T11:59:00Z"
---
apiVersion: v1
kind: Pod
metadata: {name: report, namespace: shop, uid: report, creationTimestamp: "2026-11-20T09:00:00Z"}
spec:
  nodeName: node-a
  restartPolicy: Never
  containers: [{name: app, image: example.com/report:1, command: [reprot, --secret, PLANTED_command]}]
status:
  phase: Failed
  message: "gave up on https://me:PLANTED_status@example.com"
  containerStatuses:
  - name: app
    state:
      terminated: {exitCode: 127, reason: Error, message: "api_key=PLANTED_exit", startedAt: "2026-11-20T09:00:00Z", finishedAt: "2026-11-20T09:00:01Z"}
---
apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop, annotations: {note: UNMARKED_annotation}}
stringData: {password: UNMARKED_data}
