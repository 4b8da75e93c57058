# It looks like a kubebuilder manager, but every replica is meant to serve the webhook.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gatekeeper-controller-manager}
spec:
  replicas: 3
  template:
    spec:
      containers:
        - name: manager
          image: openpolicyagent/gatekeeper:v3.23.1
          command: [/manager]
          args: [--operation=webhook]
