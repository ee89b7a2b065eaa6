apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  generation: 1
  name: checkout
  namespace: shop
spec:
  minAvailable: 2
  selector:
    matchLabels:
      app: checkout
status:
  currentHealthy: 0
  desiredHealthy: 2
  disruptionsAllowed: 0
  expectedPods: 3
  observedGeneration: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  generation: 1
  name: web
  namespace: shop
spec:
  minAvailable: 3
  selector:
    matchLabels:
      app: web
status:
  currentHealthy: 4
  desiredHealthy: 3
  disruptionsAllowed: 1
  expectedPods: 4
  observedGeneration: 1
