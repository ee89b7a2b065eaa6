apiVersion: v1
kind: Namespace
metadata:
  name: podgc
  labels:
    pod-security.kubernetes.io/enforce: restricted
