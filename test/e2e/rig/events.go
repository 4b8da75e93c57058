package rig

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
)

// Helm arguments for revisions that never become Ready.
const (
	BrokenImage  = "--set=image.tag=broken"
	BrokenConfig = `--set-json=pluginsConfig={"apiVersion":"llm-d.ai/v1","kind":"EndpointPickerConfig","plugins":[{"type":"no-such-plugin"}]}`
)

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

func (r *Release) cluster(args ...string) {
	r.T.Helper()
	require.True(r.T, OwnCluster(), "%s needs the suite's own cluster: unset E2E_KUBECONFIG", args[0])
	Run(r.T, os.Getenv("E2E_CLUSTER"), args...)
}

// KillLeader sends the leader SIGKILL, and waits until Kubernetes has noticed.
func (r *Release) KillLeader() {
	r.T.Helper()
	leader := r.Leader()
	id := leader.Status.ContainerStatuses[0].ContainerID
	r.cluster("crash", leader.Spec.NodeName, strings.TrimPrefix(id, "containerd://"))
	r.awaitNotReady(func(pod corev1.Pod) bool { return pod.Status.ContainerStatuses[0].ContainerID == id })
}

// SilenceLeader cuts off the leader's node until Kubernetes gives its pod up, and returns how to mend it.
func (r *Release) SilenceLeader() (mend func()) {
	r.T.Helper()
	leader := r.Leader()
	r.cluster("cut", leader.Spec.NodeName)
	mend = func() { r.cluster("mend", leader.Spec.NodeName) }
	r.T.Cleanup(mend)
	r.awaitNotReady(func(pod corev1.Pod) bool { return pod.UID == leader.UID })
	return mend
}

func (r *Release) awaitNotReady(isOldLeader func(corev1.Pod) bool) {
	r.T.Helper()
	Await(r.T, 3*time.Minute, func() error {
		for _, pod := range r.Pods().Ready {
			if isOldLeader(pod) {
				return errors.New("the old leader is still Ready")
			}
		}
		return nil
	})
}

// FreezeAPI stops the API server for that many seconds.
func (r *Release) FreezeAPI(seconds int) {
	r.T.Helper()
	r.cluster("api-pause", fmt.Sprint(seconds))
}
