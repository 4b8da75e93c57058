package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func TestUpgradesLoseNothing(t *testing.T) {
	r, probe := serving(t, three)
	for name, change := range map[string]string{"image": r.NextImage(), "config": r.NextConfig()} {
		old := r.Leader()
		lossless(t, probe, name, func() {
			r.Upgrade(three, change, "--wait")
			r.Settle()
		})
		assert.NotEqual(t, old.Labels["pod-template-hash"], r.Leader().Labels["pod-template-hash"], name)
		r.Sweep()
	}
}

func TestBrokenUpgradeKeepsTheOldLeader(t *testing.T) {
	for name, helm := range helms {
		t.Run(name, func(t *testing.T) {
			r := rig.New(t)
			r.Helm = helm.program
			r.Upgrade(three, helm.wait)
			leader := r.Leader()
			lossless(t, r.Probe(), "a broken upgrade and its rollback", func() {
				require.ErrorContains(t, r.TryUpgrade(three, rig.BrokenImage, helm.wait, "--timeout=12s"), timedOut)
				assert.Equal(t, leader.UID, r.Leader().UID)
				r.Rollback(helm.wait)
				r.Settle()
			})
			assert.Equal(t, leader.UID, r.Leader().UID)
		})
	}
}

func TestScalingKeepsLeaseRightsUntilTheyAreUnused(t *testing.T) {
	r, probe := serving(t)
	rights := func() string { return r.Kubectl("get", "role", rig.EPP, "-o", "yaml") }

	lossless(t, probe, "1 to 3", func() {
		r.Upgrade(three)
		r.Settle()
	})
	lossless(t, probe, "3 to a broken 1, then to a good 1", func() {
		r.Upgrade(rig.BrokenImage)
		time.Sleep(20 * time.Second) // past the renew deadline
		r.Upgrade("--set=replicas=1")
		assert.Contains(t, rights(), "leases")
		r.Settle()
	})
	r.Upgrade("--set=replicas=1")
	assert.NotContains(t, rights(), "leases")
}

func TestExclusiveUpgradeNeverHasTwoReady(t *testing.T) {
	t.Parallel()
	const exclusive = "--set=replicas=3,rollout.mode=exclusive"
	r, probe := serving(t, exclusive)
	summary := probe.Measure(func() {
		r.Upgrade(exclusive, r.NextImage())
		r.Settle()
	})
	assert.Positive(t, summary.NewLeader)
	assert.Zero(t, summary.TwoReady)
}

func TestStreamOutlivesUpgradeAndDrainTime(t *testing.T) {
	t.Parallel()
	const shortDrain = "--set=replicas=3,failover.drainTimeout=2s"
	r := rig.New(t)
	r.Upgrade(shortDrain, "--wait")
	old := r.Leader()
	stream := r.Start("stream", old.Status.PodIP, "40s")
	stream.Printed("open")

	r.Upgrade(shortDrain, r.NextImage())
	r.Settle()
	require.NotEqual(t, old.UID, r.Leader().UID)
	time.Sleep(3 * time.Second)
	require.NotContains(t, stream.Printed("open"), "finished", "the stream has to be open past the drain time")
	stream.Printed("finished")
}

// released is the oldest commit whose installed releases have to upgrade.
const released = "28c693c"

func TestReleasedChartUpgradesToThisOne(t *testing.T) {
	r, folder := rig.New(t), t.TempDir()
	r.Shell("git -C '" + rig.Path(".") + "' archive " + released + " charts/epp-ha | tar -xC '" + folder + "'")
	current := r.Chart
	r.Chart = folder + "/charts/epp-ha"
	r.Upgrade(three, "--set=podDisruptionBudget.enabled=true,monitoring.enabled=true", "--wait")
	objects := func() string {
		return r.Kubectl("get", "deployments,services,inferencepools,pdb,roles", "-o", "jsonpath={..metadata.uid}")
	}
	before, old := objects(), r.Leader()

	r.Chart = current
	// --reuse-values is the harder case: it hides the defaults of every key that is new.
	lossless(t, r.Probe(), "the upgrade", func() {
		r.Upgrade("--reuse-values", "--wait")
		r.Settle()
	})
	assert.NotEqual(t, old.UID, r.Leader().UID)
	assert.Equal(t, before, objects())
}

func TestPruneLeavesOnlyTheLiveRevision(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	for _, change := range []string{three, r.NextConfig(), r.NextConfig()} {
		r.Upgrade(quick, three, change)
		r.Sweep()
	}
	left := func() []string {
		return strings.Fields(r.Kubectl("get", "replicasets,leases", "-o", "jsonpath={.items[*].metadata.name}"))
	}
	require.Len(t, left(), 6)

	leader := r.Leader()
	live := rig.EPP + "-" + leader.Labels["pod-template-hash"]
	for range 2 { // the second time there is nothing to delete
		r.Shell(rig.Documented(t, "docs/operation.md", "kubectl get replicasets"))
		assert.Equal(t, []string{live, live}, left())
	}
	assert.Equal(t, leader.UID, r.Leader().UID)

	r.Rollback("--wait")
	r.Shell(rig.Documented(t, "docs/operation.md", "helm uninstall"))
	assert.Empty(t, left())
}
