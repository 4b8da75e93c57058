package e2e

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// Not parallel: other releases' pods would outweigh the soft spread.
func TestInstall(t *testing.T) {
	for name, helm := range helms {
		t.Run(name, func(t *testing.T) {
			r := rig.New(t)
			r.Helm = helm.program
			r.Upgrade(three, helm.wait)

			pods := r.Pods()
			assert.Len(t, pods.Ready, 1)
			nodes := map[string]bool{}
			for _, pod := range pods.Live {
				nodes[pod.Spec.NodeName] = true
			}
			assert.Len(t, pods.Live, 3)
			assert.Len(t, nodes, 3)
			r.Probe().Steady()
			assert.Contains(t, r.Kubectl("get", "leases", "-o", "jsonpath={.items[*].spec.holderIdentity}"), r.Leader().Name)
			assert.NotContains(t, r.Kubectl("logs", r.Leader().Name), "forbidden")
		})
	}
}

func TestPackagedChartServesPicks(t *testing.T) {
	t.Parallel()
	r, folder := rig.New(t), t.TempDir()
	rig.Run(t, "helm", "package", r.Chart, "--destination", folder)
	archives, err := filepath.Glob(filepath.Join(folder, "*.tgz"))
	require.NoError(t, err)
	require.Len(t, archives, 1)
	r.Chart = archives[0]
	r.Upgrade(three, "--wait")
	r.Probe().Steady()

	// The commands in the notes list the EPP's three pods, and then the model server.
	commands := regexp.MustCompile(`(?m)^ +kubectl .*`).FindAllString(r.Shell("helm get notes pool"), -1)
	require.Len(t, commands, 2)
	assert.Equal(t, 3, strings.Count(r.Shell(commands[0]), rig.EPP))
	assert.Contains(t, r.Shell(commands[1]), "serve-")
}

func TestOneReplicaHasNoLease(t *testing.T) {
	t.Parallel()
	r, _ := serving(t)
	assert.Empty(t, r.Kubectl("get", "leases", "-o", "name"))
	assert.NotContains(t, r.Kubectl("get", "role", rig.EPP, "-o", "yaml"), "leases")
}

func TestEveryEngineBecomesReady(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	for _, protocol := range []string{"http", "grpc"} {
		for _, engine := range []string{"vllm", "sglang", "atom", "tokenspeed", "trtllm-serve", "triton-tensorrt-llm", "triton"} {
			r.Upgrade(quick, "--set=modelServers.type="+engine+",modelServers.protocol="+protocol, "--wait", "--timeout=1m")
			r.Settle()
			leader := r.Leader()
			require.Contains(t, leader.Spec.Containers[0].Args[len(leader.Spec.Containers[0].Args)-1], "defaultEngine: "+engine+"\n")
			require.Zero(t, r.Pods().Restarts, "%s over %s", engine, protocol)
		}
	}
}
