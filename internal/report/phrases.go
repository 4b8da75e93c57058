package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/internal/rules"
)

func headline(f rules.Finding) string { return f.About(f.Message) + origin(f.Ref) }

// origin names the template or the kustomization, unless the finding's place says it already.
func origin(at input.Ref) string {
	_, withinChart, inFolder := strings.Cut(at.Template, "/")
	pointsAtTemplate := inFolder && strings.HasSuffix(at.File, "/"+withinChart)
	if at.Template == "" || at.Kind == "Chart" || pointsAtTemplate {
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
