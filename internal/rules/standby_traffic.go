package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var standbyTraffic = Rule{"standby-traffic", Error, "an EPP's standbys would get traffic", func(w *election.Workload) (faults []fault) {
	const harm = "standbys will be sent picks"
	for _, service := range w.SelectingServices {
		faults = append(faults, fault{
			message: fmt.Sprintf("has a selector, so the elector of %s does not decide where it leads: %s", w, harm),
			fix:     fmt.Sprintf("point the pool at a Service named %s that has no selector", w.Lease.Name), about: &service,
		})
	}
	if !w.RoutesByReadiness() || w.Most < 2 {
		return faults
	}
	fix := "give it a readiness probe that passes only on the leader" + probeName(w, election.LeaderOnly)
	switch w.Readiness.Passes {
	case "":
		faults = append(faults, fault{message: "has no readiness probe: " + harm, fix: fix})
	case election.Always:
		faults = append(faults, fault{message: "its readiness probe passes on every pod: " + harm, fix: fix})
	case election.Opaque:
		faults = append(faults, fault{message: "the input does not show what its readiness probe tests: if not leadership, " + harm, fix: fix, unproven: true})
	}
	for _, service := range w.UnreadyServices {
		faults = append(faults, fault{
			message: fmt.Sprintf("publishes the pods of %s that are not Ready: %s", w, harm),
			fix:     "remove publishNotReadyAddresses", about: &service,
		})
	}
	return faults
}}
