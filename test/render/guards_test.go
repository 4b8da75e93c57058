package render

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/filetest"
)

const (
	config      = "pluginsConfig: {apiVersion: llm-d.ai/v1, kind: EndpointPickerConfig, "
	routesWorse = "two route worse than one"
)

// guards are values that the templates refuse, with the parts that the message must have.
var guards = map[string][]string{
	"replicas: -1":                 {"replicas: -1", "whole number"},
	"replicas: 2.5":                {"replicas: 2.5"},
	"replicas: 1000000":            {"replicas: 1000000"},
	"replicas: true":               {"replicas: true"},
	"replicas: '3x'":               {`replicas: "3x"`},
	"replicas: null":               {"replicas: null"},
	"haMode: active-active":        {"haMode", routesWorse},
	"leaderElection: false":        {"leaderElection", routesWorse},
	"autoscaling: {enabled: true}": {"autoscaling", routesWorse},

	"failover: {profile: Fast}":           {`failover.profile: "Fast"`, "standard, fast, tolerant"},
	"rollout: {mode: active-active}":      {"rollout.mode"},
	"modelServers: {type: vLLM}":          {"modelServers.type"},
	"fullnameOverride: $(POD)":            {"fullnameOverride", "cannot name"},
	"failover: {leaseDuration: '15'}":     {"failover.leaseDuration", "not a duration"},
	`failover: {drainTimeout: "1s\n- x"}`: {"failover.drainTimeout", "not a duration"},
	"failover: {retryPeriod: 0s}":         {"failover.retryPeriod", "out of range"},
	"failover: {retryPeriod: 0}":          {"failover.retryPeriod", "not a duration"},
	"failover: {drainTimeout: 9999999h}":  {"failover.drainTimeout", "out of range"},
	"failover: {leaseDuration: 10.9s}":    {"failover.leaseDuration", "stores as 10s", "failover.renewDeadline"},
	"failover: {retryPeriod: 9s}":         {"failover.renewDeadline", "failover.retryPeriod"},

	"elector: {enabled: 'false'}":                                                      {"elector.enabled", "without quotes"},
	"elector: {enabled: true}":                                                         {"elector.image.repository", "make image REPOSITORY="},
	elector + "failover: {profile: fast}":                                              {"failover.profile", "would be ignored"},
	elector + "failover: {retryPeriod: 2s}":                                            {"failover.retryPeriod", "would be ignored"},
	elector + "provider: {name: gke}":                                                  {"provider.name", "elector.enabled"},
	elector + "extraContainers: [{name: elector, image: a}]":                           {"extraContainers: elector"},
	elector + "extraContainers: [{name: b, image: a, ports: [{containerPort: 9004}]}]": {"extraContainers: 9004/TCP"},
	elector + "extraContainerPorts: [{containerPort: 9004}]":                           {"extraContainerPorts: 9004/TCP"},
	"elector: {resources: {requests: {memory: 1Gi}}}":                                  {"elector.resources.requests.memory"},

	"image: {repository: ''}": {"image.repository", "no image"},
	"image: {tag: v0.10.0}":   {"image.tag", "lacks the Lease flags"},
	"image: {repository: ghcr.io/llm-d/llm-d-inference-scheduler}": {"image.repository"},
	"tls: {enabled: false, secretName: a}":                         {"tls.secretName"},

	"flags: {ha-enable-leader-election: false}":                   {"flags.ha-enable-leader-election", routesWorse},
	"flags: {'--HA_LEASE_NAME': a}":                               {routesWorse},
	"flags: {haLeaseName: a}":                                     {routesWorse},
	"flags: {' ha-enable-leader-election=false': null}":           {routesWorse},
	"flags: {pool-name: a}":                                       {"flags.pool-name", "cannot be set"},
	"flags: {config_file: a}":                                     {"use pluginsConfig"},
	"flags: {grpc-health-port: 1}":                                {"ports 9002"},
	"flags: {drain-timeout: 1s}":                                  {"failover.drainTimeout"},
	"flags: {secure-serving: false}":                              {"tls.enabled"},
	"flags: {tracing: true}":                                      {"tracing.enabled"},
	"flags: {lora-info-metric: a}":                                {"refuses to start"},
	"flags: {--v: 1}":                                             {"write it as v"},
	"flags: {verbose: 1}":                                         {"flags.verbose", "no such flag"},
	"flags: {v: high}":                                            {"flags.v", "a whole number"},
	"flags: {refresh-metrics-interval: 50}":                       {"flags.refresh-metrics-interval", "a duration"},
	"flags: {feature-gates: [flowcontrol]}":                       {"flags.feature-gates", "flowControl"},
	"flags: {metrics-client-ca-file: a}":                          {"set flags.metrics-cert-dir"},
	"flags: {metrics-cert-dir: a, metrics-endpoint-auth: false}":  {"metrics-endpoint-auth off"},
	"{flags: {metrics-cert-dir: a}, monitoring: {enabled: true}}": {"plain HTTP"},

	"pluginsConfig: 'a: ['":                                                                           {"pluginsConfig", "not a YAML map"},
	"pluginsConfig: default-plugins.yaml":                                                             {"not a YAML map"},
	`pluginsConfig: "a: 1\n---\nb: 2"`:                                                                {"several YAML documents"},
	config + "plugin: []}":                                                                            {"pluginsConfig.plugin", "no such key"},
	config + "plugins: {}}":                                                                           {"pluginsConfig.plugins", "give a list"},
	config + "plugins: [queue-scorer]}":                                                               {"pluginsConfig.plugins[0]"},
	config + "}\nmodelServers: {type: atom}":                                                          {"modelServers.type", "would be ignored"},
	config + "}\nmodelServers: {protocol: grpc}":                                                      {"modelServers.protocol"},
	config + "}\nmodelServers: {metrics: {path: /m}}":                                                 {"modelServers.metrics.path"},
	config + "schedulingProfiles: [{plugins: [{pluginRef: a}]}]}":                                     {`no plugin is named "a"`},
	config + "featureGates: [" + strings.Repeat("a", 1<<17) + "]}":                                    {"128 KiB"},
	config + "dataLayer: {discovery: {endpoints: {}}}}\nreplicas: 2":                                  {"discovery.endpoints", routesWorse},
	"replicas: 2\npluginsConfig: 'dataLayer: {discovery: {pluginRef: a}}'":                            {"discovery.pluginRef", routesWorse},
	"pluginsConfig: {apiVersion: inference.networking.x-k8s.io/v1alpha1, kind: EndpointPickerConfig}": {"use llm-d.ai/v1"},

	"pluginsConfig: {my.yaml: 'kind: EndpointPickerConfig'}":                                                              {"pluginsConfig.my.yaml", "drop the file name"},
	config + "plugins: [{type: queue-scorrer}]}":                                                                          {`no plugin type "queue-scorrer"`, "use queue-scorer"},
	config + "plugins: [{type: KV_cache_scorer_utilization}]}":                                                            {"use kv-cache-utilization-scorer"},
	config + "plugins: [{type: mine}]}":                                                                                   {"set image to an EPP that has it"},
	config + "plugins: [{type: disagg-headers-handler}]}":                                                                 {"remove it; disagg-profile-handler"},
	config + "plugins: [{type: session-affinity-scorer}]}":                                                                {"alpha", "flags.allow-experimental-plugins"},
	config + "plugins: [{type: queue-scorer}, {type: queue-scorer}]}":                                                     {"plugins[1]", "two plugins"},
	config + "featureGates: [prepareDataPlugins]}":                                                                        {"pluginsConfig.featureGates", "prepareDataPlugins"},
	config + "plugins: [{type: metrics-data-source}], dataLayer: {sources: [{pluginRef: metric-data-source}]}}":           {"dataLayer.sources[0].pluginRef", "use metrics-data-source"},
	config + "plugins: [{type: predicted-latency-producer, name: p}], schedulingProfiles: [{plugins: [{pluginRef: p}]}]}": {"p is not a filter, scorer or picker"},

	"failover:\n  # profile: fast":                                          {"failover: this section is empty"},
	"provider: {gke: }":                                                     {"provider.gke: this section is empty"},
	"{inferencePool: {create: false, annotations: {a: b}}}":                 {"inferencePool.annotations", "would be ignored"},
	"{monitoring: {provider: none, labels: {a: b}}}":                        {"monitoring.labels", "would be ignored"},
	"image: {tag: 'v1.0.0@sha256:1', digest: 'sha256:2'}":                   {"image.digest", "another digest"},
	"tracing: {enabled: true, otelExporterEndpoint: 'http://$(HOST_IP):1'}": {"$(HOST_IP)", "add it to env"},

	"podLabels: {pod-template-hash: a}":                               {"podLabels.pod-template-hash", routesWorse},
	"commonLabels: {app.kubernetes.io/instance: a}":                   {"commonLabels", routesWorse},
	"podLabels: {app: pool}":                                          {"modelServers.matchLabels", "also selects"},
	"modelServers: {matchLabels: {app.kubernetes.io/instance: pool}}": {"also selects"},

	"env: [{name: REVISION, value: a}]":                                      {"env: REVISION", routesWorse},
	"env: [{name: A}, {name: A}]":                                            {"env: A is already taken"},
	"extraContainers: [{name: epp, image: a}]":                               {"extraContainers: epp"},
	"extraContainers: [{name: b, image: a, args: [--pool-name=pool]}]":       {"a second EPP", routesWorse},
	"volumes: [{name: a}, {name: a}]":                                        {"volumes: a"},
	"volumeMounts: [{name: a, mountPath: /a}]":                               {"no volume is named a"},
	"extraContainerPorts: [{containerPort: 9003}]":                           {"extraContainerPorts: 9003/TCP"},
	"extraServicePorts: [{name: http-metrics, port: 1}]":                     {"extraServicePorts: http-metrics"},
	"resources: {requests: {memory: 8Gi}}":                                   {"resources.requests.memory", "resources.limits.memory"},
	"resources: {requests: {cpu: 1}, limits: {cpu: 999m}}":                   {"resources.requests.cpu"},
	"modelServers: {targetPorts: [80, {number: 80}]}":                        {"modelServers.targetPorts: 80"},
	"inferenceObjectives: [{name: a}, {name: a}]":                            {"inferenceObjectives: a"},
	"serviceAccount: {create: false}":                                        {"serviceAccount.name"},
	"{provider: {name: gke}, httpRoute: {create: true, requestTimeout: 1h}}": {"httpRoute.requestTimeout"},
}

func guardSources(t *testing.T) (text string) {
	files, err := filepath.Glob(chart + "/templates/validate/*.tpl")
	require.NoError(t, err)
	for _, file := range files {
		if filepath.Base(file) != "_siblings.tpl" { // needs an umbrella, and has a test of its own
			text += filetest.Read(t, file)
		}
	}
	return text
}

func TestGuardsHoldWithoutTheSchema(t *testing.T) {
	t.Parallel()
	var messages strings.Builder
	for values, parts := range guards {
		_, err := template(t, "pool", values, "--skip-schema-validation")
		if !assert.Error(t, err, values) {
			continue
		}
		for _, part := range append(parts, "execution error", "Fix: ") {
			assert.Contains(t, err.Error(), part, values)
		}
		messages.WriteString(err.Error())
	}

	// Every message of the guards has to have come up.
	verb := regexp.MustCompile(`%[a-z]`)
	formats := regexp.MustCompile(`(?:fail|refuseActiveActive" \(list) (?:\(printf )?"([^"]+)"`).FindAllStringSubmatch(guardSources(t), -1)
	require.NotEmpty(t, formats)
	for _, format := range formats {
		assert.True(t, regexp.MustCompile(verb.ReplaceAllString(regexp.QuoteMeta(format[1]), ".*")).MatchString(messages.String()), "no case for: %s", format[1])
	}
}

func TestActiveActiveGetsItsReasonWithTheSchemaToo(t *testing.T) {
	_, err := template(t, "pool", "haMode: active-active")
	assert.ErrorContains(t, err, routesWorse)
}
