package render

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

var profiles = map[string][3]string{"standard": {"15s", "10s", "1s"}, "fast": {"5s", "4s", "500ms"}, "tolerant": {"180s", "120s", "3s"}}

func TestReplicasDecideEverything(t *testing.T) {
	for _, replicas := range []int{0, 1, 2, 3, 5} {
		for profile := range profiles {
			for _, mode := range []string{"overlap", "exclusive"} {
				t.Run(fmt.Sprint(replicas, "/", profile, "/", mode), func(t *testing.T) {
					t.Parallel()
					m := render(t, fmt.Sprintf("{replicas: %d, failover: {profile: %s}, rollout: {mode: %s}, podDisruptionBudget: {enabled: true}}", replicas, profile, mode))
					checkAnyCount(t, m, replicas, mode)
					if replicas > 1 {
						checkElection(t, m, profile, mode)
					} else {
						checkNoElection(t, m)
					}
				})
			}
		}
	}
}

func checkAnyCount(t *testing.T, m manifest, replicas int, mode string) {
	spec := one[*appsv1.Deployment](t, m).Spec
	assert.EqualValues(t, replicas, *spec.Replicas)
	assert.Equal(t, appsv1.RollingUpdateDeploymentStrategyType, spec.Strategy.Type)
	assert.Equal(t, map[string]string{"overlap": "1 99%", "exclusive": "0 100%"}[mode],
		fmt.Sprint(spec.Strategy.RollingUpdate.MaxSurge, spec.Strategy.RollingUpdate.MaxUnavailable))

	epp := m.epp(t)
	assert.Nil(t, epp.Lifecycle)
	assert.Equal(t, intstr.FromInt32(9002), epp.StartupProbe.TCPSocket.Port)
	assert.EqualValues(t, 1, epp.StartupProbe.PeriodSeconds)
	for service, c := range map[string]struct {
		probe    *corev1.Probe
		failures int32
	}{"readiness": {epp.ReadinessProbe, 3}, "liveness": {epp.LivenessProbe, 15}} {
		assert.Equal(t, &corev1.GRPCAction{Port: 9003, Service: &service}, c.probe.GRPC)
		assert.Equal(t, []int32{2, c.failures}, []int32{c.probe.PeriodSeconds, c.probe.FailureThreshold})
	}
	assert.Equal(t, spec.Selector.MatchLabels, one[*corev1.Service](t, m).Spec.Selector)
}

func checkElection(t *testing.T, m manifest, profile, mode string) {
	assert.Subset(t, m.flags(t), map[string]string{
		"ha-enable-leader-election": "true",
		"ha-lease-name":             map[string]string{"overlap": "pool-epp-$(REVISION)", "exclusive": "pool-epp"}[mode],
		"ha-lease-duration":         profiles[profile][0],
		"ha-renew-deadline":         profiles[profile][1],
		"ha-retry-period":           profiles[profile][2],
	})
	assert.Equal(t, []rbacv1.PolicyRule{
		{APIGroups: []string{"coordination.k8s.io"}, Resources: []string{"leases"}, Verbs: []string{"get", "create", "update"}},
		{APIGroups: []string{""}, Resources: []string{"events"}, Verbs: []string{"create", "patch"}},
	}, one[*rbacv1.Role](t, m).Rules[3:])

	spec := one[*appsv1.Deployment](t, m).Spec
	assert.EqualValues(t, math.MaxInt32, *spec.ProgressDeadlineSeconds)
	checkSpread(t, spec)
	assert.Equal(t, policyv1.PodDisruptionBudgetSpec{
		MinAvailable: new(intstr.FromInt32(0)), UnhealthyPodEvictionPolicy: new(policyv1.IfHealthyBudget), Selector: spec.Selector,
	}, one[*policyv1.PodDisruptionBudget](t, m).Spec)
}

// A spread constraint on zones would switch the one on hosts off, on nodes without a zone label.
func checkSpread(t *testing.T, spec appsv1.DeploymentSpec) {
	pod, revision := spec.Template.Spec, []string{"pod-template-hash"}
	assert.Equal(t, []corev1.TopologySpreadConstraint{{
		TopologyKey: corev1.LabelHostname, MaxSkew: 1, WhenUnsatisfiable: corev1.ScheduleAnyway, LabelSelector: spec.Selector, MatchLabelKeys: revision,
	}}, pod.TopologySpreadConstraints)
	require.NotNil(t, pod.Affinity)
	assert.Equal(t, &corev1.PodAntiAffinity{PreferredDuringSchedulingIgnoredDuringExecution: []corev1.WeightedPodAffinityTerm{{
		Weight: 1, PodAffinityTerm: corev1.PodAffinityTerm{TopologyKey: corev1.LabelTopologyZone, LabelSelector: spec.Selector, MatchLabelKeys: revision},
	}}}, pod.Affinity.PodAntiAffinity)
}

func checkNoElection(t *testing.T, m manifest) {
	for flag := range m.flags(t) {
		assert.NotRegexp(t, "^ha-", flag)
	}
	for _, rule := range one[*rbacv1.Role](t, m).Rules {
		assert.Equal(t, []string{"get", "list", "watch"}, rule.Verbs)
	}
	spec := one[*appsv1.Deployment](t, m).Spec
	assert.Nil(t, spec.ProgressDeadlineSeconds)
	assert.Empty(t, spec.Template.Spec.TopologySpreadConstraints)
	assert.Empty(t, all[*policyv1.PodDisruptionBudget](m))
}

func TestTimingOverridesAndGracePeriod(t *testing.T) {
	for drain, grace := range map[string]int64{"0s": 130, "120s": 130, "2m0.5s": 131, "1h": 3610} {
		m := render(t, "{replicas: 2, failover: {profile: fast, leaseDuration: 1m30s, drainTimeout: "+drain+"}}")
		assert.Subset(t, m.flags(t), map[string]string{"ha-lease-duration": "1m30s", "ha-renew-deadline": "4s", "drain-timeout": drain})
		assert.Equal(t, grace, *one[*appsv1.Deployment](t, m).Spec.Template.Spec.TerminationGracePeriodSeconds)
	}
}

func TestOnlyAProfilesOwnTimingsAreWaived(t *testing.T) {
	waived := func(failover string) string {
		return one[*appsv1.Deployment](t, render(t, "{replicas: 3, failover: {"+failover+"}}")).Annotations["leaselint/ignore"]
	}
	for profile, rule := range map[string]string{"standard": "", "fast": "fragile-lease", "tolerant": "slow-failover"} {
		assert.Equal(t, rule, waived("profile: "+profile))
		for _, own := range []string{"leaseDuration: 200s", "renewDeadline: 3700ms", "retryPeriod: 3s"} {
			assert.Empty(t, waived("profile: "+profile+", "+own), own)
		}
	}
}

func TestZoneSpreadJoinsTheUsersAffinity(t *testing.T) {
	const values = "{replicas: 3, affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, podAffinityTerm: {topologyKey: rack}}]}}}"
	terms := one[*appsv1.Deployment](t, render(t, values, "--kube-version=1.30.0")).Spec.Template.Spec.Affinity.PodAntiAffinity.PreferredDuringSchedulingIgnoredDuringExecution
	require.Len(t, terms, 2)
	assert.Equal(t, "rack", terms[0].PodAffinityTerm.TopologyKey)
	assert.Empty(t, terms[1].PodAffinityTerm.MatchLabelKeys, "the field is on by default only from 1.31")
}
