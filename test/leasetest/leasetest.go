// Package leasetest runs leaselint's checks in a Go test, on YAML such as terratest's helm.RenderTemplate returns.
// It needs no cluster and no other program.
package leasetest

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/epp-ha/epp-ha/internal/cli"
)

// Finding is one fault, with the fields of leaselint's JSON output.
type Finding struct {
	Rule     string
	Severity string // "error" or "warning"

	Kind, Namespace, Name string
	Line                  int    // in the YAML that was checked
	Template              string // the chart's template, if the YAML names it

	Message, Fix string
}

// TestingT is the part of testing.T that is used.
type TestingT interface {
	Helper()
	Fatalf(format string, args ...any)
}

// RequireSafe stops the test if the manifests have an error, cannot be read, or hold no object.
// The flags are leaselint's: "--strict" fails on warnings too, and "--ignore=RULE" waives a rule.
func RequireSafe(t TestingT, manifests string, flags ...string) {
	t.Helper()
	if code, stdout, stderr := run(manifests, flags); code != 0 {
		t.Fatalf("the manifests do not pass leaselint:\n%s%s", stdout, stderr)
	}
}

// Findings returns the errors and warnings in the manifests. It fails only if they cannot be checked.
func Findings(manifests string, flags ...string) ([]Finding, error) {
	const unusable = 2 // leaselint's exit code
	code, stdout, stderr := run(manifests, slices.Concat(flags, []string{"--output=json"}))
	if code == unusable {
		return nil, errors.New(strings.TrimSpace(stderr))
	}
	var result struct{ Findings []Finding }
	err := json.Unmarshal([]byte(stdout), &result)
	return result.Findings, err
}

// run names stdin as the path, or a flag such as --set would have the built-in chart checked in its place.
func run(manifests string, flags []string) (code int, stdout, stderr string) {
	var out, problems strings.Builder
	code = cli.Run(append([]string{"-"}, flags...), strings.NewReader(manifests), &out, &problems)
	return code, out.String(), problems.String()
}
