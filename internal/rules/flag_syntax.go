package rules

import "github.com/epp-ha/epp-ha/internal/election"

var flagSyntax = Rule{"flag-syntax", Warning, "an argument does not mean what it seems to", func(w *election.Workload) (faults []fault) {
	for _, mistake := range w.Mistakes {
		faults = append(faults, fault{message: mistake.What, fix: mistake.Fix})
	}
	return faults
}}
