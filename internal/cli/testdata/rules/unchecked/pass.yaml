apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: a-custom-kind-of-the-same-name}
---
apiVersion: v1
kind: Node
metadata: {name: two-letters-from-role}
---
apiVersion: v1
kind: Pod
metadata: {name: a-placeholder-that-is-text}
spec:
  containers:
    - image: llm-d-router-endpoint-picker
      env: [{name: GREETING, value: "${HELLO} {{ .name }}"}]
