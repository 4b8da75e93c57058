// Package bench measures the routing that each failover loses, beside the upstream settings.
// Start it with make bench. It uses the test runner for its clean-up and its two lanes.
package bench

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// chosen narrows the events to EVENT, and their set-ups to SETUP with the baseline and any that the table lacks.
func chosen(t *testing.T) (found []event) {
	name, setup := os.Getenv("EVENT"), os.Getenv("SETUP")
	var names []string
	for _, e := range events {
		names = append(names, e.name)
		if name != "" && name != e.name {
			continue
		}
		if setup != "" {
			if !slices.ContainsFunc(e.variants, func(v variant) bool { return v.name == setup }) {
				continue
			}
			e.variants = slices.DeleteFunc(slices.Clone(e.variants), func(v variant) bool {
				return v.name != setup && v.name != baseline.name && published(t)[row{e.name, v.name}] != nil
			})
		}
		found = append(found, e)
	}
	require.NotEmpty(t, found, "no row has EVENT=%s and SETUP=%s; the events are %v", name, setup, names)
	return found
}

// measured is what TestMeasure chose, before the table changed.
var measured []event

func TestMeasure(t *testing.T) {
	measured = chosen(t)
	require.NoError(t, os.MkdirAll(filepath.Dir(samplesFile), 0o755))
	require.NoError(t, os.WriteFile(samplesFile, nil, 0o644))

	t.Run("together", func(t *testing.T) {
		for _, e := range measured {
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
	for _, e := range measured {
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
		s := subject{rig.New(t), strings.Fields(fmt.Sprintf("--set=replicas=%d %s", e.replicas, v.values))}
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
