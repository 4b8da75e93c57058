package election

import (
	"time"
)

// Failover holds the time bounds on a change of leader.
type Failover struct {
	Handover  time.Duration  // the longest wait after a leader stops cleanly
	Crash     time.Duration  // the longest wait after it dies
	APIOutage *time.Duration `yaml:"apiOutage"` // the longest that a leader is sure to survive; nil if it survives any
}

// Failover returns false if there is no Lease, or its timings are guessed or not valid.
func (w *Workload) Failover() (Failover, bool) {
	t := w.Timings
	if !w.UsesLease() || !t.Valid() || t.Assumed() || w.Program.LifeLock != "" {
		return Failover{}, false
	} else if w.Program.Failover != nil {
		return *w.Program.Failover, true
	}
	pause := t.Retry.Duration + t.MinRenew() // a standby's longest pause between attempts
	var probe time.Duration
	if w.Readiness.Passes == LeaderOnly { // otherwise the standby is Ready already
		probe = w.Readiness.Period
	}
	f := Failover{pause + probe, t.Stored() + 2*pause + probe, new(t.SurvivedOutage())}
	if !w.Releases {
		f.Handover = f.Crash
	}
	return f, true
}
