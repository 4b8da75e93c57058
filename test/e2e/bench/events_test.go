package bench

import (
	"cmp"
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// variant is one way to install the EPP.
type variant struct {
	name   string
	values string // a Helm argument
	patch  rig.Patch
	runs   int // if set, replaces the event's
}

// reach is how much of the cluster an event disturbs, and so what may be measured beside it.
type reach int

const (
	release reach = iota // any other such event
	node                 // nothing
	cluster              // its own variants, which share each occurrence
)

// subject is a release with the values that it starts each run from.
type subject struct {
	*rig.Release
	values []string
}

func (s subject) upgrade(args ...string) { s.Upgrade(slices.Concat(s.values, args)...) }

type event struct {
	name, title string
	replicas    int
	runs        int
	reach       reach
	variants    []variant            // the baseline last
	prepare     func(subject)        // not measured
	act         func(subject)        // measured, until the release is at rest
	outage      func(subject) func() // instead of act: measured until picks are steady, and only then undone
}

func (e event) runsOf(v variant) int { return cmp.Or(v.runs, e.runs) }

var (
	standard = variant{name: "standard"}
	fast     = variant{name: "fast", values: "--set=failover.profile=fast"}
	tolerant = variant{name: "tolerant", values: "--set=failover.profile=tolerant", runs: 2}
	baseline = variant{name: "baseline", patch: rig.Baseline}
	elector  = variant{name: "elector", values: rig.Elector}
	usual    = []variant{standard, elector, baseline}
	// An upgrade's target is no share of the baseline's loss, so two of its slow runs are enough.
	upgraded = []variant{standard, elector, {name: baseline.name, patch: rig.Baseline, runs: 2}}
)

func newImage(s subject) { s.upgrade(s.NextImage()) }
func reset(s subject)    { s.upgrade() }

func scale(replicas string) func(subject) {
	return func(s subject) { s.upgrade("--set=replicas=" + replicas) }
}

func broken(args ...string) func(subject) {
	return func(s subject) {
		s.upgrade(args...)
		time.Sleep(time.Minute)
		s.Rollback()
	}
}

// hang is undone by deleting the pod, since the baseline would take minutes to kill its EPP. Sweep ends it.
func hang(s subject) func() {
	leader := s.Leader()
	s.HangLeader()
	return func() { s.Kubectl("delete", "pod", leader.Name, "--wait=false") }
}

func freeze(seconds int) func(subject) {
	return func(s subject) {
		s.FreezeAPI(seconds)
		time.Sleep(10 * time.Second) // a lost Lease takes three failed probes to show
	}
}

var events = []event{
	{name: "image-upgrade", title: "Image upgrade", replicas: 3, runs: 5, act: newImage,
		variants: slices.Insert(slices.Clone(upgraded), 1, variant{name: "exclusive", values: "--set=rollout.mode=exclusive"})},
	{name: "config-upgrade", title: "Config upgrade", replicas: 3, runs: 5, variants: upgraded,
		act: func(s subject) { s.upgrade(s.NextConfig()) }},
	{name: "restart", title: "Restart", replicas: 3, runs: 5, variants: upgraded,
		act: func(s subject) { s.Kubectl("rollout", "restart", "deployment", rig.EPP) }},
	{name: "rollback", title: "Rollback", replicas: 3, runs: 5, variants: upgraded, prepare: newImage,
		act: func(s subject) { s.Rollback() }},
	{name: "scale-up", title: "1 to 3 replicas", replicas: 1, runs: 5, variants: upgraded, prepare: reset, act: scale("3")},
	{name: "scale-down", title: "3 to 1 replicas", replicas: 3, runs: 5, variants: upgraded, prepare: reset, act: scale("1")},
	{name: "single-upgrade", title: "Upgrade at 1 replica", replicas: 1, runs: 5, variants: upgraded, act: newImage},
	{name: "broken-image", title: "Broken image", replicas: 3, runs: 2, variants: usual, act: broken(rig.BrokenImage)},
	{name: "broken-config", title: "Broken config", replicas: 3, runs: 2, variants: usual, act: broken(rig.BrokenConfig)},
	{name: "broken-image-down", title: "Broken image, 3 to 1", replicas: 3, runs: 2, variants: usual,
		act: broken(rig.BrokenImage, "--set=replicas=1")},
	{name: "broken-config-down", title: "Broken config, 3 to 1", replicas: 3, runs: 2, variants: usual,
		act: broken(rig.BrokenConfig, "--set=replicas=1")},
	{name: "delete", title: "Leader deleted", replicas: 3, runs: 5, variants: usual,
		act: func(s subject) { s.DeleteLeader() }},
	{name: "drain", title: "Leader's node drained", replicas: 3, runs: 5, reach: node,
		variants: []variant{standard, {name: "budget", values: "--set=podDisruptionBudget.enabled=true"}, elector, baseline},
		act:      func(s subject) { require.NoError(s.T, s.TryDrain(3*time.Minute)) }},
	{name: "kill", title: "Leader killed", replicas: 3, runs: 5, variants: []variant{standard, fast, tolerant, elector, baseline},
		act: func(s subject) { s.KillLeader() }},
	{name: "hang", title: "Leader hung", replicas: 3, runs: 3, variants: usual, outage: hang},
	{name: "kill-elector", title: "Leader's elector killed", replicas: 3, runs: 5, variants: []variant{elector},
		prepare: func(s subject) { s.DeleteLeader() }, // a fresh pod, whose restart is not held back
		act:     func(s subject) { s.KillElector() }},
	{name: "api-cut", title: "Leader's node without the API server for 25s", replicas: 3, runs: 2, reach: node, variants: usual,
		act: func(s subject) {
			s.CutLeaderFromAPI(25)
			time.Sleep(5 * time.Second) // for the node to report what happened meanwhile
		}},
	{name: "silent-node", title: "Leader's node silent", replicas: 3, runs: 3, reach: node, variants: usual,
		outage: func(s subject) func() { return s.SilenceLeader() }},
	{name: "freeze-7", title: "API server frozen 7s", replicas: 3, runs: 5, reach: cluster, variants: usual, act: freeze(7)},
	{name: "freeze-110", title: "API server frozen 110s", replicas: 3, runs: 2, reach: cluster,
		variants: []variant{standard, tolerant, elector, baseline}, act: freeze(110)},
}
