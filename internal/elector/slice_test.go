package elector

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func podOf(t *testing.T, text string) (pod *corev1.Pod) {
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), &pod))
	return pod
}

func TestSliceHasEveryPortAndThePodsFamily(t *testing.T) {
	c := config{service: "pool"}
	require.NoError(t, yaml.UnmarshalStrict([]byte(`[{name: same, port: 1, appProtocol: h2c}, {name: number, port: 2, targetPort: 20, protocol: UDP},
		{name: named, port: 3, targetPort: side}, {name: absent, port: 4, targetPort: setup}]`), &c.ports))
	slice, err := yaml.Marshal(c.sliceFor(podOf(t, `
metadata: {name: a, namespace: ml, uid: id}
spec:
  nodeName: node
  initContainers:
  - {name: setup, ports: [{name: setup, containerPort: 40, protocol: TCP}]}
  - {name: side, restartPolicy: Always, ports: [{name: side, containerPort: 30, protocol: TCP}]}
status: {podIP: "fd00::1"}`)))
	require.NoError(t, err)
	assert.YAMLEq(t, `
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: pool
  labels: {kubernetes.io/service-name: pool, endpointslice.kubernetes.io/managed-by: epp-ha-elector}
  ownerReferences: [{apiVersion: v1, kind: Pod, name: a, uid: id}]
addressType: IPv6
endpoints:
- addresses: ["fd00::1"]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: node
  targetRef: {kind: Pod, namespace: ml, name: a, uid: id}
ports:
- {name: same, port: 1, protocol: TCP, appProtocol: h2c}
- {name: number, port: 20, protocol: UDP}
- {name: named, port: 30, protocol: TCP}`, string(slice))
}

func TestOnlyOtherRunningContainersHaveToBeReady(t *testing.T) {
	pod := podOf(t, `
spec:
  containers: [{name: epp}, {name: elector}]
  initContainers: [{name: setup}, {name: istio-proxy, restartPolicy: Always}]
status: {podIP: 10.0.0.1, initContainerStatuses: [{name: istio-proxy, ready: true}]}`)
	require.NoError(t, whyUnfit(pod, nil))
	pod.Status.InitContainerStatuses[0].Ready = false
	assert.EqualError(t, whyUnfit(pod, nil), "the container istio-proxy is not Ready")
}
