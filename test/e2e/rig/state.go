package rig

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// Deployment is the EPP's live Deployment.
func (r *Release) Deployment() *appsv1.Deployment {
	r.T.Helper()
	deployment, err := r.Client.AppsV1().Deployments(r.Namespace).Get(r.T.Context(), EPP, metav1.GetOptions{})
	require.NoError(r.T, err)
	return deployment
}

// HasElector says whether the release runs the sidecar.
func (r *Release) HasElector() bool {
	r.T.Helper()
	return slices.ContainsFunc(r.Deployment().Spec.Template.Spec.Containers, func(c corev1.Container) bool { return c.Name == "elector" })
}

// Service names the pool's Service.
func (r *Release) Service() string {
	r.T.Helper()
	if r.HasElector() {
		return EPP + "-leader"
	}
	return EPP
}

// Endpoints names the pods that are Ready endpoints of that Service.
func (r *Release) Endpoints() (pods []string) {
	r.T.Helper()
	list, err := r.Client.DiscoveryV1().EndpointSlices(r.Namespace).List(r.T.Context(),
		metav1.ListOptions{LabelSelector: discoveryv1.LabelServiceName + "=" + r.Service()})
	require.NoError(r.T, err)
	for _, slice := range list.Items {
		for _, endpoint := range slice.Endpoints {
			if ptr.Deref(endpoint.Conditions.Ready, true) {
				pods = append(pods, endpoint.TargetRef.Name)
			}
		}
	}
	return pods
}

// Pods are the EPP's pods, by state.
type Pods struct {
	Live, Ready, Stopping []corev1.Pod
	Started, Restarts     int
}

// Pods lists them now.
func (r *Release) Pods() Pods {
	r.T.Helper()
	list, err := r.Client.CoreV1().Pods(r.Namespace).List(r.T.Context(), metav1.ListOptions{LabelSelector: EPPPods})
	require.NoError(r.T, err)
	var pods Pods
	for _, pod := range list.Items {
		if pod.DeletionTimestamp != nil {
			pods.Stopping = append(pods.Stopping, pod)
			continue
		}
		pods.Live = append(pods.Live, pod)
		for _, condition := range pod.Status.Conditions {
			if condition.Type == corev1.PodReady && condition.Status == corev1.ConditionTrue {
				pods.Ready = append(pods.Ready, pod)
			}
		}
		for _, container := range pod.Status.ContainerStatuses {
			pods.Restarts += int(container.RestartCount)
		}
		if ptr.Deref(Container(pod, "epp").Started, false) {
			pods.Started++
		}
	}
	return pods
}

// Leader is the pod that the Service leads to.
func (r *Release) Leader() (leader corev1.Pod) {
	r.T.Helper()
	// Kubernetes lists an endpoint a moment after its pod turns Ready.
	Await(r.T, 10*time.Second, func() (err error) {
		leader, err = r.leaderAmong(r.Pods().Ready)
		return err
	})
	return leader
}

func (r *Release) leaderAmong(ready []corev1.Pod) (corev1.Pod, error) {
	endpoints := r.Endpoints()
	for _, pod := range ready {
		if slices.Equal(endpoints, []string{pod.Name}) {
			return pod, nil
		}
	}
	return corev1.Pod{}, fmt.Errorf("want one endpoint that is a Ready pod, have %q", endpoints)
}

// AtRest returns nil if the rollout is over, every pod has started, and the Service leads to exactly one.
func (r *Release) AtRest() error {
	deployment, pods := r.Deployment(), r.Pods()
	want, status := int(*deployment.Spec.Replicas), deployment.Status
	wantReady := 1
	if r.HasElector() {
		wantReady = want
	}
	rolledOut := status.ObservedGeneration >= deployment.Generation && int(status.Replicas) == want && int(status.UpdatedReplicas) == want
	if !rolledOut || len(pods.Live) != want || pods.Started != want || len(pods.Ready) != wantReady {
		return fmt.Errorf("want %d pods, have %d: %d updated, %d started, %d Ready",
			want, len(pods.Live), status.UpdatedReplicas, pods.Started, len(pods.Ready))
	}
	_, err := r.leaderAmong(pods.Ready)
	return err
}

// Settle waits until the release is at rest. The limit allows for the longest Lease and a restart back-off.
func (r *Release) Settle() {
	r.T.Helper()
	Await(r.T, 6*time.Minute, r.AtRest)
}

// Sweep cuts short the drain of stopping pods, and then settles. Use it only between measurements.
func (r *Release) Sweep() {
	r.T.Helper()
	Await(r.T, 6*time.Minute, func() error {
		stopping := r.Pods().Stopping
		for _, pod := range stopping {
			// The kubelet does not shorten a stop that is under way. The EPP may be gone by now.
			if OwnCluster() && Container(pod, "epp").State.Running != nil {
				_, _ = Try("", os.Getenv("E2E_CLUSTER"), "signal", pod.Spec.NodeName, containerID(pod, "epp"), "SIGKILL")
			}
		}
		if len(stopping) > 0 {
			return fmt.Errorf("%d pods are stopping", len(stopping))
		}
		return r.AtRest()
	})
}

// Container is the status of one of the pod's containers.
func Container(pod corev1.Pod, name string) corev1.ContainerStatus {
	for _, status := range pod.Status.ContainerStatuses {
		if status.Name == name {
			return status
		}
	}
	return corev1.ContainerStatus{}
}

func containerID(pod corev1.Pod, name string) string {
	return strings.TrimPrefix(Container(pod, name).ContainerID, "containerd://")
}
