// Package election reduces objects to one plain value for each program that may elect a leader.
package election

import (
	"strings"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Subject is an object that a finding can be about.
type Subject struct {
	input.Ref
	Waived []string // the rules in its leaselint/ignore annotation
}

// Workload is one recognised container, with all that bears on its election. Pods that may write
// Leases and have no such container are a Workload too, with nothing but their Pods known.
type Workload struct {
	*Pods
	Program   *Program
	Container string

	Election State
	Switch   Value
	Bypass   string // the config key that skips the election
	Mistakes []Mistake

	Lease         Lease
	Timings       Timings
	Releases      bool
	SharesWith    *Workload // another one on the same Lease
	PlatformLease bool      // the cluster's own control plane holds that Lease
	MissingRights []MissingRight

	Readiness, Liveness, Startup Probe
	SleepsInPreStop              bool
	UnreadyServices              []Subject // those that send its traffic to pods that are not Ready
	HealthChecks                 []HealthCheck

	// These concern an elector sidecar.
	SecondElection    *Value    // the switch that makes its EPP elect as well
	SelectingServices []Subject // the pool's Services that choose their own endpoints
	SharesProcesses   bool      // it can signal the pod's other containers

	trafficPort int
	pool        key
}

// State is that of a switch.
type State int

// The states. Unsure means that the input does not show it.
const (
	Unsure State = iota
	Off
	On
)

// unrecognised may well be a program whose replicas are all meant to work.
var unrecognised = &Program{AllActive: true}

// Recognised says whether a row of the table describes the workload.
func (w *Workload) Recognised() bool { return w.Program != unrecognised }

// Elects says whether only one pod acts, by whatever kind of lock.
func (w *Workload) Elects() bool {
	return w.Election == On && w.Bypass == "" || w.Program.LifeLock != ""
}

// UsesLease says whether the program takes a Lease.
func (w *Workload) UsesLease() bool { return w.Election == On && w.Bypass == "" && !w.Program.OwnLock }

// RoutesByReadiness says whether traffic finds the leader by its being the only Ready pod.
func (w *Workload) RoutesByReadiness() bool {
	return w.Program.Picker() && w.Elects() && !w.Program.Sidecar
}

func newSubject(ref input.Ref, annotations ...map[string]string) Subject {
	subject := Subject{Ref: ref}
	for _, set := range annotations {
		subject.Waived = append(subject.Waived, strings.Fields(strings.ReplaceAll(set["leaselint/ignore"], ",", " "))...)
	}
	return subject
}
