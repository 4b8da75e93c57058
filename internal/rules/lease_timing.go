package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

var leaseTiming = Rule{"lease-timing", Error, "the timings break client-go's rule, or do not parse", func(w *election.Workload) (faults []fault) {
	p, t := w.Program, w.Timings
	// Only a family's flags that the manifest gives are known; its defaults and units are assumed.
	assumed := func(timings ...election.Timing) (unproven bool, note string) {
		for _, timing := range timings {
			if p.Family && timing.Source == "" {
				return true, ", if its defaults are the usual ones"
			}
		}
		return false, ""
	}
	for _, value := range t.Unparsable {
		f := fault{message: fmt.Sprintf("%s is not a duration: the program will not start", value), fix: "write a number and a unit, such as 15s"}
		if p.WholeSeconds {
			f = fault{message: fmt.Sprintf("%s is not a whole number: the program will not start", value), fix: "write seconds without a unit, such as 15"}
		}
		if f.unproven = p.Family; f.unproven {
			f.message += ", if it reads Go durations"
		}
		faults = append(faults, f)
	}
	if !t.Readable() {
		return faults
	}
	if w.UsesLease() && t.Stored() <= t.Renew.Duration || p.ChecksRenewWhenOff && t.Lease.Duration <= t.Renew.Duration {
		unproven, note := assumed(t.Lease, t.Renew)
		harm := "the program will not start"
		if t.Lease.Duration > t.Renew.Duration {
			harm = fmt.Sprintf("a Lease stores it as %s, so a standby can take over from a working leader", t.Stored())
		}
		faults = append(faults, fault{
			message:  fmt.Sprintf("the lease, %s, is not longer than the renew deadline, %s: %s%s", t.Lease, t.Renew, harm, note),
			fix:      "lengthen the lease, in whole seconds, or shorten the renew deadline",
			unproven: unproven,
		})
	}
	if w.UsesLease() && t.Retry.Duration <= 0 {
		return append(faults, fault{message: fmt.Sprintf("the retry period, %s, is not above zero: the program will not start", t.Retry), fix: "use a period such as 2s"})
	}
	if w.UsesLease() && t.Renew.Duration <= t.MinRenew() {
		unproven, note := assumed(t.Renew, t.Retry)
		faults = append(faults, fault{
			message:  fmt.Sprintf("the renew deadline, %s, is not longer than 1.2 x the retry period, %s: the program will not start%s", t.Renew, t.Retry, note),
			fix:      "lengthen the renew deadline, or shorten the retry period",
			unproven: unproven,
		})
	}
	return faults
}}
