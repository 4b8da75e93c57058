package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/epp-ha/epp-ha/internal/input"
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

func headline(f rules.Finding) string { return f.About(f.Message) + origin(f.Ref) }

// origin names the template or the kustomization, unless the finding's place says it already.
func origin(at input.Ref) string {
	_, withinChart, inFolder := strings.Cut(at.Template, "/")
	if at.Template == "" || at.Kind == "Chart" || inFolder && strings.HasSuffix(at.File, "/"+withinChart) {
		return ""
	}
	return " (from " + at.Template + ")"
}

func notChecked(u input.Unchecked) string {
	return fmt.Sprintf("%s:%d: not checked: %s", u.File, u.Line, u.About(u.Reason))
}

// closing is what else was not checked, the failover times unless there are errors to fix first, and the summary.
func closing(r Result) string {
	var b strings.Builder
	for _, u := range r.Named {
		fmt.Fprintln(&b, Printable(notChecked(u)))
	}
	errors := r.Count(rules.Error)
	for _, w := range r.Workloads {
		if f, ok := w.Failover(); ok && errors == 0 {
			if r.Environments > 1 { // the name alone would not say which
				fmt.Fprintf(&b, "%s: ", Printable(w.File+origin(w.Ref)))
			}
			outage := "any time"
			if f.APIOutage != nil {
				outage = seconds(*f.APIOutage)
			}
			fmt.Fprintf(&b, "%s (%s): hand-over within %s, crash within %s, rides out %s without the API server\n",
				Printable(w.String()), Printable(w.Program.Name), seconds(f.Handover), seconds(f.Crash), outage)
		}
	}
	fmt.Fprintf(&b, "%s, %s, %d waived; %s in %s", plural(errors, "error"), plural(r.Count(rules.Warning), "warning"),
		r.Waived, plural(len(r.Workloads), "recognised workload"), plural(r.Objects, "object"))
	if r.Environments > 1 {
		fmt.Fprintf(&b, " and %d environments", r.Environments)
	}
	if r.Unrecognised > 0 {
		fmt.Fprintf(&b, "; %s may write Leases", plural(r.Unrecognised, "unrecognised workload"))
	}
	if len(r.Unchecked) > 0 {
		fmt.Fprintf(&b, "; %d not checked", len(r.Unchecked))
	}
	if r.Skipped > 0 {
		fmt.Fprintf(&b, "; %s skipped", plural(r.Skipped, "other document"))
	}
	return b.String() + "\n"
}

func seconds(d time.Duration) string { return fmt.Sprint(rounded(d), "s") }

func rounded(d time.Duration) float64 {
	return float64(d.Round(time.Millisecond).Milliseconds()) / 1000
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

// Printable escapes what would start a new line, or steer a terminal or a CI runner, in text from the input.
func Printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	escaped := strings.ReplaceAll(b.String(), "##[", `##\[`)
	if strings.HasPrefix(strings.TrimSpace(escaped), "::") {
		return `\` + escaped
	}
	return escaped
}
