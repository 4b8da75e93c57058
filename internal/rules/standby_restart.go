package rules

import "github.com/epp-ha/epp-ha/internal/election"

var standbyRestart = Rule{"standby-restart", Error, "a probe restarts healthy standbys", func(w *election.Workload) (faults []fault) {
	check := func(name string, probe election.Probe) {
		fix := "probe a check that passes on every pod" + probeName(w, election.Always)
		switch {
		case probe.Passes == election.Never:
			faults = append(faults, fault{message: "the " + name + " probe never passes with election on: every pod will be restarted for ever", fix: fix})
		case probe.Passes == election.LeaderOnly && w.Most > 1:
			faults = append(faults, fault{message: "the " + name + " probe passes only on the leader: standbys will be restarted for ever", fix: fix})
		}
	}
	check("liveness", w.Liveness)
	check("startup", w.Startup)
	return faults
}}
