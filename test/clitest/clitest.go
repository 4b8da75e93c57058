// Package clitest runs leaselint's command line within this project's tests. Other projects use leasetest.
package clitest

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/cli"
	"github.com/epp-ha/epp-ha/internal/rules"
)

// Outcome is how a run ended, and all that it printed.
type Outcome struct {
	Code           int
	Stdout, Stderr string
}

// Run runs leaselint.
func Run(stdin string, args ...string) Outcome {
	var stdout, stderr strings.Builder
	code := cli.Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return Outcome{code, stdout.String(), stderr.String()}
}

// Result is the JSON output.
type Result struct {
	Findings  []rules.Finding
	Workloads []map[string]any
	Summary   map[string]int
}

// JSON is Run for a run that has to print a result.
func JSON(t testing.TB, stdin string, args ...string) (r Result) {
	t.Helper()
	out := Run(stdin, append([]string{"-o", "json"}, args...)...)
	require.NoError(t, json.Unmarshal([]byte(out.Stdout), &r), out.Stderr)
	return r
}

// Rules names the rule of each finding.
func (r Result) Rules() (names []string) {
	for _, f := range r.Findings {
		names = append(names, f.Rule)
	}
	return names
}
