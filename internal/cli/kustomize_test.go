package cli_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

func TestKustomizationsAreBuilt(t *testing.T) {
	const patch = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: c}, spec: {replicas: 3, template: {spec: {containers: [{name: m, image: fluxcd/helm-controller:v1}]}}}}"
	overlay := func(base, kustomization string, more ...string) []string {
		return append([]string{
			"base/kustomization.yaml", "resources: [d.yaml]", "base/d.yaml", enough + "---\n" + base,
			"prod/kustomization.yaml", kustomization, "prod/patches/p.yaml", patch,
		}, more...)
	}
	const patched = "resources: [../base]\npatches: [{path: patches/p.yaml}]\n"
	checkLayouts(t, map[string]layout{
		"a patch is not judged": {overlay(elects, patched), nil},
		"the result is":         {overlay(alone, patched+"namePrefix: prod-"), []string{"base/d.yaml:12 error active-active"}},
		"a base is not":         {overlay(controller(3, ""), "bases: [../base]\nreplicas: [{name: c, count: 1}]\ncrds: []", "prod/patches/p.yaml", ""), nil},
		"nor an unused patch":   {overlay(elects, patched, "prod/old.yaml", patch), nil},
		"nor a component":       {overlay(elects, patched, "ha/kustomization.yaml", "kind: Component\npatches: [{path: p.yaml}]", "ha/p.yaml", patch), nil},
		"a failed build": {
			overlay(elects, "resources: [../base, missing.yaml]\npatchesStrategicMerge: [patches/p.yaml]"),
			[]string{"prod/kustomization.yaml:1 warning unchecked"},
		},
		"a plugin": {
			overlay(elects, patched+"generators: [g.yaml]", "prod/g.yaml", "{apiVersion: a.b/v1, kind: Secrets, metadata: {name: s}}"),
			[]string{"prod/kustomization.yaml:1 warning unchecked"},
		},
		"a cycle": {
			[]string{"a/kustomization.yaml", "resources: [../b]", "b/kustomization.yaml", "resources: [../a]", "account.yaml", account},
			[]string{"a/kustomization.yaml:1 warning unchecked", "b/kustomization.yaml:1 warning unchecked"},
		},
		"a broken resource": {
			overlay(elects, patched, "base/d.yaml", account+"a: b: c", "account.yaml", account),
			[]string{"base/d.yaml:4 error unchecked", "base/kustomization.yaml:1 warning unchecked", "prod/kustomization.yaml:1 warning unchecked"},
		},
	})

	filetest.InNewFolder(t, overlay(alone, patched+"nameSuffix: -prod", "dev/kustomization.yaml", "resources: [../base]\nnameSuffix: -dev")...)
	out := clitest.Run("", ".").Stdout
	assert.Contains(t, out, "(from prod/kustomization.yaml) [active-active]")
	assert.Contains(t, out, "2 environments")
	assert.Equal(t, clitest.Run("", "prod"), clitest.Run("", "prod/kustomization.yaml"))
}

func TestKustomizeOpensNoConnectionAndRunsNoProgram(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a file was fetched") }))
	defer server.Close()
	programs := t.TempDir()
	for _, name := range []string{"git", "helm"} {
		require.NoError(t, os.WriteFile(filepath.Join(programs, name), []byte("#!/bin/sh\n: >"+programs+"/ran\n"), 0o700))
	}
	t.Setenv("PATH", programs)
	for _, text := range []string{
		"resources: [URL/a.yaml]", "bases: ['git@127.0.0.1:a/b.git']", "components: ['file:///a/b']", "resources: [../remote]",
		"patches: [{path: URL/p.yaml}]", "configMapGenerator: [{name: a, files: [URL/a]}]", "openapi: {path: URL/a}",
		"transformers: ['{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, path: \"URL/p.yaml\"}']",
		"helmCharts: [{name: a, repo: URL}]",
	} {
		filetest.InNewFolder(t, "repo/app/kustomization.yaml", strings.ReplaceAll(text, "URL", server.URL), "repo/account.yaml", account,
			"repo/remote/kustomization.yaml", "resources: ['ssh://127.0.0.1/a/b']")
		assert.Equal(t, []string{"repo/app/kustomization.yaml:1 warning unchecked"}, places(t, "repo", "--exclude", "remote"), text)
		assert.Equal(t, 2, clitest.Run("", "repo/app").Code, text)
	}
	assert.NoFileExists(t, programs+"/ran")
}
