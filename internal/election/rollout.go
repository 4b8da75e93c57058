package election

import (
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Rollout is how a workload's pods are replaced.
type Rollout struct {
	Type               string // RollingUpdate, Recreate or OnDelete; empty if it has no rollouts
	surge, unavailable intstr.IntOrString
}

// Rolling says whether old and new pods are swapped one by one.
func (r Rollout) Rolling() bool { return r.Type == "RollingUpdate" }

// Limits resolves maxSurge and maxUnavailable for that many replicas, as the controller does.
func (r Rollout) Limits(replicas int) (surge, unavailable int) {
	if !r.Rolling() {
		return 0, replicas
	}
	surge, _ = intstr.GetScaledValueFromIntOrPercent(&r.surge, replicas, true)
	unavailable, _ = intstr.GetScaledValueFromIntOrPercent(&r.unavailable, replicas, false)
	if surge == 0 && unavailable == 0 {
		unavailable = 1
	}
	return surge, unavailable
}
