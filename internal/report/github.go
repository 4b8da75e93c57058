package report

import (
	"fmt"
	"io"
	"strings"
)

var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// github writes workflow commands, which GitHub Actions shows as annotations.
func github(out io.Writer, r Result) error {
	var b strings.Builder
	for _, f := range r.Findings {
		fmt.Fprintf(&b, "::%s file=%s,line=%d,title=leaselint %s::%s\n",
			f.Severity, Printable(escapeProperty.Replace(f.File)), f.Line, f.Rule, escapeMessage.Replace(Printable(headline(f))+"\nFix: "+Printable(f.Fix)))
	}
	_, err := io.WriteString(out, b.String()+closing(r))
	return err
}
