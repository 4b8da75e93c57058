package input

import (
	"fmt"
)

// Unchecked is a part of the input that was not checked.
type Unchecked struct {
	Ref
	Reason string `json:"reason"`
	Fix    string `json:"fix"`
	Loss   Loss   `json:"-"`
}

func (u Unchecked) Error() string {
	return fmt.Sprintf("%s:%d: %s; %s", u.File, u.Line, u.About(u.Reason), u.Fix)
}

// IsBroken says whether the run has to fail for it.
func (u Unchecked) IsBroken() bool { return u.Loss == Broken }

// Loss says how much a run misses by not checking something.
type Loss int

// The losses, least first.
const (
	OutOfReach Loss = iota // nothing is wrong with it, but it refers to what is not in the input
	OtherFile              // unreadable, with no sign of being a manifest
	Manifest               // it looks like a manifest that another tool completes
	Broken                 // a plain manifest that kubectl would refuse, or anything that the user named
)

func (s *Set) skip(at Ref, loss Loss, reason, fix string) {
	s.Unchecked = append(s.Unchecked, Unchecked{at, reason, fix, loss})
}
