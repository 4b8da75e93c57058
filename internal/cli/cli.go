// Package cli is leaselint's command line: flags, wiring and exit codes.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/epp-ha/epp-ha/internal/election"
	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/internal/report"
	"github.com/epp-ha/epp-ha/internal/rules"
)

// The exit codes.
const (
	exitClean    = 0
	exitFindings = 1
	exitUnusable = 2
)

// Run is the whole program, and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	code, err := run(args, stdin, stdout, stderr)
	if err != nil {
		warn(stderr, err.Error())
		return exitUnusable
	}
	return code
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (int, error) {
	o, err := parse(args)
	if err != nil {
		return 0, fmt.Errorf("%w; see leaselint --help", err)
	}
	switch {
	case o.help:
		return exitClean, write(stdout, o.usage)
	case slices.Equal(o.paths, []string{"rules"}):
		return exitClean, write(stdout, ruleList())
	case o.version, slices.Equal(o.paths, []string{"version"}):
		return exitClean, write(stdout, "leaselint "+version()+"\n")
	case len(o.paths) == 0 && !o.HasValues() && isTerminal(stdin):
		return exitUnusable, write(stderr, o.usage)
	case len(o.paths) == 0 && !o.HasValues():
		o.paths = []string{input.Stdin}
	case slices.Contains(o.paths, input.Stdin) && slices.Contains(o.ValueFiles, input.Stdin):
		return 0, errors.New("stdin is named as both values and manifests; put one of them in a file")
	case len(o.paths) == 0 && isPiped(stdin) && !slices.Contains(o.ValueFiles, input.Stdin):
		warn(stderr, "checking the built-in chart with these values, and not stdin; to check stdin, drop the values")
	}

	table, err := programs(o.programs, stdin)
	if err != nil {
		return 0, err
	}
	set, environments, err := input.Load(o.paths, o.Options, stdin)
	if err != nil {
		return 0, err
	}
	result := check(set, environments, table, o)
	result.Colour = isTerminal(stdout) && os.Getenv("NO_COLOR") == ""
	checkedAny := set.Count > 0 || len(set.Refusals) > 0
	if checkedAny {
		err = report.Formats[o.output](stdout, result)
	}
	code := exitClean
	if result.Count(rules.Error) > 0 || o.strict && len(result.Findings) > 0 {
		code = exitFindings
	}
	for _, u := range set.Unchecked {
		if u.IsBroken() || !checkedAny {
			warn(stderr, u.Error())
			code = exitUnusable
		}
	}
	return code, err
}

// programs puts the user's rows first, so that they can replace built-in ones.
func programs(paths []string, stdin io.Reader) (table election.Table, err error) {
	for _, path := range paths {
		text, err := input.ReadText(path, stdin)
		if err != nil {
			return nil, err
		}
		rows, err := election.ParseTable(path, text)
		if err != nil {
			return nil, err
		}
		table = append(table, rows...)
	}
	builtIn, err := election.BuiltIn()
	return append(table, builtIn...), err
}

func ruleList() string {
	var b strings.Builder
	for _, rule := range rules.All {
		fmt.Fprintf(&b, "%-16s %-8s %s\n", rule.Name, rule.Severity, rule.Summary)
	}
	return b.String()
}

// version is the built-in chart's, since the two are released together.
func version() string {
	chart, err := input.BuiltIn()
	if err != nil {
		return err.Error()
	}
	return chart.Metadata.Version
}
