package cli

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// electingEPP is a Deployment in which only the leader is Ready.
func electingEPP(replicas int, unavailable string, surge int, lease string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: epp}
spec:
  replicas: %d
  strategy: {rollingUpdate: {maxUnavailable: %s, maxSurge: %d}}
  template:
    metadata: {labels: {app: epp}}
    spec:
      containers:
        - image: llm-d-router-endpoint-picker
          args: [--ha-enable-leader-election, --ha-lease-name=%s]
          env: [{name: REV, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}]
          readinessProbe: {grpc: {port: 9003, service: readiness}, periodSeconds: 2}
`, replicas, unavailable, surge, lease)
}

const shared, perRevision = "epp", "epp-$(REV)"

// Each row is an outcome measured on Kubernetes 1.34.
func TestRolloutTruthTable(t *testing.T) {
	for _, row := range []struct {
		replicas    int
		unavailable string
		surge       int
		lease       string
		stuck       bool
	}{
		{3, "25%", 1, shared, true},
		{3, "1", 0, shared, true},
		{3, "2", 1, shared, true},
		{2, "1", 0, shared, true},
		{3, "3", 1, shared, false},
		{3, "1", 1, perRevision, true},
		{2, "0", 1, perRevision, true},
		{3, "2", 0, perRevision, false},
		{2, "1", 0, perRevision, false},
		{5, "4", 1, perRevision, false},
	} {
		found := lintJSON(t, electingEPP(row.replicas, row.unavailable, row.surge, row.lease)).rules()
		assert.Equal(t, row.stuck, slices.Contains(found, "stuck-rollout"), "%+v", row)
	}
}

// Each row says whether Kubernetes 1.34 refused the leader's eviction at 1 Ready of 3.
func TestEvictionTruthTable(t *testing.T) {
	for budget, refused := range map[string]bool{
		"minAvailable: 1": true,
		"minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow": true,
		"maxUnavailable: 2":    true,
		"maxUnavailable: 1":    true,
		"minAvailable: 0":      false,
		"maxUnavailable: 100%": false,
	} {
		found := lintJSON(t, electingEPP(3, "99%", 1, perRevision)+fmt.Sprintf(
			"---\n{apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {%s, selector: {matchLabels: {app: epp}}}}", budget)).rules()
		assert.Equal(t, refused, slices.Contains(found, "blocked-drain"), budget)
	}
}

func TestFailoverBudget(t *testing.T) {
	for _, row := range []struct {
		args                    []string
		handover, crash, outage float64
	}{
		{[]string{"--set", "replicas=3"}, 4.2, 21.4, 9},
		{[]string{"--set", "replicas=3,failover.profile=fast"}, 3.1, 9.2, 3.5},
		{[]string{"--set", "replicas=3,failover.profile=tolerant"}, 8.6, 195.2, 117},
		{[]string{"testdata/safe/agones.yaml"}, 4.4, 23.8, 8}, // its standbys are Ready already
		{[]string{"testdata/safe/keda.yaml"}, 23.8, 23.8, 8},  // it never releases its Lease
	} {
		w := lintJSON(t, "", row.args...).Workloads[0]
		assert.Equal(t, []any{row.handover, row.crash, row.outage}, []any{w["handoverSeconds"], w["crashSeconds"], w["apiOutageSeconds"]}, row.args)
	}
}

func TestTheElectorHasFixedFigures(t *testing.T) {
	const release = "testdata/rules/double-election/pass.yaml"
	assert.Contains(t, lint("", rights, release).stdout, "hand-over within 0s, crash within 3.2s, rides out any time without the API server")
	assert.Subset(t, lintJSON(t, "", rights, release).Workloads[0], map[string]any{
		"election": true, "handoverSeconds": 0.0, "crashSeconds": 3.2, "apiOutageSeconds": nil, "anyApiOutage": true,
	})
}
