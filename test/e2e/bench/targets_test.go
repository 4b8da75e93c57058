package bench

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// crashBound is the most that leaselint says a dead leader costs.
func crashBound(t *testing.T, v variant) float64 {
	out, err := rig.Leaselint("", strings.Fields("-o json --set=replicas=3 "+v.values)...)
	require.NoError(t, err)
	var report struct {
		Workloads []struct{ CrashSeconds float64 }
	}
	require.NoError(t, json.Unmarshal([]byte(out), &report))
	require.Len(t, report.Workloads, 1)
	return report.Workloads[0].CrashSeconds
}

// The standard profile is not meant to ride these out, so they are only reported.
var onlyReported = []row{{"freeze-110", standard.name}, {"api-cut", standard.name}, {"hang", standard.name}}

func TestTargets(t *testing.T) {
	for _, e := range measured {
		for _, v := range e.variants {
			switch {
			case v.name == baseline.name, slices.Contains(onlyReported, row{e.name, v.name}):
			case v.name == elector.name:
				t.Run(e.name+"/"+v.name, func(t *testing.T) { electorMeetsTarget(t, e) })
			default:
				t.Run(e.name+"/"+v.name, func(t *testing.T) { meetsTarget(t, e, v) })
			}
		}
	}
}

func shareOfBaseline(t *testing.T, e event, ours runs) float64 {
	return ours.median(lost) / saved(t, e, e.variants[len(e.variants)-1]).median(lost)
}

func electorMeetsTarget(t *testing.T, e event) {
	ours := saved(t, e, elector)
	switch e.name {
	case "kill":
		assert.LessOrEqual(t, shareOfBaseline(t, e, ours), 0.05, "share of the baseline's loss")
		assert.Less(t, ours.worst(lost), 1.0, "seconds lost")
	case "hang":
		assert.LessOrEqual(t, shareOfBaseline(t, e, ours), 0.25, "share of the baseline's loss")
		assert.LessOrEqual(t, ours.worst(lost), crashBound(t, elector), "seconds lost")
	case "silent-node":
		assert.LessOrEqual(t, shareOfBaseline(t, e, ours), 0.1, "share of the baseline's loss")
	case "freeze-7", "freeze-110", "api-cut":
		assert.Zero(t, ours.worst(lost), "seconds lost")
		assert.Zero(t, ours.worst(newLeaders), "changes of leader")
		assert.Zero(t, ours.worst(restarts), "restarts")
	default:
		assert.Zero(t, ours.worst(lost), "seconds lost")
		assert.LessOrEqual(t, ours.worst(newLeaders), 1.0, "changes of leader")
	}
	assert.Zero(t, ours.worst(twoReady), "seconds with two endpoints")
}

func meetsTarget(t *testing.T, e event, v variant) {
	ours := saved(t, e, v)
	share := shareOfBaseline(t, e, ours)
	switch {
	case v.name == "exclusive":
		assert.Zero(t, ours.worst(twoReady), "seconds with two Ready")
		assert.LessOrEqual(t, share, 0.25, "share of the baseline's loss")
	case e.name == "delete", e.name == "drain":
		assert.LessOrEqual(t, share, 0.4, "share of the baseline's loss")
		assert.Less(t, ours.worst(lost), 5.0, "seconds lost")
	case e.name == "kill":
		assert.LessOrEqual(t, ours.worst(lost), crashBound(t, v), "seconds lost")
		if v.name == fast.name {
			assert.LessOrEqual(t, share, 0.45, "share of the baseline's loss")
		}
	case e.name == "silent-node":
		assert.Positive(t, ours.sorted(newLeader)[0], "a run saw no new leader")
		assert.LessOrEqual(t, ours.worst(newLeader), crashBound(t, v), "seconds to a new leader")
		assert.LessOrEqual(t, ours.worst(recovered), 60.0, "seconds to the last failed pick")
	case strings.HasPrefix(e.name, "freeze"):
		assert.Zero(t, ours.worst(lost), "seconds lost")
		assert.Zero(t, ours.worst(restarts), "restarts")
	default:
		assert.Zero(t, ours.worst(lost), "seconds lost")
		assert.Less(t, ours.worst(twoReady), 1.0, "seconds with two Ready")
	}
}
