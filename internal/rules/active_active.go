package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var activeActive = Rule{"active-active", Error, "more than one replica can act at once", func(w *election.Workload, found *faults) {
	p := w.Program
	nodeAgent := p.Family && w.Kind == "DaemonSet" && w.Election != election.On // its pods are meant to act, one for each node
	if p.AllActive || p.LifeLock != "" || w.MaxPods == 0 || nodeAgent {
		return
	}
	harm := "they will all act at once and race each other"
	if p.Picker() {
		harm = "each will route with only its own share of the cache and queue state, which is worse than one"
	}
	several := w.MaxPods > 1
	surge, _ := w.Rollout.Limits(w.MaxPods)
	revisionsMeet := !p.Overlap && (surge > 0 || several && w.Rollout.Rolling())
	knownToNeedElection := !p.Family || w.Switch.IsFlag()

	switch {
	case several && w.Bypass != "":
		found.add("runs %s whose config sets %s, which bypasses the election: %s", pods(w), w.Bypass, harm).
			fix("remove %s, or run one replica", w.Bypass)
	case several && w.Election == election.Off:
		found.add("runs %s with leader election off: %s", pods(w), harm).fix("%s", turnOn(w, "run one replica")).ifItReads(w.Switch).
			unprovenIf(p.Picker() && w.Addressable, ", unless the load balancer sends every pick to one pod")
	case several && w.Election == election.Unsure:
		why := "the input does not show whether " + w.Switch.Source + " turns election on"
		if w.Switch.Source == "" {
			why = "it looks like a controller, but the input shows no election switch"
		}
		found.add("runs %s and %s: without election %s", pods(w), why, harm).
			fix("%s", turnOn(w, "waive this if it elects anyway")).unproven = true
	case several && w.UsesLease() && w.Lease.Per(election.PerPod):
		found.add("runs %s that each take a Lease of their own, %s: %s", pods(w), w.Lease.Name, harm).
			fix("give all replicas the same Lease name")
	case revisionsMeet && w.UsesLease() && w.Lease.Per(election.PerRevision):
		found.add("takes a Lease for each revision, %s: the old and the new leader will both act during a rollout", w.Lease.Name).
			fix("give all revisions the same Lease name")
	case several && p.Sidecar && !w.SharesProcesses:
		found.add("its elector cannot restart an unseated EPP: a gateway that holds its connection open would go on using that one").
			fix("set shareProcessNamespace: true on the pod").unproven = true
	case revisionsMeet && w.Election == election.Off && knownToNeedElection:
		found.add("surges with leader election off: the old and the new pod will both act during a rollout").
			fix("%s", turnOn(w, "use the Recreate strategy")).unproven = true
	}
}}

// turnOn names the switch that the input uses, or else one from the program's row, but never a guess.
func turnOn(w *election.Workload, otherwise string) string {
	switch s := w.Program.Election; {
	case w.Switch.Source != "":
		return fmt.Sprintf("set %s=%t, or %s", w.Switch.Source, !w.Switch.Inverted, otherwise)
	case w.Program.Family:
		return "turn its leader election on, or " + otherwise
	case len(s.Flags) > 0:
		return fmt.Sprintf("pass --%s=%t, or %s", s.Flags[0], !s.Inverted, otherwise)
	case len(s.Env) > 0:
		return fmt.Sprintf("set %s=%t, or %s", s.Env[0], !s.Inverted, otherwise)
	case s.Config != "":
		return fmt.Sprintf("set %s to %t in its config, or %s", s.Config, !s.Inverted, otherwise)
	}
	return otherwise + ", since " + w.Program.Name + " has no election"
}
