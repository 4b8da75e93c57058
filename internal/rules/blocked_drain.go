package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var blockedDrain = Rule{"blocked-drain", Error, "a disruption budget never lets a Ready pod go", func(w *election.Workload) (faults []fault) {
	for _, budget := range w.Budgets {
		if w.Most == 0 || budget.CanBeReady > budget.MustStayReady {
			continue
		}
		fix := "set maxUnavailable: 1 in place of the present limit"
		if budget.CanBeReady < budget.Pods {
			fix = "set minAvailable: 0 in place of the present limit, since only the leader is ever Ready"
		}
		faults = append(faults, fault{
			message: fmt.Sprintf("wants %d Ready, and %d of %d can be Ready at most: draining the node of %s will never finish",
				budget.MustStayReady, budget.CanBeReady, budget.Pods, w),
			fix: fix, about: &budget.Subject,
		})
	}
	return faults
}}
