package election

import (
	"slices"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Budget is a PodDisruptionBudget, counted over all the pods that it selects.
type Budget struct {
	Subject
	NoLimit            bool      // it has neither minAvailable nor maxUnavailable
	AtCeiling, AtFloor Headcount // these differ under an autoscaler
}

// Headcount is what a disruption budget asks of a number of pods.
type Headcount struct{ Pods, CanBeReady, MustStayReady int }

func (ix *index) applyBudget(object input.Object, pdb *policyv1.PodDisruptionBudget) {
	spec := pdb.Spec
	if pdb.APIVersion == "policy/v1beta1" && spec.Selector.Size() == 0 {
		return // in that version an empty selector matches nothing
	}
	// A drain leaves a DaemonSet's pods alone.
	selected := slices.DeleteFunc(ix.podsByLabel.selected(object.Namespace, spec.Selector), func(p *Pods) bool { return p.Kind == "DaemonSet" })
	budget := Budget{
		Subject: newSubject(object.Ref, pdb.Annotations), NoLimit: spec.MinAvailable == nil && spec.MaxUnavailable == nil,
		AtCeiling: headcount(spec, selected, func(p *Pods) int { return p.MaxPods }),
		AtFloor:   headcount(spec, selected, func(p *Pods) int { return p.MinPods }),
	}
	for _, pods := range selected {
		pods.Budgets = append(pods.Budgets, budget)
	}
}

func headcount(spec policyv1.PodDisruptionBudgetSpec, selected []*Pods, size func(*Pods) int) (h Headcount) {
	counted := map[string]bool{}
	for _, pods := range selected {
		if counted[pods.String()] { // the same object, from another file
			continue
		}
		counted[pods.String()] = true
		ready := size(pods)
		if slices.ContainsFunc(pods.workloads, func(w *Workload) bool { return w.Readiness.Passes == LeaderOnly }) {
			ready = min(ready, 1)
		}
		h.Pods, h.CanBeReady = h.Pods+size(pods), h.CanBeReady+ready
	}
	if unavailable, err := intstr.GetScaledValueFromIntOrPercent(spec.MaxUnavailable, h.Pods, true); err == nil {
		h.MustStayReady = h.Pods - unavailable
	} else {
		h.MustStayReady, _ = intstr.GetScaledValueFromIntOrPercent(spec.MinAvailable, h.Pods, true)
	}
	return h
}
