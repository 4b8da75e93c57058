package elector

import (
	"fmt"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const ms = time.Millisecond

// scenario runs with three pods at rest, of which a leads.
func scenario(t *testing.T, name string, run func(*testing.T, *world)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) { run(t, newWorld(t, "a", "b", "c")) })
	})
}

func deleted(pod *corev1.Pod) { pod.DeletionTimestamp = new(metav1.Now()) }

func TestRestCostsOneRequestASecondAtAnySize(t *testing.T) {
	scenario(t, "20 pods", func(t *testing.T, w *world) {
		for i := range 17 {
			w.add(fmt.Sprint(i), "old", faults{})
		}
		before, after := w.after(time.Second), w.after(100*time.Second)
		assert.InDelta(t, 95, after.requests-before.requests, 5)
		assert.Equal(t, []string{"a"}, after.routes)
		assert.Empty(t, after.restarts)
	})
}

func TestLostLeaderIsReplacedInTime(t *testing.T) {
	for name, c := range map[string]struct {
		fault            func(*world)
		soonest, latest  time.Duration
		reason, restarts string
	}{
		"crashed": {func(w *world) { w.set("a", faults{health: errRefused}) }, 0, 220 * ms, "connection refused", "[a, hung: false]"},
		"hung":    {func(w *world) { w.set("a", faults{health: errHung}) }, 2990 * ms, 3220 * ms, "does not answer", "[a, hung: true]"},
		"deleted": {func(w *world) { w.editPod("a", deleted) }, 0, 20 * ms, "stopping", "[]"},
		"stopped": {func(w *world) { w.nodes["a"].stop() }, 0, 20 * ms, "stopping", "[]"},
		"silent":  {func(w *world) { w.set("a", faults{noAPI: true, noPeers: true}) }, 1400 * ms, 2700 * ms, "neither renews", "[]"},
		"its elector gone": {
			func(w *world) { w.killElector("a") }, 58 * time.Second, 63 * time.Second, "for a minute", "[]",
		},
		"its sidecar not Ready": {
			func(w *world) {
				w.editPod("a", func(pod *corev1.Pod) { pod.Spec.Containers = []corev1.Container{{Name: "tokenizer"}} })
			}, 0, 20 * ms, "tokenizer is not Ready", "[a, hung: false]",
		},
	} {
		scenario(t, name, func(t *testing.T, w *world) {
			c.fault(w)
			if c.soonest > 0 {
				assert.Equal(t, "a", w.after(c.soonest).routed)
			}
			assert.Contains(t, []string{"b", "c"}, w.after(c.latest-c.soonest).routed)
			end := w.after(2 * time.Minute)
			assert.Len(t, end.routes, 2)
			assert.Contains(t, end.log, c.reason)
			assert.Equal(t, c.restarts, fmt.Sprint(end.restarts))
		})
	}
}

func TestHealthyLeaderStays(t *testing.T) {
	outage := func(f faults, length time.Duration) func(*world) {
		return func(w *world) {
			w.setAll(f)
			time.Sleep(length)
			w.setAll(faults{})
		}
	}
	for name, fault := range map[string]func(*world){
		"API server frozen": outage(faults{noAPI: true}, 110*time.Second),
		"API server down":   outage(faults{apiRefuses: true}, 10*time.Minute),
		"API server slow":   outage(faults{maxDelay: 700 * ms}, 5*time.Minute),
		"watches lost":      outage(faults{staleWatch: true}, 5*time.Minute),
		"Lease deleted":     func(w *world) { w.change(func() { w.stored.lease = nil }) },
		"elector restarted": func(w *world) { w.restartElector("a") },
		"API server restarts": func(w *world) {
			for length := 100 * ms; length < 5*time.Second; length += 70 * ms {
				outage(faults{apiRefuses: true}, length)(w)
				time.Sleep(3 * time.Second)
			}
		},
	} {
		for _, policyRefuses := range []bool{false, true} {
			scenario(t, fmt.Sprintf("%s, policy refuses checks: %t", name, policyRefuses), func(t *testing.T, w *world) {
				w.change(func() { w.policyRefuses = policyRefuses })
				fault(w)
				end := w.after(2 * time.Minute)
				assert.Equal(t, []string{"a"}, end.routes)
				assert.Equal(t, "a", end.holder)
				assert.Empty(t, end.restarts)
				assert.HTTPSuccess(t, w.nodes["a"].elector.status.handler().ServeHTTP, "GET", "/readyz", nil)
			})
		}
	}
	scenario(t, "the leader is the last to regain the API server", func(t *testing.T, w *world) {
		w.setAll(faults{noAPI: true})
		time.Sleep(110 * time.Second)
		w.set("b", faults{})
		time.Sleep(30 * time.Second)
		w.setAll(faults{})
		assert.Equal(t, []string{"a"}, w.after(2*time.Minute).routes)
	})
	scenario(t, "the watch brings a version from before the leader took over", func(t *testing.T, w *world) {
		w.set("a", faults{staleWatch: true})
		w.change(func() {
			old := w.stored.lease.DeepCopy()
			old.ResourceVersion, old.Spec.HolderIdentity = "1", new("b")
			w.nodes["a"].seen.lease = old
		})
		assert.Empty(t, w.after(time.Minute).restarts)
	})
	scenario(t, "only the leader loses the API server", func(t *testing.T, w *world) {
		w.set("a", faults{noAPI: true})
		time.Sleep(50 * time.Second)
		w.set("a", faults{})
		assert.Equal(t, []string{"a"}, w.after(2*time.Minute).routes)
	})
}

func TestSliceIsNeverEmptiedAndIsRepaired(t *testing.T) {
	scenario(t, "no pod is fit", func(t *testing.T, w *world) {
		w.setAll(faults{health: errRefused})
		end := w.after(2 * time.Minute)
		assert.Empty(t, end.holder)
		assert.NotEmpty(t, end.routed)
	})
	scenario(t, "a former leader returns while its watch still shows its own endpoint", func(t *testing.T, w *world) {
		w.set("a", faults{staleWatch: true, health: errRefused})
		assert.NotEqual(t, "a", w.after(time.Second).routed)
		w.set("a", faults{staleWatch: true})
		w.set("b", faults{noAPI: true, noPeers: true})
		w.set("c", faults{noAPI: true, noPeers: true})
		end := w.after(5 * time.Second)
		assert.Equal(t, []string{"a", "a"}, []string{end.holder, end.routed})
	})
	scenario(t, "a predecessor writes late", func(t *testing.T, w *world) {
		w.change(func() { w.stored.slice = w.nodes["b"].elector.sliceFor(w.stored.pods["b"]) })
		assert.Equal(t, "a", w.after(1200*ms).routed)
	})
}

func TestUnseatedEPPIsRestartedOnceItsElectorLearnsOfIt(t *testing.T) {
	scenario(t, "after a partition", func(t *testing.T, w *world) {
		w.set("a", faults{noAPI: true, noPeers: true})
		time.Sleep(time.Minute)
		w.set("a", faults{})
		end := w.after(5 * time.Second)
		assert.Equal(t, []string{"a, hung: false"}, end.restarts)
		assert.Len(t, end.routes, 2)
	})
}

func TestRolloutChangesLeaderOnce(t *testing.T) {
	scenario(t, "the leader goes first", func(t *testing.T, w *world) {
		w.add("new", "new", faults{maxDelay: 200 * ms})
		time.Sleep(2 * time.Second)
		for _, old := range []string{"a", "b", "c"} {
			w.editPod(old, deleted)
			time.Sleep(5 * time.Second)
		}
		assert.Equal(t, []string{"a", "new"}, w.after(0).routes)
	})
	scenario(t, "the new pod is Ready but cannot lead", func(t *testing.T, w *world) {
		w.add("new", "new", faults{health: errRefused})
		w.editPod("a", deleted)
		assert.Contains(t, []string{"b", "c"}, w.after(1200*ms).routed)
	})
}

func TestMissingRightIsNamedOnceAndFailsReadiness(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t)
		w.add("a", "old", faults{forbidden: true})
		handler := w.nodes["a"].elector.status.handler().ServeHTTP
		assert.Regexp(t, `^.*took the lead.*\n.*endpointslices.*cannot patch; grant that right.*\n$`, w.after(time.Minute).log)
		assert.HTTPStatusCode(t, handler, "GET", "/readyz", nil, http.StatusServiceUnavailable)
		assert.HTTPBodyContains(t, handler, "GET", "/metrics", nil, "\nepp_elector_leader 0\n")

		w.set("a", faults{})
		time.Sleep(time.Second)
		assert.HTTPSuccess(t, handler, "GET", "/readyz", nil)
		assert.HTTPBodyContains(t, handler, "GET", "/metrics", nil, "\nepp_elector_leader 1\n")
	})
}

func TestStopIsQuickWithoutTheAPIServer(t *testing.T) {
	scenario(t, "leader", func(t *testing.T, w *world) {
		w.set("a", faults{noAPI: true})
		time.Sleep(1500 * ms)
		start := time.Now()
		w.nodes["a"].stop()
		assert.Less(t, time.Since(start), 4*time.Second)
	})
}
