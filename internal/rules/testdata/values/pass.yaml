replicas: 20
