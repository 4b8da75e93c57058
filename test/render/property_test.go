package render

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// Ordinary values mixed with attempts on the election. Two may share a key; the later one wins.
var fragments = []string{
	"rollout: {mode: exclusive}", "failover: {profile: fast}", "failover: {profile: tolerant}", "tracing: {enabled: true}",
	"podLabels: {team: a}", "flags: {v: 4}", "env: [{name: A, value: $(REVISION)}]", "image: {tag: v2.0.0}", "tls: {enabled: false}",
	"nameOverride: other", "unknown: {leaderElection: false}",
	"haMode: active-active", "flags: {ha-enable-leader-election: false}", "flags: {HA_Enable_Leader_Election: 0}",
	`flags: {"v=1\n- --ha-enable-leader-election": false}`, `flags: {metrics-cert-dir: "a\"\n            - --ha-enable-leader-election=false"}`,
	"flags: {'': ''}", "env: [{name: REVISION, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]", "podLabels: {pod-template-hash: a}",
	"fullnameOverride: $(A)", `failover: {drainTimeout: "1s\n            - --ha-enable-leader-election=false"}`,
	`failover: {retryPeriod: "1s\n            - --"}`, `image: {pullPolicy: "Never\n          command: [a]"}`,
	config + "dataLayer: {discovery: {endpoints: {pluginRef: a}}}}",
	`pluginsConfig: "apiVersion: llm-d.ai/v1alpha1\nkind: EndpointPickerConfig\ndataLayer: {<<: {discovery: {pluginRef: a}}}"`,
}

func TestAcceptedValuesNeverRunTwoPodsWithoutElection(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	elected, refused := 0, 0
	for range 300 {
		lines := []string{"replicas: " + pick(random, "0", "1", "2", "2", "3", "3", "3", "20", "2.0", "0x2", "1.9", "'2'", "true", "[2]", "1e10")}
		for range random.IntN(4) {
			lines = append(lines, pick(random, fragments...))
		}
		values := strings.Join(lines, "\n")
		text, err := template(t, "pool", values, fmt.Sprintf("--skip-schema-validation=%t", random.IntN(4) > 0))
		if err != nil {
			refused++
			continue
		}
		m := decode(t, text)
		if *one[*appsv1.Deployment](t, m).Spec.Replicas < 2 {
			continue
		}
		elected++
		flags, epp := m.flags(t), m.epp(t)
		require.Equal(t, "true", flags["ha-enable-leader-election"], values)
		require.Regexp(t, `^[-a-z]+(\$\(REVISION\))?$`, flags["ha-lease-name"], values)
		require.NotContains(t, flags["config-text"], "discovery", values)
		require.Empty(t, epp.Command, values)
		for _, variable := range epp.Env {
			if variable.Name == "REVISION" {
				require.Equal(t, "metadata.labels['pod-template-hash']", variable.ValueFrom.FieldRef.FieldPath, values)
			}
		}
	}
	assert.Greater(t, elected, 50)
	assert.Greater(t, refused, 50)
}

func TestTimingGuardAgreesWithClientGo(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	near := func(edge time.Duration) time.Duration {
		return edge + pick(random, -time.Second, -1, 0, 1, 1, 400*time.Millisecond, time.Second, time.Minute)
	}
	verdicts := map[bool]int{}
	for range 200 {
		retry := time.Duration(random.IntN(50)) * pick(random, 7*time.Millisecond+3, 100*time.Millisecond, time.Second)
		renew := near(retry * 6 / 5)
		lease := near(renew + pick(random, 0, time.Second))
		_, theirs := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
			LeaseDuration: lease.Truncate(time.Second), RenewDeadline: renew, RetryPeriod: retry, // as a Lease stores it
			Lock:      &resourcelock.LeaseLock{LockConfig: resourcelock.ResourceLockConfig{Identity: "a"}},
			Callbacks: leaderelection.LeaderCallbacks{OnStartedLeading: func(context.Context) {}, OnStoppedLeading: func() {}},
		})
		values := fmt.Sprintf("{replicas: 2, failover: {leaseDuration: %s, renewDeadline: %s, retryPeriod: %s}}", lease, renew, retry)
		_, ours := template(t, "pool", values)
		require.Equal(t, theirs == nil, ours == nil, "%s\nclient-go: %v\nchart: %v", values, theirs, ours)
		verdicts[ours == nil]++
	}
	assert.Greater(t, verdicts[true], 40)
	assert.Greater(t, verdicts[false], 40)
}
