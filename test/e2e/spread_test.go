package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func workers(r *rig.Release) (found []corev1.Node) {
	nodes, err := r.Client.CoreV1().Nodes().List(r.T.Context(), metav1.ListOptions{})
	require.NoError(r.T, err)
	for _, node := range nodes.Items {
		if len(node.Spec.Taints) == 0 {
			require.NotContains(r.T, node.Labels, corev1.LabelTopologyZone, "the test sets the zones itself")
			found = append(found, node)
		}
	}
	require.Len(r.T, found, 3, "untainted nodes")
	return found
}

// halfFill makes the scheduler prefer the other nodes.
func halfFill(r *rig.Release, node corev1.Node) {
	r.StartWith(func(pod *corev1.Pod) {
		pod.Spec.NodeName = node.Name
		pod.Spec.Containers[0].Resources.Requests = corev1.ResourceList{
			corev1.ResourceCPU:    *resource.NewMilliQuantity(node.Status.Allocatable.Cpu().MilliValue()/2, resource.DecimalSI),
			corev1.ResourceMemory: *resource.NewQuantity(node.Status.Allocatable.Memory().Value()/2, resource.BinarySI),
		}
	}, "serve")
}

func placement(r *rig.Release, replicas int) (nodes []string) {
	r.Upgrade(quick, fmt.Sprint("--set=replicas=", replicas), "--set=resources.requests.cpu=50m")
	r.Settle()
	for _, pod := range r.Pods().Live {
		nodes = append(nodes, pod.Spec.NodeName)
	}
	return nodes
}

// Not parallel: other releases' pods would sway the scheduler.
func TestSpread(t *testing.T) {
	t.Run("over hosts that have no zone", func(t *testing.T) {
		r := rig.New(t)
		nodes := workers(r)
		halfFill(r, nodes[0])
		halfFill(r, nodes[1])
		assert.ElementsMatch(t, []string{nodes[0].Name, nodes[1].Name, nodes[2].Name}, placement(r, 3))
	})
	t.Run("over zones", func(t *testing.T) {
		r := rig.New(t)
		nodes := workers(r)
		for i, zone := range []string{"large", "large", "small"} {
			r.Kubectl("label", "node", nodes[i].Name, corev1.LabelTopologyZone+"="+zone)
			t.Cleanup(func() { r.Kubectl("label", "node", nodes[i].Name, corev1.LabelTopologyZone+"-") })
		}
		halfFill(r, nodes[2])
		assert.Contains(t, placement(r, 2), nodes[2].Name)
	})
}
