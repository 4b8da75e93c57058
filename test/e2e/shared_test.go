// Package e2e runs the chart with the real EPP on a real cluster. Start it with make e2e.
package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/epp-ha/epp-ha/test/e2e/record"
	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

const (
	three = "--set=replicas=3"
	// For tests that make no picks. Without TLS there is no key to make, which is most of a start.
	quick = "--set=tls.enabled=false,failover.drainTimeout=0s"
	// Helm ends a wait with "context deadline exceeded", or, in the middle of a poll, "would exceed context deadline".
	timedOut = "context deadline"
)

type helm struct{ program, wait string }

var helms = map[string]helm{"helm3": {"helm", "--wait"}, "helm4": {os.Getenv("HELM4"), "--wait=legacy"}}

// serving installs a release and returns once picks succeed.
func serving(t *testing.T, args ...string) (*rig.Release, rig.Probe) {
	t.Helper()
	r := rig.New(t)
	r.Upgrade(args...)
	probe := r.Probe()
	r.Settle()
	probe.Steady()
	return r, probe
}

// lossless runs the event, which must fail no pick on any path. The test has to run alone:
// on two cores, another test's starting pods can hold a healthy leader's pick past its deadline.
func lossless(t *testing.T, probe rig.Probe, name string, event func()) record.Summary {
	t.Helper()
	t.Setenv("E2E_ALONE", "1") // panics in a parallel test
	summary := probe.Measure(event)
	assert.Empty(t, summary.FirstError, "%s: %+v", name, summary)
	return summary
}

func needOwnCluster(t *testing.T) {
	t.Helper()
	if !rig.OwnCluster() {
		t.Skip("cannot reach the nodes or the API server's process of a cluster given by E2E_KUBECONFIG")
	}
}

// awaitOutput waits for a kubectl command to print the text.
func awaitOutput(r *rig.Release, text string, args ...string) {
	r.T.Helper()
	rig.Await(r.T, time.Minute, func() error {
		out, err := r.TryKubectl(args...)
		if err == nil && !strings.Contains(out, text) {
			return fmt.Errorf("no %q in: %s", text, out)
		}
		return err
	})
}

// upstreamModule is the folder of the EPP's source.
func upstreamModule(t *testing.T) string {
	return strings.TrimSpace(rig.Run(t, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/llm-d/llm-d-router"))
}
