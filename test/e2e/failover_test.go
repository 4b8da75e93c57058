package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func TestDeletedLeaderIsReplaced(t *testing.T) {
	t.Parallel()
	r, probe := serving(t, three)
	old := r.Leader()
	probe.Measure(func() {
		r.DeleteLeader()
		r.Settle()
	})
	assert.NotEqual(t, old.UID, r.Leader().UID)
}

func TestDrainEnds(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	for _, budget := range []bool{false, true} {
		r.Upgrade(fmt.Sprintf("--set=replicas=3,failover.drainTimeout=1s,podDisruptionBudget.enabled=%t", budget))
		r.Settle()
		old := r.Leader()
		require.NoError(t, r.TryDrain(time.Minute))
		r.Settle()
		assert.NotEqual(t, old.UID, r.Leader().UID)
	}
}

// Not parallel: the freeze stops every test's API server.
func TestCrashAndFreezeLeaveOneLeader(t *testing.T) {
	needOwnCluster(t)
	r, probe := serving(t, three)
	leader := r.Leader()
	lossless(t, probe, "a 7s freeze", func() { r.FreezeAPI(7) })
	assert.Equal(t, leader.UID, r.Leader().UID)
	assert.Zero(t, r.Pods().Restarts)

	summary := probe.Measure(func() {
		r.KillLeader()
		r.Settle()
	})
	assert.Positive(t, summary.LostEndpoints, "the probe has to notice a dead leader")
	assert.Zero(t, summary.TwoReady)
}

func TestHungEPPIsKilledWithin45Seconds(t *testing.T) {
	t.Parallel()
	needOwnCluster(t)
	r := rig.New(t)
	r.Upgrade("--wait")
	pod := r.Leader()
	held := r.Start("hold", pod.Status.PodIP)
	held.Printed("open")
	start := time.Now()
	r.Signal(pod, "epp", "SIGSTOP")
	held.Printed("closed")
	assert.Less(t, time.Since(start), 45*time.Second)
}
