package rules

import "github.com/epp-ha/epp-ha/internal/election"

var stuckRollout = Rule{"stuck-rollout", Error, "a rollout can never replace the leader", func(w *election.Workload, found *faults) {
	rollsOverStandbys := w.Readiness.Passes == election.LeaderOnly && w.Rollout.Rolling() && !w.Lease.Per(election.PerPod)
	switch {
	case w.MaxPods == 0:
	case w.Readiness.Passes == election.Never:
		found.add("the readiness probe never passes with election on: no pod will be Ready and no rollout will finish").
			fix("probe the check that passes on the leader%s", probeName(w, election.LeaderOnly))
	case rollsOverStandbys && w.Kind == "StatefulSet" && w.MaxPods > 1:
		found.add("only the leader of %s is Ready, and a StatefulSet waits for each pod: rollouts will hang on a standby", pods(w)).
			fix("use a Deployment, or the OnDelete strategy with Parallel pod management")
	case rollsOverStandbys && w.Kind == "Deployment":
		checkMaxUnavailable(w, found)
	}
}}

func checkMaxUnavailable(w *election.Workload, found *faults) {
	for _, replicas := range []int{w.MaxPods, w.Replicas} {
		needed, enough := replicas, "100%"
		if w.Lease.Per(election.PerRevision) && w.Program.LifeLock == "" {
			needed, enough = replicas-1, "99%" // the new revision's own leader counts as available
		}
		if _, unavailable := w.Rollout.Limits(replicas); unavailable < needed {
			found.add("only the leader is Ready, so maxUnavailable must reach %d of %d, but it is %d: rollouts will hang", needed, replicas, unavailable).
				fix("set maxUnavailable to %q", enough).
				unprovenIf(w.Lease.NameHidden && unavailable == replicas-1, ", unless the Lease's name, which the input does not show, differs for each revision").
				unprovenIf(w.Program.OwnLock && w.MaxPods == 1, ", if its pods share a lock")
			return
		}
	}
}
