package rig

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
)

// Helm arguments for revisions that never become Ready.
const (
	BrokenImage  = "--set=image.tag=broken"
	BrokenConfig = `--set-json=pluginsConfig={"apiVersion":"llm-d.ai/v1","kind":"EndpointPickerConfig","plugins":[{"type":"prefix-cache-scorer","parameters":{"noSuchParameter":1}}]}`
)

// Elector is the Helm argument that turns the elector on, with the test cluster's image.
const Elector = "--set=elector.enabled=true,elector.image.repository=localhost/epp-ha-elector,elector.image.tag=test,elector.image.pullPolicy=Never"

// NextImage is the Helm argument for the working image that the release does not run now.
func (r *Release) NextImage() string {
	if strings.HasSuffix(r.Deployment().Spec.Template.Spec.Containers[0].Image, ":next") {
		return "--set=image.tag=v1.0.0"
	}
	return "--set=image.tag=next"
}

// NextConfig is the Helm argument for a working config that the release has not run before.
func (r *Release) NextConfig() string {
	r.changes++
	return fmt.Sprintf(`--set-json=pluginsConfig={"apiVersion":"llm-d.ai/v1","kind":"EndpointPickerConfig",`+
		`"plugins":[{"type":"queue-scorer","name":"queue-%d"},{"type":"prefix-cache-scorer"}]}`, r.changes)
}

// DeleteLeader deletes the leader's pod without waiting for it to go.
func (r *Release) DeleteLeader() {
	r.T.Helper()
	r.Kubectl("delete", "pod", r.Leader().Name, "--wait=false")
}

// TryDrain drains the leader's node, and then lets pods onto it again.
func (r *Release) TryDrain(limit time.Duration) error {
	node := r.Leader().Spec.NodeName
	defer r.Kubectl("uncordon", node)
	// Other releases may be under test on the same node.
	_, err := r.TryKubectl("drain", node, "--timeout", limit.String(), "--pod-selector", "release="+r.Namespace)
	return err
}

// OwnCluster says whether the nodes and the API server can be disturbed.
func OwnCluster() bool { return os.Getenv("E2E_CLUSTER") != "" }

func (r *Release) cluster(args ...string) string {
	r.T.Helper()
	require.True(r.T, OwnCluster(), "%s needs the suite's own cluster: unset E2E_KUBECONFIG", args[0])
	return Run(r.T, os.Getenv("E2E_CLUSTER"), args...)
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

// Signal sends a signal to one of the pod's containers.
func (r *Release) Signal(pod corev1.Pod, container, signal string) {
	r.T.Helper()
	r.cluster("signal", pod.Spec.NodeName, containerID(pod, container), signal)
}

// Inspect is the runtime's record of a container, which has the variables as the kubelet expanded them.
func (r *Release) Inspect(pod corev1.Pod, container string) string {
	r.T.Helper()
	return r.cluster("inspect", pod.Spec.NodeName, containerID(pod, container))
}

// KillLeader sends the leader's EPP SIGKILL, and waits until Kubernetes has noticed.
func (r *Release) KillLeader() { r.strike("epp", "SIGKILL") }

// HangLeader sends the leader's EPP SIGSTOP, and waits until Kubernetes has noticed.
func (r *Release) HangLeader() { r.strike("epp", "SIGSTOP") }

// KillElector sends the leader's elector SIGKILL, and waits until Kubernetes has noticed.
func (r *Release) KillElector() { r.strike("elector", "SIGKILL") }

func (r *Release) strike(container, signal string) {
	r.T.Helper()
	leader := r.Leader()
	r.Signal(leader, container, signal)
	Await(r.T, time.Minute, func() error {
		for _, pod := range r.Pods().Ready {
			if containerID(pod, container) == containerID(leader, container) {
				return errors.New("the old leader is still Ready")
			}
		}
		return nil
	})
}

// SilenceLeader cuts off the leader's node until its endpoint is gone, and returns how to mend it.
func (r *Release) SilenceLeader() (mend func()) {
	r.T.Helper()
	leader := r.Leader()
	r.cluster("cut", leader.Spec.NodeName)
	mend = func() { r.cluster("mend", leader.Spec.NodeName) }
	r.T.Cleanup(mend)
	Await(r.T, 3*time.Minute, func() error {
		if slices.Contains(r.Endpoints(), leader.Name) {
			return errors.New("the old leader is still a Ready endpoint")
		}
		return nil
	})
	return mend
}

// CutLeaderFromAPI keeps the leader's node from the API server, and from nothing else, for that many seconds.
func (r *Release) CutLeaderFromAPI(seconds int) {
	r.T.Helper()
	r.cluster("api-cut", r.Leader().Spec.NodeName, fmt.Sprint(seconds))
}

// FreezeAPI stops the API server for that many seconds.
func (r *Release) FreezeAPI(seconds int) {
	r.T.Helper()
	r.cluster("api-pause", fmt.Sprint(seconds))
}
