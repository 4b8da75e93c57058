package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

// kstatus is the health rule of Flux and Helm 4.
func kstatus(r *rig.Release) status.Status {
	r.T.Helper()
	var deployment unstructured.Unstructured
	require.NoError(r.T, deployment.UnmarshalJSON([]byte(r.Kubectl("get", "deployment", rig.EPP, "-o", "json"))))
	result, err := status.Compute(&deployment)
	require.NoError(r.T, err)
	return result.Status
}

func names(pods []corev1.Pod) (found []string) {
	for _, pod := range pods {
		found = append(found, pod.Name)
	}
	return found
}

func TestElectorSatisfiesEveryWait(t *testing.T) {
	for name, helm := range helms {
		t.Run(name, func(t *testing.T) {
			r := rig.New(t)
			r.Helm = helm.program
			r.Upgrade(three, rig.Elector, "--wait", "--timeout=2m")
			r.Kubectl("rollout", "status", "deployment", rig.EPP, "--timeout=10s")
			assert.Equal(t, status.CurrentStatus, kstatus(r))
			leader, pods, probe := r.Leader(), names(r.Pods().Ready), r.Probe()
			assert.Len(t, pods, 3)
			assert.Contains(t, r.Shell(regexp.MustCompile(`kubectl .*`).FindString(r.Shell("helm get notes pool"))), leader.Name)

			lossless(t, probe, "a broken upgrade", func() {
				require.ErrorContains(t, r.TryUpgrade(three, rig.Elector, rig.BrokenImage, "--wait", "--timeout=8s"), timedOut)
				_, err := r.TryKubectl("rollout", "status", "deployment", rig.EPP, "--timeout=1s")
				require.ErrorContains(t, err, "timed out")
				assert.Equal(t, status.InProgressStatus, kstatus(r))
			})
			assert.Equal(t, leader.UID, r.Leader().UID)
			assert.ElementsMatch(t, pods, names(r.Pods().Ready))

			summary := lossless(t, probe, "a good upgrade", func() { r.Upgrade(three, rig.Elector, r.NextConfig(), "--wait", "--timeout=2m") })
			assert.Equal(t, 1, summary.NewLeaders)
		})
	}
}

func TestElectorPassesChartTesting(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	chart := filepath.Join(t.TempDir(), "epp-ha")
	require.NoError(t, os.CopyFS(chart, os.DirFS(r.Chart)))
	require.NoError(t, os.RemoveAll(filepath.Join(chart, "ci"))) // ct would install each of its files
	install := func(values string) error {
		_, err := rig.Try("", "ct", "install", "--charts", chart, "--namespace", r.Namespace, "--helm-extra-args", "--timeout=25s",
			"--helm-extra-set-args", fmt.Sprint(three, " ", quick, " ", rig.Image, " ", rig.Elector, " ", values))
		return err
	}
	require.NoError(t, install(""))
	// ct can lose Helm's last line, so the events show that it failed on the pods, and not before it made them.
	require.ErrorContains(t, install(rig.BrokenImage), "failed installing charts")
	assert.Contains(t, r.Kubectl("get", "events"), "Back-off restarting failed container epp")
}

func TestElectorAllowsKubectlScaleAndUninstallsClean(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade(quick, rig.Elector, "--wait")
	leader := r.Leader()
	r.Kubectl("scale", "deployment", rig.EPP, "--replicas=3")
	r.Settle()
	assert.Equal(t, []string{leader.Name}, r.Endpoints())
	assert.Contains(t, r.Shell(rig.Documented(t, "docs/operation.md", "kubectl logs")), "took the lead")
	out, err := rig.Leaselint(r.Kubectl("get", "all,roles,rolebindings,leases,inferencepools", "-o", "yaml"), "--strict")
	require.NoError(t, err, out)
	assert.Less(t, electorMemory(r, leader), 40<<20)

	r.Shell("helm uninstall pool")
	rig.Await(t, 30*time.Second, func() error {
		left := r.Kubectl("get", "endpointslices,leases", "-o", "name") + r.Kubectl("get", "pods", "-l", rig.EPPPods, "-o", "name")
		if left != "" {
			return errors.New("left behind: " + left)
		}
		return nil
	})
}

// electorMemory is the working set in bytes, which is what a memory limit is held against.
func electorMemory(r *rig.Release, pod corev1.Pod) (bytes int) {
	rig.Await(r.T, time.Minute, func() error {
		var stats struct {
			Pods []struct {
				PodRef     struct{ UID string }
				Containers []struct {
					Name   string
					Memory struct{ WorkingSetBytes int }
				}
			}
		}
		require.NoError(r.T, json.Unmarshal([]byte(r.Kubectl("get", "--raw", "/api/v1/nodes/"+pod.Spec.NodeName+"/proxy/stats/summary")), &stats))
		for _, p := range stats.Pods {
			for _, c := range p.Containers {
				if bytes = c.Memory.WorkingSetBytes; p.PodRef.UID == string(pod.UID) && c.Name == "elector" && bytes > 0 {
					return nil
				}
			}
		}
		return errors.New("the kubelet has no figure yet")
	})
	r.T.Logf("the elector's working set is %.1f MiB", float64(bytes)/(1<<20))
	return bytes
}

func TestUnseatedEPPClosesItsConnections(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	// A drain that outlasts the minute, so that only a kill can close the connection in time.
	r.Upgrade("--set=replicas=2,failover.drainTimeout=5m", rig.Elector, "--wait")
	old := r.Leader()
	held := r.Start("hold", old.Status.PodIP)
	held.Printed("open")

	standby := slices.DeleteFunc(names(r.Pods().Ready), func(name string) bool { return name == old.Name })[0]
	start := time.Now()
	r.Shell("POD=" + standby + "\n" + rig.Documented(t, "docs/operation.md", "kubectl patch lease"))
	held.Printed("closed")
	assert.Less(t, time.Since(start), time.Minute)
	r.Settle()
	assert.Equal(t, standby, r.Leader().Name)
	assert.Contains(t, r.Kubectl("logs", old.Name, "-c", "elector"), "restarting the EPP")
}

func TestElectorRepairsItsSliceAndKeepsEveryPort(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Upgrade(quick, "--set=replicas=2", rig.Elector, "--wait",
		`--set-json=extraServicePorts=[{"name":"side","port":80,"targetPort":"side"},{"name":"events","port":5557,"protocol":"UDP"}]`,
		`--set-json=extraContainers=[{"name":"side","image":"localhost/standin:1","args":["serve"],"ports":[{"name":"side","containerPort":8000}],`+
			`"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}}}]`)
	leader := r.Leader()
	r.Kubectl("delete", "endpointslice,lease", r.Service(), "--wait=false")
	rig.Await(t, 10*time.Second, r.AtRest)
	awaitOutput(r, leader.Name, "get", "leases")
	assert.Equal(t, leader.UID, r.Leader().UID)
	assert.Equal(t, "9002 9090 8000 5557", r.Kubectl("get", "endpointslice", r.Service(), "-o", "jsonpath={.ports[*].port}"))

	address := r.Kubectl("get", "service", r.Service(), "-o", "jsonpath={.spec.clusterIP}")
	r.Start("scrape", "http://"+address, "").Printed("200 OK")
	r.Start("scrape", "http://"+leader.Status.PodIP+":9004/metrics", "").Printed("\nepp_elector_leader 1\n")
}

func TestElectorWithoutARightIsNotReady(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Patch = rig.On(func(role *rbacv1.Role) {
		for i := range role.Rules {
			role.Rules[i].Verbs = slices.DeleteFunc(role.Rules[i].Verbs, func(verb string) bool { return verb == "patch" })
		}
	})
	r.Upgrade(quick, rig.Elector)
	awaitOutput(r, `cannot patch resource \"endpointslices\"`, "logs", "-l", rig.EPPPods, "-c", "elector")
	time.Sleep(5 * time.Second) // two readiness probes
	assert.Empty(t, r.Pods().Ready)
	out, _ := rig.Leaselint(r.Shell("helm get manifest pool"))
	assert.Contains(t, out, "[lease-rbac]")
}

func TestElectorSwitchesOnAndOff(t *testing.T) {
	t.Parallel()
	r, _ := serving(t, three)
	for _, values := range []string{rig.Elector, "--set=elector.enabled=false"} {
		r.Upgrade(three, values)
		start := time.Now()
		rig.Await(t, 2*time.Minute, func() error {
			if len(r.Endpoints()) == 0 {
				return errors.New("no endpoint")
			}
			return nil
		})
		t.Logf("the pool's new Service, %s, had no endpoint for %.1fs", r.Service(), time.Since(start).Seconds())
		r.Sweep()
		r.Probe().Steady()
	}
	assert.NotContains(t, r.Kubectl("get", "endpointslices,leases,services", "-o", "name"), "-leader")
}

// Not parallel: the freeze stops every test's API server.
func TestElectorOutlastsItsFaults(t *testing.T) {
	needOwnCluster(t)
	r, probe := serving(t, three, rig.Elector)
	summary := lossless(t, probe, "a killed elector, then a freeze", func() {
		r.KillElector()
		r.Settle()
		r.FreezeAPI(7)
	})
	assert.Zero(t, summary.NewLeaders)

	// The elector that restarted has to remember that its EPP led, and kill it.
	for _, fault := range []func(){r.HangLeader, r.KillLeader} {
		summary = probe.Measure(func() {
			fault()
			r.Settle()
		})
		t.Logf("%+v", summary)
		assert.Equal(t, 1, summary.NewLeaders)
		assert.False(t, summary.HeldStuck)
	}
	assert.Equal(t, 3, r.Pods().Restarts, "one for each fault")
}
