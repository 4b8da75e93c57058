chat:
  replicas: 3
  nameOverride: chat-epp
  inferencePool:
    name: chat
code:
  replicas: 3
  nameOverride: code-epp
  inferencePool:
    name: code
