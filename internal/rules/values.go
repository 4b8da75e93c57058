package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/epp-ha/epp-ha/internal/input"
)

var values = Rule{Name: "values", Severity: Error, Summary: "a chart refuses its values"}

// A template's refusal is written as "key: what is wrong. Fix: the fix", and may end with its rule in brackets.
var (
	leadingKey = regexp.MustCompile(`^(\S+): `)
	keyPart    = regexp.MustCompile(`[^.\[\]]+`)
)

func refused(r input.Refusal) []Finding {
	switch {
	case r.Unknown:
		return unknownKey(r, r.Key)
	case r.BySchema:
		subject := cmp.Or(strings.Join(r.Key, "."), "values")
		switch given := input.Dig(r.Values, r.Key).(type) {
		case string, bool, float64, int64:
			subject += fmt.Sprintf(" is %#v", given)
		}
		return []Finding{{values.Name, Error, r.Locate(r.Key), subject + ": " + r.Text, "give a value that the chart's schema allows"}}
	}
	text, isActiveActive := strings.CutSuffix(r.Text, " ["+activeActive.Name+"]")
	message, fix, _ := strings.Cut(text, ". Fix: ")
	if match := leadingKey.FindStringSubmatch(message); match != nil {
		r.Key = keyPart.FindAllString(match[1], -1)
	}
	finding := Finding{values.Name, Error, r.Locate(r.Key), message, cmp.Or(fix, "change the values as the chart asks")}
	if isActiveActive {
		finding.Rule = activeActive.Name
	} else if r.Partial { // a template may weigh one key against another that is set elsewhere
		finding.Severity, finding.Message = Warning, message+", unless values from outside the input change that"
	}
	return []Finding{finding}
}
