package rules

import "github.com/epp-ha/epp-ha/internal/election"

var leaseTiming = Rule{"lease-timing", Error, "the timings break client-go's rule, or do not parse", func(w *election.Workload, found *faults) {
	p, t := w.Program, w.Timings
	for _, value := range t.Unparsable {
		if p.WholeSeconds {
			found.add("%s is not a whole number: the program will not start", given(value)).fix("write seconds without a unit, such as 15").
				unprovenIf(p.Family, ", if it reads whole seconds")
		} else {
			found.add("%s is not a duration: the program will not start", given(value)).fix("write a number and a unit, such as 15s").
				unprovenIf(p.Family, ", if it reads Go durations")
		}
	}
	if !t.Readable() {
		return
	}
	const ifUsual = ", if its defaults and units are the usual ones"
	refusedAtStart := t.Lease.Duration <= t.Renew.Duration && (w.UsesLease() || p.ChecksRenewWhenOff)
	tooShortAsStored := w.UsesLease() && t.Stored() <= t.Renew.Duration
	if refusedAtStart || tooShortAsStored {
		harm := "the program will not start"
		if !refusedAtStart {
			harm = "a Lease stores it as " + t.Stored().String() + ", so a standby can take over from a working leader"
		}
		found.add("the lease, %s, is not longer than the renew deadline, %s: %s", given(t.Lease.Value), given(t.Renew.Value), harm).
			fix("lengthen the lease, in whole seconds, or shorten the renew deadline").unprovenIf(t.Lease.Assumed || t.Renew.Assumed, ifUsual)
	}
	switch {
	case !w.UsesLease():
	case t.Retry.Duration <= 0:
		found.add("the retry period, %s, is not above zero: the program will not start", given(t.Retry.Value)).
			fix("use a period such as 2s").unprovenIf(t.Retry.Assumed, ifUsual)
	case t.Renew.Duration <= t.MinRenew():
		found.add("the renew deadline, %s, is not longer than 1.2 x the retry period, %s: the program will not start", given(t.Renew.Value), given(t.Retry.Value)).
			fix("lengthen the renew deadline, or shorten the retry period").unprovenIf(t.Renew.Assumed || t.Retry.Assumed, ifUsual)
	}
}}
