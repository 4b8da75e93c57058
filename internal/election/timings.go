package election

import (
	"strconv"
	"time"
)

// Timing is one of the election's three durations.
type Timing struct {
	Value
	Duration, Default time.Duration
	Assumed           bool // the program is not known, and this is the usual default or a bare number read as seconds
}

// Timings are the election's durations, with defaults filled in.
type Timings struct {
	Lease, Renew, Retry Timing
	Unparsable          []Value
	Hidden              bool // some are set outside the input
}

func (p *process) timings() (t Timings) {
	for i, timing := range []*Timing{&t.Lease, &t.Renew, &t.Retry} {
		setting := p.Program.timings()[i]
		fallback, _ := time.ParseDuration(string(setting.Default))
		*timing = Timing{Value: p.get(*setting), Duration: fallback, Default: fallback}
		seconds, notWhole := strconv.ParseInt(timing.Text, 0, 32)
		timing.Assumed = p.Family && (timing.Source == "" || notWhole == nil)
		var err error
		switch {
		case setting.OfLease != 0:
			timing.Duration = time.Duration(float64(t.Lease.Duration) * setting.OfLease)
			timing.Text = timing.Duration.String()
		case timing.Source == "":
		case !known(timing.Text):
			t.Hidden = true
		case p.WholeSeconds || timing.Assumed:
			timing.Duration, err = time.Duration(seconds)*time.Second, notWhole
		default:
			timing.Duration, err = time.ParseDuration(timing.Text)
		}
		countsAsZero := timing.Duration == 0 || timing.Duration < 0 && !p.WholeSeconds
		if err != nil {
			t.Unparsable = append(t.Unparsable, timing.Value)
		} else if p.ZeroMeansDefault && countsAsZero {
			timing.Duration = fallback
		}
	}
	return t
}

// Readable says whether all three have a duration.
func (t Timings) Readable() bool { return !t.Hidden && len(t.Unparsable) == 0 }

// Assumed says whether any of the three is a guess.
func (t Timings) Assumed() bool { return t.Lease.Assumed || t.Renew.Assumed || t.Retry.Assumed }

// Stored is the lease as standbys see it: a Lease holds whole seconds.
func (t Timings) Stored() time.Duration { return t.Lease.Duration.Truncate(time.Second) }

// MinRenew is what client-go wants the renew deadline to exceed.
func (t Timings) MinRenew() time.Duration { return time.Duration(1.2 * float64(t.Retry.Duration)) }

// Valid says whether they are readable and meet client-go's rule.
func (t Timings) Valid() bool {
	return t.Readable() && t.Retry.Duration > 0 && t.Renew.Duration > t.MinRenew() && t.Stored() > t.Renew.Duration
}

// SurvivedOutage is the time from a leader's first attempt to renew to its last one before the
// renew deadline. An outage of the API server that covers both unseats it.
func (t Timings) SurvivedOutage() time.Duration {
	return (t.Renew.Duration - 1).Truncate(t.Retry.Duration)
}
