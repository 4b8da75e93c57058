apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: a-custom-kind-of-the-same-name}
---
apiVersion: inference.networking.x-k8s.io/v1alpha2
kind: InferencePool
metadata: {name: an-older-group-two-letters-away}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: three-letters-from-oci}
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
