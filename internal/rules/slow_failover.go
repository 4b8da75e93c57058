package rules

import (
	"time"

	"github.com/epp-ha/epp-ha/internal/election"
)

var slowFailover = Rule{"slow-failover", Warning, "a new leader takes longer than it needs to", func(w *election.Workload, found *faults) {
	if w.Program.LifeLock != "" {
		found.add("holds its lock for life: a leader on a silent node will keep it for minutes, until its pod is deleted").
			fix("move the program to a Lease, or waive this and delete such a pod by force")
	}
	lease := w.Timings.Lease
	if w.UsesLease() && w.Timings.Valid() && !lease.Assumed && lease.Duration > max(time.Minute, lease.Default) {
		found.add("the lease is %s: a dead leader will not be replaced for that long", lease.Duration).
			fix("shorten it, unless the API server is often away for that long")
	}
	if !w.RoutesByReadiness() {
		return
	}
	const quick = 2 * time.Second
	if w.Readiness.Period > quick {
		found.add("readiness is probed every %s: a new leader will wait up to that long for traffic", w.Readiness.Period).fix("set periodSeconds: 2")
	}
	if w.SleepsInPreStop {
		found.add("sleeps in preStop: the leader will keep its Lease for that long after it has left the Service").
			fix("remove the hook, and let the program finish its requests after it has released the Lease")
	}
	for _, check := range w.HealthChecks {
		if check.Interval > quick {
			found.add("checks every %s: the load balancer in front of %s will take that long to see a change", check.Interval, w).
				fix("set checkIntervalSec: 2 and timeoutSec: 2").about(check.Subject)
		}
	}
}}
