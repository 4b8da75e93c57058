package rules

import "github.com/epp-ha/epp-ha/internal/election"

var doubleElection = Rule{"double-election", Error, "an EPP elects beside its elector", func(w *election.Workload, found *faults) {
	if second := w.SecondElection; second != nil {
		found.add("has an elector, and its EPP elects as well (%s): standbys will not be Ready, and the elector cannot fail over to them", given(*second)).
			fix("remove %s, or the elector", second.Source)
	}
}}
