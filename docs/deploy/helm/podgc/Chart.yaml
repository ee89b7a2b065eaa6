apiVersion: v2
name: podgc
description: Removes dead and broken pods on a schedule, by a policy
type: application
version: 0.2.0
appVersion: v0.2.0
kubeVersion: ">=1.25.0-0"
