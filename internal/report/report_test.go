package report

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/internal/rules"
)

func written(t *testing.T, format string, r Result) string {
	var out strings.Builder
	require.NoError(t, Formats[format](&out, r))
	return out.String()
}

func findingAt(at input.Ref) Result {
	return Result{Findings: []rules.Finding{{Rule: "values", Severity: rules.Error, Ref: at, Message: "wrong", Fix: "right it"}}}
}

func TestEveryFormatGivesThePlaceAndTheFix(t *testing.T) {
	r := findingAt(input.Ref{Kind: "Chart", Name: "a", File: "prod/values.yaml", Line: 7})
	for format, want := range map[string]string{
		"text":   `^prod/values.yaml:7: error: Chart/a: wrong \[values\]\n  fix: right it\n`,
		"github": `^::error file=prod/values.yaml,line=7,title=leaselint values::Chart/a: wrong%0AFix: right it\n`,
		"json":   `"file": "prod/values.yaml",\s+"line": 7,\s+"message": "wrong",\s+"fix": "right it"`,
		"sarif":  `(?s)"uri": "prod/values.yaml".*"startLine": 7.*"Chart/a: wrong\\nFix: right it"`,
	} {
		assert.Regexp(t, want, written(t, format, r), format)
	}
}

func TestAnOriginIsNamedUnlessThePlaceSaysIt(t *testing.T) {
	for at, want := range map[input.Ref]string{
		{File: "stdin", Template: "app/templates/a.yaml"}:                        " (from app/templates/a.yaml)",
		{File: "charts/mine/templates/a.yaml", Template: "app/templates/a.yaml"}: "",
		{File: "base/a.yaml", Template: "prod/kustomization.yaml"}:               " (from prod/kustomization.yaml)",
		{File: "values.yaml", Template: "app/values.schema.json", Kind: "Chart"}: "",
	} {
		assert.Equal(t, want, origin(at), at.File)
	}
}

func TestAFileNameStaysText(t *testing.T) {
	r := findingAt(input.Ref{File: "a\x1b[2J\n::b,##[c]\u0085.yaml", Line: 1})
	assert.Contains(t, written(t, "github", r), `::error file=a\x1b[2J%0A%3A%3Ab%2C##\[c]\u0085.yaml,line=1,`)
	assert.Contains(t, written(t, "text", r), `a\x1b[2J\n::b,##\[c]\u0085.yaml:1: `)
}

func TestColourIsOnlyOnRequest(t *testing.T) {
	r := findingAt(input.Ref{File: "a.yaml", Line: 1})
	assert.NotContains(t, written(t, "text", r), "\x1b")
	r.Colour = true
	assert.Contains(t, written(t, "text", r), "\x1b[1;31merror\x1b[0m")
}

func TestWhatWasNotCheckedIsNamedAndCounted(t *testing.T) {
	all := []input.Unchecked{{Ref: input.Ref{File: "::a.json", Line: 2}, Reason: "JSON with comments"}}
	r := Result{Unchecked: all, Named: all, Objects: 1}
	for format := range Formats {
		assert.Contains(t, written(t, format, r), "JSON with comments", format)
	}
	assert.Regexp(t, `^\\::a.json:2: not checked: .*\n.* in 1 object; 1 not checked\n$`, written(t, "github", r))
	assert.Contains(t, written(t, "json", r), `"unchecked": 1`)
}

// GitHub's code scanning requires these three of every rule.
func TestSARIFDescribesEveryRule(t *testing.T) {
	type message struct{ Text string }
	var log struct {
		Runs []struct {
			Tool struct {
				Driver struct {
					Rules []struct{ ShortDescription, FullDescription, Help message }
				}
			}
		}
	}
	require.NoError(t, json.Unmarshal([]byte(written(t, "sarif", Result{})), &log))
	require.Len(t, log.Runs[0].Tool.Driver.Rules, len(rules.All))
	for i, rule := range log.Runs[0].Tool.Driver.Rules {
		assert.Equal(t, rules.All[i].Summary, rule.ShortDescription.Text)
		assert.Contains(t, rule.FullDescription.Text, rules.All[i].Summary)
		assert.Contains(t, rule.Help.Text, "docs/rules.md#"+rules.All[i].Name)
	}
}
