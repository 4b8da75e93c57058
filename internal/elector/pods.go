package elector

import (
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

var errStopping = errors.New("the pod is stopping")

// whyUnfit is nil if the pod may lead. health is the latest check of its EPP.
func whyUnfit(pod *corev1.Pod, health error) error {
	switch {
	case pod == nil || pod.DeletionTimestamp != nil:
		return errStopping
	case health != nil:
		return health
	case pod.Status.PodIP == "":
		return errors.New("the pod has no address yet")
	}
	ready := map[string]bool{}
	for _, status := range slices.Concat(pod.Status.ContainerStatuses, pod.Status.InitContainerStatuses) {
		ready[status.Name] = status.Ready
	}
	// The kubelet's word on the EPP is seconds behind health, and the elector is Ready only once a pod leads.
	ready["epp"], ready["elector"] = true, true
	for _, container := range lastingContainers(pod) {
		if !ready[container.Name] {
			return fmt.Errorf("the container %s is not Ready", container.Name)
		}
	}
	return nil
}

// lastingContainers are the ordinary ones and the native sidecars.
func lastingContainers(pod *corev1.Pod) []corev1.Container {
	sidecars := slices.DeleteFunc(slices.Clone(pod.Spec.InitContainers), func(c corev1.Container) bool {
		return ptr.Deref(c.RestartPolicy, "") != corev1.ContainerRestartPolicyAlways
	})
	return slices.Concat(pod.Spec.Containers, sidecars)
}

// successorExists says whether a pod of a newer revision could lead. Leaving the Lease to it
// keeps a rollout to one change of leader, and each change empties the prefix cache.
func successorExists(self *corev1.Pod, seen view) bool {
	const revision = appsv1.DefaultDeploymentUniqueLabelKey
	for _, pod := range seen.pods {
		newer := pod.Labels[revision] != self.Labels[revision] && self.CreationTimestamp.Before(&pod.CreationTimestamp)
		outgoing := pod.DeletionTimestamp != nil || pod.Name == routedPod(seen.slice)
		if newer && !outgoing && isReady(pod) {
			return true
		}
	}
	return false
}

func isReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}
