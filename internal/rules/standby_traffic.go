package rules

import "github.com/epp-ha/epp-ha/internal/election"

var standbyTraffic = Rule{"standby-traffic", Error, "an EPP's standbys would get traffic", func(w *election.Workload, found *faults) {
	const harm = "standbys will be sent picks"
	for _, service := range w.SelectingServices {
		found.add("has a selector, so the elector of %s does not decide where it leads: %s", w, harm).
			fix("point the pool at a Service named %s that has no selector", w.Lease.Name).about(service)
	}
	if !w.RoutesByReadiness() || w.MaxPods < 2 {
		return
	}
	if problem, ok := map[election.Passes]string{
		"":              "has no readiness probe:",
		election.Always: "its readiness probe passes on every pod:",
		election.Opaque: "the input does not show what its readiness probe tests: if not leadership,",
	}[w.Readiness.Passes]; ok {
		found.add("%s %s", problem, harm).fix("give it a readiness probe that passes only on the leader%s", probeName(w, election.LeaderOnly)).
			unproven = w.Readiness.Passes == election.Opaque
	}
	for _, service := range w.UnreadyServices {
		found.add("publishes the pods of %s that are not Ready: %s", w, harm).fix("remove publishNotReadyAddresses").about(service)
	}
}}
