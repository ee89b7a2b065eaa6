apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  replicas: 4
  selector:
    matchLabels:
      app: web
  strategy: {}
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: example.test/web:1
        name: app
        resources: {}
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  namespace: shop
spec:
  replicas: 3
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
  name: mailer
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: mailer
  strategy: {}
  template:
    metadata:
      labels:
        app: mailer
    spec:
      containers:
      - image: example.test/mailer:1
        name: app
        resources: {}
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
  namespace: data
spec:
  replicas: 1
  selector:
    matchLabels:
      app: cache
  strategy: {}
  template:
    metadata:
      labels:
        app: cache
    spec:
      containers:
      - image: example.test/cache:1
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
