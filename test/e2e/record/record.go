// Package record is the format of the probe pod's log, and the arithmetic on it.
package record

import "time"

// Interval is the pause between picks on each path, and so the routing that one failed pick stands for.
const Interval = 100 * time.Millisecond

// The kinds of Line.
const (
	Endpoints = "endpoints" // a pick sent straight to a Ready endpoint
	ClusterIP = "clusterIP" // a pick sent to the Service's address
	Change    = "change"    // a new set of Ready endpoints
)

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
	TwoReady      float64
	NewLeader     float64 // until a pod that was not Ready at the start became so; 0 if none did
	Recovered     float64 // until the last failed pick on either path
	FirstError    string  `json:",omitempty"`
}

// Summarise covers the lines from start to end. Earlier lines only say which endpoints were Ready.
func Summarise(lines []Line, start, end time.Time) Summary {
	var s Summary
	failed := map[string]time.Duration{}
	known := map[string]bool{}
	ready, since := 0, start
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
				if s.NewLeader == 0 && (ready == 0 || !known[address]) {
					s.NewLeader = line.Time.Sub(start).Seconds()
				}
			}
			ready, since = len(line.Ready), line.Time
		case !line.Time.Before(start):
			s.Picks++
			if line.Error == "" {
				continue
			}
			failed[line.Kind] += Interval
			s.Recovered = max(s.Recovered, line.Time.Sub(start).Seconds())
			if s.FirstError == "" {
				s.FirstError = line.Error
			}
		}
	}
	if ready > 1 {
		s.TwoReady += end.Sub(since).Seconds()
	}
	s.LostEndpoints, s.LostClusterIP = failed[Endpoints].Seconds(), failed[ClusterIP].Seconds()
	return s
}
