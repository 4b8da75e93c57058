package rules

import "github.com/epp-ha/epp-ha/internal/election"

var sharedLease = Rule{"shared-lease", Warning, "two workloads take the same Lease", func(w *election.Workload, found *faults) {
	if w.PlatformLease && w.MaxPods > 0 {
		found.add("takes the Lease %s, which the cluster's control plane holds: it will never lead, or will unseat the cluster's own", w.Lease).
			fix("give it a Lease name of its own, unless it replaces the cluster's")
	} else if other := w.SharesWith; other != nil {
		found.add("takes the Lease %s, as %s in %s does: only one of them will have a leader", w.Lease, other, other.Namespace).
			fix("give each a Lease name of its own, unless one is meant to stand by for the other")
	}
}}
