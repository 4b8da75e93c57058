package rig

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
)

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
	mend = func() {
		r.cluster("mend", leader.Spec.NodeName)
		// Until its taints are gone, new pods would share the other nodes, and two could fall silent at once.
		Await(r.T, 2*time.Minute, func() error {
			if taints := r.Kubectl("get", "node", leader.Spec.NodeName, "-o", "jsonpath={.spec.taints}"); taints != "" {
				return errors.New("the node is still tainted: " + taints)
			}
			return nil
		})
	}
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
