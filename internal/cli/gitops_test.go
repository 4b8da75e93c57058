package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epp-ha/epp-ha/test/clitest"
)

func TestInlineValuesAreChecked(t *testing.T) {
	const (
		release = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: pool, namespace: ml}\nspec:\n"
		flux    = release + "  chart: {spec: {chart: ./charts/epp-ha}}\n"
		app     = "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: pool}\nspec:\n"
		argo    = app + "  source:\n    chart: epp-ha\n    helm:\n"
		unsafe  = "  values:\n    replicas: 3\n    flags: {ha-enable-leader-election: false}\n"
		oci     = "{apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, metadata: {name: src}, spec: {url: 'oci://example.com/epp-ha'}}"
	)
	one := func(text string, want ...string) layout { return layout{[]string{"r.yaml", text}, want} }
	checkLayouts(t, map[string]layout{
		"Flux":          one(flux+unsafe, "r.yaml:8 error active-active"),
		"no values":     one(flux),
		"another chart": one(release + "  chart: {spec: {chart: podinfo}}\n" + unsafe),
		"chartRef":      {[]string{"r.yaml", release + "  chartRef: {name: src}\n" + unsafe, "s.yaml", oci}, []string{"r.yaml:8 error active-active"}},
		"a warning":     one(flux+"  values: {replicas: 3, failover: {leaseDuration: 2m}}", "r.yaml:1 warning slow-failover"),
		"a placeholder": one(flux+"  values:\n    replicas: ${REPLICAS}", "r.yaml:1 warning unchecked"),
		"and a fault":   one(flux+"  values:\n    replicas: ${REPLICAS}\n    pdb: true", "r.yaml:8 error values", "r.yaml:1 warning unchecked"),
		"valuesFrom":    one(flux+"  valuesFrom: [{name: more}]\n  values: {serviceAccount: {create: false}}", "r.yaml:7 warning values"),
		"kustomized":    {[]string{"r.yaml", "# mine\n" + flux + unsafe, "kustomization.yaml", "resources: [r.yaml]"}, []string{"r.yaml:9 error active-active"}},
		"Argo CD text":  one(argo+"      values: |\n        replicas: 3\n        haMode: both\n", "r.yaml:10 error active-active"),
		"valuesObject":  one(argo+"      values: 'haMode: both'\n      valuesObject:\n        replicas: 21\n", "r.yaml:10 error values"),
		"parameters":    one(argo+"      values: 'replicas: 2'\n      parameters: [{name: replicas, value: '21'}]\n", "r.yaml:9 error values"),
		"a comma":       one(argo + "      parameters: [{name: podAnnotations.a, value: '1,2', forceString: true}]\n"),
		"sources":       one(app+"  sources:\n    - ref: values\n    - path: charts/epp-ha\n      helm: {valuesObject: {replica: 3}}", "r.yaml:8 error values"),
	})
	assert.Equal(t, 2, clitest.Run(flux+"  values:\n    replicas: ${REPLICAS}").Code, "when named")
	assert.Subset(t, clitest.JSON(t, flux+"  targetNamespace: ai\n  values: {replicas: 3}").Workloads[0], map[string]any{"namespace": "ai", "name": "ai-pool-epp"})
	assert.Contains(t, clitest.Run(release+"  chart: {spec: {chart: podinfo}}").Stdout, "stdin:1: not checked: HelmRelease/pool: its chart, podinfo, is not fetched")
}
