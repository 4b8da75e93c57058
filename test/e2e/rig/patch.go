package rig

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"
)

// Patch edits one of the chart's built-in objects.
type Patch func(runtime.Object)

// On makes a Patch for one kind of object.
func On[T runtime.Object](edit func(T)) Patch {
	return func(object runtime.Object) {
		if typed, ok := object.(T); ok {
			edit(typed)
		}
	}
}

// Baseline turns the chart's output into the llm-d router chart's way: Recreate, one shared Lease at
// the EPP's default 15s/10s/2s, a 5s preStop sleep, and no startup probe.
var Baseline = On(func(deployment *appsv1.Deployment) {
	deployment.Spec.Strategy = appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType}
	epp := &deployment.Spec.Template.Spec.Containers[0]
	epp.Args = slices.DeleteFunc(epp.Args, func(arg string) bool {
		return strings.HasPrefix(arg, "--ha-") && !strings.HasPrefix(arg, "--ha-enable-leader-election")
	})
	epp.Lifecycle = &corev1.Lifecycle{PreStop: &corev1.LifecycleHandler{Sleep: &corev1.SleepAction{Seconds: 5}}}
	epp.StartupProbe, epp.LivenessProbe.TerminationGracePeriodSeconds = nil, nil
})

// patchedChart wraps the patched output as a chart, so that upgrades and rollbacks still go through Helm.
func (r *Release) patchedChart(args []string) string {
	documents := strings.Split(Run(r.T, r.Helm, append([]string{"template", Pool, r.Chart}, args...)...), "\n---\n")
	for i, document := range documents {
		object, _, err := scheme.Codecs.UniversalDeserializer().Decode([]byte(document), nil, nil)
		if runtime.IsNotRegisteredError(err) {
			continue
		}
		require.NoError(r.T, err)
		r.Patch(object)
		patched, err := yaml.Marshal(object)
		require.NoError(r.T, err)
		documents[i] = string(patched)
	}
	chart := r.T.TempDir()
	require.NoError(r.T, os.Mkdir(filepath.Join(chart, "templates"), 0o700))
	for name, text := range map[string]string{
		"Chart.yaml":         "{apiVersion: v2, name: patched, version: 1.0.0}",
		"templates/all.yaml": strings.Join(documents, "\n---\n"),
	} {
		require.NoError(r.T, os.WriteFile(filepath.Join(chart, name), []byte(text), 0o600))
	}
	return chart
}
