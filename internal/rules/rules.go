// Package rules judges workloads. A rule is a plain value that reports and never prints.
package rules

import (
	"cmp"
	"slices"

	"github.com/epp-ha/epp-ha/internal/election"
	"github.com/epp-ha/epp-ha/internal/input"
)

// Severity is Error when the input proves a fault.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is one fault, with its remedy.
type Finding struct {
	Rule     string   `json:"rule"`
	Severity Severity `json:"severity"`
	input.Ref
	Message string `json:"message"`
	Fix     string `json:"fix"`
}

// Rule is one kind of fault.
type Rule struct {
	Name     string
	Severity Severity // the worst that it reports
	Summary  string
	check    func(*election.Workload, *faults)
}

// All lists the rules in the order of the docs.
var All = []Rule{
	values, unchecked, activeActive, leaseRBAC, leaseTiming, stuckRollout, blockedDrain, standbyTraffic, standbyRestart,
	doubleElection, flagSyntax, sharedLease, fragileLease, slowFailover, rolloutGap,
}

// Check returns the findings in file order, and how many more were waived. A refusal cannot be
// waived, since nothing of its chart was checked.
func Check(workloads []*election.Workload, refusals []input.Refusal, ignores []Ignore) (findings []Finding, waived int) {
	for _, refusal := range refusals {
		findings = append(findings, refused(refusal)...)
	}
	seen := map[Finding]bool{} // the containers of one pod can share a fault
	for _, w := range workloads {
		for _, rule := range All {
			if rule.check == nil {
				continue
			}
			var found faults
			rule.check(w, &found)
			for _, f := range found {
				subject := cmp.Or(f.subject, &w.Subject)
				finding := Finding{rule.Name, rule.Severity, subject.Ref, f.message, f.remedy}
				if f.unproven {
					finding.Severity = Warning
				}
				switch {
				case seen[finding]:
				case waives(subject, rule.Name, ignores) || waives(&w.Subject, rule.Name, ignores):
					waived++
				default:
					findings = append(findings, finding)
				}
				seen[finding] = true
			}
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return findings, waived
}
