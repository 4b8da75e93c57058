// Package election reduces objects to one plain value for each program that may elect a leader.
package election

import (
	"strings"
	"time"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Subject is an object that a finding can be about.
type Subject struct {
	input.Ref
	Waived []string // the rules in its leaselint/ignore annotation
}

// Workload is one recognised container of a Deployment or the like, with all that bears on it.
type Workload struct {
	Subject
	Program   *Program
	Container string

	Replicas int    // as written; 0 for a DaemonSet
	Most     int    // the pods that can run at once, outside a rollout
	ScaledBy string // the autoscaler that sets Most
	Rollout  Rollout

	Election State // by a Lease
	Switch   Value
	Bypass   string // the config key that skips the election
	Mistakes []Mistake

	Lease      Lease
	Timings    Timings
	Releases   bool
	SharesWith *Subject // another workload on the same Lease
	Gaps       []Gap    // rights that it needs and was not seen to have

	Readiness, Liveness, Startup Probe
	SleepsInPreStop              bool
	UnreadyServices              []Subject // those that send its traffic to pods that are not Ready
	HealthChecks                 []HealthCheck
	Budgets                      []Budget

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

// Elects says whether only one pod acts, by a Lease or by a lock for life.
func (w *Workload) Elects() bool { return w.UsesLease() || w.Program.LifeLock != "" }

// RoutesByReadiness says whether traffic finds the leader by its being the only Ready pod.
func (w *Workload) RoutesByReadiness() bool {
	return w.Program.Picker() && w.Elects() && !w.Program.Sidecar
}

// UsesLease says whether the program takes its Lease.
func (w *Workload) UsesLease() bool { return w.Election == On && w.Bypass == "" }

// Lease is the lock's name, in which Unknown, PerPod and PerRevision may stand.
type Lease struct {
	Namespace, Name  string
	NamespaceAssumed bool
	MayVary          bool // the manifest sets the name from something that is not in the input
}

func (l Lease) String() string { return l.Namespace + "/" + l.Name }

// Per says whether the name differs for each PerPod or PerRevision.
func (l Lease) Per(unit string) bool { return strings.Contains(l.Name, unit) }

func (l Lease) fixed() bool { return known(l.String()) && !l.Per(PerPod) && !l.Per(PerRevision) }

// Timing is one of the three durations.
type Timing struct {
	Value
	Duration, Default time.Duration
}

// Timings are the election's durations, with defaults filled in.
type Timings struct {
	Lease, Renew, Retry Timing
	Unparsable          []Value
	Hidden              bool // some are set outside the input
}

// Readable says whether all three durations are known.
func (t Timings) Readable() bool { return !t.Hidden && len(t.Unparsable) == 0 }

// Stored is the lease as standbys see it: a Lease holds whole seconds.
func (t Timings) Stored() time.Duration { return t.Lease.Duration.Truncate(time.Second) }

// MinRenew is what client-go wants the renew deadline to exceed.
func (t Timings) MinRenew() time.Duration { return time.Duration(1.2 * float64(t.Retry.Duration)) }

// Valid says whether they are known and meet client-go's rule.
func (t Timings) Valid() bool {
	return t.Readable() && t.Retry.Duration > 0 && t.Renew.Duration > t.MinRenew() && t.Stored() > t.Renew.Duration
}
