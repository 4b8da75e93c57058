// Package report writes a run's result for people and for machines.
package report

import (
	"encoding/json"
	"io"

	"github.com/epp-ha/epp-ha/internal/election"
	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/internal/rules"
)

// Result is all that a run found.
type Result struct {
	Findings                 []rules.Finding
	Workloads                []*election.Workload
	Objects, Skipped, Waived int
	Unrecognised             int // workloads that may write Leases, and that no row describes
	Environments             int
	Unchecked                []input.Unchecked // all that was not checked
	Named                    []input.Unchecked // those of them that are not among the findings
	Version                  string
	Colour                   bool
}

// Count is the number of findings of that severity.
func (r Result) Count(severity rules.Severity) (count int) {
	for _, finding := range r.Findings {
		if finding.Severity == severity {
			count++
		}
	}
	return count
}

// Formats are the values of --output.
var Formats = map[string]func(io.Writer, Result) error{"text": text, "json": plainJSON, "sarif": sarif, "github": github}

func encode(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
