package elector

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	netutils "k8s.io/utils/net"
)

const manager = "epp-ha-elector"

// sliceFor is the EndpointSlice that leads to the pod alone.
func (c config) sliceFor(pod *corev1.Pod) *discoveryv1.EndpointSlice {
	slice := &discoveryv1.EndpointSlice{
		TypeMeta: metav1.TypeMeta{APIVersion: "discovery.k8s.io/v1", Kind: "EndpointSlice"},
		ObjectMeta: metav1.ObjectMeta{
			Name:            c.service,
			Labels:          map[string]string{discoveryv1.LabelServiceName: c.service, discoveryv1.LabelManagedBy: manager},
			OwnerReferences: ownedBy(pod),
		},
		AddressType: discoveryv1.AddressTypeIPv4,
		Endpoints: []discoveryv1.Endpoint{{
			Addresses:  []string{pod.Status.PodIP},
			Conditions: discoveryv1.EndpointConditions{Ready: new(true), Serving: new(true), Terminating: new(false)},
			NodeName:   &pod.Spec.NodeName,
			TargetRef:  &corev1.ObjectReference{Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
		}},
	}
	if netutils.IsIPv6String(pod.Status.PodIP) {
		slice.AddressType = discoveryv1.AddressTypeIPv6
	}
	for _, port := range c.ports {
		port.Protocol = cmp.Or(port.Protocol, corev1.ProtocolTCP)
		// Kubernetes too leaves out a port whose name the pod does not have.
		if number := targetPort(port, pod); number != 0 {
			slice.Ports = append(slice.Ports, discoveryv1.EndpointPort{Name: &port.Name, Port: &number, Protocol: &port.Protocol, AppProtocol: port.AppProtocol})
		}
	}
	return slice
}

func targetPort(port corev1.ServicePort, pod *corev1.Pod) int32 {
	if port.TargetPort.Type == intstr.Int {
		return cmp.Or(port.TargetPort.IntVal, port.Port)
	}
	for _, container := range lastingContainers(pod) {
		for _, offered := range container.Ports {
			if offered.Name == port.TargetPort.StrVal && offered.Protocol == port.Protocol {
				return offered.ContainerPort
			}
		}
	}
	return 0
}

// ownedBy makes an object go with the last leader's pod, so that a reused address gets no traffic.
func ownedBy(pod *corev1.Pod) []metav1.OwnerReference {
	return []metav1.OwnerReference{{APIVersion: "v1", Kind: "Pod", Name: pod.Name, UID: pod.UID}}
}

func sameRouting(slice, wanted *discoveryv1.EndpointSlice) bool {
	return slice != nil && slice.Labels[discoveryv1.LabelServiceName] == wanted.Name &&
		equality.Semantic.DeepEqual(slice.Endpoints, wanted.Endpoints) && equality.Semantic.DeepEqual(slice.Ports, wanted.Ports)
}

// routedPod names the one pod that the slice leads to, if there is one.
func routedPod(slice *discoveryv1.EndpointSlice) string {
	if slice == nil || len(slice.Endpoints) != 1 || slice.Endpoints[0].TargetRef == nil {
		return ""
	}
	return slice.Endpoints[0].TargetRef.Name
}
