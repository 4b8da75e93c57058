package rules

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/input"
)

// judgeRefusal places each finding in a "file" named after the key that it asked for.
func judgeRefusal(r input.Refusal) []Finding {
	r.Locate = func(key []string) input.Ref { return input.Ref{File: strings.Join(key, "/")} }
	return refused(r)
}

func TestOnlyTheTagPicksARefusalsRule(t *testing.T) {
	for text, want := range map[string]Finding{
		"env[0].name: no. Fix: rename it [active-active]":  {"active-active", Error, input.Ref{File: "env/0/name"}, "env[0].name: no", "rename it"},
		"a: could run the EPP active-active. Fix: drop it": {"values", Error, input.Ref{File: "a"}, "a: could run the EPP active-active", "drop it"},
		"a host is needed": {"values", Error, input.Ref{}, "a host is needed", "change the values as the chart asks"},
	} {
		assert.Equal(t, []Finding{want}, judgeRefusal(input.Refusal{Text: text}))
	}
}

func TestPartialValuesProveOnlyWhatNoOtherKeyCanChange(t *testing.T) {
	assert.Equal(t, Warning, judgeRefusal(input.Refusal{Partial: true, Text: "a: it needs b"})[0].Severity)
	assert.Equal(t, Error, judgeRefusal(input.Refusal{Partial: true, Text: "a: no [active-active]"})[0].Severity)
	assert.Equal(t, Error, judgeRefusal(input.Refusal{Partial: true, BySchema: true, Text: "want integer"})[0].Severity)
}

func TestAnUpstreamSectionGetsAHintForEachKey(t *testing.T) {
	r := input.Refusal{
		Unknown: true, EPPHA: true, Key: []string{"router"}, Defaults: map[string]any{"replicas": 1},
		Values: map[string]any{"router": map[string]any{"epp": map[string]any{"haMode": "x", "pdb": true, "replicas": 3}}},
	}
	var hints []string
	for _, f := range judgeRefusal(r) {
		hints = append(hints, f.Rule+" at "+f.File+": "+f.Fix)
	}
	assert.Equal(t, []string{
		"active-active at router/epp/haMode: remove it; replicas above 1 gives one leader and standbys",
		"values at router/epp/pdb: use podDisruptionBudget",
		"values at router/epp/replicas: use replicas",
	}, hints)

	r.EPPHA = false
	other := judgeRefusal(r)
	require.Len(t, other, 1)
	assert.Equal(t, "remove it, or correct its spelling", other[0].Fix)
}
