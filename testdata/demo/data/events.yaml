apiVersion: v1
count: 1
eventTime: null
firstTimestamp: null
involvedObject:
  kind: Pod
  name: postgres-0
  namespace: data
kind: Event
lastTimestamp: "2026-11-20T11:59:00Z"
message: Nameserver limits were exceeded
metadata:
  name: postgres-0.1
  namespace: data
reason: DNSConfigForming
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
  name: cache-7d9f8c5b6-zg4j7
  namespace: data
kind: Event
lastTimestamp: "2026-11-20T11:59:00Z"
message: Nameserver limits were exceeded
metadata:
  name: cache-7d9f8c5b6-zg4j7.1
  namespace: data
reason: DNSConfigForming
reportingComponent: ""
reportingInstance: ""
source: {}
type: Warning
