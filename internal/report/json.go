package report

import (
	"io"

	"github.com/epp-ha/epp-ha/internal/election"
	"github.com/epp-ha/epp-ha/internal/rules"
)

type workload struct {
	Kind             string  `json:"kind"`
	Namespace        string  `json:"namespace"`
	Name             string  `json:"name"`
	Container        string  `json:"container"`
	Program          string  `json:"program"`
	Replicas         *int    `json:"replicas"` // null for a DaemonSet
	Election         *bool   `json:"election"` // null if the input does not show it
	HandoverSeconds  float64 `json:"handoverSeconds,omitempty"`
	CrashSeconds     float64 `json:"crashSeconds,omitempty"`
	APIOutageSeconds float64 `json:"apiOutageSeconds,omitempty"`
}

func plainJSON(out io.Writer, r Result) error {
	workloads := []workload{}
	for _, w := range r.Workloads {
		f, _ := w.Failover()
		entry := workload{w.Kind, w.Namespace, w.Name, w.Container, w.Program.Name, nil, nil, rounded(f.Handover), rounded(f.Crash), rounded(f.APIOutage)}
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
		"summary": map[string]int{
			"errors": r.Count(rules.Error), "warnings": r.Count(rules.Warning),
			"waived": r.Waived, "objects": r.Objects, "skipped": r.Skipped,
		},
	})
}
