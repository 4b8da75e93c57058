package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

func TestFlagsKeepTheirValues(t *testing.T) {
	flags := render(t, `flags:
  emit-endpoint-scores: false
  enable-pprof: true
  fairness-id-metric-label-limit: 1000000
  feature-gates: [flowControl=true, haPopulateNonLeaderDatastore]
  v: 0
  zap-devel: null
  metrics-cert-dir: "$(REVISION)\n- --ha-enable-leader-election=false\n---\n\"#"
`).flags(t)
	assert.Subset(t, flags, map[string]string{
		"emit-endpoint-scores": "false", "enable-pprof": "true", "fairness-id-metric-label-limit": "1000000", "v": "0",
		"feature-gates":    "flowControl=true,haPopulateNonLeaderDatastore",
		"metrics-cert-dir": "$$(REVISION)\n- --ha-enable-leader-election=false\n---\n\"#",
	})
	assert.NotContains(t, flags, "zap-devel")
	assert.Equal(t, "1.5", render(t, "{image: {tag: v1.1.0}, flags: {newer-flag: 1.5}}").flags(t)["newer-flag"])
}

func TestNamesAreValidAndUnique(t *testing.T) {
	long := strings.Repeat("a", 52)
	seen := map[string]bool{}
	for _, release := range []string{"a", "a.b", "a-b", "7b", "r7b", "123", "1.5", "true", "null", "1e3", long + "x", long + "y", long[:32] + "-" + long[:20]} {
		text, err := template(t, release, "{replicas: 2, monitoring: {enabled: true, provider: gmp}, provider: {name: gke}}", "--namespace", "123")
		require.NoError(t, err)
		m := decode(t, text)
		name := one[*corev1.Service](t, m).Name
		assert.Empty(t, validation.IsDNS1035Label(name), release)
		assert.LessOrEqual(t, len(name), 46)
		assert.Equal(t, name, m.field(t, "InferencePool", release, "spec", "endpointPickerRef", "name"))
		assert.Equal(t, release, m.flags(t)["pool-name"])
		for _, id := range m.ids() {
			assert.False(t, seen[id], "two releases share %s", id)
			seen[id] = true
		}
	}
	assert.Equal(t, "pool-picker", one[*corev1.Service](t, render(t, "nameOverride: picker")).Name)
	assert.Equal(t, "no", one[*corev1.Service](t, render(t, `{fullnameOverride: "no", monitoring: {enabled: true}}`)).Name)
}

func TestEnginesShapeTheDefaultConfig(t *testing.T) {
	for _, c := range []struct{ engine, protocol, path, parser string }{
		{"vllm", "http", "/metrics", ""},
		{"vllm", "grpc", "/metrics", "vllmgrpc-parser"},
		{"sglang", "grpc", "/metrics", "passthrough-parser"},
		{"trtllm-serve", "http", "/prometheus/metrics", ""},
		{"triton", "http", "/metrics", "passthrough-parser"},
	} {
		m := render(t, fmt.Sprintf("modelServers: {type: %s, protocol: %s}", c.engine, c.protocol))
		config := m.flags(t)["config-text"]
		assert.Contains(t, config, "defaultEngine: "+c.engine+"\n")
		assert.Contains(t, config, "path: "+c.path+"\n")
		assert.Equal(t, c.parser != "", strings.Contains(config, "parsers:\n  - pluginRef: "+c.parser), c)
		assert.Equal(t, c.parser != "passthrough-parser", strings.Contains(config, "prefix-cache-scorer"), c)
		assert.Equal(t, map[string]string{"http": "null", "grpc": "kubernetes.io/h2c"}[c.protocol], m.field(t, "InferencePool", "pool", "spec", "appProtocol"))
	}
}

func TestPluginsConfigTravelsWhole(t *testing.T) {
	const config = `{apiVersion: llm-d.ai/v1, kind: EndpointPickerConfig, plugins: [{type: core-metrics-extractor, parameters: {defaultEngine: sglang, size: 1000000, text: "$(A)\n---\nb"}}]}`
	for _, given := range []string{config, fmt.Sprintf("%q", "# mine\n---\n"+config+"\n---\n")} {
		text := render(t, "modelServers: {type: sglang}\npluginsConfig: "+given).flags(t)["config-text"]
		assert.YAMLEq(t, strings.ReplaceAll(config, "$", "$$"), text)
		assert.Contains(t, text, "size: 1000000\n")
	}
	const discovery = "pluginsConfig: {apiVersion: llm-d.ai/v1, kind: EndpointPickerConfig, plugins: [{type: file-discovery}], dataLayer: {discovery: {endpoints: {pluginRef: file-discovery}}}}"
	assert.Contains(t, render(t, discovery).flags(t)["config-text"], "endpoints:", "allowed at one replica")
}

func TestPoolSelectorAndPorts(t *testing.T) {
	assert.Equal(t, "app: pool", render(t, "").field(t, "InferencePool", "pool", "spec", "selector", "matchLabels"))
	m := render(t, "modelServers: {matchLabels: {model: '7'}, targetPorts: [8000, {number: 8001}]}")
	assert.Equal(t, `model: "7"`, m.field(t, "InferencePool", "pool", "spec", "selector", "matchLabels"))
	assert.Equal(t, "- number: 8000\n- number: 8001", m.field(t, "InferencePool", "pool", "spec", "targetPorts"))
	assert.Equal(t, "- number: 80", render(t, "", "--set", "modelServers.targetPorts=80").field(t, "InferencePool", "pool", "spec", "targetPorts"))
}

func TestImageTLSAndAccount(t *testing.T) {
	digest := "sha256:" + strings.Repeat("0", 64)
	m := render(t, "{image: {repository: 'localhost:5000/epp', digest: "+digest+"}, tls: {secretName: cert}, serviceAccount: {create: false, name: mine}}")
	assert.Equal(t, "localhost:5000/epp:v1.0.0@"+digest, m.epp(t).Image)
	pod := one[*appsv1.Deployment](t, m).Spec.Template.Spec
	assert.Equal(t, "cert", pod.Volumes[0].Secret.SecretName)
	assert.Equal(t, m.flags(t)["cert-path"], m.epp(t).VolumeMounts[0].MountPath)
	assert.Empty(t, all[*corev1.ServiceAccount](m))
	assert.Equal(t, []string{"mine", "mine"}, []string{pod.ServiceAccountName, one[*rbacv1.RoleBinding](t, m).Subjects[0].Name})
	assert.Equal(t, "false", render(t, "tls: {enabled: false}").flags(t)["secure-serving"])
}

func TestSchedulingAndSidecars(t *testing.T) {
	pod := one[*appsv1.Deployment](t, render(t, `
replicas: 3
resources: {requests: {cpu: 1500m, memory: 1e9}, limits: {cpu: 1.5, memory: 1Gi}}
podSecurityContext: null
affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host}]}}
topologySpreadConstraints: [{maxSkew: 2, topologyKey: rack, whenUnsatisfiable: DoNotSchedule}]
initContainers: [{name: before, image: a}]
extraContainers: [{name: beside, image: b}]
podAnnotations: {note: "a\nreplicas: 9"}
`)).Spec.Template
	assert.Nil(t, pod.Spec.SecurityContext)
	assert.Equal(t, "host", pod.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[0].TopologyKey)
	assert.Equal(t, []corev1.TopologySpreadConstraint{{MaxSkew: 2, TopologyKey: "rack", WhenUnsatisfiable: "DoNotSchedule"}}, pod.Spec.TopologySpreadConstraints)
	assert.Equal(t, []string{"before", "beside"}, []string{pod.Spec.InitContainers[0].Name, pod.Spec.Containers[1].Name})
	assert.Equal(t, map[string]string{"note": "a\nreplicas: 9"}, pod.Annotations)
}

func TestOrdinaryYAMLWorks(t *testing.T) {
	t.Parallel()
	plain := render(t, "replicas: 3")
	for _, values := range []string{
		"podLabels:\n  # a: b", "elector:\n  # enabled: true", "networkPolicy:", "global:", "env:", "modelServers: {metrics: {path: }}",
		"podLabels: {a: null}\ncommonLabels: {a: null}\npodAnnotations: {a: null}\nnodeSelector: {a: null}",
		"modelServers: {matchLabels: {a: null}}\nsecurityContext: {runAsUser: null}\naffinity: {nodeAffinity: }",
	} {
		assert.Equal(t, plain, render(t, "replicas: 3\n"+values), values)
	}
	assert.Equal(t, plain, render(t, "{replicas: 3, resources: {limits: {cpu: 1m}}}", "--set=resources.limits.cpu=null"))

	assert.Contains(t, render(t, "monitoring: {enabled: true, interval: 1m30s}").field(t, "PodMonitor", "pool-epp", "spec"), "interval: 1m30s")
	pinned := "v1.0.0@sha256:" + strings.Repeat("0", 64)
	assert.Equal(t, "ghcr.io/llm-d/llm-d-router-endpoint-picker:"+pinned, render(t, "image: {tag: '"+pinned+"'}").epp(t).Image)
	render(t, "extraContainers: [{name: side, image: a, args: [--pool-name-prefix=a], resources: }]")
}

func TestTracingAddressCanUseAVariable(t *testing.T) {
	env := render(t, `tracing: {enabled: true, otelExporterEndpoint: "http://$(HOST_IP):4317"}
env: [{name: HOST_IP, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}]`).epp(t).Env
	// The kubelet expands only the variables that come earlier.
	assert.Equal(t, corev1.EnvVar{Name: "OTEL_EXPORTER_OTLP_ENDPOINT", Value: "http://$(HOST_IP):4317"}, env[len(env)-1])
}

func TestOnlyTheKnownImageHasItsPluginsChecked(t *testing.T) {
	const own = config + "plugins: [{type: mine}]}\n"
	for _, image := range []string{"{tag: v1.1.0}", "{repository: example.com/my-epp}"} {
		assert.Contains(t, render(t, own+"image: "+image).flags(t)["config-text"], "mine")
	}
	for _, values := range []string{"global: {imageRegistry: mirror.example.com}", "image: {tag: 'v1.0.0@sha256:" + strings.Repeat("0", 64) + "'}"} {
		_, err := template(t, "pool", own+values)
		assert.ErrorContains(t, err, "no plugin type", values)
	}
	render(t, config+"plugins: [{type: session-affinity-scorer}]}\nflags: {allow-experimental-plugins: true}")
}

func TestMirrorAndItsSecrets(t *testing.T) {
	pod := one[*appsv1.Deployment](t, render(t, `
global: {imageRegistry: "mirror.example.com:5000/cache/", imagePullSecrets: [a, {name: b}], other: true}
imagePullSecrets: [{name: b}, {name: c}]
elector: {enabled: true, image: {repository: team/elector, tag: v1}}`)).Spec.Template.Spec
	assert.Equal(t, "mirror.example.com:5000/cache/llm-d/llm-d-router-endpoint-picker:v1.0.0", pod.Containers[0].Image)
	assert.Equal(t, "mirror.example.com:5000/cache/team/elector:v1", pod.Containers[1].Image)
	assert.Equal(t, []corev1.LocalObjectReference{{Name: "a"}, {Name: "b"}, {Name: "c"}}, pod.ImagePullSecrets)
}
