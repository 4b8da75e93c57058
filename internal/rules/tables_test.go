package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epp-ha/epp-ha/test/clitest"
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
		found := clitest.JSON(t, electingEPP(row.replicas, row.unavailable, row.surge, row.lease)).Rules()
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
		found := clitest.JSON(t, electingEPP(3, "99%", 1, perRevision)+fmt.Sprintf(
			"---\n{apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {%s, selector: {matchLabels: {app: epp}}}}", budget)).Rules()
		assert.Equal(t, refused, slices.Contains(found, "blocked-drain"), budget)
	}
}

func TestFailoverFigures(t *testing.T) {
	manager := func(args string) string {
		return "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{image: a, args: [--leader-elect, " + args + "]}]}}"
	}
	const allButRetry = "--leader-elect-lease-duration=137s, --leader-elect-renew-deadline=107s"
	for name, row := range map[string]struct {
		got  clitest.Result
		want []any // hand-over, crash, API outage
	}{
		"standard":                {clitest.JSON(t, "", "--set", "replicas=3"), []any{4.2, 21.4, 9.0}},
		"fast":                    {clitest.JSON(t, "", "--set", "replicas=3,failover.profile=fast"), []any{3.1, 9.2, 3.5}},
		"tolerant":                {clitest.JSON(t, "", "--set", "replicas=3,failover.profile=tolerant"), []any{8.6, 195.2, 117.0}},
		"standbys that are Ready": {clitest.JSON(t, "", "testdata/safe/agones.yaml"), []any{4.4, 23.8, 8.0}},
		"never released":          {clitest.JSON(t, "", "testdata/safe/keda.yaml"), []any{23.8, 23.8, 8.0}},
		"cert-manager":            {clitest.JSON(t, "", "testdata/safe/cert-manager.yaml"), []any{33.0, 126.0, 30.0}},
		"elector":                 {clitest.JSON(t, "", "testdata/double-election/pass.yaml"), []any{0.0, 3.5, nil}},
		"all timings given":       {clitest.JSON(t, manager(allButRetry+", --leader-elect-retry-period=26s")), []any{251.4, 251.4, 104.0}},
		"a timing guessed":        {clitest.JSON(t, manager(allButRetry)), []any{nil, nil, nil}},
		"a unit guessed":          {clitest.JSON(t, manager(allButRetry+", --leader-elect-retry-period=26")), []any{nil, nil, nil}},
	} {
		w := row.got.Workloads[0]
		assert.Equal(t, row.want, []any{w["handoverSeconds"], w["crashSeconds"], w["apiOutageSeconds"]}, name)
		assert.Equal(t, name == "elector", w["anyApiOutage"] == true, name)
	}
}
