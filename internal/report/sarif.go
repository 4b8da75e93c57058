package report

import (
	"io"
	"net/url"
	"path/filepath"

	"github.com/epp-ha/epp-ha/internal/rules"
)

type object = map[string]any

func sarif(out io.Writer, r Result) error {
	descriptors, results := []object{}, []object{}
	for _, rule := range rules.All {
		descriptors = append(descriptors, object{
			"id": rule.Name, "defaultConfiguration": object{"level": rule.Severity},
			"shortDescription": object{"text": rule.Summary},
			"fullDescription":  object{"text": "Reported when " + rule.Summary + "."},
			"help":             object{"text": "Each result names its fix. The cause and an example are in epp-ha's docs/rules.md#" + rule.Name + "."},
		})
	}
	for _, f := range r.Findings {
		uri := url.URL{Path: filepath.ToSlash(f.File)}
		if filepath.IsAbs(f.File) {
			uri.Scheme = "file"
		}
		results = append(results, object{
			"ruleId": f.Rule, "level": f.Severity, "message": object{"text": headline(f) + "\nFix: " + f.Fix},
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": uri.String()}, "region": object{"startLine": f.Line},
			}}},
		})
	}
	notices := []object{}
	for _, u := range r.Named {
		notices = append(notices, object{"level": "note", "message": object{"text": notChecked(u)}})
	}
	return encode(out, object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "leaselint", "version": r.Version, "rules": descriptors}},
			"results":     results,
			"invocations": []object{{"executionSuccessful": true, "toolExecutionNotifications": notices}},
		}},
	})
}
