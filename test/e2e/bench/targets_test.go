package bench

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// crashBudget is the most that leaselint says a dead leader costs.
func crashBudget(t *testing.T, v variant) float64 {
	out, err := rig.Leaselint("", "-o", "json", "--set=replicas=3,"+v.values)
	require.NoError(t, err)
	var report struct {
		Workloads []struct{ CrashSeconds float64 }
	}
	require.NoError(t, json.Unmarshal([]byte(out), &report))
	require.Len(t, report.Workloads, 1)
	return report.Workloads[0].CrashSeconds
}

func TestTargets(t *testing.T) {
	for _, e := range chosen(t) {
		for _, v := range e.variants {
			// The standard profile is not meant to ride out the long freeze; it is only reported.
			if v.name != baseline.name && (e.name != "freeze-110" || v.name != standard.name) {
				t.Run(e.name+"/"+v.name, func(t *testing.T) { meetsTarget(t, e, v) })
			}
		}
	}
}

func meetsTarget(t *testing.T, e event, v variant) {
	ours := saved(t, e, v)
	share := ours.median(lost) / saved(t, e, baseline).median(lost)
	switch {
	case v.name == "exclusive":
		assert.Zero(t, ours.worst(twoReady), "seconds with two Ready")
		assert.LessOrEqual(t, share, 0.25, "share of the baseline's loss")
	case e.name == "delete", e.name == "drain":
		assert.LessOrEqual(t, share, 0.4, "share of the baseline's loss")
		assert.Less(t, ours.worst(lost), 5.0, "seconds lost")
	case e.name == "kill":
		assert.LessOrEqual(t, ours.worst(lost), crashBudget(t, v), "seconds lost")
		if v.name == fast.name {
			assert.LessOrEqual(t, share, 0.45, "share of the baseline's loss")
		}
	case e.name == "silent-node":
		assert.Positive(t, ours.sorted(newLeader)[0], "a run saw no new leader")
		assert.LessOrEqual(t, ours.worst(newLeader), crashBudget(t, v), "seconds to a new leader")
		assert.LessOrEqual(t, ours.worst(recovered), 60.0, "seconds to the last failed pick")
	case strings.HasPrefix(e.name, "freeze"):
		assert.Zero(t, ours.worst(lost), "seconds lost")
		assert.Zero(t, ours.worst(restarts), "restarts")
	default:
		assert.Zero(t, ours.worst(lost), "seconds lost")
		assert.Less(t, ours.worst(twoReady), 1.0, "seconds with two Ready")
	}
}
