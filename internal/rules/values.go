package rules

import "github.com/epp-ha/epp-ha/internal/input"

var values = Rule{Name: "values", Severity: Error, Summary: "a chart refuses its values"}

func refused(refusal input.Refusal) Finding {
	finding := Finding{values.Name, Error, refusal.Ref, refusal.Message, refusal.Fix}
	if refusal.ActiveActive {
		finding.Rule = activeActive.Name
	}
	return finding
}
