apiVersion: batch/v1
kind: CronJob
metadata:
  name: podgc
spec:
  schedule: "17 * * * *"
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 600
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 3
  jobTemplate:
    spec:
      # podgc retries by itself, and the next run is an hour away.
      backoffLimit: 0
      activeDeadlineSeconds: 1800
      template:
        spec:
          serviceAccountName: podgc
          restartPolicy: Never
          securityContext:
            # The image has its own user, and OpenShift refuses a fixed one.
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: podgc
              # No image is published: build the Dockerfile and set yours in the kustomization.
              image: podgc.invalid/kubectl-podgc:v0.2.0
              args:
                - delete
                - --reason=finished
                - --older-than=1d
                - --record-events
                - --yes
              resources:
                requests:
                  cpu: 50m
                  memory: 128Mi
                limits:
                  cpu: "1"
                  memory: 512Mi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
