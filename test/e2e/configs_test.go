package e2e

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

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
