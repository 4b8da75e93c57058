package rules

import "github.com/epp-ha/epp-ha/internal/input"

var unchecked = Rule{Name: "unchecked", Severity: Error, Summary: "something that looks like a manifest could not be checked"}

// Unchecked makes a finding of what was not checked, if it could hide a fault. The rest is only named.
func Unchecked(all []input.Unchecked) (findings []Finding, named []input.Unchecked) {
	severities := map[input.Loss]Severity{input.Manifest: Warning, input.Broken: Error}
	for _, u := range all {
		if severity, ok := severities[u.Loss]; ok {
			findings = append(findings, Finding{unchecked.Name, severity, u.Ref, "not checked: " + u.Reason, u.Fix})
		} else {
			named = append(named, u)
		}
	}
	return findings, named
}
