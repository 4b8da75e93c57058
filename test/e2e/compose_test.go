package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func TestUmbrellaServesBothPools(t *testing.T) {
	t.Parallel()
	r, folder := rig.New(t), t.TempDir()
	for _, part := range []string{"examples", "charts"} {
		require.NoError(t, os.CopyFS(filepath.Join(folder, part), os.DirFS(rig.Path(part))))
	}
	install := strings.TrimSpace(rig.Documented(t, "docs/integration.md", "helm dependency"))
	for _, pool := range []string{"chat", "code"} {
		r.StartWith(func(pod *corev1.Pod) { pod.Labels = map[string]string{"app": pool} }, "serve")
		install += " " + strings.ReplaceAll(rig.Image, "image.", pool+".image.") + " --set=" + pool + ".replicas=2"
	}
	t.Cleanup(func() { _, _ = rig.Try("", "helm", "uninstall", "models", "-n", r.Namespace) })
	r.Shell("cd '" + folder + "'\n" + install)
	for _, pool := range []string{"chat", "code"} {
		service := r.Kubectl("get", "inferencepool", pool, "-o", "jsonpath={.spec.endpointPickerRef.name}")
		assert.Equal(t, "models-"+pool+"-epp", service)
		r.ProbeOf(service).Steady()
	}
}

func TestPoolThatSomethingElseOwns(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade(rig.Elector, "--set=inferencePool.create=false,inferencePool.name=theirs")
	assert.Empty(t, r.Kubectl("get", "inferencepools", "-o", "name"))

	reference := regexp.MustCompile(`(?m)^  endpointPickerRef:\n(    .*\n)+`).FindString(r.Shell("helm get notes pool"))
	_, err := rig.Try(`apiVersion: inference.networking.k8s.io/v1
kind: InferencePool
metadata: {name: theirs}
spec:
  selector: {matchLabels: {app: pool}}
  targetPorts: [{number: 8000}]
`+reference, "kubectl", "-n", r.Namespace, "apply", "-f", "-")
	require.NoError(t, err)
	r.Settle()
	r.ProbeOf(r.Kubectl("get", "inferencepool", "theirs", "-o", "jsonpath={.spec.endpointPickerRef.name}")).Steady()
}
