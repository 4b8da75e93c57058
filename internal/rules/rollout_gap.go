package rules

import "github.com/epp-ha/epp-ha/internal/election"

var rolloutGap = Rule{"rollout-gap", Warning, "an EPP is stopped before its successor is Ready", func(w *election.Workload, found *faults) {
	replacesPods := w.Rollout.Rolling() || w.Rollout.Type == "Recreate"
	_, unavailable := w.Rollout.Limits(w.Replicas)
	if !w.Program.Picker() || w.Replicas == 0 || !replacesPods || unavailable < w.Replicas {
		return
	}
	limit := `"99%"`
	if w.Program.Sidecar {
		limit = "0"
	} else if w.Elects() && !w.Lease.Per(election.PerRevision) {
		limit += ", and put the pod-template-hash in the Lease's name"
		if canRename := len(w.Program.LeaseName.Flags)+len(w.Program.LeaseName.Env) > 0; !canRename {
			limit += ", which needs a version that lets you name it"
		}
	}
	found.add("a rollout stops the serving pod before its successor is Ready: every upgrade will lose routing").
		fix("use a Deployment with RollingUpdate, maxSurge: 1 and maxUnavailable: %s", limit)
}}
