# want error standby-restart: /v1/sys/health?standbyok=true
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: vault, namespace: ops}
spec:
  replicas: 3
  selector:
    matchLabels: {app: vault}
  podManagementPolicy: Parallel
  updateStrategy: {type: OnDelete}
  template:
    metadata:
      labels: {app: vault}
    spec:
      serviceAccountName: vault
      containers:
      - name: main
        image: hashicorp/vault:1.3.1
        command: [/bin/sh, -ec]
        args: [vault server -config=/vault/config/server.hcl]
        livenessProbe:
          httpGet: {path: '/v1/sys/health?standbyok', port: 8200}
  serviceName: vault
