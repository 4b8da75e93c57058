package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var sharedLease = Rule{"shared-lease", Warning, "two workloads take the same Lease", func(w *election.Workload) []fault {
	if w.SharesWith == nil {
		return nil
	}
	return []fault{{
		message: fmt.Sprintf("takes the Lease %s, as %s in %s does: only one of them will have a leader", w.Lease, w.SharesWith, w.SharesWith.Namespace),
		fix:     "give each a Lease name of its own, unless one is meant to stand by for the other",
	}}
}}
