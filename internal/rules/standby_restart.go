package rules

import "github.com/epp-ha/epp-ha/internal/election"

var standbyRestart = Rule{"standby-restart", Error, "a probe restarts healthy standbys", func(w *election.Workload, found *faults) {
	check := func(name string, probe election.Probe) {
		const fix = "probe a check that passes on every pod%s"
		if probe.Passes == election.Never {
			found.add("the %s probe never passes with election on: every pod will be restarted for ever", name).fix(fix, probeName(w, election.Always))
		} else if probe.Passes == election.LeaderOnly && w.MaxPods > 1 {
			found.add("the %s probe passes only on the leader: standbys will be restarted for ever", name).fix(fix, probeName(w, election.Always))
		}
	}
	check("liveness", w.Liveness)
	check("startup", w.Startup)
}}
