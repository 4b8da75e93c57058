package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

func TestKubectlScaleIsActiveActive(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	live := rig.Documented(t, "docs/leaselint.md", "kubectl get")
	r.Upgrade(quick)
	r.Settle()
	assert.Contains(t, r.Shell(live), "0 errors, 0 warnings")

	r.Kubectl("scale", "deployment", rig.EPP, "--replicas=3")
	awaitReady(r, 3)
	out := r.Shell(strings.TrimSpace(live) + " || echo exit $?")
	assert.Equal(t, 1, strings.Count(out, "[active-active]"), out)
	assert.Contains(t, out, "exit 1")
}

func TestLiveElectedReleaseIsClean(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade(quick, three, "--set=podDisruptionBudget.enabled=true")
	r.Settle()
	out, err := rig.Leaselint(r.Kubectl("get", "all,roles,rolebindings,pdb,leases", "-o", "yaml"), "--strict")
	require.NoError(t, err)
	assert.Equal(t, 1, strings.Count(out, "Deployment/"+rig.EPP), out)
}

func awaitReady(r *rig.Release, want int) {
	r.T.Helper()
	rig.Await(r.T, time.Minute, func() error {
		if have := len(r.Pods().Ready); have != want {
			return fmt.Errorf("want %d pods Ready, have %d", want, have)
		}
		return nil
	})
}

func onEPP(edit func(*corev1.Container)) rig.Patch {
	return rig.On(func(d *appsv1.Deployment) { edit(&d.Spec.Template.Spec.Containers[0]) })
}

// Each error about behaviour has to predict a real failure.
func TestRejectedManifestsFail(t *testing.T) {
	t.Parallel()
	const values = "--set=replicas=3,rollout.mode=exclusive,podDisruptionBudget.enabled=true"
	logs := []string{"logs", "-l", rig.EPPPods, "--tail=200"}
	for rule, c := range map[string]struct {
		patch rig.Patch
		fails func(*testing.T, *rig.Release)
	}{
		"stuck-rollout": {
			rig.On(func(d *appsv1.Deployment) { d.Spec.Strategy = appsv1.DeploymentStrategy{} }),
			func(t *testing.T, r *rig.Release) {
				r.Settle()
				old := r.Leader()
				r.Upgrade(quick, values, r.NextImage())
				awaitOutput(r, "true true true true", "get", "pods", "-l", rig.EPPPods, "-o", "jsonpath={..started}")
				rig.Hold(t, 20*time.Second, func() error {
					if r.Leader().UID != old.UID || r.Deployment().Status.UpdatedReplicas != 1 {
						return errors.New("the rollout has moved on")
					}
					return nil
				})
			},
		},
		"blocked-drain": {
			rig.On(func(b *policyv1.PodDisruptionBudget) { b.Spec.MinAvailable = new(intstr.FromInt(1)) }),
			func(t *testing.T, r *rig.Release) {
				r.Settle()
				old := r.Leader()
				require.ErrorContains(t, r.TryDrain(12*time.Second), "would violate the pod's disruption budget")
				assert.Equal(t, old.UID, r.Leader().UID)
			},
		},
		"lease-rbac": {
			rig.On(func(role *rbacv1.Role) {
				role.Rules = slices.DeleteFunc(role.Rules, func(p rbacv1.PolicyRule) bool { return p.Resources[0] == "leases" })
			}),
			func(t *testing.T, r *rig.Release) {
				awaitOutput(r, `cannot get resource \"leases\"`, logs...)
				time.Sleep(5 * time.Second) // two readiness probes
				assert.Empty(t, r.Pods().Ready)
			},
		},
		"lease-timing": {
			onEPP(func(epp *corev1.Container) { epp.Args = append(epp.Args, "--ha-renew-deadline=20s") }),
			func(t *testing.T, r *rig.Release) {
				awaitOutput(r, "must be", logs...)
				awaitOutput(r, "Back-off restarting failed container", "get", "events")
				assert.Empty(t, r.Pods().Ready)
			},
		},
		"standby-restart": {
			onEPP(func(epp *corev1.Container) { epp.LivenessProbe = epp.ReadinessProbe }),
			func(_ *testing.T, r *rig.Release) {
				awaitOutput(r, "failed liveness probe, will be restarted", "get", "events")
			},
		},
		"standby-traffic": {
			onEPP(func(epp *corev1.Container) { epp.ReadinessProbe.GRPC = epp.LivenessProbe.GRPC }),
			func(_ *testing.T, r *rig.Release) {
				awaitOutput(r, "true true true", "get", "endpointslices", "-o", "jsonpath={..conditions.ready}")
			},
		},
	} {
		t.Run(rule, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t)
			r.Patch = c.patch
			r.Upgrade(quick, values)
			out, err := rig.Leaselint(r.Shell("helm get manifest pool"))
			require.Error(t, err)
			require.Regexp(t, `: error: .*\[`+rule+`\]`, out)
			c.fails(t, r)
		})
	}
}
