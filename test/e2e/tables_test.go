package e2e

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llm-d/llm-d-router/cmd/epp/runner"
	"github.com/llm-d/llm-d-router/pkg/epp/framework/interface/flowcontrol"
	"github.com/llm-d/llm-d-router/pkg/epp/framework/interface/plugin"
	"github.com/llm-d/llm-d-router/pkg/epp/framework/interface/requesthandling"
	"github.com/llm-d/llm-d-router/pkg/epp/framework/interface/scheduling"
	"github.com/llm-d/llm-d-router/pkg/epp/server"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// Parameters for the plugins that cannot be made without any.
var requiredParameters = map[string]string{
	"disaggregatedset-rollout-screener": "scope: {labelSelector: a=b}, revisionGating: {mode: max-role, requiredRoles: [a]}",
	"endpoint-attribute-filter":         "attribute: a, algorithm: {type: threshold, threshold: {operator: LessThanOrEqual, value: 1}}",
	"endpoint-attribute-scorer":         "attributeKey: a, algorithm: {type: linear_lower_is_better, normalization: {fixedRange: {min: 0, max: 1}}}",
	"endpoint-attribute-weight-scorer":  "attributeKey: a, producer: b, weights: {c: 1}",
	"file-discovery":                    "path: /absent",
	"header-label-affinity-scorer":      "headerName: a, labelKey: b",
	"k8s-notification-source":           "version: v1, kind: Pod",
	"k8s-peer-discovery":                "selector: a=b, port: '1', namespace: c",
	"label-producer":                    "labels: [{label: a, attributeKey: b}]",
	"max-saturation-detector":           "detectors: [utilization-detector]",
	"multicluster-file-discovery":       "path: /absent",
	"priority-holdback-policy":          "minCeiling: 0.5",
	"request-attribute-reporter":        "attributes: [{key: {name: a}, expression: '1'}]",
	"selective-kv-policy":               "loadPolicy: threshold, minExternalReusableTokens: 1",
	"session-id-producer":               "headerName: a",
	"utilization-filter":                "conditions: [{metric: waiting-queue, maxValue: 1}]",
}

func roles(made plugin.Plugin) (found []string) {
	switch made.(type) {
	case scheduling.Filter, scheduling.Scorer, scheduling.Picker:
		found = append(found, "scheduling")
	}
	if _, ok := made.(requesthandling.Parser); ok {
		found = append(found, "parser")
	}
	if _, ok := made.(flowcontrol.SaturationDetector); ok {
		found = append(found, "detector")
	}
	return found
}

func TestPluginTableMatchesTheEPP(t *testing.T) {
	// The EPP registers its plugins just before it reads its config, and this one stops it there.
	options := server.NewOptions()
	options.ConfigText = "stop"
	_, _, _, err := runner.NewTestRunnerSetup(t.Context(), nil, options, nil, nil)
	require.ErrorContains(t, err, "failed to parse config")

	ended, cancel := context.WithCancel(t.Context())
	cancel() // so that no plugin starts work
	handle := plugin.NewEppHandle(ended, nil, plugin.WithMetricsRecorder(prometheus.NewRegistry()))
	var table struct {
		Types   map[string][]string
		Removed map[string]string
	}
	require.NoError(t, yaml.Unmarshal([]byte(rig.Read(t, "charts/epp-ha/files/plugins.yaml")), &table))
	assert.ElementsMatch(t, slices.Collect(maps.Keys(plugin.Registry)), slices.Collect(maps.Keys(table.Types)))
	// Backwards, so that max-saturation-detector finds the detector that it refers to.
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(plugin.Registry))) {
		parameters, err := yaml.YAMLToJSON([]byte("{" + requiredParameters[name] + "}"))
		require.NoError(t, err)
		made, err := plugin.Registry[name](name, plugin.StrictDecoder(parameters), handle)
		if !assert.NoError(t, err, name) {
			continue
		}
		handle.AddPlugin(name, made)
		want := roles(made)
		if plugin.GetPluginStability(name) == plugin.StabilityAlpha {
			want = append(want, "alpha")
		}
		assert.ElementsMatch(t, want, table.Types[name], name)
	}
	for name := range table.Removed {
		assert.NotContains(t, plugin.Registry, name)
	}
}

func TestFlagTableMatchesTheEPP(t *testing.T) {
	var table struct{ Allowed, Refused map[string]string }
	require.NoError(t, yaml.Unmarshal([]byte(rig.Read(t, "charts/epp-ha/files/flags.yaml")), &table))
	refused := regexp.MustCompile("^ha-|^kubeconfig$|" + strings.Join(slices.Collect(maps.Keys(table.Refused)), "|"))

	var offered []string
	help := rig.Run(t, "sh", "-c", "epp --help 2>&1 || true")
	for _, match := range regexp.MustCompile(`(?m)^ +(?:-\w, )?--([-\w]+)`).FindAllStringSubmatch(help, -1) {
		if !refused.MatchString(match[1]) {
			offered = append(offered, match[1])
		}
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(table.Allowed)), offered)
}
