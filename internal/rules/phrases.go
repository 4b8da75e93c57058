package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

// pods says how many can run, and why.
func pods(w *election.Workload) string {
	switch {
	case w.Kind == "DaemonSet":
		return "a pod on every node"
	case w.ScaledBy != "":
		return fmt.Sprintf("up to %d replicas (by %s)", w.MaxPods, w.ScaledBy)
	}
	return fmt.Sprintf("%d replicas", w.MaxPods)
}

// given says where a value comes from.
func given(v election.Value) string {
	if v.Source == "" {
		return v.Text + " (the default)"
	}
	return v.Source + "=" + v.Text
}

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
