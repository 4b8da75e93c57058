package election

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Failover holds the bounds on a change of leader.
type Failover struct {
	Handover metav1.Duration `json:"handover"` // the longest wait after a leader stops cleanly
	Crash    metav1.Duration `json:"crash"`    // the longest wait after it dies
	// APIOutage is the longest that a leader is sure to survive. It is nil if no outage unseats it.
	APIOutage *metav1.Duration `json:"apiOutage"`
}

// Failover returns false if there is no Lease, or its timings are not valid.
func (w *Workload) Failover() (Failover, bool) {
	if w.Program.Failover != nil {
		return *w.Program.Failover, w.UsesLease()
	}
	t := w.Timings
	if !w.UsesLease() || !t.Valid() || w.Program.LifeLock != "" {
		return Failover{}, false
	}
	pause := t.Retry.Duration + t.MinRenew() // a standby's longest pause between attempts
	var probe time.Duration
	if w.Readiness.Passes == LeaderOnly { // otherwise the standby is Ready already
		probe = w.Readiness.Period
	}
	f := Failover{APIOutage: &metav1.Duration{Duration: t.SurvivedOutage()}}
	f.Handover.Duration, f.Crash.Duration = pause+probe, t.Stored()+2*pause+probe
	if !w.Releases {
		f.Handover = f.Crash
	}
	return f, true
}

// SurvivedOutage is the time from a leader's first attempt to renew to its last one before the
// renew deadline. An outage that covers both unseats it.
func (t Timings) SurvivedOutage() time.Duration {
	return (t.Renew.Duration - 1).Truncate(t.Retry.Duration)
}
