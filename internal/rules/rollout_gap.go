package rules

import "github.com/epp-ha/epp-ha/internal/election"

var rolloutGap = Rule{"rollout-gap", Warning, "an EPP is stopped before its successor is Ready", func(w *election.Workload) []fault {
	if !w.Program.Picker() || w.Replicas == 0 || !w.Rollout.Rolling() && w.Rollout.Type != "Recreate" {
		return nil
	}
	if _, unavailable := w.Rollout.Limits(w.Replicas); unavailable < w.Replicas {
		return nil
	}
	fix := `use a Deployment with RollingUpdate, maxSurge: 1 and maxUnavailable: "99%"`
	if w.Program.Sidecar {
		fix = "use a Deployment with RollingUpdate, maxSurge: 1 and maxUnavailable: 0"
	} else if w.Elects() && !w.Lease.Per(election.PerRevision) {
		fix += ", and put the pod-template-hash in the Lease's name"
	}
	return []fault{{message: "a rollout stops the serving pod before its successor is Ready: every upgrade will lose routing", fix: fix}}
}}
