package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"

	"github.com/google/cel-go/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func TestHealthRules(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	check := func(state string, d *appsv1.Deployment, healthy bool) {
		t.Logf("%s: generation %d, observed %d; %d pods, %d updated, %d available", state, d.Generation,
			d.Status.ObservedGeneration, d.Status.Replicas, d.Status.UpdatedReplicas, d.Status.AvailableReplicas)
		d.APIVersion, d.Kind = "apps/v1", "Deployment"
		assert.Equal(t, healthy, flux(t, d), "Flux, %s", state)
		assert.Equal(t, map[bool]string{true: "Healthy", false: "Progressing"}[healthy], argo(t, d), "Argo CD, %s", state)
		assert.Equal(t, healthy, script(t, d), "kubectl, %s", state)
	}
	ordinary := func(d *appsv1.Deployment) string {
		d.Labels = nil
		return argo(t, d)
	}
	// upgrade returns a function that waits for a state that the Deployment passes through from here on.
	upgrade := func(args ...string) func(func(appsv1.DeploymentStatus) bool) *appsv1.Deployment {
		before, err := r.Client.AppsV1().Deployments(r.Namespace).List(t.Context(), metav1.ListOptions{})
		require.NoError(t, err)
		watch, err := r.Client.AppsV1().Deployments(r.Namespace).Watch(t.Context(),
			metav1.ListOptions{ResourceVersion: before.ResourceVersion, TimeoutSeconds: new(int64(120))})
		require.NoError(t, err)
		r.Upgrade(append([]string{quick}, args...)...)
		return func(reached func(appsv1.DeploymentStatus) bool) *appsv1.Deployment {
			for event := range watch.ResultChan() {
				if d, ok := event.Object.(*appsv1.Deployment); ok && reached(d.Status) {
					return d
				}
			}
			t.Fatal("the Deployment never reached the state")
			return nil
		}
	}
	at := func(pods, updated, available int32) func(appsv1.DeploymentStatus) bool {
		return func(s appsv1.DeploymentStatus) bool {
			return s.Replicas == pods && s.UpdatedReplicas == updated && s.AvailableReplicas == available
		}
	}

	until := upgrade(three, rig.BrokenConfig)
	check("just created", until(at(0, 0, 0)), false)
	check("no leader", until(at(3, 3, 0)), false)

	healthy := upgrade(three)(at(3, 3, 1))
	check("healthy", healthy, true)
	assert.Equal(t, "Progressing", ordinary(healthy), "another Deployment still needs every pod")

	until = upgrade(three, r.NextImage())
	check("change not seen yet", until(at(3, 3, 1)), false)
	check("mid-rollout", until(func(s appsv1.DeploymentStatus) bool { return s.Replicas > s.UpdatedReplicas }), false)
	r.Shell(rig.Documented(t, "docs/gitops.md", "go-template"))
	check("after the script's wait", r.Deployment(), true)

	check("stuck on a broken upgrade", upgrade(three, rig.BrokenImage)(at(4, 3, 1)), false)

	r.Upgrade(quick)
	r.Settle()
	r.Shell(rig.Documented(t, "docs/gitops.md", "go-template"))
	single := r.Deployment()
	check("one replica", single, true)
	assert.Equal(t, "Healthy", ordinary(single))
	single.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentProgressing, Reason: "ProgressDeadlineExceeded"}}
	assert.Equal(t, "Degraded", ordinary(single))
	single.Spec.Paused = true
	assert.Equal(t, "Suspended", ordinary(single))

	check("no replicas", upgrade("--set=replicas=0")(at(0, 0, 0)), true)
}

func fields(t *testing.T, d *appsv1.Deployment) map[string]any {
	object, err := runtime.DefaultUnstructuredConverter.ToUnstructured(d)
	require.NoError(t, err)
	return object
}

func flux(t *testing.T, d *appsv1.Deployment) any {
	var release struct {
		Spec struct{ HealthCheckExprs []struct{ Current string } }
	}
	require.NoError(t, yaml.Unmarshal([]byte(rig.Read(t, "examples/gitops/flux-helmrelease.yaml")), &release))
	env, err := cel.NewEnv(cel.OptionalTypes())
	require.NoError(t, err)
	tree, issues := env.Parse(release.Spec.HealthCheckExprs[0].Current)
	require.NoError(t, issues.Err())
	program, err := env.Program(tree)
	require.NoError(t, err)
	result, _, err := program.Eval(fields(t, d))
	require.NoError(t, err)
	return result.Value()
}

func argo(t *testing.T, d *appsv1.Deployment) string {
	var config struct{ Data map[string]string }
	require.NoError(t, yaml.Unmarshal([]byte(rig.Read(t, "examples/gitops/argocd-cm.yaml")), &config))
	// Argo CD gives its scripts no math or string library.
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	lua.OpenBase(state)
	state.SetGlobal("obj", toLua(state, fields(t, d)))
	require.NoError(t, state.DoString(config.Data["resource.customizations.health.apps_Deployment"]))
	return state.GetField(state.Get(-1), "status").String()
}

func toLua(state *lua.LState, value any) lua.LValue {
	table := state.NewTable()
	switch value := value.(type) {
	case map[string]any:
		for key, item := range value {
			table.RawSetString(key, toLua(state, item))
		}
	case []any:
		for _, item := range value {
			table.Append(toLua(state, item))
		}
	case int64:
		return lua.LNumber(value)
	case bool:
		return lua.LBool(value)
	default:
		return lua.LString(fmt.Sprint(value))
	}
	return table
}

func script(t *testing.T, d *appsv1.Deployment) bool {
	template := regexp.MustCompile(`go-template='([^']+)'`).FindStringSubmatch(rig.Documented(t, "docs/gitops.md", "go-template"))
	object, err := json.Marshal(d)
	require.NoError(t, err)
	out, err := rig.Try(string(object), "kubectl", "patch", "--local", "-f", "-", "--type=merge", "-p", "{}", "-o", "go-template="+template[1])
	require.NoError(t, err)
	return out == "true"
}
