package rules

import "github.com/epp-ha/epp-ha/internal/election"

var blockedDrain = Rule{"blocked-drain", Error, "a disruption budget never lets a Ready pod go", func(w *election.Workload, found *faults) {
	if w.MaxPods == 0 {
		return
	}
	blocks := func(h election.Headcount) bool { return h.CanBeReady <= h.MustStayReady }
	for _, budget := range w.Budgets {
		count, when := budget.AtCeiling, ""
		if !blocks(count) {
			count, when = budget.AtFloor, " while its autoscaler is at its floor"
		}
		fix := "set maxUnavailable: 1 as its only limit"
		if count.CanBeReady < count.Pods {
			fix = "set minAvailable: 0 as its only limit, since only the leader is ever Ready"
		}
		if first := w.Budgets[0]; budget.Name != first.Name {
			found.add("selects the pods of %s, as %s does: Kubernetes refuses to evict a pod that has two disruption budgets", w, first).
				fix("remove one of the two, or narrow its selector").about(budget.Subject)
		} else if budget.NoLimit {
			found.add("has neither minAvailable nor maxUnavailable, so it allows no eviction: draining the node of %s will never finish", w).
				fix("%s", fix).about(budget.Subject)
		} else if blocks(count) {
			found.add("wants %d Ready, and %d of %d can be Ready at most: draining the node of %s will never finish%s",
				count.MustStayReady, count.CanBeReady, count.Pods, w, when).fix("%s", fix).about(budget.Subject)
		}
	}
}}
