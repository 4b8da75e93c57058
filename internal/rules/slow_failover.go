package rules

import (
	"fmt"
	"time"

	"github.com/epp-ha/epp-ha/internal/election"
)

var slowFailover = Rule{"slow-failover", Warning, "a new leader takes longer than it needs to", func(w *election.Workload) (faults []fault) {
	if w.Program.LifeLock != "" {
		faults = append(faults, fault{
			message: "holds its lock for life: a leader on a silent node will keep it for minutes, until its pod is deleted",
			fix:     "move the program to a Lease, or waive this and delete such a pod by force",
		})
	}
	if t := w.Timings; w.UsesLease() && t.Valid() && t.Lease.Duration > max(time.Minute, t.Lease.Default) {
		faults = append(faults, fault{
			message: fmt.Sprintf("the lease is %s: a dead leader will not be replaced for that long", t.Lease.Duration),
			fix:     "shorten it, unless the API server is often away for that long",
		})
	}
	if !w.RoutesByReadiness() {
		return faults
	}
	const quick = 2 * time.Second
	if w.Readiness.Period > quick {
		faults = append(faults, fault{
			message: fmt.Sprintf("readiness is probed every %s: a new leader will wait up to that long for traffic", w.Readiness.Period),
			fix:     "set periodSeconds: 2",
		})
	}
	if w.SleepsInPreStop {
		faults = append(faults, fault{
			message: "sleeps in preStop: the leader will keep its Lease for that long after it has left the Service",
			fix:     "remove the hook; the EPP keeps serving for its --drain-timeout anyway",
		})
	}
	for _, check := range w.HealthChecks {
		if check.Interval > quick {
			faults = append(faults, fault{
				message: fmt.Sprintf("checks every %s: the load balancer in front of %s will take that long to see a change", check.Interval, w),
				fix:     "set checkIntervalSec: 2 and timeoutSec: 2", about: &check.Subject,
			})
		}
	}
	return faults
}}
