package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var activeActive = Rule{"active-active", Error, "more than one replica can act at once", func(w *election.Workload) []fault {
	p := w.Program
	if p.AllActive || p.LifeLock != "" || w.Most == 0 {
		return nil
	}
	harm := "they will all act at once and race each other"
	if p.Picker() {
		harm = "each will route with only its own share of the cache and queue state, which is worse than one"
	}
	several := w.Most > 1
	surge, _ := w.Rollout.Limits(w.Most)
	overlaps := surge > 0 && !p.Overlap

	switch {
	case several && w.Bypass != "":
		return []fault{{
			message: fmt.Sprintf("runs %s whose config sets %s, which bypasses the election: %s", pods(w), w.Bypass, harm),
			fix:     "remove " + w.Bypass + ", or run one replica",
		}}
	case several && w.Election == election.Off:
		return []fault{{message: fmt.Sprintf("runs %s with leader election off: %s", pods(w), harm), fix: turnOn(p, "run one replica")}}
	case several && w.Election == election.Unsure:
		why := "the input does not show whether " + w.Switch.Source + " turns election on"
		if w.Switch.Source == "" {
			if w.Kind == "DaemonSet" { // an agent for each node, however it was scaffolded
				return nil
			}
			why = "it looks like a controller but has no election flag"
		}
		return []fault{{
			message:  fmt.Sprintf("runs %s and %s: without election %s", pods(w), why, harm),
			fix:      turnOn(p, "waive this if it elects anyway"),
			unproven: true,
		}}
	case several && w.UsesLease() && w.Lease.Per(election.PerPod):
		return []fault{{
			message: fmt.Sprintf("runs %s that each take a Lease of their own, %s: %s", pods(w), w.Lease.Name, harm),
			fix:     "give all replicas the same Lease name",
		}}
	case w.UsesLease() && w.Lease.Per(election.PerRevision) && (overlaps || several && w.Rollout.Rolling() && !p.Overlap):
		return []fault{{
			message: fmt.Sprintf("takes a Lease for each revision, %s: the old and the new leader will both act during a rollout", w.Lease.Name),
			fix:     "give all revisions the same Lease name",
		}}
	case several && p.Sidecar && !w.SharesProcesses:
		return []fault{{
			message:  "its elector cannot restart an unseated EPP: a gateway that holds its connection open would go on using that one",
			fix:      "set shareProcessNamespace: true on the pod",
			unproven: true,
		}}
	case overlaps && w.Election == election.Off:
		return []fault{{
			message:  "surges with leader election off: the old and the new pod will both act during a rollout",
			fix:      turnOn(p, "use the Recreate strategy"),
			unproven: true,
		}}
	}
	return nil
}}

func turnOn(p *election.Program, otherwise string) string {
	switch s := p.Election; {
	case len(s.Flags) > 0:
		return fmt.Sprintf("pass --%s=%t, or %s", s.Flags[0], !s.Inverted, otherwise)
	case len(s.Env) > 0:
		return fmt.Sprintf("set %s=%t, or %s", s.Env[0], !s.Inverted, otherwise)
	case s.Config != "":
		return fmt.Sprintf("set %s to %t in its config, or %s", s.Config, !s.Inverted, otherwise)
	}
	return otherwise + ", since " + p.Name + " has no election"
}
