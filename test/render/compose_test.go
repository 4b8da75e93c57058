package render

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gruntwork-io/terratest/modules/helm"
	"github.com/gruntwork-io/terratest/modules/logger"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestEverythingFollowsThePoolsName(t *testing.T) {
	t.Parallel()
	m := render(t, `{inferencePool: {name: chat}, httpRoute: {create: true}, inferenceObjectives: [{name: a}],
  provider: {name: gke}, monitoring: {enabled: true}}`)
	assert.Equal(t, "chat", m.flags(t)["pool-name"])
	assert.Equal(t, "pool-epp", one[*appsv1.Deployment](t, m).Name)
	assert.Equal(t, "app: chat", m.field(t, "InferencePool", "chat", "spec", "selector", "matchLabels"))
	assert.Contains(t, m.field(t, "HTTPRoute", "chat", "spec"), "name: chat")
	assert.Equal(t, "- name: chat", m.field(t, "InferenceObjective", "a", "spec", "poolRefs"))
	assert.Contains(t, m.field(t, "PrometheusRule", "pool-epp", "spec"), "pool: chat")
	for _, kind := range []string{"GCPBackendPolicy", "HealthCheckPolicy"} {
		assert.Equal(t, "chat", m.field(t, kind, "pool-epp-pool", "spec", "targetRef", "name"))
	}
	assert.Empty(t, all[*unstructured.Unstructured](render(t, "inferencePool: {name: chat, create: false}")))
}

func TestAliasesNeverShareAnObject(t *testing.T) {
	t.Parallel()
	umbrella := t.TempDir()
	require.NoError(t, os.CopyFS(umbrella, os.DirFS("../../examples/umbrella")))
	require.NoError(t, os.CopyFS(filepath.Join(umbrella, "charts/epp-ha"), os.DirFS(chart)))
	try := func(set string) (string, error) {
		return helm.RenderTemplateE(t, &helm.Options{Logger: logger.Discard}, umbrella, "models", nil, "--set="+set)
	}

	text, err := try("global.imageRegistry=mirror.example.com,chat.monitoring.enabled=true,code.monitoring.enabled=true,code.podLabels.a=null")
	require.NoError(t, err)
	m := decode(t, text)
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(m.ids()))), len(m))
	deployments := all[*appsv1.Deployment](m)
	require.Len(t, deployments, 2)
	assert.NotEqual(t, deployments[0].Spec.Selector, deployments[1].Spec.Selector)
	assert.Contains(t, deployments[1].Spec.Template.Spec.Containers[0].Image, "mirror.example.com/")

	for set, message := range map[string]string{
		"chat.inferencePool.name=,code.inferencePool.name=":                             "inferencePool.name: .*charts/code and .*charts/chat would share the InferencePool models",
		"code.nameOverride=chat-epp,code.fullnameOverride=a":                            "nameOverride: .* would share the pod selector",
		"chat.fullnameOverride=a,code.fullnameOverride=a":                               "fullnameOverride: .* would share the Deployment a",
		"chat.serviceAccount.name=a,code.serviceAccount.name=a":                         "serviceAccount.name: .* would share the ServiceAccount a",
		"chat.inferenceObjectives[0].name=batch,code.inferenceObjectives[0].name=batch": "inferenceObjectives: .* would share the InferenceObjective batch",
	} {
		_, err := try(set)
		require.Error(t, err, set)
		assert.Regexp(t, message+".*Fix: give each of them its own", err.Error())
	}
}
