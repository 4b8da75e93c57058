package bench

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/record"
	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// sample is one run of one event on one variant.
type sample struct {
	Event, Variant string
	Restarts       int
	record.Summary
}

// Samples go to a file as they come, so that an interrupted run keeps them.
var (
	samplesFile = rig.Path("bin/failover.jsonl")
	samplesLock sync.Mutex
)

func save(t *testing.T, result sample) {
	samplesLock.Lock()
	defer samplesLock.Unlock()
	file, err := os.OpenFile(samplesFile, os.O_APPEND|os.O_WRONLY, 0)
	require.NoError(t, err)
	require.NoError(t, json.NewEncoder(file).Encode(result))
	require.NoError(t, file.Close())
}

type runs []sample

// saved returns the runs of one event on one variant, and fails unless all of them finished.
func saved(t *testing.T, e event, v variant) (found runs) {
	text, err := os.ReadFile(samplesFile)
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		var s sample
		require.NoError(t, json.Unmarshal([]byte(line), &s))
		if s.Event == e.name && s.Variant == v.name {
			found = append(found, s)
		}
	}
	require.Len(t, found, e.runsOf(v), "runs of %s, %s", e.name, v.name)
	return found
}

type figure func(sample) float64

func lost(s sample) float64       { return s.LostEndpoints }
func lostByIP(s sample) float64   { return s.LostClusterIP }
func lostHeld(s sample) float64   { return s.LostHeld }
func newLeaders(s sample) float64 { return float64(s.NewLeaders) }
func twoReady(s sample) float64   { return s.TwoReady }
func newLeader(s sample) float64  { return s.NewLeader }
func recovered(s sample) float64  { return s.Recovered }
func restarts(s sample) float64   { return float64(s.Restarts) }

func (r runs) sorted(f figure) (values []float64) {
	for _, s := range r {
		values = append(values, f(s))
	}
	slices.Sort(values)
	return values
}

func (r runs) median(f figure) float64 {
	values := r.sorted(f)
	return (values[(len(r)-1)/2] + values[len(r)/2]) / 2
}

func (r runs) worst(f figure) float64 { return r.sorted(f)[len(r)-1] }
