// Package soak mixes failures at random. Start it with make soak.
package soak

import (
	"math/rand/v2"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

const (
	length = 15 * time.Minute
	values = "--set=replicas=3,podDisruptionBudget.enabled=true"
)

func TestSoak(t *testing.T) {
	seed := uint64(time.Now().Unix())
	if text := os.Getenv("SEED"); text != "" {
		var err error
		seed, err = strconv.ParseUint(text, 10, 64)
		require.NoError(t, err, "SEED has to be a whole number")
	}
	t.Logf("SEED=%d", seed)
	random := rand.New(rand.NewPCG(seed, 0))

	withElector := os.Getenv("SETUP") == "elector"
	require.Contains(t, []string{"", "standard", "elector"}, os.Getenv("SETUP"), "SETUP")

	r := rig.New(t)
	upgrade := func(args ...string) {
		if withElector {
			args = append(args, rig.Elector)
		}
		r.Upgrade(append(args, values)...)
	}
	upgrade()
	probe := r.Probe()
	r.Settle()

	type step struct {
		name string
		run  func()
	}
	// These need no leader to aim at, so they can strike while an earlier failure is still being mended.
	anyTime := []step{
		{"image upgrade", func() { upgrade(r.NextImage()) }},
		{"config upgrade", func() { upgrade(r.NextConfig()) }},
		{"freeze", func() { r.FreezeAPI(2 + random.IntN(6)) }},
		{"any pod deleted", func() {
			live := r.Pods().Live
			r.Kubectl("delete", "pod", live[random.IntN(12)%len(live)].Name, "--wait=false", "--ignore-not-found")
		}},
	}
	atRest := append([]step{
		{"leader deleted", r.DeleteLeader},
		{"leader killed", r.KillLeader},
		{"drain", func() { require.NoError(t, r.TryDrain(3*time.Minute)) }},
	}, anyTime...)
	if withElector {
		atRest = append(atRest, step{"leader hung", r.HangLeader}, step{"elector killed", r.KillElector})
	}

	counts := map[string]int{}
	rounds := 0
	for end := time.Now().Add(length); time.Now().Before(end); rounds++ {
		steps := []step{atRest[random.IntN(len(atRest))]}
		if random.IntN(2) == 0 {
			steps = append(steps, anyTime[random.IntN(len(anyTime))])
		}
		var names []string
		summary := probe.Measure(func() {
			for _, step := range steps {
				names = append(names, step.name)
				counts[step.name]++
				step.run()
				time.Sleep(time.Duration(random.IntN(3000)) * time.Millisecond)
			}
			r.Settle()
		})
		t.Logf("round %d %q: %+v", rounds+1, names, summary)

		rig.Hold(t, 3*time.Second, r.AtRest)
		leader := r.Leader()
		lease := rig.EPP + "-" + leader.Labels["pod-template-hash"]
		if withElector {
			lease = r.Service()
		}
		require.Contains(t, r.Kubectl("get", "lease", lease, "-o", "jsonpath={.spec.holderIdentity}"), leader.Name)
	}
	t.Logf("%d rounds, each ending with one leader: %v", rounds, counts)
}
