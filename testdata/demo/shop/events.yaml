apiVersion: v1
count: 1
eventTime: null
firstTimestamp: null
involvedObject:
  kind: Pod
  name: checkout-7d9f8c5b6-pcdjs
  namespace: shop
kind: Event
lastTimestamp: "2026-11-20T11:59:00Z"
message: Back-off restarting failed container app
metadata:
  name: checkout-7d9f8c5b6-pcdjs.1
  namespace: shop
reason: BackOff
reportingComponent: ""
reportingInstance: ""
source: {}
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: null
involvedObject:
  kind: Pod
  name: checkout-7d9f8c5b6-d9x8w
  namespace: shop
kind: Event
lastTimestamp: "2026-11-20T11:59:00Z"
message: Back-off restarting failed container app
metadata:
  name: checkout-7d9f8c5b6-d9x8w.1
  namespace: shop
reason: BackOff
reportingComponent: ""
reportingInstance: ""
source: {}
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: null
involvedObject:
  kind: Pod
  name: checkout-7d9f8c5b6-9cgzh
  namespace: shop
kind: Event
lastTimestamp: "2026-11-20T11:59:00Z"
message: Back-off restarting failed container app
metadata:
  name: checkout-7d9f8c5b6-9cgzh.1
  namespace: shop
reason: BackOff
reportingComponent: ""
reportingInstance: ""
source: {}
type: Warning
