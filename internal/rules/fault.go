package rules

import (
	"fmt"

	"github.com/epp-ha/epp-ha/internal/election"
)

// fault is what a rule sees, before it has a name and a place.
type fault struct {
	message, remedy string
	unproven        bool              // makes it a warning
	subject         *election.Subject // if not the workload
}

// faults collects what one rule sees in one workload.
type faults []*fault

func (all *faults) add(format string, args ...any) *fault {
	f := &fault{message: fmt.Sprintf(format, args...)}
	*all = append(*all, f)
	return f
}

func (f *fault) fix(format string, args ...any) *fault {
	f.remedy = fmt.Sprintf(format, args...)
	return f
}

func (f *fault) about(subject election.Subject) *fault {
	f.subject = &subject
	return f
}

// unprovenIf makes the fault a warning, whose message ends with what the input does not show.
func (f *fault) unprovenIf(uncertain bool, caveat string) *fault {
	if uncertain {
		f.unproven, f.message = true, f.message+caveat
	}
	return f
}

// ifItReads is for a fault that rests on the election's switch, which may be meant for another program.
func (f *fault) ifItReads(value election.Value) *fault {
	return f.unprovenIf(value.Shared, ", if the program reads "+value.Source)
}
