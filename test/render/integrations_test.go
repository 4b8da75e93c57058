package render

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

// Google's CRDs are in no Go module, so these types hold the fields that it publishes.
type healthCheck struct {
	CheckIntervalSec, TimeoutSec         int
	HealthyThreshold, UnhealthyThreshold *int
	Config                               struct {
		Type                             string
		HTTPHealthCheck, GRPCHealthCheck *struct {
			PortSpecification, RequestPath, GRPCServiceName string
			Port                                            int
		}
	}
}

func TestGKEPoliciesMeetThePublishedLimits(t *testing.T) {
	for _, c := range []struct {
		values, policy, kind, path string
		port                       int
	}{
		{"{}", "pool-epp", "GRPC", "", 9003},
		{"{targetPorts: [81, 82]}", "pool-epp-pool", "HTTP", "/health", 81},
		{"{type: triton}", "pool-epp-pool", "HTTP", "/v2/health/ready", 8000},
		{"{protocol: grpc}", "pool-epp-pool", "GRPC", "", 8000},
	} {
		var check healthCheck
		m := render(t, "{provider: {name: gke}, modelServers: "+c.values+"}")
		require.NoError(t, yaml.UnmarshalStrict([]byte(m.field(t, "HealthCheckPolicy", c.policy, "spec", "default")), &check))
		assert.Equal(t, 2, check.CheckIntervalSec)
		assert.True(t, check.TimeoutSec >= 1 && check.TimeoutSec <= check.CheckIntervalSec)
		for _, threshold := range []*int{check.HealthyThreshold, check.UnhealthyThreshold} {
			assert.True(t, threshold == nil || *threshold >= 1 && *threshold <= 10)
		}
		block, other := check.Config.HTTPHealthCheck, check.Config.GRPCHealthCheck
		if c.kind == "GRPC" {
			block, other = other, block
		}
		require.NotNil(t, block)
		assert.Nil(t, other)
		assert.Equal(t, []any{c.kind, "USE_FIXED_PORT", c.port, c.path}, []any{check.Config.Type, block.PortSpecification, block.Port, block.RequestPath})
	}
	m := render(t, "{provider: {name: gke, gke: {requestTimeoutSeconds: 1000000}}, httpRoute: {create: true}}")
	assert.Equal(t, "timeoutSec: 1000000", m.field(t, "GCPBackendPolicy", "pool-epp-pool", "spec", "default"))
	assert.NotContains(t, m.field(t, "HTTPRoute", "pool", "spec"), "timeouts")
}

func TestDestinationRule(t *testing.T) {
	policy := func(values, own string, path ...string) string {
		m := render(t, values+"\nprovider: {name: istio, istio: {destinationRule: {trafficPolicy: "+own+"}}}")
		return m.field(t, "DestinationRule", "pool-epp", append([]string{"spec"}, path...)...)
	}
	assert.Equal(t, "pool-epp.ml.svc.corp.example", policy("clusterDomain: corp.example", "{}", "host"))
	assert.Equal(t, "null", policy("tls: {enabled: false}", "{}", "trafficPolicy", "tls"))
	assert.YAMLEq(t, "{mode: SIMPLE, insecureSkipVerify: false, sni: a}", policy("", "{tls: {sni: a, insecureSkipVerify: false}}", "trafficPolicy", "tls"))
	assert.Equal(t, "mode: ISTIO_MUTUAL", policy("", "{tls: {mode: ISTIO_MUTUAL}}", "trafficPolicy", "tls"))
	outliers := policy("", "{outlierDetection: {maxEjectionPercent: 0}}", "trafficPolicy", "outlierDetection")
	assert.Contains(t, outliers, "maxEjectionPercent: 0")
	assert.Contains(t, outliers, "minHealthPercent: 1")
	assert.Contains(t, outliers, "consecutiveLocalOriginFailures: 3")
}

func TestReleasesShareNoObjectAcrossNamespaces(t *testing.T) {
	seen := map[string]bool{}
	// Joined with a dash, the first two would read alike.
	for _, at := range [][2]string{{"a-b", "c"}, {"a", "b-c"}, {"b", "c"}} {
		text, err := template(t, at[1], "monitoring: {enabled: true}", "--namespace", at[0])
		require.NoError(t, err)
		m := decode(t, text)
		assert.Equal(t, []rbacv1.PolicyRule{{Verbs: []string{"get"}, NonResourceURLs: []string{"/metrics"}}}, one[*rbacv1.ClusterRole](t, m).Rules)
		for _, id := range m.ids() {
			assert.False(t, seen[id], id)
			seen[id] = true
		}
	}
}

func TestRouteTakesAnnotationsAndFilters(t *testing.T) {
	const filters = "[{type: URLRewrite, urlRewrite: {hostname: a.example.com}}]"
	m := render(t, "httpRoute: {create: true, annotations: {a: b}, filters: "+filters+"}")
	assert.Equal(t, "a: b", m.field(t, "HTTPRoute", "pool", "metadata", "annotations"))
	assert.Contains(t, m.field(t, "HTTPRoute", "pool", "spec", "rules"), "hostname: a.example.com")
}

func TestOwnScraperNeedsNoCRD(t *testing.T) {
	m := render(t, "monitoring: {enabled: true, provider: none}")
	assert.Len(t, all[*rbacv1.ClusterRoleBinding](m), 2)
	assert.Equal(t, "InferencePool", one[*unstructured.Unstructured](t, m).GetKind())
}
