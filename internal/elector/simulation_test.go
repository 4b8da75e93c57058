package elector

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func randomFaults(random *rand.Rand) faults {
	sometimes := func() bool { return random.IntN(5) == 0 }
	return faults{
		health: []error{nil, nil, nil, nil, errRefused, errHung}[random.IntN(6)],
		noAPI:  sometimes(), apiRefuses: sometimes(), noPeers: sometimes(), staleWatch: sometimes(), paused: sometimes(),
		maxDelay: []time.Duration{0, 100 * ms, time.Second, 8 * time.Second}[random.IntN(4)],
		failRate: []float64{0, 0, 0.1, 0.5}[random.IntN(4)],
	}
}

// The seed fixes the faults and their times. Go's scheduler still orders what happens at one instant.
func TestElectorsConvergeAfterAnyFaults(t *testing.T) {
	changes := 0
	for seed := range uint64(150) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { changes += simulate(t, rand.New(rand.NewPCG(seed, 0))) })
		})
	}
	assert.Greater(t, changes, 300, "the faults have to be bad enough to move the lead")
}

func simulate(t *testing.T, random *rand.Rand) (changes int) {
	pods := []string{"a", "b", "c", "d", "e"}[:2+random.IntN(4)]
	w := newWorld(t, pods...)
	w.change(func() { w.policyRefuses = random.IntN(3) == 0 })
	for range 30 {
		pod := pods[random.IntN(len(pods))]
		switch random.IntN(10) {
		case 0:
			w.restartElector(pod)
		case 1:
			w.change(func() { w.stored.lease = nil })
		case 2:
			w.change(func() { w.stored.slice = nil })
		case 3, 4:
			w.set(pod, faults{})
		default:
			w.set(pod, randomFaults(random))
		}
		time.Sleep(time.Duration(random.Int64N(int64(4 * time.Second))))
	}

	// The faults stop, except that one pod's EPP stays down.
	down := pods[random.IntN(len(pods))]
	w.setAll(faults{})
	w.set(down, faults{health: errRefused})
	settled := w.after(15 * time.Second) // the longest delay of a request, and a takeover
	require.NotContains(t, []string{"", down}, settled.routed)
	require.Equal(t, settled.holder, settled.routed)

	end := w.after(70 * time.Second)
	require.Equal(t, settled.routes, end.routes)
	require.Equal(t, settled.holder, end.holder)
	require.ElementsMatch(t, settled.restarts, end.restarts)
	require.LessOrEqual(t, end.requests-settled.requests, 71)
	w.change(func() {
		for name, n := range w.nodes {
			assert.Equal(t, name == end.holder, n.led, "%s may still have connections", name)
		}
	})
	return len(end.routes) - 1
}
