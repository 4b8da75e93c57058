package report

import (
	"io"

	"github.com/epp-ha/epp-ha/internal/election"
	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/internal/rules"
)

type workload struct {
	Kind             string   `json:"kind"`
	Namespace        string   `json:"namespace"`
	Name             string   `json:"name"`
	Container        string   `json:"container"`
	Program          string   `json:"program"`
	Replicas         *int     `json:"replicas"` // null for a DaemonSet
	Election         *bool    `json:"election"` // null if the input does not show it
	HandoverSeconds  *float64 `json:"handoverSeconds"`
	CrashSeconds     *float64 `json:"crashSeconds"`
	APIOutageSeconds *float64 `json:"apiOutageSeconds"`
	AnyAPIOutage     bool     `json:"anyApiOutage,omitempty"` // no outage unseats the leader
}

func plainJSON(out io.Writer, r Result) error {
	workloads := []workload{}
	for _, w := range r.Workloads {
		entry := workload{Kind: w.Kind, Namespace: w.Namespace, Name: w.Name, Container: w.Container, Program: w.Program.Name}
		if f, ok := w.Failover(); ok {
			entry.HandoverSeconds, entry.CrashSeconds = new(rounded(f.Handover)), new(rounded(f.Crash))
			if entry.AnyAPIOutage = f.APIOutage == nil; !entry.AnyAPIOutage {
				entry.APIOutageSeconds = new(rounded(*f.APIOutage))
			}
		}
		if w.Kind != "DaemonSet" {
			entry.Replicas = &w.Replicas
		}
		if w.Elects() || w.Election != election.Unsure {
			entry.Election = new(w.Elects())
		}
		workloads = append(workloads, entry)
	}
	return encode(out, map[string]any{
		"findings":  append([]rules.Finding{}, r.Findings...),
		"workloads": workloads,
		"unchecked": append([]input.Unchecked{}, r.Unchecked...),
		"summary": map[string]int{
			"errors": r.Count(rules.Error), "warnings": r.Count(rules.Warning),
			"waived": r.Waived, "objects": r.Objects, "skipped": r.Skipped, "unchecked": len(r.Unchecked),
			"unrecognised": r.Unrecognised,
		},
	})
}
