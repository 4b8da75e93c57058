// Package record is the format of the probe pod's log, and the arithmetic on it.
package record

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// Interval is the pause between picks on each path, and so the routing that one failed pick stands for.
const Interval = 100 * time.Millisecond

// The kinds of Line.
const (
	Endpoints = "endpoints" // a pick sent straight to a Ready endpoint
	ClusterIP = "clusterIP" // a pick sent to the Service's address
	Held      = "held"      // a pick sent over one lasting connection to the Service's address
	Change    = "change"    // a new set of Ready endpoints
)

// Paths are the kinds of pick.
var Paths = []string{Endpoints, ClusterIP, Held}

// Line is one line of the log.
type Line struct {
	Time  time.Time `json:"time"`
	Kind  string    `json:"kind"`
	Error string    `json:"error,omitempty"`
	Ready []string  `json:"ready,omitempty"`
}

// Summary is what a gateway saw during a window. Times are seconds.
type Summary struct {
	Picks         int
	LostEndpoints float64
	LostClusterIP float64
	LostHeld      float64
	HeldStuck     bool // the last pick on the held connection failed, so LostHeld is only a lower bound
	TwoReady      float64
	NewLeaders    int
	NewLeader     float64 // until a pod that was not Ready at the start became so; 0 if none did
	Recovered     float64 // until the last failed pick on a new connection
	FirstError    string  `json:",omitempty"`
}

// Summarise covers the lines from start to end. Earlier lines only say which endpoints were Ready.
func Summarise(lines []Line, start, end time.Time) Summary {
	var s Summary
	failed := map[string]time.Duration{}
	known := map[string]bool{}
	ready, since := 0, start
	var lastHeld time.Time
	for _, line := range lines {
		switch {
		case line.Time.After(end):
		case line.Kind == Change && line.Time.Before(start):
			clear(known)
			for _, address := range line.Ready {
				known[address] = true
			}
			ready = len(line.Ready)
		case line.Kind == Change:
			if ready > 1 {
				s.TwoReady += line.Time.Sub(since).Seconds()
			}
			for _, address := range line.Ready {
				// After a gap even the same pod is a new leader: it has restarted.
				if ready == 0 || !known[address] {
					s.NewLeaders++
					s.NewLeader = cmp.Or(s.NewLeader, line.Time.Sub(start).Seconds())
				}
				known[address] = true
			}
			maps.DeleteFunc(known, func(address string, _ bool) bool { return !slices.Contains(line.Ready, address) })
			ready, since = len(line.Ready), line.Time
		case !line.Time.Before(start):
			s.Picks++
			if line.Kind == Held && line.Time.After(lastHeld) {
				lastHeld, s.HeldStuck = line.Time, line.Error != ""
			}
			if line.Error == "" {
				continue
			}
			failed[line.Kind] += Interval
			if line.Kind != Held {
				s.Recovered = max(s.Recovered, line.Time.Sub(start).Seconds())
			}
			if s.FirstError == "" {
				s.FirstError = line.Error
			}
		}
	}
	if ready > 1 {
		s.TwoReady += end.Sub(since).Seconds()
	}
	s.LostEndpoints, s.LostClusterIP, s.LostHeld = failed[Endpoints].Seconds(), failed[ClusterIP].Seconds(), failed[Held].Seconds()
	return s
}
