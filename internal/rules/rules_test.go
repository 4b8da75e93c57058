package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/election"
	"github.com/epp-ha/epp-ha/internal/input"
)

// racing is a workload with one fault, which is active-active.
func racing(name string, line int, waived ...string) *election.Workload {
	subject := election.Subject{Ref: input.Ref{Kind: "Deployment", Name: name, Line: line}, Waived: waived}
	return &election.Workload{Pods: &election.Pods{Subject: subject, MaxPods: 2}, Program: &election.Program{}, Election: election.Off}
}

func TestCheckSortsMergesAndWaives(t *testing.T) {
	ignore, err := ParseIgnore("active-active:deployment/ignored")
	require.NoError(t, err)
	findings, waived := Check([]*election.Workload{
		racing("late", 9), racing("early", 1, "lease-rbac"), racing("late", 9), racing("annotated", 3, "active-active"), racing("ignored", 4),
	}, nil, []Ignore{ignore})

	var names []string
	for _, finding := range findings {
		names = append(names, finding.Name)
	}
	assert.Equal(t, []string{"early", "late"}, names)
	assert.Equal(t, 2, waived)
}

func TestBadWaiversNameTheirFix(t *testing.T) {
	for text, want := range map[string]string{
		"activeactive":      "use one of active-active, ",
		"values":            "not a rule that can be waived",
		"active-active:epp": "write it as Deployment/name",
	} {
		_, err := ParseIgnore(text)
		assert.ErrorContains(t, err, want)
	}
}
