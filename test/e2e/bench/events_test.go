package bench

import (
	"cmp"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// variant is one way to install the EPP.
type variant struct {
	name   string
	values string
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
	values string
}

func (s subject) upgrade(args ...string) { s.Upgrade(append([]string{s.values}, args...)...) }

type event struct {
	name, title string
	replicas    int
	runs        int
	reach       reach
	variants    []variant
	prepare     func(subject)        // not measured
	act         func(subject)        // measured, until the release is at rest
	outage      func(subject) func() // instead of act: measured until picks are steady, and only then undone
}

func (e event) runsOf(v variant) int { return cmp.Or(v.runs, e.runs) }

var (
	standard = variant{name: "standard"}
	fast     = variant{name: "fast", values: "failover.profile=fast"}
	tolerant = variant{name: "tolerant", values: "failover.profile=tolerant", runs: 2}
	baseline = variant{name: "baseline", patch: rig.Baseline}
	both     = []variant{standard, baseline}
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

func freeze(seconds int) func(subject) {
	return func(s subject) {
		s.FreezeAPI(seconds)
		time.Sleep(10 * time.Second) // a lost Lease takes three failed probes to show
	}
}

var events = []event{
	{name: "image-upgrade", title: "Image upgrade", replicas: 3, runs: 5, act: newImage,
		variants: []variant{standard, {name: "exclusive", values: "rollout.mode=exclusive"}, baseline}},
	{name: "config-upgrade", title: "Config upgrade", replicas: 3, runs: 5, variants: both,
		act: func(s subject) { s.upgrade(s.NextConfig()) }},
	{name: "restart", title: "Restart", replicas: 3, runs: 5, variants: both,
		act: func(s subject) { s.Kubectl("rollout", "restart", "deployment", rig.EPP) }},
	{name: "rollback", title: "Rollback", replicas: 3, runs: 5, variants: both, prepare: newImage,
		act: func(s subject) { s.Rollback() }},
	{name: "scale-up", title: "1 to 3 replicas", replicas: 1, runs: 5, variants: both, prepare: reset, act: scale("3")},
	{name: "scale-down", title: "3 to 1 replicas", replicas: 3, runs: 5, variants: both, prepare: reset, act: scale("1")},
	{name: "single-upgrade", title: "Upgrade at 1 replica", replicas: 1, runs: 5, variants: both, act: newImage},
	{name: "broken-image", title: "Broken image", replicas: 3, runs: 2, variants: both, act: broken(rig.BrokenImage)},
	{name: "broken-config", title: "Broken config", replicas: 3, runs: 2, variants: both, act: broken(rig.BrokenConfig)},
	{name: "broken-image-down", title: "Broken image, 3 to 1", replicas: 3, runs: 2, variants: both,
		act: broken(rig.BrokenImage, "--set=replicas=1")},
	{name: "broken-config-down", title: "Broken config, 3 to 1", replicas: 3, runs: 2, variants: both,
		act: broken(rig.BrokenConfig, "--set=replicas=1")},
	{name: "delete", title: "Leader deleted", replicas: 3, runs: 5, variants: both,
		act: func(s subject) { s.DeleteLeader() }},
	{name: "drain", title: "Leader's node drained", replicas: 3, runs: 5,
		variants: []variant{standard, {name: "budget", values: "podDisruptionBudget.enabled=true"}, baseline},
		act:      func(s subject) { require.NoError(s.T, s.TryDrain(3*time.Minute)) }},
	{name: "kill", title: "Leader killed", replicas: 3, runs: 5, variants: []variant{standard, fast, tolerant, baseline},
		act: func(s subject) { s.KillLeader() }},
	{name: "silent-node", title: "Leader's node silent", replicas: 3, runs: 5, reach: node, variants: both,
		outage: func(s subject) func() { return s.SilenceLeader() }},
	{name: "freeze-7", title: "API server frozen 7s", replicas: 3, runs: 5, reach: cluster, variants: both, act: freeze(7)},
	{name: "freeze-110", title: "API server frozen 110s", replicas: 3, runs: 2, reach: cluster,
		variants: []variant{standard, tolerant, baseline}, act: freeze(110)},
}
