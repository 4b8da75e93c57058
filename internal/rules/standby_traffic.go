package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var standbyTraffic = Rule{"standby-traffic", Error, "an EPP's standbys would get traffic", func(w *election.Workload) (faults []fault) {
	if !w.Program.Picker() || !w.Elects() || w.Most < 2 {
		return nil
	}
	const harm = "standbys will be sent picks"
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
