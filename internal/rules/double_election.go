package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var doubleElection = Rule{"double-election", Error, "an EPP elects beside its elector", func(w *election.Workload) []fault {
	if w.SecondElection == nil {
		return nil
	}
	return []fault{{
		message: fmt.Sprintf("has an elector, and its EPP elects as well (%s): standbys will not be Ready, and the elector cannot fail over to them", w.SecondElection),
		fix:     "remove " + w.SecondElection.Source + ", or the elector",
	}}
}}
