apiVersion: v2
name: epp-ha
description: A highly available Endpoint Picker and its InferencePool, from one replicas value
type: application
version: 0.2.0
appVersion: v1.0.0
# gRPC probes, matchLabelKeys and unhealthyPodEvictionPolicy are all on by default from 1.27.
kubeVersion: ">=1.27.0-0"
keywords:
  - inference
  - gateway-api
  - endpoint-picker
  - llm-d
  - leader-election
annotations:
  artifacthub.io/category: ai-machine-learning
  artifacthub.io/license: Apache-2.0
  artifacthub.io/images: |
    - name: epp
      image: ghcr.io/llm-d/llm-d-router-endpoint-picker:v1.0.0
