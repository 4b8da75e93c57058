package rules

import (
	"time"

	"github.com/epp-ha/epp-ha/internal/election"
)

var fragileLease = Rule{"fragile-lease", Warning, "a slow API server would unseat the leader", func(w *election.Workload, found *faults) {
	t := w.Timings
	if !w.UsesLease() || !t.Valid() {
		return
	}
	if t.Renew.Duration < 10*time.Second && !t.Renew.Assumed {
		found.add("the renew deadline is %s: an API server that stalls that long will unseat a healthy leader", t.Renew.Duration).
			fix("use a renew deadline of 10s or more")
	}
	if working := t.Renew.Duration + t.Retry.Duration; t.Stored() < working && !t.Assumed() {
		found.add("a leader that is cut off works on for %s, but its Lease lasts %s: two can act at once", working, t.Stored()).
			fix("make the lease at least the renew deadline plus the retry period; that narrows the overlap, but no timing rules it out")
	}
}}
