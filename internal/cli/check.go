package cli

import (
	"github.com/epp-ha/epp-ha/internal/election"
	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/internal/report"
	"github.com/epp-ha/epp-ha/internal/rules"
)

// check judges each environment alone, and gathers one result.
func check(set input.Set, environments [][]input.Object, table election.Table, o options) report.Result {
	result := report.Result{Objects: set.Count, Skipped: set.Skipped, Environments: len(environments), Version: version()}
	var all []*election.Workload
	for _, objects := range environments {
		all = append(all, election.Analyze(objects, table, o.Namespace)...)
	}
	result.Findings, result.Waived = rules.Check(all, set.Refusals, o.ignores)
	findings, named := rules.Unchecked(set.Unchecked)
	result.Findings, result.Unchecked, result.Named = append(result.Findings, findings...), set.Unchecked, named

	// A workload that several environments share is judged in each, and listed once.
	listed := map[[3]any]bool{}
	for _, w := range all {
		id := [3]any{w.Ref, w.Container, w.Program.Name}
		switch {
		case listed[id]:
		case w.Recognised():
			result.Workloads = append(result.Workloads, w)
		default:
			result.Unrecognised++
		}
		listed[id] = true
	}
	return result
}
