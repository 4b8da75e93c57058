# A sidecar that gives the prefix scorer real tokens instead of estimates.
replicas: 3
modelServers:
  matchLabels:
    app: vllm
pluginsConfig:
  apiVersion: llm-d.ai/v1
  kind: EndpointPickerConfig
  plugins:
    - type: token-producer
      parameters:
        modelName: Qwen/Qwen3-32B
        vllm:
          url: http://localhost:8000
    - type: queue-scorer
    - type: prefix-cache-scorer
# An init container that keeps running: the EPP starts, and so stands for election, only once it answers.
initContainers:
  - name: tokenizer
    restartPolicy: Always
    image: vllm/vllm-openai-cpu:v0.19.1
    command: [vllm, launch, render, Qwen/Qwen3-32B, --port=8000]
    env:
      - {name: HOME, value: /cache}
      - {name: USER, value: tokenizer}
    volumeMounts:
      - {name: cache, mountPath: /cache}
    startupProbe:
      httpGet: {path: /health, port: 8000}
      periodSeconds: 5
      failureThreshold: 120
    resources:
      requests: {cpu: "1", memory: 4Gi}
    securityContext:
      runAsUser: 65532 # the image runs as root; on OpenShift, remove this and let it assign a user
      allowPrivilegeEscalation: false
      capabilities: {drop: [ALL]}
volumes:
  - {name: cache, emptyDir: {}}
