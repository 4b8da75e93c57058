package render

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const elector = "elector: {enabled: true, image: {repository: example.com/elector}}\n"

func TestElectorHoldsTheElectionAtAnyCount(t *testing.T) {
	t.Parallel()
	var templates []corev1.PodTemplateSpec
	for _, replicas := range []int{0, 1, 3} {
		for mode, strategy := range map[string]string{"overlap": "1 0", "exclusive": "0 1"} {
			m := render(t, elector+fmt.Sprintf("replicas: %d\nrollout: {mode: %s}\npodDisruptionBudget: {enabled: true}", replicas, mode))
			for flag := range m.flags(t) {
				assert.NotRegexp(t, "^ha-", flag)
			}
			spec := one[*appsv1.Deployment](t, m).Spec
			assert.Equal(t, strategy, fmt.Sprint(spec.Strategy.RollingUpdate.MaxSurge, spec.Strategy.RollingUpdate.MaxUnavailable))
			assert.Nil(t, spec.ProgressDeadlineSeconds)
			assert.Equal(t, new(intstr.FromInt32(1)), one[*policyv1.PodDisruptionBudget](t, m).Spec.MaxUnavailable)
			assert.Empty(t, one[*corev1.Service](t, m).Spec.Selector)
			checkSpread(t, spec)
			templates = append(templates, spec.Template)
		}
	}
	for _, other := range templates {
		assert.Equal(t, templates[0], other, "a change of replicas must not roll the pods")
	}
}

func TestEverythingFollowsTheLeaderService(t *testing.T) {
	t.Parallel()
	m := render(t, elector+`provider: {name: istio}
securityContext: {runAsUser: 1000}
extraServicePorts: [{name: events, port: 5557, targetPort: events, appProtocol: $(A)}]`)
	assert.Equal(t, "pool-epp-leader", one[*corev1.Service](t, m).Name)
	assert.Equal(t, "pool-epp-leader", m.field(t, "InferencePool", "pool", "spec", "endpointPickerRef", "name"))
	assert.Equal(t, "pool-epp-leader.ml.svc.cluster.local", m.field(t, "DestinationRule", "pool-epp", "spec", "host"))

	rules := one[*rbacv1.Role](t, m).Rules[3:]
	require.Len(t, rules, 2)
	for _, rule := range rules {
		assert.Equal(t, []string{"pool-epp-leader"}, rule.ResourceNames)
	}

	pod := one[*appsv1.Deployment](t, m).Spec.Template.Spec
	sidecar := pod.Containers[1]
	assert.Equal(t, new(true), pod.ShareProcessNamespace)
	assert.Equal(t, m.epp(t).SecurityContext, sidecar.SecurityContext)
	assert.Equal(t, "--leader-service=pool-epp-leader", sidecar.Args[0])
	assert.Contains(t, sidecar.Args[1], `{"appProtocol":"$$(A)","name":"events","port":5557,"targetPort":"events"}`)
}
