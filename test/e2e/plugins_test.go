package e2e

import (
	"bufio"
	"context"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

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

// eppStarts runs the real EPP until it has taken the config, or has exited.
func eppStarts(t *testing.T, config string, flags ...string) bool {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	epp := exec.CommandContext(ctx, "epp", append(flags, "--pool-name=none", "--tracing=false", "--config-text="+config)...)
	log, err := epp.StderrPipe()
	require.NoError(t, err)
	epp.Stdout = epp.Stderr
	require.NoError(t, epp.Start())
	defer func() {
		cancel()
		_ = epp.Wait()
	}()
	lines := bufio.NewScanner(log)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		if strings.Contains(lines.Text(), "Controller manager starting") {
			return true
		}
	}
	require.NoError(t, ctx.Err(), "the EPP neither started nor exited")
	return false
}

func chartAccepts(t *testing.T, config string, args ...string) error {
	file := filepath.Join(t.TempDir(), "config.yaml")
	require.NoError(t, os.WriteFile(file, []byte(config), 0o600))
	_, err := rig.Try("", "helm", append([]string{"template", rig.Path("charts/epp-ha"), "--set-file=pluginsConfig=" + file}, args...)...)
	return err
}

func TestChartAcceptsEveryUpstreamConfigThatStarts(t *testing.T) {
	t.Parallel()
	rig.RequireCluster(t)
	files, err := filepath.Glob(filepath.Join(upstreamModule(t), "deploy/config/*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	accepted := 0
	for _, file := range files {
		config, err := os.ReadFile(file)
		require.NoError(t, err)
		if refusal := chartAccepts(t, string(config), three); refusal == nil {
			accepted++
			continue
		}
		assert.False(t, eppStarts(t, string(config)), file)
		if refusal := chartAccepts(t, string(config), three, "--set=flags.allow-experimental-plugins=true"); refusal == nil {
			accepted++
		} else {
			assert.False(t, eppStarts(t, string(config), "--allow-experimental-plugins"), "%s: %v", file, refusal)
		}
	}
	t.Logf("the chart accepts %d of %d configs", accepted, len(files))
}

func TestChartAndEPPAgreeOnReferences(t *testing.T) {
	t.Parallel()
	rig.RequireCluster(t)
	const gate = "featureGates: [flowControl], "
	for body, starts := range map[string]bool{
		"plugins: [{type: disagg-headers-handler}]":             false,
		"plugins: [{type: session-affinity-scorer}]":            false,
		"plugins: [{type: queue-scorer}, {type: queue-scorer}]": false,
		"featureGates: [prepareDataPlugins]":                    false,

		"plugins: [{type: inflight-load-producer}], schedulingProfiles: [{name: a, plugins: [{pluginRef: inflight-load-producer}]}]": false,
		"schedulingProfiles: [{name: a, plugins: [{pluginRef: queue-scorer}]}]":                                                      false,
		"schedulingProfiles: [{name: a, plugins: [{pluginRef: max-score-picker}]}]":                                                  true,
		"plugins: [{type: disagg-profile-handler, parameters: {deciders: {prefill: absent}}}]":                                       false,

		"requestHandler: {parsers: [{pluginRef: anthropic-parser}]}":                                                  true,
		"requestHandler: {parsers: [{pluginRef: queue-scorer}]}":                                                      false,
		"dataLayer: {sources: [{pluginRef: absent}]}":                                                                 false,
		"dataLayer: {sources: [{pluginRef: metrics-data-source, extractors: [{pluginRef: core-metrics-extractor}]}]}": false,

		"flowControl: {saturationDetector: {pluginRef: utilization-detector}}":                 true,
		"flowControl: {saturationDetector: {pluginRef: concurrency-detector}}":                 false,
		"flowControl: {usageLimitPolicyPluginRef: absent}":                                     true,
		gate + "flowControl: {usageLimitPolicyPluginRef: absent}":                              false,
		gate + "flowControl: {defaultPriorityBand: {orderingPolicyRef: fcfs-ordering-policy}}": true,
		gate + "flowControl: {priorityBands: [{priority: 1, fairnessPolicyRef: absent}]}":      false,
	} {
		config := "{apiVersion: llm-d.ai/v1, kind: EndpointPickerConfig, " + body + "}"
		assert.Equal(t, starts, eppStarts(t, "---\n"+config), "the EPP, with %s", body)
		assert.Equal(t, starts, chartAccepts(t, config) == nil, "the chart, with %s", body)
	}
}
