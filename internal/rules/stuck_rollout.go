package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var stuckRollout = Rule{"stuck-rollout", Error, "a rollout can never replace the leader", func(w *election.Workload) []fault {
	switch {
	case w.Most == 0:
		return nil
	case w.Readiness.Passes == election.Never:
		return []fault{{
			message: "the readiness probe never passes with election on: no pod will be Ready and no rollout will finish",
			fix:     "probe the check that passes on the leader" + probeName(w, election.LeaderOnly),
		}}
	case w.Readiness.Passes != election.LeaderOnly || !w.Rollout.Rolling() || w.Lease.Per(election.PerPod):
		return nil
	case w.Kind == "StatefulSet" && w.Most > 1:
		return []fault{{
			message: fmt.Sprintf("only the leader of %s is Ready, and a StatefulSet waits for each pod: rollouts will hang on a standby", pods(w)),
			fix:     "use a Deployment, or the OnDelete strategy with Parallel pod management",
		}}
	case w.Kind != "Deployment":
		return nil
	}
	for _, replicas := range []int{w.Most, w.Replicas} {
		_, unavailable := w.Rollout.Limits(replicas)
		needed, enough := replicas, "100%"
		if w.Lease.Per(election.PerRevision) && w.Program.LifeLock == "" {
			needed, enough = replicas-1, "99%" // the new revision's own leader counts as available
		}
		if unavailable >= needed {
			continue
		}
		f := fault{
			message: fmt.Sprintf("only the leader is Ready, so maxUnavailable must reach %d of %d, but it is %d: rollouts will hang", needed, replicas, unavailable),
			fix:     fmt.Sprintf("set maxUnavailable to %q", enough),
		}
		if f.unproven = w.Lease.MayVary && unavailable == replicas-1; f.unproven {
			f.message += ", unless the Lease's name, which the input does not show, differs for each revision"
		}
		return []fault{f}
	}
	return nil
}}

// probeName names the program's first check that passes so, for the end of a fix.
func probeName(w *election.Workload, passes election.Passes) string {
	for _, rule := range w.Program.Probes {
		if rule.Passes == passes && rule.GRPC != nil {
			return fmt.Sprintf(": the gRPC service %q", *rule.GRPC)
		} else if rule.Passes == passes && rule.Path != "" {
			return ": " + rule.Path
		}
	}
	return ""
}
