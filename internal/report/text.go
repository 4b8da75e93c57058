package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/epp-ha/epp-ha/internal/rules"
)

var colours = map[rules.Severity]string{rules.Error: "\x1b[1;31m", rules.Warning: "\x1b[1;33m"}

func text(out io.Writer, r Result) error {
	var b strings.Builder
	for _, f := range r.Findings {
		severity := string(f.Severity)
		if r.Colour {
			severity = colours[f.Severity] + severity + "\x1b[0m"
		}
		fmt.Fprintf(&b, "%s:%d: %s: %s [%s]\n  fix: %s\n", Printable(f.File), f.Line, severity, Printable(headline(f)), f.Rule, Printable(f.Fix))
	}
	_, err := io.WriteString(out, b.String()+closing(r))
	return err
}
