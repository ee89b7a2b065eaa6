# CronJob runs on the schedule. Deployment runs a pass at every interval, and serves metrics.
mode: CronJob
schedule: "17 * * * *"
every: 10m

# evict respects disruption budgets, and delete does not.
method: delete
# With true, each pass shows its plan and changes nothing, and no right to remove is granted.
dryRun: false
# Records an Event for each pod, which tells its owner who removed it and why.
recordEvents: false
archive:
  # A PersistentVolumeClaim of the release's namespace, on which each pod's manifest, events and logs are saved first.
  claimName: ""
  # A number keeps logs only for each owner's newest pods.
  logs: null
# Added to the pod's own. Outside OpenShift most volumes need {fsGroup: 65532} to be writable.
podSecurityContext: {}

# Every namespace, or with false only one: the one named here, else the release's.
allNamespaces: true
namespace: ""

# The rules of a policy. The rights that the chart grants follow from them.
policy:
  rules:
    - {name: finished, reasons: [finished], olderThan: 1d, action: remove}

# No image is published: run make image, push it, and name it here.
image:
  repository: podgc.invalid/kubectl-podgc
  # The default is the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

metrics:
  port: 9090
# These need mode: Deployment and the Prometheus operator.
alerts:
  # Adds a PodMonitor and a PrometheusRule.
  enabled: false
  labels: {}
  # Make this a few times the interval.
  staleAfterSeconds: 3600

resources:
  requests: {cpu: 50m, memory: 128Mi}
  limits: {cpu: "1", memory: 512Mi}
extraArgs: []
env: []
hostAliases: []
nodeSelector: {}
tolerations: []
