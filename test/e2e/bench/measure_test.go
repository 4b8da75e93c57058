// Package bench measures the routing that each failover loses, beside the upstream settings.
// Start it with make bench. It uses the test runner for its clean-up and its two lanes.
package bench

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func chosen(t *testing.T) []event {
	name := os.Getenv("EVENT")
	if name == "" {
		return events
	}
	var names []string
	for _, e := range events {
		if e.name == name {
			return []event{e}
		}
		names = append(names, e.name)
	}
	t.Fatalf("EVENT=%s is not known: use one of %v", name, names)
	return nil
}

func TestMeasure(t *testing.T) {
	events := chosen(t)
	require.NoError(t, os.MkdirAll(filepath.Dir(samplesFile), 0o755))
	require.NoError(t, os.WriteFile(samplesFile, nil, 0o644))

	t.Run("together", func(t *testing.T) {
		for _, e := range events {
			for _, v := range e.variants {
				if e.reach == release {
					t.Run(e.name+"/"+v.name, func(t *testing.T) {
						t.Parallel()
						measure(t, e, e.runsOf(v), v)
					})
				}
			}
		}
	})
	for _, e := range events {
		switch e.reach {
		case node:
			for _, v := range e.variants {
				t.Run(e.name+"/"+v.name, func(t *testing.T) { measure(t, e, e.runs, v) })
			}
		case cluster:
			t.Run(e.name, func(t *testing.T) { measure(t, e, e.runs, e.variants...) })
		}
	}
}

// measure installs the variants, and records each while the event happens to the first.
func measure(t *testing.T, e event, runs int, variants ...variant) {
	var subjects []subject
	var probes []rig.Probe
	for _, v := range variants {
		s := subject{rig.New(t), fmt.Sprintf("--set=replicas=%d,%s", e.replicas, v.values)}
		s.Patch = v.patch
		s.upgrade()
		subjects, probes = append(subjects, s), append(probes, s.Probe())
		s.Settle()
	}
	for run := 1; run <= runs; run++ {
		before := make([]int, len(subjects))
		for i, s := range subjects {
			if e.prepare != nil {
				e.prepare(s)
			}
			s.Sweep()
			probes[i].Steady()
			before[i] = s.Pods().Restarts
		}
		time.Sleep(2*time.Second + rand.N(2*time.Second)) // so that runs meet the probes and the Lease at any phase

		start := time.Now()
		undo := func() {}
		if e.outage != nil {
			undo = e.outage(subjects[0])
		} else {
			e.act(subjects[0])
			for _, s := range subjects {
				s.Settle()
			}
		}
		for i, s := range subjects {
			summary := probes[i].Since(start)
			result := sample{e.name, variants[i].name, max(0, s.Pods().Restarts-before[i]), summary}
			t.Logf("%s, %s, run %d of %d: %+v", e.name, result.Variant, run, runs, summary)
			save(t, result)
		}
		undo()
	}
}
